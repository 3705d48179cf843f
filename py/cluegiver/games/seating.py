"""Who sits where, and how that changes between turns."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from cluegiver.games.protocol import MIN_TEAM, Player, Role, Teams


@dataclass(frozen=True)
class Reseat:
    """Arrivals, departures, changes of team and new names. Too many to list as legal moves."""

    teams: Teams
    team_names: tuple[str, ...] = ()


class Seating(NamedTuple):
    """What a game remembers of its changes of players."""

    # An id for each turn that counts as given, though it was not.
    excused: tuple[int, ...] = ()
    arrivals: frozenset[int] = frozenset()
    # The teams during each turn before the last change.
    earlier: tuple[Teams, ...] = ()


class Attendee(NamedTuple):
    """Someone who was there for a turn or more, and the side on which they were for longest."""

    player: Player
    side: int
    # Whether they played enough of the game for that side's win or best to be theirs.
    credited: bool


class Seated(Protocol):
    """A game's state: a dataclass with `setup.teams`, and `turns` that each have a `giver`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def setup(self) -> Any: ...
    @property
    def phase(self) -> object: ...
    @property
    def turns(self) -> tuple[Any, ...]: ...
    @property
    def seating(self) -> Seating: ...


_State = TypeVar("_State", bound=Seated)


def givers(team: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(player for player in team if player.role is not Role.GUESSES_ONLY)


def can_play(team: tuple[Player, ...]) -> bool:
    return len(team) >= MIN_TEAM and bool(givers(team))


def can_reseat(state: Seated, move: Reseat) -> bool:
    ids = [player.id for team in move.teams for player in team]
    return (
        move != Reseat(state.setup.teams, state.setup.team_names)
        and len(move.teams) == len(state.setup.teams)
        and all(map(can_play, move.teams))
        and len(set(ids)) == len(ids)
    )


def reseated(state: _State, move: Reseat) -> _State:
    before: Teams = state.setup.teams
    excused, arrivals, _ = state.seating
    seating = Seating(
        excused + _excuse_newcomers(before, move.teams, turns_given(state)),
        arrivals | _giver_ids(move.teams) - _giver_ids(before),
        lineups(state),
    )
    names = {player.id: player.name for team in move.teams for player in team}
    turns = (
        replace(turn, giver=turn.giver._replace(name=names.get(turn.giver.id, turn.giver.name)))
        for turn in state.turns
    )
    setup = replace(state.setup, teams=move.teams, team_names=move.team_names)
    return replace(state, setup=setup, turns=tuple(turns), seating=seating)


def in_old_seats(before: tuple[Player, ...], after: tuple[Player, ...]) -> tuple[Player, ...]:
    """As many players as before: those who stay keep their seats, and newcomers take the rest."""
    here = {player.id: player for player in after}
    seats = [here.pop(player.id, None) for player in before]
    newcomers = iter(here.values())
    return tuple(player or next(newcomers) for player in seats)


def turns_given(state: Seated) -> Counter[int]:
    """Each player's turns, by id, counting those that they were excused."""
    return Counter([*(turn.giver.id for turn in state.turns), *state.seating.excused])


def is_newcomer(state: Seated, player: Player) -> bool:
    """Whether they joined during the game and have yet to give. They are offered first."""
    return player.id in state.seating.arrivals and all(
        turn.giver.id != player.id for turn in state.turns
    )


def lineups(state: Seated) -> tuple[Teams, ...]:
    """The teams during each finished turn."""
    earlier = state.seating.earlier
    return earlier + (state.setup.teams,) * (len(state.turns) - len(earlier))


def attendance(sides_by_turn: tuple[Teams, ...], now: Teams) -> tuple[Attendee, ...]:
    """Credit needs over half the turns on a side, or just half and the last of them."""
    latest = {each.id: each for sides in (*sides_by_turn, now) for team in sides for each in team}
    seated = [
        [(player.id, side) for side, team in enumerate(sides) for player in team]
        for sides in sides_by_turn or (now,)
    ]
    weights = Counter([seat for turn in seated * 2 for seat in turn] + seated[-1])
    longest: dict[int, Attendee] = {}
    for (number, side), weight in weights.most_common():
        longest.setdefault(number, Attendee(latest[number], side, weight > len(seated)))
    return tuple(longest[number] for number in latest if number in longest)


def _giver_ids(teams: Teams) -> frozenset[int]:
    return frozenset(player.id for team in teams for player in givers(team))


def _excuse_newcomers(before: Teams, after: Teams, given: Counter[int]) -> tuple[int, ...]:
    """An id for each turn that a newcomer need not make up: they give next, and are then level."""
    excused: list[int] = []
    for old_team, team in zip(map(givers, before), map(givers, after), strict=True):
        old = {player.id for player in old_team}
        fewest = min(given[number] for number in old & {player.id for player in team} or old)
        for player in team:
            if player.id not in old:
                excused += [player.id] * (fewest - 1 - given[player.id])
    return tuple(excused)
