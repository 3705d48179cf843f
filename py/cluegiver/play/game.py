"""What the play layer needs to know of a game besides its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cluegiver.games.protocol import EndNow, FinishRound, Move, Rules, State
from cluegiver.games.teams import ChangePlayers
from cluegiver.storage.codec import Codec
from cluegiver.storage.document import Migration

Setup = TypeVar("Setup")


@dataclass(frozen=True)
class Game(Generic[Setup, State, Move]):
    """A game's rules, and how its setup and moves are saved."""

    id: str
    # The name of its save in the restore dialog, to be translated.
    save_title: str
    rules: Rules[Setup, State, Move]
    setup_codec: Codec[Setup]
    move_codec: Codec[Move]
    migrations: tuple[Migration, ...] = ()
    # The seconds allowed, in a state that is played against the clock.
    time_limit: Callable[[State], int | None] = lambda _state: None
    # Moves that undo neither takes back nor crosses. It never crosses the buzzer either.
    undo_barriers: tuple[type, ...] = ()
    # Moves that say who sees the next deals. Undone deals are repeated only for the same giver.
    draw_moves: tuple[type, ...] = ()
    # Moves that tell the guessers something, which undo cannot make them forget.
    revealing_moves: tuple[type, ...] = ()
    # Moves that leave the pending move as it is, also when they are undone.
    side_moves: tuple[type, ...] = (ChangePlayers, EndNow, FinishRound)
