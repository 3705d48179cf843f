"""The deck that an import would save: the cards as read, filled in and changed."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import Reading
from cluegiver.cards.language import ENGLISH, fold
from cluegiver.ui.decks.desk import Suggestions
from cluegiver.ui.decks.edits import Edits


class Entry(NamedTuple):
    as_read: Card
    card: Card
    # What a built-in card forbids, if the word came bare and was not changed since.
    filling: tuple[str, ...] = ()

    @property
    def filled(self) -> bool:
        return bool(self.filling and self.card.forbidden)


class Proposal:
    """Its choices go by the card as read, so they last while the text around it is typed."""

    def __init__(self, title: str = "", language: str = "", *, fills: bool = True) -> None:
        # Those that the source gave, or that were chosen.
        self.title, self.given_language = title, language
        self.language = language or ENGLISH
        self.reading: Reading | None = None
        self.entries: list[Entry] = []
        self.has_bare_words = False
        # None until they have been fetched.
        self.suggestions: Suggestions | None = None
        # None deletes the card.
        self.changes: dict[Card, Card | None] = {}
        self.saved: DeckInfo | None = None
        self._fills = fills
        self._exceptions: set[Card] = set()

    @property
    def cards(self) -> list[Card]:
        return [entry.card for entry in self.entries]

    def edits(self, name: str) -> Edits:
        exceptions, changes = tuple(self._exceptions), tuple(self.changes.items())
        return Edits(name, self.given_language, self._fills, exceptions, changes)

    def restore(self, edits: Edits) -> None:
        self.given_language, self._fills = edits.language, edits.fills
        self._exceptions, self.changes = set(edits.exceptions), dict(edits.changes)

    def take(self, reading: Reading, language: str, suggestions: Suggestions | None) -> None:
        self.reading, self.language, self.suggestions = reading, language, suggestions
        self.has_bare_words = not all(card.forbidden for card in reading.cards)
        self._lay_out()

    def fill_all(self, fills: bool) -> None:
        self._fills, self._exceptions = fills, set()
        self._lay_out()

    def toggle_filling(self, as_read: Card) -> None:
        self._exceptions ^= {as_read}
        self._lay_out()

    def change(self, as_read: Card, card: Card | None) -> None:
        self.changes[as_read] = card
        self._lay_out()

    def _lay_out(self) -> None:
        language, suggestions = self.language, self.suggestions or {}
        self.entries = []
        for as_read in self.reading.cards if self.reading else ():
            if card := self.changes.get(as_read, as_read):
                forbidden = card.forbidden
                filling: tuple[str, ...] = ()
                if not forbidden and card is as_read:
                    filling = suggestions.get(fold(card.word, language), ())
                    forbidden = filling if self._fills != (card in self._exceptions) else ()
                self.entries.append(Entry(as_read, Card(card.word, forbidden, language), filling))
