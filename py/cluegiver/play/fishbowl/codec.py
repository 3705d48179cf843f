"""How a game of Fishbowl, and the options of its setup, are saved."""

from typing import NamedTuple

from cluegiver.games.card_turn import StartTurn
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import AddCards, Move, Setup, State
from cluegiver.play.card_codec import CARD_MOVES
from cluegiver.play.game import TEAM_MOVES, Game
from cluegiver.players.codec import TEAMS
from cluegiver.storage.codec import CARDS, INTS, STRS, between, optional, record, tagged, variant
from cluegiver.storage.document import Document
from cluegiver.text import N_

TURN_SECONDS = (15, 20, 30, 45, 60, 75, 90, 120)


class SetupOptions(NamedTuple):
    seconds: int = 60
    # The decks that top up the bowl. None until one is ticked or unticked in Fishbowl's setup.
    decks: tuple[str, ...] | None = None


_SECONDS = between(min(TURN_SECONDS), max(TURN_SECONDS))
_SETUP = record(
    Setup,
    {"teams": TEAMS, "cards": CARDS, "seconds": _SECONDS, "names": STRS, "carried": INTS},
    left_out_if_empty={"carried"},
)

SETUP_OPTIONS = Document(
    "setup:fishbowl",
    N_("Fishbowl’s decks and house rules"),
    SetupOptions(),
    record(SetupOptions, {"seconds": _SECONDS, "decks": optional(STRS)}),
)

FISHBOWL: Game[Setup, State, Move] = Game(
    "fishbowl",
    N_("Saved game of Fishbowl"),
    rules,
    _SETUP,
    tagged(*CARD_MOVES, *TEAM_MOVES, variant("add", AddCards, CARDS)),
    time_limit=rules.time_limit,
    undo_barriers=(StartTurn, AddCards),
    moves_keeping_pending=(*Game.moves_keeping_pending, AddCards),
)
