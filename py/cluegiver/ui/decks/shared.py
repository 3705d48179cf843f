"""What the deck screens have in common."""

from collections.abc import Awaitable, Callable

import htpy as h
from htpy import Node

from cluegiver.play.store import StorageError, StorageFull
from cluegiver.ui.app import App
from cluegiver.ui.controls import Handler, button, problem, text_field
from cluegiver.ui.screen import Dialog

MAX_TITLE = 60
PAGE = 40


def not_saved(error: StorageError) -> str:
    if isinstance(error, StorageFull):
        return "This device's storage is full, so nothing was saved. Your decks are as they were."
    return "This browser blocks storage, so nothing was saved. Your decks are as they were."


def title_problem(title: str) -> str:
    if not title.strip():
        return "Give the deck a name."
    return f"A deck's name can have {MAX_TITLE} letters." if len(title.strip()) > MAX_TITLE else ""


def pager(start: int, total: int, handler: Handler, size: int = PAGE) -> Node:
    """Steps through a long list, of which only one page is ever drawn."""
    return (
        total > size
        and h.div(".row.spread.pager")[
            button("Previous", handler, start - size, disabled=start <= 0),
            h.p[f"{start + 1:,} to {min(start + size, total):,} of {total:,}"],
            button("More", handler, start + size, disabled=start + size >= total),
        ]
    )


class TitleDialog(Dialog):
    """Asks for a deck's name, and stays open with it if saving fails."""

    def __init__(
        self, app: App, heading: str, title: str, save: Callable[[str], Awaitable[None]]
    ) -> None:
        super().__init__(app, heading)
        self._title, self._save = title, save
        self._refusal = ""

    def on_title(self, text: str) -> None:
        self._title, self._refusal = text, ""

    async def on_save(self, _: str) -> None:
        self._refusal = title_problem(self._title)
        if not self._refusal:
            try:
                await self.app.exclusively(self._save(" ".join(self._title.split())))
            except StorageError as error:
                self._refusal = not_saved(error)

    def body(self) -> Node:
        return [
            text_field(
                "Deck name", self.on_title, self._title, enter=self.on_save, data_focus=True
            ),
            problem(self._refusal),
            h.div(".row.end")[button("Cancel", "close"), button("Save", self.on_save, look="go")],
        ]
