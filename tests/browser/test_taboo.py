from playwright.sync_api import expect

from support.host import Host
from support.tablet import Tablet


def test_a_whole_game_with_a_tie_break_offline(page, server):
    page.emulate_media(reduced_motion="no-preference")
    host = Host(page).open(server.url).go_offline(server)
    host.tap("Midnight Taboo").add_players("Ann, Bo, Cy, Di").tap("Start game")
    host.taboo_turn("Got it", "Pass").taboo_turn("Got it", "Taboo!").taboo_turn().taboo_turn()
    assert host.scores == [2, 2]
    expect(page.get_by_text("Tie-break")).to_be_visible()
    host.taboo_turn().taboo_turn("Got it").on("result")
    assert (host.scores, host.one("winner")) == ([2, 3], "Team B wins!")
    assert host.tap("Rematch").on("handover").scores == [0, 0]


def test_reload_hiding_and_back_each_pause_on_the_same_card_and_second(at):
    host = at(Tablet()).first_card().tap("Got it").wait(10)
    page, word = host.page, host.one("word")
    page.clock.resume()  # Python does not start without it.
    for interrupt in (host.reload, lambda: host.set_hidden(True).set_hidden(False), page.go_back):
        host.wait(2)
        second = int(host.one("timer"))
        interrupt()
        host.on("paused").wait(30)
        # The clock may pass a second between the reading and the interruption.
        assert int(host.one("timer")) in (second, second - 1)
        assert host.scores == [1, 0]
        assert f">{word}<" not in page.content()
        assert host.tap("Resume").one("word") == word
    host.stop_the_clock()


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
