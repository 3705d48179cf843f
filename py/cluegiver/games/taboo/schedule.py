"""Who gives and watches next, and for how long the game goes on."""

from dataclasses import replace

from cluegiver.games.protocol import Player, Role
from cluegiver.games.seating import givers, is_newcomer, turns_given
from cluegiver.games.taboo.state import Mark, Setup, State


def regular_turns(state: State) -> int:
    """How many turns the game has before any tie-break: enough for every giver, level for all."""
    regular = [turn for turn in state.turns if not turn.tie_break]
    if len(regular) < len(state.turns):
        return len(regular)
    house, given = state.setup.house, turns_given(state)
    needed = (
        sum(turn.team == side for turn in regular)
        + sum(max(0, house.turns_each - given[player.id]) for player in givers(team))
        for side, team in enumerate(state.teams)
    )
    return len(state.teams) * (house.rounds or max(needed))


def past_regular_turns(state: State) -> bool:
    return len(state.turns) >= regular_turns(state)


def eligible_givers(state: State) -> list[Player]:
    """Those of the playing team who may give next, the one to offer first."""
    team = givers(state.teams[state.playing_team])
    if past_regular_turns(state):
        return sorted(team, key=lambda player: -_best_turn(state, player))
    given = turns_given(state)
    fewest = min(given[player.id] for player in team)
    due = (player for player in team if given[player.id] == fewest)
    return sorted(due, key=lambda player: not is_newcomer(state, player))


def next_watcher(state: State) -> Player | None:
    """The watching team takes it in turns, leaving out any who cannot read the card."""
    if state.watching_team is None:
        return None
    team = state.teams[state.watching_team]
    readers = [player for player in team if player.role is not Role.WITH_PICTURES] or team
    watched = sum(turn.watchers == state.watching_team for turn in state.turns)
    return readers[watched % len(readers)]


def rematch(state: State) -> Setup:
    """With a fixed number of rounds, the givers' rotation goes on where it stopped."""
    if state.setup.house.rounds is None:
        return state.setup
    given = turns_given(state)
    carried: list[int] = []
    for team in map(givers, state.teams):
        fewest = min(given[player.id] for player in team)
        carried += (player.id for player in team for _ in range(given[player.id] - fewest))
    return replace(state.setup, carried=tuple(carried))


def _best_turn(state: State, player: Player) -> int:
    turns = (turn for turn in state.turns if turn.giver.id == player.id)
    return max((turn.count(Mark.GUESSED) for turn in turns), default=0)
