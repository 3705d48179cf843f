import pytest

from support.color_combo import DECK
from support.tablet import Tablet


def looking(players="Ann, Bo, Cy, Di", seed=1):
    tablet = Tablet(seed=seed).tap("Color Combo").add_players(players)
    return tablet.tap("Start game", "Show my colors")


def find(tablet):
    colors = dict.fromkeys(tablet.all("secret"))
    return tablet.tap("Hide and play", *colors, "Guess")


def with_hand(double):
    tablets = (looking(seed=seed) for seed in range(200))
    return next(tablet for tablet in tablets if (len(set(tablet.all("secret"))) == 1) == double)


@pytest.mark.parametrize(
    ("players", "mode", "scores"),
    [("A, B", "Two-player", 1), ("A, B, C", "Three-player", 3), ("A, B, C, D", "Team game", 2)],
)
def test_the_number_of_players_picks_the_mode(players, mode, scores):
    tablet = Tablet().tap("Color Combo").add_players(players)
    assert mode in tablet.text
    assert tablet.tap("Start game").scores == [0] * scores


def test_games_that_differ_only_in_hidden_cards_draw_identical_html():
    drawn, hands = set(), set()
    for seed in range(60):
        tablet = looking(seed=seed)
        hand = tablet.all("secret")
        if tablet.match.state.first or "Tan" in hand:
            continue
        hands.add(tuple(hand))
        tablet.app.hide()
        pages = [tablet.html, tablet.tap("Show my colors", "Hide and play", "Tan", "Guess").html]
        pages += [tablet.tap("Peek").html, tablet.tap("Cancel", "4 words", "Don't know").html]
        assert tablet.screen == "steal"
        drawn.add((*pages, *tablet.device.said))
    assert len(hands) > 15
    assert any(first == second for first, second in hands)
    assert len(drawn) == 1


def test_a_third_color_cannot_be_entered_and_the_screen_says_why():
    tablet = looking().tap("Hide and play", "Red", "Blue", "Tan")
    chosen = [name for name, e in tablet.controls() if e.attrs.get("aria-pressed") == "true"]
    assert chosen == ["Sound", "Blue", "Red"]
    assert "at most 2 colors" in tablet.text


def test_only_the_words_left_are_offered():
    tablet = looking().tap("Hide and play", "3 words", "Don't know")
    assert (tablet.can("2 words"), tablet.can("3 words")) == (True, False)
    assert "2 points at stake" in tablet.text


def test_one_color_only_is_offered_with_a_double_and_shown_to_the_table():
    assert not with_hand(double=False).can("One color only")
    assert "One color only" in with_hand(double=True).tap("One color only", "Hide and play").text


@pytest.mark.parametrize(
    "interrupt", [lambda tablet: tablet.reloaded(), lambda tablet: tablet.tap("Undo")]
)
def test_a_hand_comes_back_covered_and_unchanged(interrupt):
    tablet = looking()
    hand = tablet.all("secret")
    tablet = interrupt(tablet)
    assert (tablet.screen, tablet.all("secret")) == ("handover", [])
    assert tablet.tap("Show my colors").all("secret") == hand


def test_peeking_asks_first_and_keeps_the_turn():
    tablet = looking()
    hand = tablet.all("secret")
    assert tablet.tap("Hide and play", "Don't know", "Peek").all("secret") == []
    assert tablet.tap("Show my colors").all("secret") == hand
    assert "4 words left" in tablet.tap("Hide and play").text


def test_a_steal_pays_the_other_team():
    tablet = looking()
    first, colors = tablet.match.state.first, set(tablet.all("secret"))
    tablet.tap("Hide and play", "5 words", "Don't know", *colors, "Steal")
    assert (tablet.screen, tablet.scores[first], tablet.scores[1 - first]) == ("reveal", 0, 1)


def test_harder_play_and_house_rules_are_shown_to_giver_and_table():
    tablet = Tablet().tap("Color Combo").add_players("A, B").tap("House rules")
    tablet.tap("Single-word clues only").fill("Your own house rules", "<b>No food</b>")
    assert "<b>No food</b>" in tablet.tap("Start game", "Show my colors").text
    assert "<b>No food</b>" in tablet.tap("Hide and play").text
    assert not tablet.can("2 words")
    assert all(tablet.can(color) for color, _ in DECK)


def test_each_game_keeps_its_own_save():
    tablet = find(looking("A, B")).tap("Home", "Midnight Taboo")
    tablet.add_players("C, D").tap("Start game", "Home")
    assert tablet.can("Resume game: Midnight Taboo, 0–0")
    assert tablet.tap("Resume game: Color Combo, 5").screen == "reveal"


def test_another_giver_does_not_get_the_hand_that_a_teammate_saw():
    tablet = looking()
    for _ in range(20):
        find(tablet).tap("Next", "Show my colors")
    seen = tablet.all("secret")
    other = next(e for _, e in tablet.tap("Undo").controls() if "chip" in e.attrs["class"])
    tablet.press(other)
    assert tablet.tap("Show my colors").all("secret") != seen


def test_the_auction_says_which_giver_each_choice_replaces():
    tablet = looking()
    for _ in range(21):
        find(tablet).tap("Next", "Show my colors")
    find(tablet).tap("Next")
    assert f"Instead of {tablet.one('giver')}:" in tablet.text
    assert tablet.text.count("Instead of") == 2
