"""A Taboo deck."""

from typing import NamedTuple


class DeckInfo(NamedTuple):
    """What can be said of a deck before its cards are loaded."""

    id: str
    title: str
    size: int
    english: bool = True
