"""Reads decks as people keep them, and writes them as CSV. See docs/deck-files.md."""

from cluegiver.cards.deck_files.export import export_csv
from cluegiver.cards.deck_files.model import (
    MAX_BYTES,
    MAX_CARDS,
    MAX_MEANING,
    Direction,
    Options,
    Reading,
    Refusal,
)
from cluegiver.cards.deck_files.reader import read_deck, read_in_steps
from cluegiver.cards.deck_files.sources.decoding import ENCODINGS
from cluegiver.cards.deck_files.typed_cards import make_card, typed_entries

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CARDS",
    "MAX_MEANING",
    "Direction",
    "Options",
    "Reading",
    "Refusal",
    "export_csv",
    "make_card",
    "read_deck",
    "read_in_steps",
    "typed_entries",
]
