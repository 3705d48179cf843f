"""What a game remembers of Cards on phones. Undo leaves it alone, so that links stay the same."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    as_bool,
    as_card,
    as_dict,
    as_int,
    as_list,
    as_lists,
    as_optional_int,
    dump_card,
)


class Reserved(NamedTuple):
    """The cards that one turn of Taboo will be dealt, in order. Turns are counted from 0."""

    turn: int
    # Whether they are for a giver who plays with pictures.
    pictures: bool
    cards: tuple[Card, ...]
    # Whether some were left out to keep the link short enough.
    shortened: bool = False


class Phones(NamedTuple):
    on: bool = False
    reserved: tuple[Reserved, ...] = ()
    # The turn whose cards the players asked to see on the game's screen after all.
    on_screen: int | None = None
    # The turn at which it was switched on.
    since: int = 0

    def reserved_for(self, turn: int, *, pictures: bool) -> Reserved | None:
        return next((each for each in self.reserved if each[:2] == (turn, pictures)), None)

    def after_dealing(self, card: Card, turn: int) -> "Phones":
        """An undo can reopen a turn, which may then take a card from the next turn's link."""
        kept = (
            each
            for each in self.reserved
            if each.turn <= turn or card.key not in {other.key for other in each.cards}
        )
        return self._replace(reserved=tuple(kept))


def dump_phones(phones: Phones) -> Fields:
    reserved = [
        {
            "turn": each.turn,
            "pictures": each.pictures,
            "cards": [[dump_card(card), card.language] for card in each.cards],
            "shortened": each.shortened,
        }
        for each in phones.reserved
    ]
    return {
        "on": phones.on,
        "reserved": reserved,
        "on-screen": phones.on_screen,
        "since": phones.since,
    }


def load_phones(value: object) -> Phones:
    fields = as_dict(value)
    reserved = tuple(_load_reserved(as_dict(each)) for each in as_list(fields.get("reserved")))
    on_screen, since = as_optional_int(fields.get("on-screen")), as_int(fields.get("since"))
    return Phones(as_bool(fields.get("on")), reserved, on_screen, since)


def _load_reserved(fields: Fields) -> Reserved:
    cards = tuple(as_card(card, language) for card, language in as_lists(fields.get("cards")))
    if len({card.key for card in cards}) < len(cards):
        raise Damaged("a card is reserved twice")
    turn, pictures = as_int(fields.get("turn")), as_bool(fields.get("pictures"))
    return Reserved(turn, pictures, cards, as_bool(fields.get("shortened")))
