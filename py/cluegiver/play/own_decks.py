"""How people's own decks are stored: a small entry to list each by, and its cards apart."""

from collections.abc import Sequence
from typing import Protocol

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.play.shapes import (
    Damaged,
    as_bool,
    as_card,
    as_int,
    as_list,
    as_str,
    dump_card,
    dump_document,
    load_document,
)

INFO = "deck:"
CARDS = "cards:"


class Shelf(Protocol):
    """Text by key, with room for large decks. Both methods may raise `StorageError`."""

    async def read(self, first: str, last: str) -> dict[str, str]:
        """The entries whose keys lie from `first` to `last`."""

    async def write(self, changes: dict[str, str | None]) -> None:
        """Make all of these changes or none. None removes a key."""


async def read_prefix(shelf: Shelf, prefix: str) -> dict[str, str]:
    return await shelf.read(prefix, prefix + "\uffff")


def dump_deck(info: DeckInfo, cards: Sequence[Card]) -> dict[str, str | None]:
    entry = {"title": info.title, "size": info.size, "english": info.english}
    return {
        INFO + info.id: dump_document(entry),
        CARDS + info.id: dump_document({"cards": list(map(dump_card, cards))}),
    }


def load_info(key: str, text: str) -> DeckInfo:
    entry = load_document(text)
    return DeckInfo(
        key.removeprefix(INFO),
        as_str(entry.get("title")),
        as_int(entry.get("size")),
        as_bool(entry.get("english")),
    )


def load_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(as_card, as_list(load_document(text).get("cards"))))


def check_decks(entries: dict[str, str]) -> list[DeckInfo]:
    """The decks in these entries. Raises `ValueError` unless every one is whole."""
    decks = [load_info(key, text) for key, text in entries.items() if key.startswith(INFO)]
    sizes = [len(load_cards(entries.get(CARDS + deck.id, ""))) for deck in decks]
    if len(entries) != 2 * len(decks) or sizes != [deck.size for deck in decks]:
        raise Damaged("a deck does not match its cards")
    return decks
