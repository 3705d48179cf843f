import pytest

from cluegiver.games.protocol import IllegalMove, Outcome
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.moves import Confirm, Deal, Remark, Reshuffle, RunDry, Score
from cluegiver.games.taboo.schedule import regular_turns
from cluegiver.games.taboo.state import Mark, Review
from support.taboo import begin_turn, card, clue, eligible, play_turn, start


def draw_from(size):
    return lambda dealt: next(
        (c for c in map(card, range(1, size + 1)) if c.key not in dealt), None
    )


def test_worked_game_with_a_ten_card_deck_that_runs_out():
    state = play_turn(start(2, 2), "1G 2G 3P 4G 5-", "A1")
    assert rules.scores(state) == (3, 1)
    state = play_turn(state, "6G 7T 8-", "B1")
    assert rules.scores(state) == (4, 2)

    state = clue(begin_turn(state, "A2"), "9G 10G")
    assert rules.chance(state, draw_from(10)) == Reshuffle()
    state = rules.apply(state, Reshuffle())
    assert state.dealt == {card(9).key, card(10).key}
    state = rules.apply(clue(state, "3G 5T 1-"), Confirm())
    assert rules.scores(state) == (7, 3)
    assert rules.outcome(state) is None

    state = play_turn(state, "8G 2G 7P 6-", "B2")
    assert rules.scores(state) == (8, 5)
    assert rules.outcome(state) == Outcome((0,))


def test_worked_game_three_against_two_tied_twice():
    state = start(3, 2)
    for giver, cards, scores in [
        ("A1", "G G -", (2, 0)),
        ("B1", "G G G -", (2, 3)),
        ("A2", "G P -", (3, 4)),
        ("B2", "G T -", (4, 5)),
        ("A3", "G G -", (6, 5)),
        ("B1", "G -", (6, 6)),
        ("A2", "G G -", (8, 6)),
        ("B2", "G G -", (8, 8)),
        ("A1", "G P -", (9, 9)),
        ("B2", "G -", (9, 10)),
    ]:
        assert rules.outcome(state) is None
        state = play_turn(state, cards, giver)
        assert rules.scores(state) == scores
    assert rules.outcome(state) == Outcome((1,))


@pytest.mark.parametrize("sizes", [(1, 2), (3, 1), (0, 4)])
def test_a_team_needs_two_players(sizes):
    with pytest.raises(ValueError, match="two or more"):
        start(*sizes)


@pytest.mark.parametrize(("cards", "scores"), [("P P -", (0, 2)), ("T -", (0, 1)), ("-", (0, 0))])
def test_a_penalty_is_the_other_teams_point_and_the_last_card_is_nobodys(cards, scores):
    assert rules.scores(play_turn(start(2, 2), cards)) == scores


def test_five_against_two_shares_the_smaller_teams_turns_evenly():
    state, givers = start(5, 2), []
    assert regular_turns(state) == 10
    while not rules.outcome(state):
        givers.append(eligible(state)[0])
        state = play_turn(state, "-" if state.turns else "G -")
    assert givers == ["A1", "B1", "A2", "B2", "A3", "B1", "A4", "B2", "A5", "B1"]


def test_nobody_gives_again_before_a_teammate_has_given():
    state = play_turn(play_turn(start(2, 2), "-", "A2"), "-")
    with pytest.raises(IllegalMove):
        begin_turn(state, "A2")


def test_a_tie_break_offers_the_best_giver_and_allows_any():
    state = start(2, 2)
    for cards in ("-", "G G -", "G G -", "-"):
        state = play_turn(state, cards)
    assert eligible(state) == ["A2", "A1"]


def test_no_card_repeats_within_a_turn_and_the_turn_ends_when_none_is_left():
    state = clue(begin_turn(start(2, 2)), "1G 2P")
    for move in (Deal(card(1)), Reshuffle()):
        with pytest.raises(IllegalMove):
            rules.apply(state, move)
    assert rules.chance(state, draw_from(2)) == RunDry()
    assert isinstance(rules.apply(state, RunDry()).phase, Review)


def test_after_the_buzzer_only_the_review_can_score_the_last_card():
    state = clue(begin_turn(start(2, 2)), "G -")
    with pytest.raises(IllegalMove):
        rules.apply(state, Score(Mark.GUESSED))
    state = rules.apply(state, Remark(1, Mark.GUESSED))
    assert rules.scores(state) == (2, 0)
    assert rules.scores(rules.apply(state, Remark(0, Mark.TABOO))) == (1, 1)


@pytest.mark.parametrize(("free", "theirs"), [(0, 4), (2, 2), (3, 1), (None, 1)])
def test_free_passes_are_counted_by_turn_and_a_forbidden_word_always_costs(free, theirs):
    state = play_turn(start(2, 2, free_passes=free), "P P T P -")
    assert rules.scores(state) == (0, theirs)
    assert rules.scores(play_turn(play_turn(state, "-"), "P P T P -")) == (0, 2 * theirs)


def test_together_there_is_one_score_and_nobody_to_lose_points_to():
    state = start(2, turns_each=2)
    for _ in range(4):
        state = play_turn(state, "G P T -")
    assert (rules.scores(state), rules.outcome(state)) == ((4,), Outcome(()))
