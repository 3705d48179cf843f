"""A Taboo card."""

from typing import NamedTuple


class Card(NamedTuple):
    """A guess word and the words that its giver may not say."""

    word: str
    forbidden: tuple[str, ...]

    @property
    def key(self) -> str:
        """What makes two cards the same card, whichever decks they come from."""
        return self.word.casefold()
