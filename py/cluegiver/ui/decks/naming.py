"""Giving a deck its name and its language."""

from collections.abc import Awaitable, Callable

import htpy as h
from htpy import Node

from cluegiver.cards.language import LANGUAGES, OTHER
from cluegiver.cards.typed import tidy
from cluegiver.library.deck_names import name_error
from cluegiver.storage.store import StorageError
from cluegiver.text import _
from cluegiver.ui.decks.actions import not_saved_text
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button, drop_down, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Dialog, Navigator


def language_field(choose: Callable[[str], HandlerResult], language: str) -> Node:
    options = LANGUAGES | {OTHER: _("Another language")}
    shown = language if language in options else OTHER
    return drop_down(_("Language of the deck"), choose, options, shown)


class NameDialog(Dialog):
    """Asks for a deck's name, and stays open with it if saving fails."""

    def __init__(
        self, navigator: Navigator, title: str, name: Field, save: Callable[[str], Awaitable[None]]
    ) -> None:
        super().__init__(navigator, title)
        self._name, self._save = name, save

    def cancel(self) -> None:
        self._name.set("")
        self.navigator.close()

    async def save(self) -> None:
        name = tidy(self._name.text)
        self._name.error = name_error(name)
        if not self._name.error:
            try:
                await self._save(name)
                self.cancel()
            except StorageError as error:
                self._name.error = not_saved_text(error)

    def body(self) -> Node:
        return [
            text_field(_("Deck name"), self._name, enter=self.save, data_focus=True),
            error_slot(self._name.error),
            h.div(".row.end")[
                button(_("Cancel"), self.cancel), button(_("Save"), self.save, css_class="go")
            ],
        ]
