"""The Taboo decks on this device, each loaded when it is first needed."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.play.own_decks import CARDS, INFO, dump_deck, load_cards, load_info, read_prefix
from cluegiver.play.seen import CardMemory
from cluegiver.play.store import StorageError
from cluegiver.ui.app import App

if TYPE_CHECKING:
    from cluegiver.cards.referee import Lexicon


class Library:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shelf = app.device.shelf
        self._loaded: dict[str, tuple[Card, ...]] = {}
        self._lexicon: Lexicon | None = None
        self._listed = False
        self.memory = CardMemory(app.store)
        self.decks = dict(BUILTIN_DECKS)
        # Own decks that are damaged or too new. They stay on the shelf untouched.
        self.unreadable: set[str] = set()
        # Cards picked from any decks, on their way into a new one.
        self.picked: dict[str, Card] = {}

    async def list_own(self) -> None:
        """Add the own decks to `decks`. Where storage is blocked there are none."""
        if self._listed:
            return
        try:
            entries = await read_prefix(self._shelf, INFO)
        except StorageError:
            return
        self._listed = True
        for key, text in entries.items():
            try:
                info = load_info(key, text)
                self.decks[info.id] = info
            except ValueError:
                self.unreadable.add(key.removeprefix(INFO))

    async def cards(self, deck_ids: Iterable[str]) -> list[Card]:
        """The cards of those of these decks that still exist and can be read."""
        cards: list[Card] = []
        for deck_id in deck_ids:
            if deck_id not in self._loaded:
                await self._load(deck_id)
            cards += self._loaded.get(deck_id, ())
        return cards

    async def _load(self, deck_id: str) -> None:
        if deck_id in BUILTIN_DECKS:
            text = await self._app.device.fetch_text(builtin_path(deck_id))
            self._loaded[deck_id] = read_builtin(text)
            return
        await self.list_own()
        if deck_id in self.decks:
            key = CARDS + deck_id
            try:
                self._loaded[deck_id] = load_cards((await self._shelf.read(key, key)).get(key, ""))
                self.unreadable.discard(deck_id)
            except (StorageError, ValueError):
                self.unreadable.add(deck_id)

    def is_english(self, card: Card, deck_ids: Iterable[str]) -> bool:
        """Whether no deck in another language holds this card."""
        others = (each for each in deck_ids if each in self.decks and not self.decks[each].english)
        return not any(
            card.key == held.key for each in others for held in self._loaded.get(each, ())
        )

    def new_deck(self, title: str, *, english: bool) -> DeckInfo:
        # The date keeps the decks in the order they were made.
        deck_id = f"own-{self._app.device.date()}-{self._app.random.getrandbits(32):08x}"
        return DeckInfo(deck_id, title, 0, english)

    async def save(self, info: DeckInfo, cards: Sequence[Card]) -> DeckInfo:
        """Raises `StorageError`, and then nothing has changed."""
        info = info._replace(size=len(cards))
        await self._shelf.write(dump_deck(info, cards))
        self.decks[info.id], self._loaded[info.id] = info, tuple(cards)
        self._app.device.keep_storage()
        return info

    async def delete(self, deck_id: str) -> None:
        await self._shelf.write({INFO + deck_id: None, CARDS + deck_id: None})
        self.decks.pop(deck_id, None)
        self._loaded.pop(deck_id, None)

    async def lexicon(self) -> "Lexicon":
        """The referee's English words."""
        if self._lexicon is None:
            await self._app.device.load_extras()
            from cluegiver.cards.referee import lexicon_path, load_lexicon

            text = await self._app.device.fetch_text(lexicon_path("en"))
            self._lexicon = load_lexicon("en", text)
        return self._lexicon
