"""The Taboo decks on this device, each loaded when it is first chosen."""

from collections.abc import Iterable

from cluegiver.cards.builtin import BUILTIN_DECKS, read_builtin
from cluegiver.cards.card import Card
from cluegiver.play.seen import CardMemory
from cluegiver.ui.app import App


class Library:
    def __init__(self, app: App) -> None:
        self._app = app
        self.memory = CardMemory(app.store)
        self._loaded: dict[str, tuple[Card, ...]] = {}

    async def cards(self, deck_ids: Iterable[str]) -> list[Card]:
        cards: list[Card] = []
        for deck_id in deck_ids:
            if deck_id not in self._loaded and deck_id in BUILTIN_DECKS:
                text = await self._app.device.fetch_text(BUILTIN_DECKS[deck_id].path)
                self._loaded[deck_id] = read_builtin(text)
            cards += self._loaded.get(deck_id, ())
        return cards
