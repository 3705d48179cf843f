"""Who gives and watches next, and for how long the game goes on."""

from collections import Counter
from dataclasses import replace

from cluegiver.games.card_turn import Mark, Over
from cluegiver.games.protocol import Player, Role
from cluegiver.games.taboo.state import Setup, State
from cluegiver.games.teams import (
    TRIO_PAIRINGS,
    due_givers,
    givers,
    has_given,
    turns_ahead_of_teammates,
    turns_given,
)

# Two players would be done after two turns.
PAIR_TURNS = 6


def regular_turns(state: State) -> int:
    """The number of turns before any tie-break: enough for every giver, and equal for all teams."""
    regular = [turn for turn in state.turns if not turn.tie_break]
    if len(regular) < len(state.turns):
        return len(regular)
    house, given = state.setup.house, turns_given(state)
    if house.rounds:
        return len(state.sides) * house.rounds
    if state.setup.trio:
        return len(TRIO_PAIRINGS) * house.turns_each

    def turns_due(player: Player) -> int:
        waiting = player.id in state.player_changes.must_give and not has_given(state, player)
        return max(1 if waiting else 0, house.turns_each - given[player.id])

    needed = (
        sum(turn.team == side for turn in regular) + sum(map(turns_due, givers(team)))
        for side, team in enumerate(state.teams)
    )
    return len(state.teams) * max(needed)


def with_rounds_for_a_pair(setup: Setup) -> Setup:
    """Two players get six turns for each time that everyone is to give."""
    house = setup.house
    if sum(map(len, setup.teams)) > 2 or house.rounds:
        return setup
    return replace(setup, house=house._replace(rounds=PAIR_TURNS * house.turns_each))


def regular_turns_are_over(state: State) -> bool:
    return len(state.turns) >= regular_turns(state)


def eligible_givers(state: State) -> list[Player]:
    """The players of the playing team who may give next, with the default first."""
    team = state.sides[state.playing_team]
    if regular_turns_are_over(state):
        return sorted(givers(team), key=lambda player: -_best_turn(state, player))
    carried_turns = Counter(() if state.setup.house.rounds else state.setup.carried_turns)
    return due_givers(state, tuple(sorted(team, key=lambda player: carried_turns[player.id])))


def next_watcher(state: State) -> Player | None:
    """The watching team takes it in turns, leaving out any who cannot read the card."""
    if state.watching_team is None:
        return None
    team = state.sides[state.watching_team]
    readers = [player for player in team if player.role is not Role.WITH_PICTURES] or team
    watched = sum(turn.watchers == state.watching_team for turn in state.turns)
    return readers[watched % len(readers)]


def turns_ahead(state: State) -> tuple[int, ...]:
    """The turns to carry to the next game, as the ids of the givers who are ahead."""
    fixed_length = state.setup.house.rounds is not None
    if state.setup.trio or (state.phase == Over() and not fixed_length):
        return ()
    given = turns_given(state) + Counter(() if fixed_length else state.setup.carried_turns)
    return turns_ahead_of_teammates(state.teams, given)


def rematch(state: State) -> Setup:
    """The givers' rotation goes on where it stopped."""
    return replace(state.setup, carried_turns=turns_ahead(state))


def _best_turn(state: State, player: Player) -> int:
    turns = (turn for turn in state.turns if turn.giver.id == player.id)
    return max((turn.count(Mark.GUESSED) for turn in turns), default=0)
