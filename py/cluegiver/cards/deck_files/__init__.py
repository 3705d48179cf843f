"""Reads decks as people keep them, and writes them as CSV. See docs/deck-files.md."""

from cluegiver.cards.deck_files.checking import make_card
from cluegiver.cards.deck_files.decoding import ENCODINGS
from cluegiver.cards.deck_files.export import export_csv
from cluegiver.cards.deck_files.limits import MAX_BYTES, MAX_CARDS
from cluegiver.cards.deck_files.model import Note, Options, Reading, Refusal
from cluegiver.cards.deck_files.reader import read_deck, read_in_steps

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CARDS",
    "Note",
    "Options",
    "Reading",
    "Refusal",
    "export_csv",
    "make_card",
    "read_deck",
    "read_in_steps",
]
