from collections import Counter
from random import Random

import pytest

from cluegiver.games.protocol import IllegalMove, Player
from cluegiver.games.seating import Reseat
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import regular_turns
from cluegiver.games.taboo.state import Handover
from support.random_play import random_game, taboo_teams
from support.taboo import begin_turn, eligible, play_turn, start

LATE = Player(99, "Late")


def after(turns, *sizes, **house_rules):
    state = play_turn(start(*sizes, **house_rules), "G -")
    for _ in range(turns - 1):
        state = play_turn(state, "-")
    return state


def test_a_late_arrival_gets_a_turn_and_the_other_team_gets_one_too():
    state = after(3, 2, 2)
    first, second = state.teams
    state = rules.apply(state, Reseat(((*first, LATE), second)))
    assert (regular_turns(state), rules.scores(state)) == (6, (1, 0))
    assert eligible(play_turn(state, "-")) == ["Late"]


def test_a_late_arrival_gives_next_but_does_not_make_up_every_missed_turn():
    state = after(12, 2, 2, turns_each=4)
    first, second = state.teams
    state = rules.apply(state, Reseat(((*first, LATE), second)))
    assert eligible(state) == ["Late"]
    assert eligible(play_turn(play_turn(state, "-"), "-")) == ["A1", "A2", "Late"]


def test_the_game_ends_when_the_last_player_due_to_give_leaves():
    state = after(4, 3, 2)
    first, second = state.teams
    assert rules.outcome(rules.apply(state, Reseat((first[:2], second)))).winners == (0,)


def test_players_change_only_between_turns_and_never_to_a_team_of_one():
    state = start(2, 2)
    first, second = state.teams
    with pytest.raises(IllegalMove):
        rules.apply(state, Reseat((first[:1], second)))
    with pytest.raises(IllegalMove):
        rules.apply(begin_turn(state), Reseat(((*first, LATE), second)))


@pytest.mark.parametrize("seed", range(20))
def test_whoever_comes_and_goes_turns_are_fair(seed):
    for match in random_game(taboo_teams, Random(seed)):
        state = match.state
        given = Counter(turn.giver.id for turn in state.turns)
        if isinstance(state.phase, Handover) and len(state.turns) < regular_turns(state):
            waiting = any(not given[player.id] for player in state.teams[state.playing_team])
            assert not (waiting and any(given[move.giver] for move in rules.legal_moves(state)))
    assert [turn.team for turn in state.turns] == [0, 1] * (len(state.turns) // 2)
    if not state.turns[-1].tie_break:
        assert all(given[player.id] for team in state.teams for player in team)
