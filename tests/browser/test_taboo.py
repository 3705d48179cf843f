import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from support.tablet import Tablet


def test_a_whole_game_with_a_tie_break(at):
    host = at(Tablet())
    host.page.emulate_media(reduced_motion="no-preference")
    host.tap("Midnight Taboo").add_players("Ann, Bo, Cy, Di").tap("Start game")
    host.taboo_turn("Got it", "Pass").taboo_turn("Got it", "Taboo!").taboo_turn().taboo_turn()
    assert host.on("handover").scores == [2, 2]
    expect(host.page.get_by_text(re.compile("tie", re.IGNORECASE)).first).to_be_visible()
    host.taboo_turn().taboo_turn("Got it").on("result")
    assert host.scores == [2, 3]
    assert "Team B" in host.one("winner")
    assert host.tap("Rematch").on("handover").scores == [0, 0]


def test_reload_hiding_and_leaving_each_pause_on_the_same_card_and_second(at):
    def hide():
        host.set_hidden(True).set_hidden(False)

    def leave_and_return():
        page.goto(urljoin(page.url, "licenses.txt"))
        page.go_back()
        host.ready()

    host = at(Tablet()).first_card().tap("Got it").wait(10)
    page, word = host.page, host.one("word")
    for interrupt in (host.reload, hide, page.go_back, leave_and_return):
        second = host.wait(2).one("timer")
        interrupt()
        assert (host.on("paused").wait(30).one("timer"), host.scores) == (second, [1, 0])
        assert f">{word}<" not in page.content()
        assert host.tap("Resume").one("word") == word


def test_b_is_the_blindfold_except_in_a_field_or_with_a_modifier(at):
    host = at(Tablet()).tap("Midnight Taboo")
    page = host.page
    page.get_by_label("Player names").press_sequentially("bob, abe, bea, deb\n")
    assert host.tap("Start game").one("giver") == "bob"
    word = host.tap("Start turn").one("word")
    page.keyboard.press("Control+b")
    assert host.all("word") == [word]
    page.keyboard.press("b")
    assert host.all("word") == host.all("forbidden") == []
    page.keyboard.press("b")
    assert host.all("word") == [word]
