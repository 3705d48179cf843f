"""Changing the players between turns."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol, TypeVar

from cluegiver.games.protocol import MIN_TEAM, Player, Teams


@dataclass(frozen=True)
class Reseat:
    """Arrivals, departures, changes of team and new names. Too many to list as legal moves."""

    teams: Teams


class Seated(Protocol):
    """A game's state: a dataclass with `setup.teams`, and `turns` that each have a `giver`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def setup(self) -> Any: ...
    @property
    def turns(self) -> tuple[Any, ...]: ...
    @property
    def excused(self) -> tuple[int, ...]: ...


_State = TypeVar("_State", bound=Seated)


def reseated(state: _State, teams: Teams) -> _State:
    excused = _excuse_newcomers(state.setup.teams, teams, turns_given(state))
    return replace(
        state,
        setup=replace(state.setup, teams=teams),
        turns=tuple(replace(turn, giver=as_now_named(turn.giver, teams)) for turn in state.turns),
        excused=state.excused + excused,
    )


def can_reseat(before: Teams, after: Teams) -> bool:
    ids = [player.id for team in after for player in team]
    return (
        before != after
        and len(before) == len(after)
        and min(map(len, after)) >= MIN_TEAM
        and len(set(ids)) == len(ids)
    )


def turns_given(state: Seated) -> Counter[int]:
    """Each player's turns, by id, counting those that they were excused."""
    return Counter([*(turn.giver.id for turn in state.turns), *state.excused])


def _excuse_newcomers(before: Teams, after: Teams, given: Counter[int]) -> tuple[int, ...]:
    """An id for each turn that a newcomer need not make up: they give next, and are then level."""
    excused: list[int] = []
    for old_team, team in zip(before, after, strict=True):
        old = {player.id for player in old_team}
        fewest = min(given[number] for number in old & {player.id for player in team} or old)
        for player in team:
            if player.id not in old:
                excused += [player.id] * (fewest - 1 - given[player.id])
    return tuple(excused)


def as_now_named(player: Player, teams: Teams) -> Player:
    return next((each for team in teams for each in team if each.id == player.id), player)
