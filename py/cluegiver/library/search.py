"""Finding cards by any of their words, whatever the case and the accents."""

from collections.abc import Mapping

from cluegiver.cards.card import Card
from cluegiver.cards.typed import search_key, tidy

# No card has a longer word.
LONGEST_QUERY = 200

# A deck's id and one of its cards.
Found = tuple[str, Card]


class CardSearch:
    """Keeps an index of each deck until the deck changes."""

    def __init__(self) -> None:
        self._indexes: dict[str, tuple[tuple[Card, ...], list[str]]] = {}

    def _index(self, deck_id: str, cards: tuple[Card, ...]) -> list[str]:
        if deck_id not in self._indexes or self._indexes[deck_id][0] is not cards:
            texts = [search_key("\n".join((card.word, *card.forbidden, ""))) for card in cards]
            self._indexes[deck_id] = cards, texts
        return self._indexes[deck_id][1]

    def find(self, query: str, decks: Mapping[str, tuple[Card, ...]]) -> list[Found]:
        """Cards for that very word come first, then those whose word begins with it."""
        wanted = search_key(tidy(query[:LONGEST_QUERY]))
        if not wanted:
            return [(deck_id, card) for deck_id, cards in decks.items() for card in cards]
        exact: list[Found] = []
        beginning: list[Found] = []
        others: list[Found] = []
        for deck_id, cards in decks.items():
            for card, text in zip(cards, self._index(deck_id, cards), strict=True):
                if wanted not in text:
                    continue
                if text.startswith(f"{wanted}\n"):
                    exact.append((deck_id, card))
                else:
                    (beginning if text.startswith(wanted) else others).append((deck_id, card))
        return [*exact, *beginning, *others]
