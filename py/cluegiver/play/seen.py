"""Which Taboo cards have been played on this device, and which are hidden for good."""

from collections.abc import Iterable

from cluegiver.cards.card import Card
from cluegiver.play.shapes import Document, as_card, as_list, as_strs, dump_card
from cluegiver.play.store import Store

SEEN_KEY = "seen"
HIDDEN_KEY = "hidden"


def load_seen(document: Document) -> dict[str, None]:
    return dict.fromkeys(as_strs(document.get("cards")))


def load_hidden(document: Document) -> dict[str, Card]:
    return {card.key: card for card in map(as_card, as_list(document.get("cards")))}


class CardMemory:
    """Cards go by their guess word, so editing or mixing decks does not bring one back."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.seen = store.read(SEEN_KEY, load_seen) or {}
        self.hidden = store.read(HIDDEN_KEY, load_hidden) or {}

    def playable(self, cards: Iterable[Card]) -> set[str]:
        return {card.key for card in cards} - self.hidden.keys()

    def see(self, key: str) -> None:
        self.seen[key] = None
        self._save_seen()

    def forget(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            self.seen.pop(key, None)
        self._save_seen()

    def toggle_hidden(self, card: Card) -> None:
        if self.hidden.pop(card.key, None) is None:
            self.hidden[card.key] = card
        self._store.write(HIDDEN_KEY, {"cards": list(map(dump_card, self.hidden.values()))})

    def _save_seen(self) -> None:
        self._store.write(SEEN_KEY, {"cards": list(self.seen)})
