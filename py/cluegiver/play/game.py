"""What the play layer needs to know of a game besides its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cluegiver.games.protocol import Move, Player, Rules, State, Teams
from cluegiver.play.shapes import Damaged, Document, as_int, as_list, as_str

Setup = TypeVar("Setup")


@dataclass(frozen=True)
class Game(Generic[Setup, State, Move]):
    """A game's rules and the explicit codec of its saves, so a renamed class breaks no save."""

    id: str
    rules: Rules[Setup, State, Move]
    dump_setup: Callable[[Setup], Document]
    load_setup: Callable[[Document], Setup]
    dump_move: Callable[[Move], list[object]]
    load_move: Callable[[list[object]], Move]
    # The seconds allowed, in a state that is played against the clock.
    time_limit: Callable[[State], int | None] = lambda _: None
    # Moves that undo neither takes back nor crosses. It never crosses the buzzer either.
    sealed: tuple[type, ...] = ()


def dump_teams(teams: Teams) -> list[object]:
    return [[[player.id, player.name] for player in team] for team in teams]


def load_teams(value: object) -> Teams:
    teams = tuple(
        tuple(Player(as_int(number), as_str(name)) for number, name in map(as_list, as_list(team)))
        for team in as_list(value)
    )
    if len({player.id for team in teams for player in team}) != sum(map(len, teams)):
        raise Damaged("two players share an id")
    return teams
