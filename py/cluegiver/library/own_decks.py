"""How own decks are stored: a small document to list each by, and another for its cards."""

from collections.abc import Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import ENGLISH, OTHER
from cluegiver.storage.codec import Codec, tuple_of, under
from cluegiver.storage.document import Document, unchanged
from cluegiver.storage.json_fields import (
    Fields,
    as_bool,
    as_card,
    as_int,
    as_str,
    dump_card,
)
from cluegiver.text import N_

INFO = "deck:"
CARDS = "cards:"

_TITLE = N_("Your decks")


def _replace_english_flag(entry: Fields) -> Fields:
    return entry | {"language": ENGLISH if as_bool(entry["english"]) else OTHER}


def info_document(deck_id: str) -> Document[DeckInfo | None]:
    def load(fields: Fields) -> DeckInfo:
        title, size = as_str(fields.get("title")), as_int(fields.get("size"))
        return DeckInfo(deck_id, title, size, as_str(fields.get("language")))

    def dump(info: DeckInfo | None) -> Fields:
        assert info
        return {"title": info.title, "size": info.size, "language": info.language}

    return Document(INFO + deck_id, _TITLE, None, Codec(load, dump), (_replace_english_flag,))


def cards_document(info: DeckInfo) -> Document[tuple[Card, ...]]:
    card = Codec(lambda stored: as_card(stored, info.language), dump_card)
    cards = tuple_of(card).where(lambda held: len(held) == info.size, "not the deck's size")
    # Version 2 allows a card a meaning.
    return Document(CARDS + info.id, _TITLE, (), under("cards", cards), (unchanged,))


def dump_deck(info: DeckInfo, cards: Sequence[Card]) -> dict[str, str]:
    return {
        INFO + info.id: info_document(info.id).write(info),
        CARDS + info.id: cards_document(info).write(tuple(cards)),
    }


def deck_ids_in(entries: dict[str, str]) -> list[str]:
    return list(dict.fromkeys(key.partition(":")[2] for key in entries))


def load_deck(deck_id: str, entries: dict[str, str]) -> tuple[DeckInfo, tuple[Card, ...]]:
    """Raises `ValueError` unless both of its entries can be read."""
    info = info_document(deck_id).read(entries.get(INFO + deck_id, ""))
    assert info
    return info, cards_document(info).read(entries.get(CARDS + deck_id, ""))
