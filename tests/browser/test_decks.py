import re
from io import BytesIO

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from support.host import Host


def upload(host, name, data):
    host.tap("Decks", "Import").page.get_by_label("Deck file").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )
    return host


def test_a_workbook_is_imported_played_and_shared_offline(page, server):
    book, file = Workbook(), BytesIO()
    for row in (
        ["Word", "Taboo 1", "Taboo 2"],
        ["Kite", "wind", "sky"],
        ["Snail", "slow", "shell"],
    ):
        book.active.append(row)
    book.save(file)
    host = Host(page).open(server.url).go_offline(server)
    upload(host, "Class 7.xlsx", file.getvalue()).tap("Save deck", "Play this deck")
    host.reload().tap("Midnight Taboo", "Start game", "Start turn")
    assert host.one("word") in ("Kite", "Snail")

    host.tap("Home", "Decks", "Class 7 2 cards", "Share")
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    link = page.get_by_role("textbox", name="Link").input_value()
    page.goto("about:blank")
    page.goto(link)
    expect(page.get_by_role("heading", name="2 cards found")).to_be_visible()


def test_nothing_for_decks_loads_before_it_is_needed(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    Host(page).open(server.url).first_card()
    lazy = [path for path in server.requests if re.search("extras|words/|decks/", path)]
    assert lazy == ["decks/taboo/en/everyday.csv"]


def test_a_full_disk_is_reported(page, server):
    host = upload(Host(page).open(server.url), "a.txt", b"Kite: wind, sky\nSnail: slow, shell")
    page.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
            throw new DOMException("", "QuotaExceededError") } }"""
    )
    expect(host.tap("Save deck").page.get_by_role("alert")).to_contain_text("storage is full")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_two_hundred_cards_print_on_twenty_three_sheets(page, server, paper):
    Host(page).open(server.url).tap("Decks", "Midnight 200 cards", "Print").on("print")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 23
