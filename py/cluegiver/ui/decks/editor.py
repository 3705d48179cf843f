"""One deck: its cards to search, pick and change, and what can be done with it."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import BUILTIN_DECKS
from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.play.store import StorageError
from cluegiver.ui.controls import button, counted, page, pressed, switch, text_field
from cluegiver.ui.decks.card_dialog import CardDialog
from cluegiver.ui.decks.printing import PrintScreen
from cluegiver.ui.decks.shared import MAX_TITLE, PAGE, TitleDialog, not_saved, pager
from cluegiver.ui.decks.sharing import ShareDialog
from cluegiver.ui.screen import Question, Screen, SubScreen
from cluegiver.ui.taboo.entry import play_deck


async def open_deck(parent: Screen, deck_id: str) -> None:
    library = parent.app.library
    cards = await parent.app.waiting_for(library.cards([deck_id]))
    if deck_id not in library.unreadable:
        parent.app.show(DeckScreen(parent, library.decks[deck_id], cards))


def ask_for_new_deck(
    parent: Screen, heading: str, title: str, cards: Sequence[Card] | None, *, english: bool = True
) -> None:
    """With no `cards`, the deck is made of the picked ones."""
    library = parent.app.library

    async def create(title: str) -> None:
        chosen = list(library.picked.values()) if cards is None else cards
        in_english = english and all(library.is_english(c, library.decks) for c in chosen[:1])
        deck = await library.save(library.new_deck(title, english=in_english), chosen)
        if cards is None:
            library.picked.clear()
        # Back from the new deck leads to the list of decks, not to the one it was made from.
        await open_deck(parent.parent if isinstance(parent, DeckScreen) else parent, deck.id)

    parent.app.open(TitleDialog(parent.app, heading, title, create))


class PickingScreen(SubScreen):
    """A screen with a bar for the cards picked so far."""

    def on_unpick(self, _: str) -> None:
        self.app.library.picked.clear()

    def on_from_picked(self, _: str) -> None:
        ask_for_new_deck(self, "New deck of the picked cards", "", None)

    def picked_bar(self) -> Node:
        picked = len(self.app.library.picked)
        text = counted(picked, "New deck of {} picked card", "New deck of {} picked cards")
        return (
            picked > 0
            and h.div(".row.actions")[
                button("Unpick all", self.on_unpick, look="quiet"),
                button(text, self.on_from_picked, look="go"),
            ]
        )


class DeckScreen(PickingScreen):
    name = "deck"

    def __init__(self, parent: Screen, info: DeckInfo, cards: list[Card]) -> None:
        super().__init__(parent)
        self._info = info
        self._own = info.id not in BUILTIN_DECKS
        self._query = ""
        self._start = 0
        self._hold(cards)

    def _hold(self, cards: list[Card]) -> None:
        self._cards = cards
        self._texts = ["\n".join((card.word, *card.forbidden)).casefold() for card in cards]

    async def _save(self, info: DeckInfo, cards: list[Card]) -> None:
        self._info = await self.app.library.save(info, cards)
        self._hold(cards)
        self.app.dialog = None

    def on_search(self, query: str) -> None:
        self._query, self._start = query, 0

    def on_page(self, start: str) -> None:
        self._start = max(0, int(start))

    def on_pick(self, index: str) -> None:
        card, picked = self._cards[int(index)], self.app.library.picked
        if picked.pop(card.key, None) is None:
            picked[card.key] = card

    async def on_edit(self, index: str) -> None:
        """Change the card at `index`, or with none add a card."""
        old = self._cards[int(index)] if index else None

        async def save(new: Card | None) -> None:
            # A new card goes first, where it can be seen.
            cards = (
                [new if card is old else card for card in self._cards]
                if old
                else [new, *self._cards]
            )
            await self._save(self._info, [card for card in cards if card])

        lexicon = (
            await self.app.waiting_for(self.app.library.lexicon()) if self._info.english else None
        )
        others = {card.key for card in self._cards if card is not old}
        self.app.open(CardDialog(self.app, old, others, lexicon, save))

    def on_rename(self, _: str) -> None:
        async def rename(title: str) -> None:
            await self._save(self._info._replace(title=title), self._cards)

        self.app.open(TitleDialog(self.app, "Rename the deck", self._info.title, rename))

    async def on_english(self, _: str) -> None:
        try:
            await self._save(self._info._replace(english=not self._info.english), self._cards)
        except StorageError as error:
            self.app.notice = not_saved(error)

    def on_copy(self, _: str) -> None:
        title = f"Copy of {self._info.title}"[:MAX_TITLE]
        ask_for_new_deck(self, "Copy the deck", title, self._cards, english=self._info.english)

    def on_delete(self, _: str) -> None:
        async def delete() -> None:
            try:
                await self.app.library.delete(self._info.id)
                self.back()
            except StorageError as error:
                self.app.notice = not_saved(error)

        text = f"“{self._info.title}” will be gone for good. A saved game goes on with other cards."
        self.app.open(Question(self.app, "Delete this deck?", text, "Delete deck", delete))

    async def on_play(self, _: str) -> None:
        await play_deck(self.app, self._info.id)

    def on_share(self, _: str) -> None:
        self.app.open(ShareDialog(self.app, self._info.title, self._cards))

    def on_print(self, _: str) -> None:
        self.app.show(PrintScreen(self, self._info.title, self._cards))

    def view(self) -> Node:
        query = self._query.strip().casefold()
        found = [index for index, text in enumerate(self._texts) if query in text]
        start = min(self._start, max(0, len(found) - 1) // PAGE * PAGE)
        count = counted(len(found), "{} card", "{} cards")
        add = self._own and button("Add card", self.on_edit, look="go", symbol="plus")
        return page(
            self._info.title,
            self._tools(),
            h.section(".panel")[
                text_field("Search cards", self.on_search, self._query, beside=add),
                pager(start, len(found), self.on_page) or h.p(".hint", role="status")[count],
                h.ul(".played")[map(self._row, found[start : start + PAGE])],
            ],
            footer=self.picked_bar(),
        )

    def _tools(self) -> Node:
        return h.div(".row.tight")[
            bool(self._cards)
            and [
                button("Play this deck", self.on_play, look="go", symbol="play"),
                button("Share", self.on_share, symbol="share-2"),
                button("Print", self.on_print, symbol="printer"),
                button("Copy", self.on_copy, symbol="copy"),
            ],
            self._own
            and [
                button("Rename", self.on_rename, symbol="pencil"),
                button("Delete", self.on_delete, symbol="trash"),
                switch("In English", self.on_english, on=self._info.english),
            ],
        ]

    def _row(self, index: int) -> Node:
        card = self._cards[index]
        return h.li(".passed")[
            h.div(".played-card")[
                h.strong(dir="auto")[card.word], h.span(dir="auto")[", ".join(card.forbidden)]
            ],
            h.div(".marks")[
                button(
                    "Pick",
                    self.on_pick,
                    index,
                    look="mark guessed",
                    symbol="check",
                    aria_label=f"Pick {card.word}",
                    aria_pressed=pressed(card.key in self.app.library.picked),
                ),
                self._own
                and button(
                    "Edit",
                    self.on_edit,
                    index,
                    look="mark",
                    symbol="pencil",
                    aria_label=f"Edit {card.word}",
                ),
            ],
        ]
