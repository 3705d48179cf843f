"""Who gives next, and for how long the game goes on."""

from cluegiver.games.protocol import Player
from cluegiver.games.seating import turns_given
from cluegiver.games.taboo.state import Mark, State


def regular_turns(state: State) -> int:
    """How many turns the game has before any tie-break: enough for everyone, level for both."""
    regular = [turn for turn in state.turns if not turn.tie_break]
    if len(regular) < len(state.turns):
        return len(regular)
    given = turns_given(state)
    needed = (
        sum(turn.team == side for turn in regular)
        + sum(max(0, state.setup.house.turns_each - given[player.id]) for player in team)
        for side, team in enumerate(state.teams)
    )
    return len(state.teams) * max(needed)


def past_regular_turns(state: State) -> bool:
    return len(state.turns) >= regular_turns(state)


def eligible_givers(state: State) -> list[Player]:
    """Those of the playing team who may give next, the one to offer first."""
    team = state.teams[state.playing_team]
    if past_regular_turns(state):
        return sorted(team, key=lambda player: -_best_turn(state, player))
    given = turns_given(state)
    fewest = min(given[player.id] for player in team)
    return [player for player in team if given[player.id] == fewest]


def _best_turn(state: State, player: Player) -> int:
    turns = (turn for turn in state.turns if turn.giver.id == player.id)
    return max((turn.count(Mark.GUESSED) for turn in turns), default=0)
