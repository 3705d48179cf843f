from collections import Counter
from random import Random

import pytest

from cluegiver.games.card_turn import Handover
from cluegiver.games.protocol import IllegalMove, Player, Role
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import regular_turns
from cluegiver.games.teams import ChangePlayers, givers, teams_by_turn
from cluegiver.history.participants import participants
from support.random_play import random_game, taboo_many_teams, taboo_teams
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
    state = rules.apply(state, ChangePlayers(((*first, LATE), second)))
    assert (regular_turns(state), rules.scores(state)) == (6, (1, 0))
    assert eligible(play_turn(state, "-")) == ["Late"]


def test_a_late_arrival_gives_next_but_does_not_make_up_every_missed_turn():
    state = after(12, 2, 2, turns_each=4)
    first, second = state.teams
    state = rules.apply(state, ChangePlayers(((*first, LATE), second)))
    assert eligible(state) == ["Late"]
    assert eligible(play_turn(play_turn(state, "-"), "-")) == ["A1", "A2", "Late"]


def test_a_late_arrival_is_offered_before_those_who_have_not_given_either():
    state = after(2, 3, 2)
    first, second = state.teams
    assert eligible(rules.apply(state, ChangePlayers(((*first, LATE), second)))) == [
        "Late",
        "A2",
        "A3",
    ]


def test_a_late_arrival_who_guesses_only_adds_no_turn():
    state = after(2, 2, 2)
    first, second = state.teams
    guest = LATE._replace(role=Role.GUESSES_ONLY)
    assert regular_turns(rules.apply(state, ChangePlayers(((*first, guest), second)))) == 4


def test_an_arrival_before_a_tie_break_brings_every_team_back():
    state = play_turn(play_turn(after(4, 2, 2, 2), "G -"), "-")
    assert state.contenders == (0, 1)
    *others, third = state.teams
    state = rules.apply(state, ChangePlayers((*others, (*third, LATE))))
    assert (state.contenders, regular_turns(state)) == ((0, 1, 2), 9)


def test_the_game_ends_when_the_last_player_due_to_give_leaves():
    state = after(4, 3, 2)
    first, second = state.teams
    assert rules.outcome(rules.apply(state, ChangePlayers((first[:2], second)))).winners == (0,)


def test_players_change_only_between_turns_and_never_to_a_team_of_one():
    state = start(2, 2)
    first, second = state.teams
    with pytest.raises(IllegalMove):
        rules.apply(state, ChangePlayers((first[:1], second)))
    with pytest.raises(IllegalMove):
        rules.apply(begin_turn(state), ChangePlayers(((*first, LATE), second)))


@pytest.mark.parametrize(
    ("turns_before", "credited"), [(1, "Late"), (2, "Late"), (3, "A2"), (0, "Late")]
)
def test_of_a_player_and_their_substitute_only_one_is_credited(turns_before, credited):
    state = start(2, 2, rounds=2)
    for turn in range(4):
        if turn == turns_before:
            first, second = state.teams
            state = rules.apply(state, ChangePlayers(((first[0], LATE), second)))
        state = play_turn(state, "-" if turn else "G -")
    there = {
        each.player.name: each.credited for each in participants(teams_by_turn(state), state.teams)
    }
    assert {name for name in there if there[name]} == {"A1", "B1", "B2", credited}
    assert ("A2" in there) == bool(turns_before)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("kind", [taboo_teams, taboo_many_teams])
def test_whoever_comes_and_goes_turns_are_fair(kind, seed):
    for match in random_game(kind, Random(seed)):
        state = match.state
        given = Counter(turn.giver.id for turn in state.turns)
        if isinstance(state.phase, Handover) and len(state.turns) < regular_turns(state):
            team = givers(state.teams[state.playing_team])
            assert {move.giver for move in rules.legal_moves(state)} <= {each.id for each in team}
            waiting = any(not given[each.id] for each in team)
            assert not (waiting and any(given[move.giver] for move in rules.legal_moves(state)))
    if match.outcome.early:
        return
    regular, sides = [turn.team for turn in state.turns if not turn.tie_break], len(state.teams)
    assert regular == [*range(sides)] * (len(regular) // sides)
    if not state.turns[-1].tie_break and not state.setup.house.rounds:
        assert all(given[player.id] for team in state.teams for player in givers(team))


@pytest.mark.parametrize(("all_must_give", "turns"), [(True, 12), (False, 9)])
def test_a_change_in_an_older_save_still_lets_the_game_end_without_its_newcomer(
    all_must_give, turns
):
    first, (giver, guest), third = start(3, 2, 2).teams
    second = giver, guest._replace(role=Role.GUESSES_ONLY)
    state = rules.apply(start(3, 2, 2), ChangePlayers((first, second, third)))
    for _ in range(8):
        state = play_turn(state, "-")
    state = rules.apply(state, ChangePlayers((first, (*second, LATE), third), (), all_must_give))
    assert regular_turns(state) == turns
