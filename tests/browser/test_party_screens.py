"""Fishbowl, results, History, home and Rules: in English, and in German at the largest text."""

from base64 import b64encode
from struct import unpack

import pytest
from playwright.sync_api import expect

from cluegiver.settings import Settings
from cluegiver.tools import messages
from support.large_class import cards, six_teams
from support.layout_host import ALL_IN_SIGHT, PHONES, SIZES, TABLETS
from support.tablet import Tablet

NAMES = "Christopher, Alexandria, Bo, Cy, Di, Ed"
GERMAN = messages.read("de")
TEAM_GAMES = ("Midnight Taboo", "Color Combo", "Fishbowl")
SOLO_GAMES = ("Guess the colors", "Five Clues")
PIXEL = """async ([base64, x, y]) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
  return [...canvas.getImageData(0, 0, 1, 1).data];
}"""


@pytest.fixture(params=["en", "de"])
def check_layout(at, request):
    """`check_layout(tablet, screen, *taps)` goes on from there, taps, and checks the screen."""
    host = at(Tablet())

    def in_english(tablet, screen, *taps, axe=True):
        return host.continue_from(tablet).tap(*taps).check_layout(screen, SIZES, axe=axe)

    def in_german(tablet, screen, *taps, **_options):
        host.continue_from(tablet, Settings(language="de", text_size=130))
        return host.tap(*(GERMAN[name].string for name in taps)).check_layout(
            screen, PHONES, axe=False
        )

    return in_english if request.param == "en" else in_german


def set_up(game, names=NAMES):
    return Tablet().tap(game).add_players(names)


def play_out(tablet, *counts):
    """Plays turns of so many cards, and then turns of two, until the game is over."""
    counts = iter(counts)
    while tablet.screen != "result":
        tablet.taboo_turn(*cards(next(counts, 2)))
    return tablet


def empty_the_bowl(tablet):
    tablet.tap("Start turn")
    while tablet.screen == "turn":
        tablet.tap("Got it")
    return tablet.finish_turn()


def test_fishbowl(check_layout):
    tablet = set_up("Fishbowl")
    check_layout(tablet, "setup", "Fishbowl")
    check_layout(tablet.tap("Start game"), "handover")
    check_layout(tablet.tap("Start turn", *cards(9, "Foul!")), "paused", axe=False)
    check_layout(tablet, "turn", "Resume")
    check_layout(tablet, "turn", "Resume", "Blindfold", axe=False)
    check_layout(tablet.finish_turn(), "review")
    check_layout(empty_the_bowl(tablet.tap("Confirm")).tap("Confirm"), "handover", axe=False)
    while tablet.screen != "result":
        empty_the_bowl(tablet).tap("Confirm")
    check_layout(tablet, "result", axe=False)
    check_layout(tablet, "result", "Details")


def test_results_and_history(check_layout):
    trio = play_out(set_up("Midnight Taboo", "Christopher, Alexandria, Bo").tap("Start game"), 9)
    check_layout(trio, "result", axe=False)
    tablet = play_out(set_up("Midnight Taboo").tap("Start game"), 12, 5)
    check_layout(play_out(tablet.tap("Rematch"), 14, 7), "result")
    check_layout(tablet, "result", "Details")
    check_layout(tablet.tap("Home"), "history", "History")


def test_teaching_and_stakes(check_layout):
    tablet = set_up("Midnight Taboo")
    check_layout(tablet, "setup", "Midnight Taboo", axe=False)
    check_layout(tablet.tap("Start game"), "handover", axe=False)
    for _ in range(5):
        tablet.taboo_turn("Got it")
    check_layout(tablet, "handover")
    check_layout(tablet, "turn", "Start turn", axe=False)
    check_layout(tablet, "turn", "Start turn", "Blindfold", axe=False)
    check_layout(set_up("Color Combo").tap("Start game"), "handover", axe=False)


def test_color_combos_first_hand_over_does_not_scroll_on_a_tablet(at):
    host = at(set_up("Color Combo").tap("Start game"))
    for size in TABLETS:
        assert host.resize(*size).page.locator(".handover-more").evaluate(ALL_IN_SIGHT), size


def test_an_unnamed_giver_fits_under_fishbowls_banner_in_turkish(at):
    """Turkish has words on both sides of the giver."""
    host = at(Tablet().tap("Fishbowl", "Start game"), Settings(language="tr", text_size=130))
    host.check_layout("handover", PHONES, axe=False)


def test_solo_games(check_layout):
    check_layout(Tablet().tap("Guess the colors"), "table", axe=False)
    tablet = Tablet().tap("Five Clues")
    check_layout(tablet, "clues", axe=False)
    check_layout(tablet.tap("Give up", "End game", "End now"), "result", axe=False)
    check_layout(tablet, "result", "Details")


def with_five_saved_games(tablet):
    for game in TEAM_GAMES:
        tablet.tap(game, "Start game", "Home")
    for game in SOLO_GAMES:
        tablet.tap(game, "Home")
    return tablet


def test_home_with_a_saved_game_of_each_kind(check_layout):
    tablet = with_five_saved_games(Tablet())
    assert check_layout(tablet, "home").page.locator(".resume").count() == 5
    check_layout(tablet, "home", "Share this app")


def test_home_does_not_scroll_on_a_tablet(at):
    for tablet in (Tablet(), with_five_saved_games(Tablet())):
        host = at(tablet).on("home")
        for size in TABLETS:
            assert host.resize(*size).page.locator("#home").evaluate(ALL_IN_SIGHT), size
    at(with_five_saved_games(six_teams("Largest").tap("Back"))).check_layout("home", axe=False)


def test_rules_open_with_the_aim_and_an_example_in_sight(at):
    def check(screen, sizes, *, axe):
        host.check_layout(screen, sizes, axe=axe)
        for part in (".aim", ".illustrated"):
            expect(host.page.locator(part)).to_be_in_viewport(ratio=0.99)

    host = at(Tablet()).resize(*PHONES[0]).tap("Rules")
    for tab in host.page.locator(".tabs button").all():
        host.wait(0.5)
        tab.click()
        check("home", SIZES, axe=True)
    for game in (*TEAM_GAMES, *SOLO_GAMES):
        tablet = Tablet().tap(game)
        if game in TEAM_GAMES:
            tablet.tap("Start game")
        host.continue_from(tablet).tap("Rules")
        check(tablet.screen, PHONES[:1], axe=False)


def test_share_result_saves_a_picture(at):
    host = at(play_out(set_up("Midnight Taboo").tap("Start game"), 12))
    with host.page.expect_download() as saved:
        host.tap("Share result")
    picture = saved.value.path().read_bytes()
    assert saved.value.suggested_filename == "cluegiver-taboo.png"
    assert picture.startswith(b"\x89PNG\r\n\x1a\n")
    assert unpack(">II", picture[16:24]) == (1080, 1080)
    # The winners' tile, in their color, shows that the picture is not blank.
    pixel = host.page.evaluate(PIXEL, [b64encode(picture).decode(), 120, 500])
    assert pixel == [255, 143, 94, 255]
