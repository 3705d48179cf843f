"""What a game remembers of Cards on phones. Undo leaves it alone, so that links stay the same."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.storage.codec import BOOL, CARDS, INT, optional, record, tuple_of


class ReservedCards(NamedTuple):
    """The cards that one turn of Taboo will be dealt, in order. Turns are counted from 0."""

    turn: int
    # Whether they are for a giver who plays with pictures.
    pictures: bool
    cards: tuple[Card, ...]
    # Whether some were left out to keep the link short enough.
    shortened: bool = False


class Phones(NamedTuple):
    on: bool = False
    reserved: tuple[ReservedCards, ...] = ()
    # The turn whose cards the players asked to see on the game's screen after all.
    on_screen: int | None = None
    # The turn at which it was switched on.
    since: int = 0

    def reserved_for(self, turn: int, *, pictures: bool) -> ReservedCards | None:
        return next((each for each in self.reserved if each[:2] == (turn, pictures)), None)

    def after_dealing(self, card: Card, turn: int) -> "Phones":
        """An undo can reopen a turn, which may then take a card from the next turn's link."""
        kept = (
            each
            for each in self.reserved
            if each.turn <= turn or card.key not in {other.key for other in each.cards}
        )
        return self._replace(reserved=tuple(kept))


_RESERVED = record(
    ReservedCards, {"turn": INT, "pictures": BOOL, "cards": CARDS, "shortened": BOOL}
).where(
    lambda reserved: len({card.key for card in reserved.cards}) == len(reserved.cards),
    "a card is reserved twice",
)
PHONES = record(
    Phones, {"on": BOOL, "reserved": tuple_of(_RESERVED), "on-screen": optional(INT), "since": INT}
)
