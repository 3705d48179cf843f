"""The names of own decks, and finding a deck that is on the device already."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.typed import name_key
from cluegiver.library.library import Library
from cluegiver.site import OwnDecksUnreadable
from cluegiver.text import _

MAX_NAME = 60


def name_error(name: str) -> str:
    if not name:
        return _("Give the deck a name.")
    if len(name) > MAX_NAME:
        return _("A deck’s name can have up to {limit} letters.", limit=MAX_NAME)
    return ""


def deck_named(name: str, library: Library) -> DeckInfo | None:
    key = name_key(name)
    return next((deck for deck in library.own.values() if name_key(deck.title) == key), None)


def unused_name(name: str, library: Library) -> str:
    """The name, with a number if a deck has it already."""
    if not deck_named(name, library):
        return name
    numbered = (f"{name[: MAX_NAME - 1 - len(str(n))].strip()} {n}" for n in count(2))
    return next(each for each in numbered if not deck_named(each, library))


async def deck_with_cards(cards: Sequence[Card], library: Library) -> DeckInfo | None:
    """The own deck that has exactly these cards, under whatever name."""
    await library.load_own_list()
    for deck in list(library.own.values()):
        if deck.size == len(cards) and not deck.secret:
            with suppress(OwnDecksUnreadable):
                theirs = await library.cards(deck.id)
                if {card._replace(language=cards[0].language) for card in theirs} == set(cards):
                    return deck
    return None
