"""How people's own decks are stored: a small entry to list each by, and its cards apart."""

from collections.abc import Sequence
from typing import Protocol

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import ENGLISH, OTHER
from cluegiver.storage.document import read_fields, write_fields
from cluegiver.storage.shapes import (
    Damaged,
    Fields,
    as_bool,
    as_card,
    as_int,
    as_list,
    as_str,
    dump_card,
)

INFO = "deck:"
CARDS = "cards:"


class Database(Protocol):
    """Text by key, with room for large decks. Both methods may raise `StorageError`."""

    async def read(self, first: str, last: str) -> dict[str, str]:
        """The entries whose keys lie from `first` to `last`."""

    async def write(self, changes: dict[str, str | None]) -> None:
        """Make all of these changes or none. None removes a key."""


async def read_prefix(database: Database, prefix: str) -> dict[str, str]:
    return await database.read(prefix, prefix + "\uffff")


def _name_the_language(entry: Fields) -> Fields:
    return entry | {"language": ENGLISH if as_bool(entry["english"]) else OTHER}


INFO_MIGRATIONS = (_name_the_language,)


def dump_deck(info: DeckInfo, cards: Sequence[Card]) -> dict[str, str]:
    entry: Fields = {"title": info.title, "size": info.size, "language": info.language}
    return {
        INFO + info.id: write_fields(entry, INFO_MIGRATIONS),
        CARDS + info.id: write_fields({"cards": list(map(dump_card, cards))}),
    }


def load_info(deck_id: str, text: str) -> DeckInfo:
    entry = read_fields(text, INFO_MIGRATIONS)
    title, size = as_str(entry.get("title")), as_int(entry.get("size"))
    return DeckInfo(deck_id, title, size, as_str(entry.get("language")))


def load_cards(info: DeckInfo, text: str) -> tuple[Card, ...]:
    return tuple(as_card(card, info.language) for card in as_list(read_fields(text).get("cards")))


def deck_ids(entries: dict[str, str]) -> list[str]:
    return list(dict.fromkeys(key.partition(":")[2] for key in entries))


def load_deck(deck_id: str, entries: dict[str, str]) -> tuple[DeckInfo, tuple[Card, ...]]:
    """Raises `ValueError` unless both of its entries are whole."""
    info = load_info(deck_id, entries.get(INFO + deck_id, ""))
    cards = load_cards(info, entries.get(CARDS + deck_id, ""))
    if len(cards) != info.size:
        raise Damaged("a deck does not match its cards")
    return info, cards
