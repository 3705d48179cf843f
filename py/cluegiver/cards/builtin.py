"""The decks that come with the app."""

import csv
from collections.abc import Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import ENGLISH
from cluegiver.text import N_

# Each file's title, cover picture and line for the shelf.
_DESCRIPTIONS = {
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
# Each deck's size and the start of one card, so that the shelf need not load the decks.
_SIZES_AND_SAMPLES = {
    "en/everyday": (800, ("Umbrella", "rain", "wet", "water")),
    "en/famous": (400, ("Harry Potter", "wizard", "magic", "Hogwarts")),
    "en/modern-life": (350, ("Reply all", "email", "everyone", "send")),
    "en/kids": (400, ("Dog", "cat", "bark", "pet")),
    "en/basics": (400, ("Home", "house", "family", "live")),
    "en/food-and-home": (200, ("Pepper", "salt", "hot", "spice")),
    "en/places-and-travel": (200, ("Paris", "France", "Eiffel", "tower")),
    "en/nature-and-science": (200, ("Eagle", "bird", "fly", "bald")),
    "en/sport-and-arts": (200, ("Soccer", "ball", "sport", "game")),
    "en/tricky": (200, ("Freedom", "liberty", "speech", "slavery")),
    "en/midnight": (200, ("Midnight", "dark", "twelve", "moon")),
    "en/after-dark": (250, ("Hangover", "drunk", "headache", "alcohol")),
    "es/everyday": (600, ("Mesa", "silla", "comer", "madera")),
    "es/party": (200, ("Don Quijote", "Sancho", "molinos", "Cervantes")),
    "es/kids": (200, ("Perro", "gato", "animal", "amigo")),
    "de/everyday": (600, ("Tisch", "Stuhl", "essen", "Holz")),
    "de/party": (200, ("Harry Potter", "Zauberer", "Hogwarts", "Narbe")),
    "de/kids": (200, ("Hund", "Katze", "bellen", "Tier")),
    "tr/everyday": (600, ("Çay", "bardak", "dem", "kahve")),
    "tr/party": (200, ("Nasrettin Hoca", "fıkra", "eşek", "göl")),
    "tr/kids": (200, ("Kedi", "köpek", "miyav", "hayvan")),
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


def _deck_info(deck_id: str) -> DeckInfo:
    language, name = deck_id.split("/")
    title, cover, about = _DESCRIPTIONS[name]
    size, sample = _SIZES_AND_SAMPLES[deck_id]
    return DeckInfo(deck_id, title, size, language, cover, about, sample, name == "after-dark")


BUILTIN_DECKS = {deck_id: _deck_info(deck_id) for deck_id in _SIZES_AND_SAMPLES}
ADULT_DECKS = {deck.id for deck in BUILTIN_DECKS.values() if deck.adult}


def default_mix(language: str) -> tuple[str, ...]:
    deck_ids = (builtin_id(name, language) for name in _DEFAULT_MIX)
    return tuple(each for each in deck_ids if each in BUILTIN_DECKS)


def counterpart_decks(deck_ids: Sequence[str], language: str) -> tuple[str, ...]:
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
