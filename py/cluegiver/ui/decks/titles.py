"""Naming a deck."""

from collections.abc import Awaitable, Callable
from itertools import count

import htpy as h
from htpy import Node

from cluegiver.cards.typed import name_key, tidy
from cluegiver.library.library import Library
from cluegiver.storage.store import StorageError
from cluegiver.text import _
from cluegiver.ui.decks.desk import not_saved
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Dialog, Navigator

MAX_TITLE = 60


def title_problem(title: str) -> str:
    if not title:
        return _("Give the deck a name.")
    if len(title) > MAX_TITLE:
        return _("A deck’s name can have {limit} letters.", limit=MAX_TITLE)
    return ""


def shortened(title: str) -> str:
    # A link or a file's name may be of any length, and hold half a character.
    return tidy(title[: 4 * MAX_TITLE].encode(errors="ignore").decode())[:MAX_TITLE].strip()


def unused(title: str, library: Library) -> str:
    """The title, with a number if a deck has it already."""
    taken = {name_key(deck.title) for deck in library.own.values()}
    if name_key(title) not in taken:
        return title
    numbered = (f"{title[: MAX_TITLE - 1 - len(str(n))].strip()} {n}" for n in count(2))
    return next(each for each in numbered if name_key(each) not in taken)


class TitleDialog(Dialog):
    """Asks for a deck's name, and stays open with it if saving fails."""

    def __init__(
        self,
        navigator: Navigator,
        heading: str,
        name: Field,
        save: Callable[[str], Awaitable[None]],
    ) -> None:
        super().__init__(navigator, heading)
        self._name, self._save = name, save
        self._error = ""

    def typing(self) -> None:
        self._error = ""

    def cancel(self) -> None:
        self._name.set("")
        self.navigator.close()

    async def save(self) -> None:
        title = tidy(self._name.text)
        self._error = title_problem(title)
        if not self._error:
            try:
                await self._save(title)
                self.cancel()
            except StorageError as error:
                self._error = not_saved(error)

    def body(self) -> Node:
        return [
            text_field(_("Deck name"), self._name, self.typing, enter=self.save, data_focus=True),
            error_slot(self._error),
            h.div(".row.end")[
                button(_("Cancel"), self.cancel), button(_("Save"), self.save, css_class="go")
            ],
        ]
