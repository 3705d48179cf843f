"""A deck carried in a link. docs/own-decks.md describes the format."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import MAX_CARDS, Refusal, read_deck
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, MAX_LENGTH, MAX_MEANING
from cluegiver.cards.language import LANGUAGES, OTHER
from cluegiver.cards.typed import shortened, tidy
from cluegiver.library.deck_names import MAX_NAME
from cluegiver.site import DECK_LINK
from cluegiver.storage.codec import Codec
from cluegiver.storage.json_fields import Damaged, Fields, as_str
from cluegiver.storage.links import LinkFormat


class SharedDeck(NamedTuple):
    title: str
    # Empty if the link does not say.
    language: str
    cards: tuple[Card, ...]


def _dump_cards(cards: tuple[Card, ...]) -> str:
    """Tabs and lines make a shorter link than JSON's lists do. No card's text holds either."""
    return "\n".join("\t".join((card.word, card.meaning, *card.forbidden)) for card in cards)


def _dump(deck: SharedDeck) -> Fields:
    return {"title": deck.title, "language": deck.language, "cards": _dump_cards(deck.cards)}


def _load_card(line: str, language: str) -> Card:
    word, meaning, *forbidden = map(tidy, line.split("\t", MAX_FORBIDDEN + 2))
    fits = all(0 < len(each) <= MAX_LENGTH for each in (word, *forbidden))
    if not fits or len(forbidden) > MAX_FORBIDDEN or len(meaning) > MAX_MEANING:
        raise Damaged("not a card that a deck can hold")
    return Card(word, tuple(forbidden), language, meaning)


def _load(fields: Fields) -> SharedDeck:
    language = as_str(fields.get("language"))
    if language and language not in LANGUAGES:
        language = OTHER  # A newer release may know more languages.
    lines = as_str(fields.get("cards")).split("\n", MAX_CARDS)
    if len(lines) > MAX_CARDS:
        raise Damaged("more cards than a deck can hold")
    cards = (_load_card(line, language or OTHER) for line in dict.fromkeys(lines))
    return SharedDeck(shortened(as_str(fields.get("title")), MAX_NAME), language, tuple(cards))


def _read_the_csv(fields: Fields) -> Fields:
    """Version 1 carried a deck file, and at first no language."""
    try:
        cards = read_deck(as_str(fields["csv"]).encode()).cards
    except Refusal as error:
        raise Damaged("its deck file cannot be read") from error
    return {"language": "", **fields, "cards": _dump_cards(cards)}


SHARED_DECK = LinkFormat(DECK_LINK, Codec(_load, _dump), (_read_the_csv,))
