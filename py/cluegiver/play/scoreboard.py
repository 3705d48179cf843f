"""The `Scoreboard`: what everyone may see of a game, with no secrets."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from cluegiver.games.protocol import Outcome, ShownItem
from cluegiver.players.codec import SIDES
from cluegiver.players.sides import Sides


class Scoreboard(NamedTuple):
    game: str
    sides: Sides
    scores: tuple[int, ...]
    phase: Literal["handover", "playing", "paused", "review", "over"] = "playing"
    # The side whose turn it is, and its giver's name.
    side: int = 0
    giver: str = ""
    # Such as "Turn 3 of 8", in the interface's language. A scoreboard is never stored.
    progress: str = ""
    shown: tuple[ShownItem, ...] = ()
    # `time_left` is in milliseconds, `time_limit` in seconds. The clock runs
    # while the phase is "playing".
    time_left: int | None = None
    time_limit: int | None = None
    outcome: Outcome | None = None
    # Whether `giver` is guessing, with their team giving the clues.
    hot_seat: bool = False
    # An announcement, such as that time is up, in the interface's language.
    banner: str = ""
    # Color Combo's reference card. The board's window adds it, so no message names a hidden color.
    colors: tuple[tuple[str, int], ...] = ()


def texts_of(shown: Sequence[ShownItem], kind: str) -> list[str]:
    return [each.text for each in shown if each.kind == kind]


def load_scoreboard(fields: list[Any]) -> Scoreboard:
    """Loads JSON that the game's window has just sent, so it needs no checks."""
    board = Scoreboard(*fields)
    return board._replace(
        sides=SIDES.load(board.sides),
        scores=tuple(board.scores),
        shown=tuple(ShownItem(*each) for each in board.shown),
        outcome=board.outcome and Outcome(tuple(board.outcome[0]), board.outcome[1]),
    )
