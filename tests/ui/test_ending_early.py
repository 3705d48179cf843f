"""Ending a game before its time, and who gives first in the next."""

import pytest

from cluegiver.history.document import HISTORY
from cluegiver.history.history import MAX_RESULTS, RESULTS_WITH_WORDS
from support.flows import taboo, turn, untimed
from support.history import history_of
from support.tablet import Tablet

CLASS = ", ".join(f"P{number}" for number in range(1, 13))


def results(tablet):
    return tablet.app.store.read(HISTORY).results


def test_a_leader_who_has_had_more_turns_does_not_win_and_the_question_says_so():
    tablet = taboo().tap("Start game").taboo_turn("Got it").tap("End game")
    assert "nobody wins" in tablet.text
    assert tablet.tap("End now").headline == "Nobody wins"
    assert results(tablet)[0].outcome == ((), True)


def test_a_leader_who_has_had_fewer_turns_wins():
    tablet = taboo().tap("Start game").taboo_turn("Pass").tap("End game")
    assert "the win goes to Team B" in tablet.text
    assert "Team B" in tablet.tap("End now").headline


def test_in_color_combo_too_nobody_wins_on_more_turns_when_four_become_three():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo, Cy, Di").tap("Start game")
    colors = set(tablet.tap("Show my colors").all("secret"))
    tablet.tap("Hide and play", *colors, "Guess", "Next", "Players", "Di", "Remove", "Done")
    assert "nobody wins" in tablet.text
    assert tablet.tap("End and start a new game").scores == [0, 0, 0]
    assert results(tablet)[0].outcome.winners == ()


@pytest.mark.parametrize("game", ["Midnight Taboo", "Color Combo"])
def test_a_game_that_nobody_played_has_no_winner_and_is_not_in_the_history(game):
    tablet = Tablet().tap(game, "Start game", "End game", "End now")
    assert (tablet.headline, results(tablet)) == ("Nobody wins", ())


def test_a_game_can_be_ended_from_a_pause_and_its_scores_stand():
    tablet = taboo().tap("Start game").taboo_turn("Got it").tap("Start turn", "Got it", "Got it")
    live = tablet.one("word")
    tablet = tablet.tap("Pause", "End game", "End now").reloaded()
    assert (tablet.scores, "Team B" in tablet.headline) == ([1, 2], True)
    assert live not in [word.text for word in results(tablet)[0].words]


def test_a_part_of_a_turn_does_not_level_the_turns():
    tablet = taboo().tap("Start game").taboo_turn("Got it", "Got it").tap("Start turn", "Got it")
    assert tablet.tap("Pause", "End game", "End now").headline == "Nobody wins"


def test_the_round_can_be_made_the_last_from_a_pause():
    tablet = taboo().tap("Start game", "Start turn", "Got it", "Pause")
    tablet.tap("End game", "Finish the round", "Resume").finish_turn().tap("Confirm")
    assert "Team A" in tablet.taboo_turn().headline


def test_ending_and_undoing_again_and_again_costs_the_history_no_game():
    tablet = Tablet({"history": HISTORY.write(history_of(*[1] * MAX_RESULTS))})
    before = results(tablet.tap("Midnight Taboo", "Start game").taboo_turn("Got it"))
    for _ in range(3):
        tablet.tap("End game", "End now", "Undo")
    assert results(tablet) == before


def test_only_the_latest_games_keep_their_words():
    (result,) = results(taboo().tap("Start game").taboo_turn("Got it").tap("End game", "End now"))
    history = history_of()
    for started in range(RESULTS_WITH_WORDS + 3):
        history = history.with_result(result._replace(started=started))
    assert [bool(each.words) for each in history.results[:3]] == [False, False, True]


def test_after_a_swap_among_three_tonight_credits_whoever_the_result_names():
    tablet = untimed(taboo("Ann, Bo, Cy")).tap("Start game")
    for _ in range(5):
        turn(tablet)
    tablet.tap("Players", "Cy", "Remove").add_players("Zoe").tap("Done")
    assert turn(tablet, "Pass").headline == "Zoe wins!"
    tally = tablet.app.store.read(HISTORY).tonight(tablet.device.date())
    assert [each.name for each in tally if each.wins] == ["Zoe"]


def givers_of_a_lesson(tablet):
    tablet.tap("Start game")
    if tablet.can("Start new game"):
        tablet.tap("Start new game")
    givers = []
    for _ in range(4):
        givers.append(tablet.one("giver"))
        turn(tablet)
    return givers


@pytest.mark.parametrize("length", ["2 rounds", "Everyone gives clues once"])
def test_a_saved_class_goes_on_with_those_who_have_not_given(length):
    tablet = untimed(taboo(CLASS)).select("Game length", length)
    tablet.tap("Groups").fill("Group name", "4B").tap("Save group", "Close")
    given = []
    for _lesson in range(3):
        given += givers_of_a_lesson(tablet)
        tablet = Tablet(tablet.device.storage.data).tap("Midnight Taboo", "Clear names", "Clear")
        tablet.add_players("W, X, Y, Z").tap("Groups", "4B", "Switch")
    assert ", ".join(given) == CLASS


def test_a_rematch_after_an_early_end_opens_with_those_who_have_not_given():
    tablet = turn(turn(untimed(taboo()).tap("Start game"))).tap("End game", "End now", "Rematch")
    assert (tablet.one("giver"), "Turn 1 of 4" in tablet.text) == ("Cy", True)


def test_a_newcomer_gets_a_turn_even_beside_a_giver_who_has_had_several():
    tablet = untimed(taboo("A1, B1, C1, A2, B2, C2, A3").tap("More teams", "B2", "Guesses only"))
    turn(tablet.tap("Start game"), "Got it")
    for _ in range(7):
        turn(tablet)
    tablet.tap("Players").add_players("New").tap("Done")
    givers = []
    while tablet.screen == "handover":
        givers.append(tablet.one("giver"))
        turn(tablet)
    assert "New" in givers


def test_a_game_with_no_points_is_a_win_for_nobody():
    tablet = taboo().tap("Start game").taboo_turn().tap("End game")
    assert "some have had more turns" in tablet.text
    assert "nobody has scored" in tablet.tap("Cancel").taboo_turn().tap("End game").text
    assert tablet.tap("End now").one("winner") == "Nobody scored"
    assert "champion" not in tablet.tap("Home", "History").text
