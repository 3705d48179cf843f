"""Adding, changing or deleting one card."""

import re
from collections.abc import Awaitable, Callable

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import MAX_CARDS, Refusal, make_card
from cluegiver.cards.referee import Lexicon, wasted
from cluegiver.play.roster import SEPARATORS
from cluegiver.play.store import StorageError
from cluegiver.ui.app import App
from cluegiver.ui.controls import button, note, problem, text_field
from cluegiver.ui.decks.shared import not_saved
from cluegiver.ui.screen import Dialog


class CardDialog(Dialog):
    """`others` holds the keys of the deck's other cards. `save` takes None to delete."""

    def __init__(
        self,
        app: App,
        card: Card | None,
        others: set[str],
        lexicon: Lexicon | None,
        save: Callable[[Card | None], Awaitable[None]],
    ) -> None:
        super().__init__(app, "Change the card" if card else "Add a card")
        self._exists = card is not None
        self._others, self._lexicon, self._save = others, lexicon, save
        self._word = card.word if card else ""
        self._forbidden = "".join(f"{word}\n" for word in card.forbidden) if card else ""
        self._kept_whole = set(card.forbidden) if card else set()
        self._refusal = ""
        self._deleting = False

    def _entries(self) -> list[str]:
        # A line is split at its commas, unless it is an entry that already had them.
        entries = (
            entry.strip()
            for line in self._forbidden.splitlines()
            for entry in ([line] if line in self._kept_whole else re.split(SEPARATORS, line))
        )
        return [entry for entry in entries if entry]

    def on_word(self, text: str) -> None:
        self._word, self._refusal = text, ""

    def on_forbidden(self, text: str) -> None:
        self._forbidden, self._refusal = text, ""

    async def on_save(self, _: str) -> None:
        try:
            card = make_card(self._word, self._entries())
        except Refusal as refusal:
            self._refusal = str(refusal)
            return
        if card.key in self._others:
            self._refusal = f"This deck already has a card for “{card.word}”."
        elif len(self._others) >= MAX_CARDS:
            self._refusal = f"A deck can hold {MAX_CARDS:,} cards."
        else:
            await self._store(card)

    async def on_delete(self, _: str) -> None:
        await self._store(None)

    def on_ask_to_delete(self, _: str) -> None:
        self._deleting = not self._deleting

    async def _store(self, card: Card | None) -> None:
        try:
            await self.app.exclusively(self._save(card))
        except StorageError as error:
            self._refusal = not_saved(error)

    def body(self) -> Node:
        if self._deleting:
            return [
                h.p[f"Delete “{self._word}” for good?"],
                problem(self._refusal),
                h.div(".row.end")[
                    button("Keep it", self.on_ask_to_delete),
                    button("Delete card", self.on_delete, look="danger"),
                ],
            ]
        draft = Card(self._word.strip(), tuple(self._entries()[:20]))
        # Of two forbidden words that ban each other, only the later is wasted.
        pairs = {frozenset(pair): pair for pair in wasted(draft, self._lexicon)}
        warnings = (
            f"“{word}” is a wasted slot: “{other}” already bans it."
            for word, other in pairs.values()
        )
        return [
            h.div(".scroll.form")[
                text_field("Guess word", self.on_word, self._word, data_focus=True),
                text_field(
                    "Forbidden words",
                    self.on_forbidden,
                    self._forbidden,
                    rows=5,
                    placeholder="One on each line, or with commas",
                    autocapitalize="none",
                ),
                h.div(role="status")[(note(text, "gavel") for text in warnings)],
            ],
            problem(self._refusal),
            h.div(".row.end")[
                self._exists
                and button("Delete", self.on_ask_to_delete, look="quiet", symbol="trash"),
                button("Save card", self.on_save, look="go"),
            ],
        ]
