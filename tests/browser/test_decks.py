import re
from io import BytesIO

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from support.tablet import Tablet

REFUSE_ONE_WRITE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    IDBObjectStore.prototype.put = put;
    throw new DOMException("", "QuotaExceededError");
  };
}"""


@pytest.fixture
def host(at):
    return at(Tablet())


@pytest.fixture
def page(host):
    return host.page


def upload(host, name, data):
    host.tap("Decks", "Import").page.get_by_label("Deck file").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )
    return host


def test_a_workbook_is_imported_played_and_shared(at):
    book, file = Workbook(), BytesIO()
    for row in (
        ["Word", "Taboo 1", "Taboo 2"],
        ["Kite", "wind", "sky"],
        ["Snail", "slow", "shell"],
    ):
        book.active.append(row)
    book.save(file)
    host = at(Tablet())
    page = host.page
    upload(host, "Class 7.xlsx", file.getvalue()).tap("Save deck", "Play this deck")
    host.on("setup").come_back().tap("Midnight Taboo", "Start game", "Start turn")
    assert host.one("word") in ("Kite", "Snail")

    host.tap("Home", "Decks", "Class 7 2 cards", "Share")
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    link = page.get_by_role("textbox", name="Link").input_value()
    page.goto("about:blank")
    heading = page.get_by_role("heading", name="Class 7")
    host.open(link).until(heading).reload().until(heading)


def test_a_full_disk_is_reported(at):
    host = upload(at(Tablet()), "a.txt", b"Kite: wind, sky\nSnail: slow, shell")
    host.page.evaluate(REFUSE_ONE_WRITE)
    expect(host.tap("Save deck").page.get_by_role("alert")).to_contain_text("full")


def test_two_hundred_cards_print_on_twenty_three_white_sheets(host, page):
    host.tap("Decks", "Midnight 200 cards", "Print").on("print").wait(1)
    page.get_by_label("With pictures").check()
    expect(page.locator(".paper .picture").first).to_be_attached()
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper, print_background=True)
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 23
    page.emulate_media(media="print")
    # What WebKit needs: a dark scheme gives it black margins, and a larger sheet a second page.
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    box = page.locator(".paper").first.bounding_box()
    assert [round(box[side] * 25.4 / 96) for side in ("width", "height")] == [165, 220]


def test_every_field_keeps_its_letters_and_its_caret(host, page):
    keyboard = page.context.new_cdp_session(page)

    def type_in(label, text):
        """Type before a full stop, each key landing about when the last one's redraw does."""
        field = page.get_by_label(label, exact=True)
        field.fill(".")
        field.press("Home")
        for number, letter in enumerate(text):
            page.keyboard.type(letter)
            host.wait(0.2 + 0.02 * (number % 4))
        for composed in ("´", "é"):
            place = {"selectionStart": 1, "selectionEnd": 1}
            keyboard.send("Input.imeSetComposition", {"text": composed, **place})
            host.wait(0.3)
        page.keyboard.insert_text("é")
        host.wait(0.3)
        page.keyboard.type("s")
        expect(field).to_have_value(f"{text}és.")
        assert field.evaluate("field => field.selectionStart") == len(text) + 2

    host.tap("Decks", "Import")
    type_in("Or paste cards", "Spain: Madrid, caf")
    type_in("Deck name", "Caf")
    host.tap("Save deck").button("Play this deck").wait_for()
    host.tap("Back")
    type_in("Search all decks", "caf")
    host.tap("Clear search", "Cafés. 1 card")
    type_in("Search cards", "caf")
    host.tap("Add card")
    type_in("Word to guess", "Caf")
    type_in("Forbidden words", "caf")


def test_a_doubled_tap_on_save_does_not_start_a_game(host, page):
    # Upright, Play this deck takes the place of Save deck.
    upload(host.resize(820, 1180), "a.txt", b"Kite: wind, sky\nSnail: slow, shell")
    save = host.button("Save deck")
    host.until(save.and_(page.locator(":enabled"))).wait(1)
    box = save.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    host.wait(0.4).button("Play this deck").wait_for()
    page.mouse.click(*spot)
    assert host.wait(0.5).screen == "import"
    page.mouse.click(*spot)
    host.on("setup")


def test_the_deck_screens(host, page):
    host.tap("Decks", "Import").check_layout("import")
    rows = "".join(f"Word {n},one {n},two {n}\n" for n in range(50))
    page.get_by_label("Or paste cards").fill(f"Donaudampfschifffahrt,a,a\nBanana,,\n{rows}")
    host.until(host.button("Edit Donaudampfschifffahrt"))
    host.check_layout("import").tap("Save deck").button("Play this deck").wait_for()
    host.check_layout("import", axe=False).tap("Back").check_layout("decks")
    page.get_by_label("Search all decks").fill("ban")
    host.check_layout("decks").tap(
        "Clear search", "My deck 52 cards", "Select Banana"
    ).check_layout("deck")
    host.tap("Add card").page.get_by_label("Word to guess").fill("Pillow")
    host.check_layout("deck").tap("Close", "Share").check_layout("deck")
    link = page.get_by_role("textbox", name="Link").input_value()
    host.tap("Close", "Print").check_layout("print")
    page.goto(link)
    host.until(host.button("Play this deck"))
    host.check_layout("import").tap("Save deck").check_layout("import", axe=False)


def test_a_search_shows_its_best_matches_though_the_list_was_scrolled(host, page):
    cards = host.tap("Decks", "Kids 400 cards").page.locator(".card-list")
    cards.evaluate("list => list.scrollTo(0, list.scrollHeight)")
    expect(cards.locator("li").first).not_to_be_in_viewport()
    page.get_by_label("Search cards").fill("s")
    expect(page.get_by_text("of 400")).to_have_count(0)
    expect(cards.locator("li").first).to_be_in_viewport()
