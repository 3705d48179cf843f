"""The Taboo decks on this device, each loaded when it is first chosen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.play.seen import CardMemory
from cluegiver.ui.app import App

if TYPE_CHECKING:
    from cluegiver.cards.referee import Lexicon


class Library:
    def __init__(self, app: App) -> None:
        self._app = app
        self.memory = CardMemory(app.store)
        self.decks = dict(BUILTIN_DECKS)
        self._lexicon: Lexicon | None = None
        self._loaded: dict[str, tuple[Card, ...]] = {}

    async def cards(self, deck_ids: Iterable[str]) -> list[Card]:
        cards: list[Card] = []
        for deck_id in deck_ids:
            if deck_id not in self._loaded and deck_id in BUILTIN_DECKS:
                text = await self._app.device.fetch_text(builtin_path(deck_id))
                self._loaded[deck_id] = read_builtin(text)
            cards += self._loaded.get(deck_id, ())
        return cards

    async def lexicon(self) -> "Lexicon":
        """The referee's English words."""
        if self._lexicon is None:
            await self._app.device.load_extras()
            from cluegiver.cards.referee import LEXICON_PATH, Lexicon

            self._lexicon = Lexicon(await self._app.device.fetch_text(LEXICON_PATH))
        return self._lexicon
