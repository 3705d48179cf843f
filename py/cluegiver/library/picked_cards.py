"""The cards picked for a new deck. They are stored by deck and word, and so follow edits."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.library.library import Library
from cluegiver.storage.codec import STR, row, tuple_of, under
from cluegiver.storage.document import Document
from cluegiver.storage.store import Store
from cluegiver.text import N_


class Pick(NamedTuple):
    deck_id: str
    word: str


PICKED: Document[tuple[Pick, ...]] = Document(
    "picked", N_("Selected cards"), (), under("of", tuple_of(row(Pick, STR, STR)))
)


class PickedCards:
    def __init__(self, drafts: Store, library: Library) -> None:
        self._drafts, self._library = drafts, library
        self._by_word: dict[str, tuple[tuple[Card, ...], dict[str, Card]]] = {}

    @property
    def _picks(self) -> tuple[Pick, ...]:
        return self._drafts.read(PICKED)

    def _card(self, deck_id: str, word: str) -> Card | None:
        cards = self._library.loaded.get(deck_id, ())
        if deck_id not in self._by_word or self._by_word[deck_id][0] is not cards:
            self._by_word[deck_id] = cards, {card.word: card for card in cards}
        return self._by_word[deck_id][1].get(word)

    async def load(self) -> None:
        decks = {pick.deck_id for pick in self._picks}
        await self._library.cards_by_deck(decks & self._library.decks.keys())

    def cards(self) -> list[Card]:
        """The picked cards, as their decks have them now."""
        listed = self._library.decks
        return [
            card for pick in self._picks if pick.deck_id in listed and (card := self._card(*pick))
        ]

    def has(self, deck_id: str, card: Card) -> bool:
        return (deck_id, card.word) in self._picks

    def toggle(self, deck_id: str, card: Card) -> None:
        # A deck has one card for a word, so this one takes the place of any other.
        others = tuple(
            pick
            for pick in self._picks
            if not (picked := self._card(*pick)) or picked.key != card.key
        )
        added = () if self.has(deck_id, card) else (Pick(deck_id, card.word),)
        self._drafts.write(PICKED, others + added)

    def follow_edit(self, deck_id: str, old: Card, new: Card | None) -> None:
        """Keeps up with a card that was edited, or with None deleted."""
        if self.has(deck_id, old):
            picks = list(self._picks)
            place = picks.index(Pick(deck_id, old.word))
            picks[place : place + 1] = [Pick(deck_id, new.word)] if new else []
            self._drafts.write(PICKED, tuple(dict.fromkeys(picks)))

    def clear(self) -> None:
        self._drafts.write(PICKED, PICKED.empty)
