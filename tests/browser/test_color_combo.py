from playwright.sync_api import expect

from support.layout_host import PHONES, SIZES, LayoutHost, overlaps
from support.tablet import Tablet

LONG_RULE = "No clues about food, flags, films or anything that somebody here is wearing. " * 3
LARGEST_TEXT = "document.documentElement.style.setProperty('--text-size', 1.3)"
NORMAL_TEXT = LARGEST_TEXT.replace("1.3", "1")
LONG_NAMES = """() => {
  document.querySelector(".palette").classList.add("long");
  for (const card of document.querySelectorAll(".swatch button")) {
    card.firstChild.data = "Kahverengi";
  }
}"""


def play(tablet, turns):
    """Each team finds its colors at the first clue. The fake device does this far faster."""
    for _ in range(turns):
        colors = dict.fromkeys(tablet.tap("Show my colors").all("secret"))
        tablet.tap("Hide and play", *colors, "Guess", "Next")
    return tablet


def set_up(players):
    return Tablet().tap("Color Combo").add_players(players)


def wrong_colors(hand):
    return [color for color in ("Maroon", "Yellow", "Silver", "Orange") if color not in hand][:2]


def clue_of(host, words):
    host.wait(0.5).page.get_by_role("radio", name=words).check()
    return host


def tap_clear_of_the_secret(host, name):
    """Tap a button that leads to Show my colors, which must not come up in its place."""
    tapped = host.places(name)
    assert overlaps(tapped, host.tap(name).places("Show my colors")) == [], name
    return host


def test_a_team_game_into_the_auction(at):
    host = at(Tablet()).tap("Color Combo").add_players("Ann, Bo, Cy, Di").tap("House rules")
    host.page.get_by_label("Short game").check()
    host.page.get_by_label("Your own house rules").fill(LONG_RULE)
    host.check_layout("setup")
    tap_clear_of_the_secret(host, "Start game").check_layout("handover")
    colors = dict.fromkeys(host.tap("Show my colors").check_layout("secret").all("secret"))
    tap_clear_of_the_secret(host.tap("Hide and play"), "Peek").tap("Cancel", *colors, "Guess")
    tap_clear_of_the_secret(host.check_layout("reveal"), "Next")
    at(play(host.to_tablet(), 9)).on("handover")
    for size in PHONES:
        choice = host.resize(*size).page.get_by_role("group", name="Other clue-givers")
        expect(choice.get_by_role("button")).to_be_in_viewport(ratio=0.99)
    host.resize(*SIZES[-1]).color_turn().color_turn().check_layout("handover")
    assert host.scores == [35, 35]
    opener = host.tap("Show my colors").check_layout("auction").one("giver")
    assert host.tap("Bid 3").one("giver") != opener
    host.tap("Go for it").on("secret").tap("Hide and play")
    clue_of(host, "3 words").tap("Don't know").check_layout("result")
    assert ("Team B" if opener in ("Ann", "Cy") else "Team A") in host.one("winner")
    assert host.scores == [35, 35]
    tap_clear_of_the_secret(host, "Rematch")


def test_the_guessing_screen_the_steal_and_the_board(at):
    host = at(Tablet()).tap("Color Combo", "Start game")
    with host.page.context.expect_page() as opened:
        host.tap("Open board")
    board = LayoutHost(opened.value, host.faults).ready().resize(1920, 1080)
    host.page.bring_to_front()
    wrong = wrong_colors(host.tap("Show my colors").all("secret"))
    host.tap("Hide and play", *wrong, "Guess").check_layout("table")
    expect(host.resize(667, 375).page.locator(".wrong")).to_be_in_viewport(ratio=0.99)
    assert host.page.locator(".wrong").bounding_box()["width"] > 120

    chip = board.page.get_by_text(wrong[0], exact=True)
    expect(board.page.get_by_text("4 points")).to_be_visible()
    assert chip.evaluate("chip => parseFloat(getComputedStyle(chip).fontSize)") >= 40
    board.check_layout("board", [(1920, 1080)]).page.close()

    clue_of(host, "4 words").tap("Don't know", wrong[0]).check_layout("steal").tap("Undo").wait(1)
    host.page.evaluate(LARGEST_TEXT)
    host.page.evaluate(LONG_NAMES)
    host.check_layout("table", axe=False).page.evaluate(NORMAL_TEXT)


def test_the_last_turn_of_a_two_player_game(at):
    host = at(play(set_up("Ann, Bo").tap("Start game"), 10)).color_turn().on("result")
    assert host.scores == [60]
    expect(host.page.get_by_test_id("winner")).to_contain_text("60")


def test_the_first_and_last_turns_of_a_three_player_game(at):
    host = at(set_up("Wilhelmina, Alexandra, Christopher").tap("Start game"))
    clue_of(host.tap("Show my colors", "Hide and play"), "5 words").tap("Don't know", "Next")
    at(play(host.to_tablet(), 10)).color_turn()
    assert host.check_layout("result").scores == [35, 35, 40]
    assert "Christopher" in host.one("winner")


def test_guess_the_colors(at):
    host = at(Tablet()).tap("Guess the colors").on("table").tap(*["Don't know"] * 4)
    clues = host.check_layout("table").all("clue")
    assert len(set(clues)) == 5
    assert host.come_back().on("table").all("clue") == clues
    host.tap("Don't know").check_layout("reveal").tap("End game", "End now").check_layout("result")
