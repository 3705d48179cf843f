"""A Taboo deck."""

from typing import NamedTuple

from cluegiver.cards.language import ENGLISH
from cluegiver.text import _


class DeckInfo(NamedTuple):
    """What can be said of a deck before its cards are loaded."""

    id: str
    title: str
    size: int
    language: str = ENGLISH
    # Only a built-in deck has these: a picture's name, a line about it and the start of a card.
    cover: str = ""
    about: str = ""
    sample: tuple[str, ...] = ()
    adult: bool = False

    @property
    def builtin(self) -> bool:
        return bool(self.about)

    @property
    def secret(self) -> bool:
        """Whether guests filled it under Our words. Such a deck has no title until it is named."""
        return not self.title

    @property
    def name(self) -> str:
        """The title to show."""
        return _(self.title) if self.builtin else self.title or _("Our words")
