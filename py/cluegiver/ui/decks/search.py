"""Finding cards by any of their words, under each deck's rules of case."""

from collections.abc import Mapping

from cluegiver.cards.card import Card
from cluegiver.cards.language import fold
from cluegiver.cards.typed import tidy

# A deck's id and one of its cards.
Found = tuple[str, Card]
# No card has a longer entry, and tidying takes longer than in proportion.
LONGEST_QUERY = 200


class Finder:
    def __init__(self) -> None:
        self._folded: dict[str, tuple[tuple[Card, ...], list[str]]] = {}

    def _texts(self, deck_id: str, cards: tuple[Card, ...]) -> list[str]:
        if deck_id not in self._folded or self._folded[deck_id][0] is not cards:
            texts = [fold("\n".join((c.word, *c.forbidden, "")), c.language) for c in cards]
            self._folded[deck_id] = cards, texts
        return self._folded[deck_id][1]

    def find(self, query: str, decks: Mapping[str, tuple[Card, ...]]) -> list[Found]:
        """Cards for that very word come first, then those whose word begins with it."""
        query = tidy(query[:LONGEST_QUERY])
        if not query:
            return [(deck_id, card) for deck_id, cards in decks.items() for card in cards]
        ranks: tuple[list[Found], ...] = [], [], []
        for deck_id, cards in decks.items():
            wanted = fold(query, cards[0].language) if cards else ""
            for card, text in zip(cards, self._texts(deck_id, cards), strict=True):
                if wanted in text:
                    rank = text[len(wanted)] != "\n" if text.startswith(wanted) else 2
                    ranks[rank].append((deck_id, card))
        return [*ranks[0], *ranks[1], *ranks[2]]
