"""Draws Taboo cards from the chosen decks."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from cluegiver.cards.builtin import BUILTIN_DECKS
from cluegiver.cards.card import Card
from cluegiver.cards.headword import twin_key
from cluegiver.library.card_memory import CardMemory

# Each deck's cards, by its id.
Decks = Mapping[str, Iterable[Card]]


class Dealer:
    """Deals no card a second time, in any game, until the decks are used up.

    Each deck that has an unplayed card is equally likely to supply the next. The deck `ours`
    does not wait for the others: once it is used up, the next game deals it again.
    """

    def __init__(
        self,
        decks: Decks,
        memory: CardMemory,
        random: Random,
        usable: Callable[[Card], object] | None = None,
        ours: str | None = None,
    ) -> None:
        self._ours = ours
        self._decks = {deck_id: list(filter(usable, cards)) for deck_id, cards in decks.items()}
        self._memory = memory
        self._random = random
        self._make_piles()

    def __len__(self) -> int:
        return sum(map(len, self._playable.values()))

    def draw(self, dealt: frozenset[str]) -> Card | None:
        """A card whose key is not in `dealt`, if there is one."""
        self._refill(dealt)
        card = next(self._take_at_random(self._piles, dealt), None)
        if card:
            self._memory.mark_played(card)
        return card

    def upcoming(self, dealt: frozenset[str]) -> Iterator[Card]:
        """Every card once, as draws might give them, those in `dealt` last. None is played yet."""
        self._refill(dealt)
        yield from self._take_at_random([pile.copy() for pile in self._piles], dealt)
        cards = [each for deck in self._playable.values() for each in deck.items()]
        self._random.shuffle(cards)
        yield from (
            card for key, card in cards if key not in dealt and self._memory.is_played(card)
        )
        yield from (card for key, card in cards if key in dealt)

    def take(self, card: Card, dealt: frozenset[str]) -> None:
        """Counts a card from `upcoming` as drawn."""
        self._refill(dealt)
        self._memory.mark_played(card)

    def _refill(self, dealt: frozenset[str]) -> None:
        if self._hidden is not self._memory.hidden:
            self._make_piles()
        ours = self._playable.get(self._ours, {}) if self._ours else {}
        if not ours.keys() <= dealt and not self._memory.unplayed(ours):
            self._forget_played([ours], dealt)
        if not any(self._can_deal(card, dealt) for pile in self._piles for card in pile):
            self._forget_played(self._playable.values(), dealt)

    def deck_of(self, card: Card) -> str:
        return next((deck_id for deck_id, cards in self._decks.items() if card in cards), "")

    def _forget_played(self, decks: Iterable[dict[str, Card]], dealt: frozenset[str]) -> None:
        self._memory.forget_played(
            card for cards in decks for key, card in cards.items() if key not in dealt
        )
        self._make_piles()

    def _make_piles(self) -> None:
        """Lists each deck's unplayed cards, so that a draw need not look through them all."""
        memory, self._hidden = self._memory, self._memory.hidden
        playable = {each: memory.playable(cards, each) for each, cards in self._decks.items()}
        if not any(playable.values()):
            # A game whose every card has been hidden must still be able to end.
            playable = {each: {c.key: c for c in cards} for each, cards in self._decks.items()}
        taken: set[str] = set()
        self._playable: dict[str, dict[str, Card]] = {}
        for deck_id, cards in playable.items():
            # Of two cards for one word, the earlier deck's is played.
            self._playable[deck_id] = {key: cards[key] for key in cards if key not in taken}
            if deck_id not in BUILTIN_DECKS and len(playable) > 1:
                # An own deck's "to borrow" is also a card for Borrow.
                twins = {key: twin_key(card.word, card.language) for key, card in cards.items()}
                for key in (key for key, twin in twins.items() if twin in taken):
                    self._playable[deck_id].pop(key, None)
                taken.update(twins.values())
            taken.update(cards)
        self._piles = list(filter(None, map(memory.unplayed, self._playable.values())))

    def _can_deal(self, card: Card, dealt: frozenset[str]) -> bool:
        return card.key not in dealt and not self._memory.is_played(card)

    def _take_at_random(self, piles: list[list[Card]], dealt: frozenset[str]) -> Iterator[Card]:
        """Takes cards out of these piles at random."""
        while piles:
            place = self._random.randrange(len(piles))
            pile = piles[place]
            card = pile.pop(self._random.randrange(len(pile)))
            if not pile:
                del piles[place]
            if self._can_deal(card, dealt):
                yield card
