"""Which Taboo cards have been played on this device, and which are hidden."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cluegiver.cards.builtin import BUILTIN_DECKS
from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH
from cluegiver.library.deck_choice import DECK_CHOICE
from cluegiver.storage.codec import CARD, STRS, Codec, tuple_of, under
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import (
    Fields,
    as_list,
    as_str,
    as_strs,
)
from cluegiver.storage.store import Store
from cluegiver.text import N_, number

# A deal rewrites only the short list of the latest. At this length it joins the long one.
MAX_LATEST = 200


def _entries(key: str, language: str) -> tuple[str, str]:
    """How a played card is stored: with its language, or with none if that is not known."""
    return f"{language}:{key}", f":{key}"


def _mark_languages_unknown(fields: Fields) -> Fields:
    return {"cards": [f":{key}" for key in as_strs(fields["cards"])]}


def _played(key: str, title: str) -> Document[tuple[str, ...]]:
    return Document(
        key,
        title,
        (),
        under("cards", STRS),
        (_mark_languages_unknown,),
        amount=lambda entries: number(len(entries)),
        merge=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
    )


SEEN = _played("seen", N_("Played cards"))
LATEST = _played("seen:latest", N_("Recently played cards"))


class Hidden(NamedTuple):
    card: Card
    # The own deck that it was dealt from. Empty for a built-in one.
    deck: str

    def hides(self, card: Card, deck_id: str) -> bool:
        """A card stays hidden when it is edited or copied. Another card for its word is not."""
        if deck_id in BUILTIN_DECKS:
            return not self.deck and card.language == self.card.language
        return deck_id == self.deck != "" or card.forbidden == self.card.forbidden


def _load_hidden(stored: object) -> Hidden:
    *card, deck = as_list(stored)
    return Hidden(CARD.load(card), as_str(deck))


def _dump_hidden(hidden: Hidden) -> list[object]:
    return [*CARD.dump(hidden.card), hidden.deck]


def _add_languages_and_decks(fields: Fields) -> Fields:
    return {"cards": [[card, ENGLISH, ""] for card in as_list(fields["cards"])]}


HIDDEN: Document[tuple[Hidden, ...]] = Document(
    "hidden",
    N_("Hidden cards"),
    (),
    under("cards", tuple_of(Codec(_load_hidden, _dump_hidden))),
    (_add_languages_and_decks,),
    amount=lambda hidden: number(len(hidden)),
    merge=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
)


class CardMemory:
    """Played cards go by word and language, so editing or mixing decks brings none back."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._played = {*store.read(SEEN), *store.read(LATEST)}
        self._index_hidden()

    @property
    def played_count(self) -> int:
        return len(self._played)

    def is_played(self, card: Card) -> bool:
        return not self._played.isdisjoint(_entries(card.key, card.language))

    def unplayed(self, cards: Mapping[str, Card]) -> list[Card]:
        """Those of these cards, which are given by key, that have not been played."""
        if not self._played:
            return list(cards.values())
        is_new = self._played.isdisjoint
        return [card for key, card in cards.items() if is_new(_entries(key, card.language))]

    def mark_played(self, card: Card) -> None:
        entry = _entries(card.key, card.language)[0]
        self._played.add(entry)
        latest = (*self._store.read(LATEST), entry)
        if len(latest) < MAX_LATEST:
            self._store.write(LATEST, latest)
        else:
            self._save_played()

    def forget_played(self, cards: Iterable[Card]) -> None:
        entries = {entry for card in cards for entry in _entries(card.key, card.language)}
        if not self._played.isdisjoint(entries):
            self._played -= entries
            self._save_played()

    def forget_all_played(self) -> None:
        self._played.clear()
        self._save_played()

    @property
    def hidden(self) -> tuple[Hidden, ...]:
        return self._store.read(HIDDEN)

    def hiding(self, card: Card, deck_id: str) -> list[Hidden]:
        """The entries that hide this card in this deck."""
        entries = self._by_key.get(card.key, ())
        if deck_id and deck_id == self._store.read(DECK_CHOICE).our_words:
            # A guest's word is dealt even if the built-in card for it is hidden.
            return [each for each in entries if each.deck == deck_id]
        return [each for each in entries if each.hides(card, deck_id)]

    def playable(self, cards: Iterable[Card], deck_id: str) -> dict[str, Card]:
        """A deck's cards that are not hidden, by key."""
        keyed = {card.key: card for card in cards}
        for key in self._by_key.keys() & keyed.keys():
            if self.hiding(keyed[key], deck_id):
                del keyed[key]
        return keyed

    def hide(self, card: Card, deck_id: str) -> None:
        if not self.hiding(card, deck_id):
            entry = Hidden(card._replace(meaning=""), "" if deck_id in BUILTIN_DECKS else deck_id)
            self._save_hidden((*self.hidden, entry))

    def bring_back(self, *entries: Hidden) -> None:
        if entries:
            self._save_hidden(tuple(each for each in self.hidden if each not in entries))

    def _save_hidden(self, hidden: tuple[Hidden, ...]) -> None:
        self._store.write(HIDDEN, hidden)
        self._index_hidden()

    def _index_hidden(self) -> None:
        self._by_key: dict[str, list[Hidden]] = {}
        for each in self.hidden:
            self._by_key.setdefault(each.card.key, []).append(each)

    def _save_played(self) -> None:
        self._store.write(SEEN, tuple(self._played))
        self._store.write(LATEST, LATEST.empty)
