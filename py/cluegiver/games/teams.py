"""Who plays with whom, and how that changes between turns."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from cluegiver.games.protocol import MAX_TEAMS, MIN_TEAM, IllegalMove, Player, Role, Teams, leaders

# Giver and guesser among three, by their places: once around the circle, then the other way.
TRIO_PAIRINGS = ((0, 1), (1, 2), (2, 0), (0, 2), (2, 1), (1, 0))


class Mode(Enum):
    """How the players are divided. Outside `TEAMS`, a setup has all of them in one team."""

    TEAMS = auto()
    TOGETHER = auto()
    TRIO = auto()


@dataclass(frozen=True)
class ChangePlayers:
    """Arrivals, departures, changes of team and new names. Too many to list as legal moves."""

    teams: Teams
    team_names: tuple[str, ...] = ()
    # Whether the game goes on until each of them has given. Older saves hold moves without it.
    all_must_give: bool = True


class PlayerChanges(NamedTuple):
    """What a game remembers of its changes of players."""

    # An id for each turn that counts as given, though it was not.
    excused: tuple[int, ...] = ()
    arrivals: frozenset[int] = frozenset()
    # The players who must get a turn, even if `excused` counts one for them.
    must_give: frozenset[int] = frozenset()
    # The teams during each turn before the last change.
    earlier_teams: tuple[Teams, ...] = ()


@dataclass(frozen=True)
class TeamState:
    """What the state of every team game has."""

    # A dataclass with `teams`, `team_names` and `mode`.
    setup: Any
    phase: object
    _: KW_ONLY
    # The finished turns. Each has `giver` and `continued`.
    turns: tuple[Any, ...] = ()
    # Whether the players have asked to stop when this round is over.
    last_round: bool = False
    player_changes: PlayerChanges = field(default_factory=PlayerChanges)

    @property
    def teams(self) -> Teams:
        teams: Teams = self.setup.teams
        return teams

    @property
    def sides(self) -> Teams:
        return split_into_sides(self.setup.mode, self.teams)


_State = TypeVar("_State", bound=TeamState)


def mode_for(players: int) -> Mode:
    if players >= 2 * MIN_TEAM:
        return Mode.TEAMS
    return Mode.TRIO if players == 3 else Mode.TOGETHER


def split_into_sides(mode: Mode, teams: Teams) -> Teams:
    """The players who hold each score. In a trio each holds their own."""
    return tuple((player,) for player in teams[0]) if mode is Mode.TRIO else teams


def givers(team: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(player for player in team if player.role is not Role.GUESSES_ONLY)


def have_unique_ids(teams: Teams) -> bool:
    return len({player.id for team in teams for player in team}) == sum(map(len, teams))


def can_play(mode: Mode, teams: Teams) -> bool:
    """A team needs two players and a giver. In a trio everyone gives."""
    if (len(teams) > 1) != (mode is Mode.TEAMS) or not 0 < len(teams) <= MAX_TEAMS:
        return False
    if mode is Mode.TRIO:
        return len(teams[0]) == len(givers(teams[0])) == 3
    return all(len(team) >= MIN_TEAM and givers(team) for team in teams)


def change_players(state: _State, move: ChangePlayers) -> _State:
    """Raises `IllegalMove` if it changes nothing or the players do not fit."""
    before = state.teams
    if (
        (move.teams, move.team_names) == (before, state.setup.team_names)
        or len(move.teams) != len(before)
        or not can_play(state.setup.mode, move.teams)
        or not have_unique_ids(move.teams)
    ):
        raise IllegalMove(move)
    names = {player.id: player.name for team in move.teams for player in team}
    changes = PlayerChanges(
        state.player_changes.excused + _excused_turns(before, move.teams, turns_given(state)),
        state.player_changes.arrivals | _giver_ids(move.teams) - _giver_ids(before),
        frozenset(names if move.all_must_give else ()),
        teams_by_turn(state),
    )
    turns = (
        replace(turn, giver=turn.giver._replace(name=names.get(turn.giver.id, turn.giver.name)))
        for turn in state.turns
    )
    setup = replace(state.setup, teams=move.teams, team_names=move.team_names)
    return replace(state, setup=setup, turns=tuple(turns), player_changes=changes)


def keep_positions(before: tuple[Player, ...], after: tuple[Player, ...]) -> tuple[Player, ...]:
    """As many players as before: those who stay keep their places, and newcomers take the rest."""
    here = {player.id: player for player in after}
    places = [here.pop(player.id, None) for player in before]
    newcomers = iter(here.values())
    return tuple(player or next(newcomers) for player in places)


def turns_given(state: TeamState) -> Counter[int]:
    """Each player's turns, by id, counting those that they were excused."""
    given = (turn.giver.id for turn in state.turns if not turn.continued)
    return Counter([*given, *state.player_changes.excused])


def due_givers(state: TeamState, team: tuple[Player, ...]) -> list[Player]:
    """A team's givers who have had the fewest turns, with any newcomer first."""
    given = turns_given(state)
    fewest = min(given[player.id] for player in givers(team))
    due = (player for player in givers(team) if given[player.id] == fewest)
    return sorted(due, key=lambda player: not is_newcomer(state, player))


def turns_ahead_of_teammates(teams: Teams, given: Counter[int]) -> tuple[int, ...]:
    """Each giver's id, once for each turn that they are ahead of the teammate with the fewest."""
    ahead: list[int] = []
    for team in map(givers, teams):
        fewest = min(given[player.id] for player in team)
        ahead += (player.id for player in team for _ in range(given[player.id] - fewest))
    return tuple(ahead)


def has_given(state: TeamState, player: Player) -> bool:
    return any(turn.giver.id == player.id for turn in state.turns)


def is_newcomer(state: TeamState, player: Player) -> bool:
    """Whether they joined during the game and have yet to give. They are offered first."""
    return player.id in state.player_changes.arrivals and not has_given(state, player)


def teams_by_turn(state: TeamState) -> tuple[Teams, ...]:
    """The teams during each finished turn."""
    earlier = state.player_changes.earlier_teams
    return earlier + (state.teams,) * (len(state.turns) - len(earlier))


def early_winners(scores: tuple[int, ...], turns: Mapping[int, float]) -> tuple[int, ...]:
    """Who wins a game that is cut short, given the turns of each side that is still in it.

    Nobody does if no turn was played, or if a leader has had more turns than another side.
    """
    ahead = leaders(scores)
    fair = all(turns.get(side, 0) <= min(turns.values()) for side in ahead)
    return ahead if fair and any(turns.values()) else ()


def _giver_ids(teams: Teams) -> frozenset[int]:
    return frozenset(player.id for team in teams for player in givers(team))


def _excused_turns(before: Teams, after: Teams, given: Counter[int]) -> tuple[int, ...]:
    """An id for each turn that a newcomer need not make up. After one turn they have caught up."""
    excused: list[int] = []
    for old_team, team in zip(map(givers, before), map(givers, after), strict=True):
        old = {player.id for player in old_team}
        fewest = min(given[number] for number in old & {player.id for player in team} or old)
        for player in team:
            if player.id not in old:
                excused += [player.id] * (fewest - 1 - given[player.id])
    return tuple(excused)
