"""The decks that come with the app."""

import csv
from collections.abc import Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.text import N_

# Each file's title, cover picture and line for the shelf.
_BOXES = {
    "everyday": (N_("Everyday"), "hot-beverage", N_("Things that everybody knows.")),
    "famous": (N_("Famous"), "clapper-board", N_("Films, songs, heroes and stars.")),
    "modern-life": (N_("Modern life"), "selfie", N_("Moments that we all know.")),
    # Translators: the name of a deck, for a celebration.
    "party": (N_("Party"), "party-popper", N_("Famous names and funny moments.")),
    "kids": (N_("Kids"), "teddy-bear", N_("Easy words, many with pictures.")),
    # Translators: the name of a deck for people who are learning the language.
    "basics": (N_("Basics"), "books", N_("Simple words for learners.")),
    "food-and-home": (N_("Food and home"), "pizza", N_("From the fridge to the sofa.")),
    "places-and-travel": (N_("Places and travel"), "airplane", N_("Around the world in a minute.")),
    "nature-and-science": (N_("Nature and science"), "sauropod", N_("Animals, stars and atoms.")),
    "sport-and-arts": (N_("Sport and arts"), "guitar", N_("On the field and on the stage.")),
    # Translators: the name of a deck of hard words.
    "tricky": (N_("Tricky"), "brain", N_("Ideas that are hard to put into words.")),
    "midnight": (N_("Midnight"), "ghost", N_("Things that go bump in the night.")),
    # Translators: the name of the deck for adults.
    "after-dark": (N_("After dark"), "cocktail-glass", N_("Dates, drinks and regrets.")),
}
_ENGLISH_SIZES = {
    "everyday": 800,
    "famous": 400,
    "modern-life": 350,
    "kids": 400,
    "basics": 400,
    "after-dark": 250,
}
_SIZES = {language: {"everyday": 600, "party": 200, "kids": 200} for language in LANGUAGES} | {
    ENGLISH: {name: _ENGLISH_SIZES.get(name, 200) for name in _BOXES if name != "party"}
}
_DEFAULT_MIX = ("everyday", "famous", "modern-life", "party")

# The card on the home screen.
SHOWCASE = {
    "en": Card("Pillow", ("sleep", "soft", "bed", "head", "case")),
    "es": Card("Gato", ("perro", "animal", "felino", "ratón", "mascota"), "es"),
    "de": Card("Katze", ("Hund", "Maus", "miauen", "Tier", "Fell"), "de"),
    "tr": Card("Çay", ("bardak", "dem", "kahve", "şeker", "sıcak"), "tr"),
}


def builtin_id(name: str, language: str) -> str:
    return f"{language}/{name}"


def _deck(name: str, language: str) -> DeckInfo:
    title, cover, about = _BOXES[name]
    size, adult = _SIZES[language][name], name == "after-dark"
    return DeckInfo(builtin_id(name, language), title, size, language, cover, about, adult)


BUILTIN_DECKS = {
    builtin_id(name, language): _deck(name, language)
    for language, sizes in _SIZES.items()
    for name in sizes
}
ADULT_DECKS = {deck.id for deck in BUILTIN_DECKS.values() if deck.adult}


def default_mix(language: str) -> tuple[str, ...]:
    return tuple(builtin_id(name, language) for name in _DEFAULT_MIX if name in _SIZES[language])


def counterparts(deck_ids: Sequence[str], language: str) -> tuple[str, ...]:
    """The built-in decks that stand for these in a language: the same ones, or its usual mix."""
    if not deck_ids:
        return ()
    was_usual = set(deck_ids) == set(default_mix(BUILTIN_DECKS[deck_ids[0]].language))
    same = dict.fromkeys(builtin_id(each.partition("/")[2], language) for each in deck_ids)
    found = tuple(each for each in same if each in BUILTIN_DECKS)
    return found if found and not was_usual else default_mix(language)


def builtin_path(deck_id: str) -> str:
    return f"decks/taboo/{deck_id}.csv"


def read_builtin(text: str, language: str = ENGLISH) -> tuple[Card, ...]:
    """Reads one of the app's deck files. The tests check their shape."""
    _header, *rows = csv.reader(text.splitlines())
    return tuple(Card(word, tuple(forbidden), language) for word, *forbidden in rows)
