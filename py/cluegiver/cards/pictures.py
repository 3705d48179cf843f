"""The pictures of the words that a small child knows."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.headword import lookup_keys

# Written by the build: each picture's SVG shapes by its name, and each word's picture by its key.
ART_PATH = "pictures/art.json"


def picture_words_path(language: str) -> str:
    return f"pictures/{language}.json"


def cover_path(picture: str) -> str:
    return f"pictures/{picture}.svg"


# For own decks, which have no cover of their own.
OWN_COVERS = ("speech-balloon", "light-bulb", "wrapped-gift", "rocket", "crystal-ball", "unicorn")


class Pictures(NamedTuple):
    art: dict[str, str]
    # By language, then by a card's key. An empty name stops the search for that word's picture.
    words: dict[str, dict[str, str]]

    def name_of(self, card: Card) -> str:
        """The name of the card's picture, or nothing. "a dog" and "dogs" have the dog's."""
        words = self.words.get(card.language)
        if not words:
            return ""
        keys = lookup_keys(card.word, card.language)
        return next((words[key] for key in keys if key in words), "")

    def shapes_of(self, card: Card) -> str:
        """The shapes of the card's picture, on a square of 32, or nothing."""
        return self.art.get(self.name_of(card), "")
