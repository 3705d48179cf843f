"""Cards on phones, between two browsers that share nothing."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from browser.conftest import watched_page
from cluegiver.cards.language import LANGUAGES
from support.flows import taboo, untimed
from support.layout_host import LayoutHost
from support.phone import link_on
from support.tablet import Tablet

SWITCH = "Cards on phones"
TEXTS = "[...document.querySelectorAll('body *')].map((element) => element.textContent)"
SCROLLS = "[...document.querySelectorAll('#app *')].some((element) => element.dataset.scrolls)"
STORED = "async () => [{ ...localStorage }, { ...sessionStorage }, await navigator.locks.query()]"


def link(host):
    return host.on("handover").page.get_by_label("Link", exact=True).input_value()


def scan(host):
    """What a decoder reads in a screenshot that is shrunk to half."""
    host.until(host.page.locator(".qr"))
    picture = Image.open(BytesIO(host.screenshot())).convert("L").reduce(2)
    assert picture.size == (512, 384)
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def fragment(url):
    return url[url.index("#") :]


def test_a_whole_game_of_each_kind(at, page, server):
    phone = LayoutHost(page, []).resize(360, 640)

    def hand_over():
        phone.open(server.url + fragment(link(host))).tap("Show cards")
        return host.tap("Start turn")

    host = at(
        taboo().tap("House rules", SWITCH).select("Turn length", "No timer").tap("Start game")
    )
    host.until(host.page.locator(".qr")).check_layout("handover")
    for turn in range(6):
        hand_over()
        if turn == 0:
            page.evaluate("window.isFirstLoad = true")
            host.check_layout("turn")
            phone.check_layout("cards")
        # Level after four turns, so there is a tie-break.
        for _ in range(2 if turn == 5 else 1):
            word = phone.one("word")
            assert host.one("card-number") == phone.one("card-number")
            assert not {word, *phone.all("forbidden")} & set(host.page.evaluate(TEXTS))
            assert word in host.tap("Got it").page.evaluate(TEXTS)
            phone.tap("Next card")
        host.tap("End turn", "Confirm")
    assert "Team B" in host.on("result").one("winner")

    setup = Tablet().tap("Color Combo", "House rules", "Short game: 5 rounds and the final")
    host = at(setup.tap(SWITCH, "Start game"))
    assert scan(host) == [link(host)]
    host.check_layout("handover", axe=False)
    for turn in range(13):
        hand_over()
        colors = phone.all("secret")
        assert len(colors) == (3 if turn in (10, 11) else 2)
        assert host.page.locator(".color-card:not(.down), [data-testid=secret]").count() == 0
        if turn == 12:
            host.check_layout("auction", axe=False).tap("Bid 1").check_layout("table", axe=False)
        host.tap(*dict.fromkeys(colors), "Guess", *(["Next"] if turn < 12 else []))
    assert host.on("result").scores == [35, 35]
    assert page.evaluate("window.isFirstLoad")
    assert not phone.faults


@pytest.mark.parametrize("language", LANGUAGES.values())
def test_the_fullest_code_scans_from_a_half_size_screenshot(at, language):
    """A turn with no clock has as many cards as a link can hold."""
    setup = untimed(taboo()).tap("Decks").select("Language of the cards", language)
    host = at(setup.tap(SWITCH, "Start game"))
    assert 1100 < len(link(host)) < 1500
    assert scan(host) == [link(host)]
    assert not host.page.evaluate(SCROLLS)


def test_a_phone_speaks_its_language_keeps_its_place_and_stores_nothing(browser, server, problems):
    cards = fragment(link_on(taboo().tap(SWITCH, "Start game")))
    with watched_page(browser, server, problems, locale="de-DE", service_workers="block") as page:
        phone = LayoutHost(page, []).open(server.url)
        page.get_by_test_id("game-color-combo").click()
        phone.on("setup")
        before = page.evaluate(STORED)
        # The link is pasted into a tab that has the app, with its entries in the history.
        page.evaluate("hash => location.hash = hash", cards)
        assert phone.on("cards").ready().all("word") == []
        for _ in range(2):
            phone.wait(0.5).page.get_by_test_id("primary").click()
        word = phone.one("word")
        assert (phone.reload().one("card-number"), phone.one("word")) == ("2", word)
        expect(page.locator(".list-heading")).to_have_attribute("lang", "de")
        assert page.evaluate(STORED) == [*before[:2], {"held": [], "pending": []}]
    assert not problems
