"""What the play layer needs to know of a game besides its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cluegiver.games.protocol import EndNow, FinishRound, Move, Rules, State
from cluegiver.games.teams import ChangePlayers
from cluegiver.players.codec import TEAMS
from cluegiver.storage.codec import BOOL, STRS, Codec, variant
from cluegiver.storage.document import Migration
from cluegiver.storage.json_fields import Fields, as_list, as_lists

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
    moves_keeping_pending: tuple[type, ...] = (ChangePlayers, EndNow, FinishRound)


TEAM_MOVES = (
    variant("reseat", ChangePlayers, TEAMS, STRS, BOOL),
    variant("last-round", FinishRound),
    variant("end", EndNow),
)


def add_field_to_moves(save: Fields, added: dict[str, object]) -> Fields:
    """For migrations. `added` holds the value that each kind of move gains at its end."""
    moves = [
        [*move, added[move[0]]] if isinstance(move[0], str) and move[0] in added else move
        for move in as_lists([each for each in as_list(save["moves"]) if each])
    ]
    return save | {"moves": moves}


def upgrade_version_1_save(save: Fields, setup: Fields) -> Fields:
    """Adds the fields that version 1 of Taboo's and Color Combo's saves lacked."""
    added: Fields = {"cards": [], "pending": None, "undone": [], "setup": setup | {"names": []}}
    return add_field_to_moves(save, {"reseat": []}) | added


def add_all_must_give(save: Fields) -> Fields:
    """Up to version 2 a game could end before a newcomer's turn, and must replay that way."""
    return add_field_to_moves(save, {"reseat": False})
