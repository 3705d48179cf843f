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

# A deal rewrites only the short list of recent cards. At this length it joins the long one.
MAX_RECENT = 200


def _played_entries(key: str, language: str) -> tuple[str, str]:
    """The two ways a played card may be stored: with its language, and with none known."""
    return f"{language}:{key}", f":{key}"


def _mark_languages_unknown(fields: Fields) -> Fields:
    return {"cards": [f":{key}" for key in as_strs(fields["cards"])]}


def _played_document(key: str, title: str) -> Document[tuple[str, ...]]:
    return Document(
        key,
        title,
        (),
        under("cards", STRS),
        (_mark_languages_unknown,),
        amount=lambda entries: number(len(entries)),
        merge=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
    )


PLAYED = _played_document("seen", N_("Played cards"))
RECENTLY_PLAYED = _played_document("seen:latest", N_("Recently played cards"))


class HiddenCard(NamedTuple):
    card: Card
    # The own deck that it was dealt from. Empty for a built-in one.
    deck: str

    def hides(self, card: Card, deck_id: str) -> bool:
        """A card stays hidden when it is edited or copied. Another card for its word is not."""
        if deck_id in BUILTIN_DECKS:
            return not self.deck and card.language == self.card.language
        return deck_id == self.deck != "" or card.forbidden == self.card.forbidden


def _load_hidden(stored: object) -> HiddenCard:
    *card, deck = as_list(stored)
    return HiddenCard(CARD.load(card), as_str(deck))


def _dump_hidden(hidden: HiddenCard) -> list[object]:
    return [*CARD.dump(hidden.card), hidden.deck]


def _add_languages_and_decks(fields: Fields) -> Fields:
    return {"cards": [[card, ENGLISH, ""] for card in as_list(fields["cards"])]}


HIDDEN: Document[tuple[HiddenCard, ...]] = Document(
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
        self._played = {*store.read(PLAYED), *store.read(RECENTLY_PLAYED)}
        self._index_hidden()

    @property
    def played_count(self) -> int:
        return len(self._played)

    def is_played(self, card: Card) -> bool:
        return not self._played.isdisjoint(_played_entries(card.key, card.language))

    def unplayed(self, cards: Mapping[str, Card]) -> list[Card]:
        """Those of these cards, which are given by key, that have not been played."""
        if not self._played:
            return list(cards.values())
        is_new = self._played.isdisjoint
        return [card for key, card in cards.items() if is_new(_played_entries(key, card.language))]

    def mark_played(self, card: Card) -> None:
        entry = _played_entries(card.key, card.language)[0]
        self._played.add(entry)
        recent = (*self._store.read(RECENTLY_PLAYED), entry)
        if len(recent) < MAX_RECENT:
            self._store.write(RECENTLY_PLAYED, recent)
        else:
            self._save_played()

    def forget_played(self, cards: Iterable[Card]) -> None:
        entries = {entry for card in cards for entry in _played_entries(card.key, card.language)}
        if not self._played.isdisjoint(entries):
            self._played -= entries
            self._save_played()

    def forget_all_played(self) -> None:
        self._played.clear()
        self._save_played()

    @property
    def hidden(self) -> tuple[HiddenCard, ...]:
        return self._store.read(HIDDEN)

    def entries_hiding(self, card: Card, deck_id: str) -> list[HiddenCard]:
        """The entries that hide this card in this deck."""
        entries = self._hidden_by_key.get(card.key, ())
        if deck_id and deck_id == self._store.read(DECK_CHOICE).our_words:
            # A guest's word is dealt even if the built-in card for it is hidden.
            return [each for each in entries if each.deck == deck_id]
        return [each for each in entries if each.hides(card, deck_id)]

    def playable(self, cards: Iterable[Card], deck_id: str) -> dict[str, Card]:
        """A deck's cards that are not hidden, by key."""
        keyed = {card.key: card for card in cards}
        for key in self._hidden_by_key.keys() & keyed.keys():
            if self.entries_hiding(keyed[key], deck_id):
                del keyed[key]
        return keyed

    def hide(self, card: Card, deck_id: str) -> None:
        if not self.entries_hiding(card, deck_id):
            entry = HiddenCard(
                card._replace(meaning=""), "" if deck_id in BUILTIN_DECKS else deck_id
            )
            self._save_hidden((*self.hidden, entry))

    def bring_back(self, *entries: HiddenCard) -> None:
        if entries:
            self._save_hidden(tuple(each for each in self.hidden if each not in entries))

    def _save_hidden(self, hidden: tuple[HiddenCard, ...]) -> None:
        self._store.write(HIDDEN, hidden)
        self._index_hidden()

    def _index_hidden(self) -> None:
        self._hidden_by_key: dict[str, list[HiddenCard]] = {}
        for each in self.hidden:
            self._hidden_by_key.setdefault(each.card.key, []).append(each)

    def _save_played(self) -> None:
        self._store.write(PLAYED, tuple(self._played))
        self._store.write(RECENTLY_PLAYED, RECENTLY_PLAYED.empty)
