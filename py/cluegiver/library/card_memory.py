"""Which Taboo cards have been played on this device, and which are hidden for good."""

from collections.abc import Iterable
from typing import NamedTuple

from cluegiver.cards.builtin import BUILTIN_DECKS
from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import Fields, as_card, as_list, as_lists, as_str, as_strs, dump_card
from cluegiver.storage.store import Store
from cluegiver.text import N_, number

# A deal rewrites only the short list of the latest. At this length it joins the long one.
MAX_LATEST = 200


def _played(key: str, title: str) -> Document[tuple[str, ...]]:
    return Document(
        key,
        title,
        (),
        lambda fields: as_strs(fields.get("cards")),
        lambda keys: {"cards": keys},
        amount=lambda keys: number(len(keys)),
        merge=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
    )


SEEN = _played("seen", N_("Cards played"))
LATEST = _played("seen:latest", N_("Cards played lately"))


class Hidden(NamedTuple):
    card: Card
    # The own deck that it was dealt from, or nothing for a built-in one.
    deck: str

    def hides(self, card: Card, deck_id: str) -> bool:
        """It stays hidden when its deck rewrites it. Another deck's card for its word is not."""
        if deck_id in BUILTIN_DECKS:
            return not self.deck and card.language == self.card.language
        return deck_id == self.deck != "" or card.forbidden == self.card.forbidden


def _load_hidden(fields: Fields) -> tuple[Hidden, ...]:
    return tuple(
        Hidden(as_card(card, language), as_str(deck))
        for card, language, deck in as_lists(fields.get("cards"))
    )


def _add_languages_and_decks(fields: Fields) -> Fields:
    return {"cards": [[card, ENGLISH, ""] for card in as_list(fields["cards"])]}


HIDDEN: Document[tuple[Hidden, ...]] = Document(
    "hidden",
    N_("Hidden cards"),
    (),
    _load_hidden,
    lambda hidden: {"cards": [[dump_card(card), card.language, deck] for card, deck in hidden]},
    (_add_languages_and_decks,),
    amount=lambda hidden: number(len(hidden)),
    merge=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
)


class CardMemory:
    """Played cards go by their guess word, so editing or mixing decks does not bring one back."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.seen = {*store.read(SEEN), *store.read(LATEST)}
        self._index_hidden()

    @property
    def hidden(self) -> tuple[Hidden, ...]:
        return self._store.read(HIDDEN)

    def hiding(self, card: Card, deck_id: str) -> list[Hidden]:
        return [each for each in self._by_key.get(card.key, ()) if each.hides(card, deck_id)]

    def playable(self, cards: Iterable[Card], deck_id: str) -> dict[str, Card]:
        """A deck's cards that are not hidden, by key."""
        keyed = {card.key: card for card in cards}
        for key in self._by_key.keys() & keyed.keys():
            if self.hiding(keyed[key], deck_id):
                del keyed[key]
        return keyed

    def see(self, key: str) -> None:
        self.seen.add(key)
        latest = (*self._store.read(LATEST), key)
        if len(latest) < MAX_LATEST:
            self._store.write(LATEST, latest)
        else:
            self._save_seen()

    def forget(self, keys: Iterable[str]) -> None:
        if forgotten := self.seen.intersection(keys):
            self.seen -= forgotten
            self._save_seen()

    def toggle_hidden(self, card: Card, deck_id: str) -> None:
        if entries := self.hiding(card, deck_id):
            self.bring_back(*entries)
        else:
            self._hide((*self.hidden, Hidden(card, "" if deck_id in BUILTIN_DECKS else deck_id)))

    def bring_back(self, *entries: Hidden) -> None:
        self._hide(tuple(each for each in self.hidden if each not in entries))

    def _hide(self, hidden: tuple[Hidden, ...]) -> None:
        self._store.write(HIDDEN, hidden)
        self._index_hidden()

    def _index_hidden(self) -> None:
        self._by_key: dict[str, list[Hidden]] = {}
        for each in self.hidden:
            self._by_key.setdefault(each.card.key, []).append(each)

    def _save_seen(self) -> None:
        self._store.write(SEEN, tuple(self.seen))
        self._store.write(LATEST, LATEST.empty)
