"""A Taboo card."""

from typing import NamedTuple

from cluegiver.cards.language import ENGLISH, fold


class Card(NamedTuple):
    """A guess word and the words that its giver may not say, if any."""

    word: str
    forbidden: tuple[str, ...]
    language: str = ENGLISH
    # A glossary's definition or example.
    meaning: str = ""

    @property
    def key(self) -> str:
        """The same for two cards of one guess word, whichever decks they come from."""
        return fold(self.word, self.language)
