from collections import Counter
from random import Random

import pytest

from cluegiver.games.card_turn import ChangeMark, Confirm, Deal, Mark, RunDry, StartTurn
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import Setup, bowl_size
from cluegiver.games.protocol import EndNow, FinishRound, IllegalMove, Outcome
from cluegiver.games.teams import ChangePlayers
from support.random_play import fishbowl, random_game
from support.taboo import MARKS, card, teams


def start(cards=4, sizes=(2, 2)):
    return rules.start(Setup(teams(*sizes), tuple(map(card, range(1, cards + 1))), 60))


def clue(state, cards, seconds_left=0):
    """To the review. `cards` is as `1G 2P 3-`: guessed, passed, a foul (T), or showing at time."""
    state = rules.apply(state, rules.legal_moves(state)[0])
    for entry in cards.split():
        state = rules.apply(rules.apply(state, Deal(card(entry[:-1]))), MARKS[entry[-1]])
    return rules.apply(state, RunDry(seconds_left)) if rules.awaits_chance(state) else state


def turn(state, cards, seconds_left=0, *mark_changes):
    state = clue(state, cards, seconds_left)
    for move in (*mark_changes, Confirm()):
        state = rules.apply(state, move)
    return state


def up_next(state):
    """The round, the giver, their seconds and the cards in the bowl."""
    started = rules.apply(state, rules.legal_moves(state)[0])
    return state.round, started.phase.turn.giver.name, rules.time_limit(started), len(state.bowl)


def test_a_worked_game_with_seconds_carried_over_and_a_round_reopened_in_the_review():
    state = turn(start(), "1G 2P 3T 4-")
    assert up_next(state) == (1, "B1", 60, 3)
    state = turn(state, "2G 3G 4G", 12)
    assert (up_next(state), rules.scores(state)) == ((2, "B1", 12, 4), (1, 3))
    state = turn(state, "4G 1-")
    assert up_next(state) == (2, "A2", 60, 3)
    # The bowl is emptied, but card 2 is put back.
    state = turn(state, "1G 2G 3G", 30, ChangeMark(1, Mark.UNSCORED))
    assert (up_next(state), rules.scores(state)) == ((2, "B2", 60, 1), (3, 4))
    state = turn(state, "2G", 4)
    assert up_next(state) == (3, "A1", 60, 4)
    state = turn(state, "3G 2G 1G 4-", 0, ChangeMark(3, Mark.GUESSED))
    assert (rules.scores(state), rules.outcome(state)) == ((7, 5), Outcome((0,)))
    by_round = Counter()
    for line in rules.score_sheet(state):
        by_round[line.round, line.side] += line.points[line.side]
    assert by_round == {(1, 0): 1, (1, 1): 3, (2, 0): 2, (2, 1): 2, (3, 0): 4}


def test_a_passed_card_comes_again_only_when_no_other_is_left_and_a_foul_never():
    with pytest.raises(IllegalMove):
        clue(start(), "1P 1G")
    with pytest.raises(IllegalMove):
        clue(start(), "1P 2T 3G 4G 1G 2G")
    state = turn(start(), "1P 2T 3P 4G 1G 3G", 40)
    assert up_next(state) == (1, "B1", 60, 1)


def test_the_review_cannot_count_a_card_that_is_still_secret_but_the_last():
    assert rules.legal_moves(clue(start(), "1P 2G 3T 4-")) == [
        Confirm(),
        ChangeMark(1, Mark.UNSCORED),
        ChangeMark(3, Mark.GUESSED),
    ]


def test_level_leaders_share_the_win():
    state = start(2)
    for _ in range(3):
        state = turn(turn(state, "1G 2-"), "2G")
    assert rules.outcome(state) == Outcome((0, 1))


def test_seconds_carried_over_go_to_a_teammate_if_their_giver_has_left():
    state = turn(start(1, (3, 2)), "1G", 20)
    first, second = state.setup.teams
    assert rules.legal_moves(state) == [StartTurn(first[0].id)]
    assert up_next(rules.apply(state, ChangePlayers((first[1:], second)))) == (2, "A2", 20, 1)


def test_ending_now_gives_no_win_on_more_turns_but_finishing_the_round_does():
    state = turn(start(), "1G 2G 3G 4-")
    assert rules.outcome(rules.apply(state, EndNow())) == Outcome((), early=True)
    state = turn(rules.apply(state, FinishRound()), "4G", 50)
    assert rules.outcome(state) == Outcome((0,), early=True)


@pytest.mark.parametrize(("players", "cards"), [(4, 20), (5, 25), (8, 40), (30, 40)])
def test_the_bowl_has_five_cards_a_player_within_its_bounds(players, cards):
    assert bowl_size(players) == cards


def test_in_random_play_each_round_scores_each_card_exactly_once():
    finished = 0
    for seed in range(25):
        *_, match = random_game(fishbowl, Random(seed))
        state = match.state
        guessed = Counter(
            (turn.round, played.card)
            for turn in state.turns
            for played in turn.cards
            if played.mark is Mark.GUESSED
        )
        assert set(guessed.values()) <= {1}
        assert sum(match.scores) == len(guessed)
        if not match.outcome.early:
            finished += 1
            assert len(guessed) == 3 * len(state.setup.cards)
    assert finished >= 10
