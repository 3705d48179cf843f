import pytest

from support.tablet import Tablet


def in_turn(seed=1):
    return Tablet(seed=seed).tap("Midnight Taboo", "Start game", "Start turn")


def card_on_show(tablet):
    return [*tablet.all("word"), *tablet.all("forbidden")]


def test_three_taps_reach_the_first_card_and_games_deal_differently():
    tablet = in_turn()
    assert (tablet.screen, tablet.one("timer"), len(card_on_show(tablet))) == ("turn", "60", 6)
    assert card_on_show(tablet) != card_on_show(in_turn(seed=5))


def test_a_whole_game_and_its_rematch():
    tablet = Tablet().tap("Midnight Taboo").add_players("Ann, Bo\nCy, Di, Ed").tap("Start game")
    givers = []
    while tablet.screen == "handover":
        givers.append(tablet.one("giver"))
        tablet.taboo_turn(*(["Got it", "Got it"] if len(givers) % 2 else ["Got it", "Pass"]))
    assert givers == ["Ann", "Bo", "Cy", "Di", "Ed", "Bo"]
    assert (tablet.scores, tablet.one("winner")) == ([9, 3], "Team A wins!")
    assert (tablet.tap("Rematch").screen, tablet.scores) == ("handover", [0, 0])


def test_the_team_can_choose_another_giver():
    tablet = Tablet().tap("Midnight Taboo").add_players("Ann, Bo, Cy, Di").tap("Start game", "Cy")
    assert tablet.one("giver") == "Cy"
    assert tablet.taboo_turn().taboo_turn().one("giver") == "Ann"


def test_a_card_flies_to_the_team_that_won_it():
    assert in_turn().tap("Got it", "Pass", "Taboo!").device.flights == [0, 1, 1]


def test_a_second_scoring_tap_within_300_ms_is_ignored():
    tablet = in_turn().tap("Got it")
    tablet.device.time += 299
    assert tablet.tap("Pass", wait=0).scores == [1, 0]
    tablet.device.time += 1
    assert tablet.tap("Pass", wait=0).scores == [1, 1]


def test_a_tap_after_the_deadline_neither_scores_nor_confirms():
    tablet = in_turn()
    tablet.wait(59.5)
    tablet.device.time += 501
    tablet.tap("Got it", "Confirm", wait=0)
    assert (tablet.screen, tablet.scores, tablet.device.flashes) == ("review", [0, 0], ["Time!"])
    assert tablet.device.sounds.count("tick") == 10


def test_the_blindfold_removes_the_card_and_stops_scoring_but_not_the_clock():
    tablet = in_turn()
    card = card_on_show(tablet)
    tablet.app.press("b")
    tablet.wait(5)
    tablet.app.press("g")
    assert card[0] not in tablet.html
    assert (tablet.one("timer"), tablet.scores, tablet.can("Got it")) == ("55", [0, 0], False)
    assert card_on_show(tablet.tap("Blindfold")) == card


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda tablet: tablet.tap("Pause", wait=0),
        lambda tablet: tablet.tap("Rules", "Close", wait=0),
        lambda tablet: tablet.app.hide() or tablet,
        lambda tablet: tablet.app.act("back") or tablet,
        lambda tablet: tablet.reloaded(),
        lambda tablet: tablet.tap("Home", wait=0).tap("Resume game: Midnight Taboo, 1\u20130"),
    ],
)
def test_an_interrupted_turn_comes_back_covered_on_the_same_card_and_second(interrupt):
    tablet = in_turn().tap("Got it")
    tablet.wait(12.5)
    card = card_on_show(tablet)
    tablet = interrupt(tablet)
    tablet.wait(100)
    assert (tablet.screen, tablet.one("timer"), tablet.scores) == ("paused", "47", [1, 0])
    assert card[0] not in tablet.html
    assert card_on_show(tablet.tap("Resume")) == card


def test_undo_brings_back_the_same_cards_and_no_time():
    tablet = in_turn()
    first = card_on_show(tablet)
    second = card_on_show(tablet.tap("Got it"))
    tablet.wait(9)
    assert card_on_show(tablet.tap("Undo")) == first
    assert (tablet.one("timer"), tablet.scores, tablet.can("Undo")) == ("50", [0, 0], False)
    assert card_on_show(tablet.tap("Pass")) == second


def test_undo_reopens_the_review_but_does_not_cross_the_buzzer():
    tablet = in_turn().tap("Got it").finish_turn()
    assert tablet.tap("Guessed", nth=1).scores == [2, 0]
    tablet.tap("Confirm", "Undo", "Undo")
    assert (tablet.screen, tablet.scores, tablet.can("Undo")) == ("review", [1, 0], False)


def test_a_new_game_over_an_unfinished_one_asks_first():
    tablet = in_turn().tap("Got it", "Home", "Midnight Taboo", "Start game", "Cancel", "Back")
    assert tablet.can("Resume game: Midnight Taboo, 1\u20130")
    assert tablet.tap("Midnight Taboo", "Start game", "Start new game").scores == [0, 0]


def test_muting_lasts():
    tablet = in_turn().tap("Sound").reloaded().tap("Resume", "Got it")
    assert tablet.device.sounds == []


def test_a_card_seen_before_an_undo_does_not_go_to_the_other_team():
    tablet = in_turn()
    seen = tablet.tap("Got it").one("word")
    assert tablet.tap("Undo").finish_turn().tap("Confirm", "Start turn").one("word") != seen


def test_undo_is_off_under_the_blindfold():
    tablet = in_turn().tap("Got it", "Blindfold")
    tablet.app.press("u")
    assert (tablet.scores, tablet.can("Undo")) == ([1, 0], False)
