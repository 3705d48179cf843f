"""Our words: guests add cards, and none sees what the others typed."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.library.our_words import (
    MAX_WORDS,
    WordsError,
    add_words,
    parse_words,
    playable_word_count,
    start_new_list,
)
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, error_slot
from cluegiver.ui.kit.navigator import Dialog
from cluegiver.ui.kit.parts import note


class OurWords:
    """The form for Our words. It calls `changed` when the chosen decks or their cards change."""

    def __init__(self, services: Services, changed: Callable[[], Task]) -> None:
        self._navigator, self._library = services.navigator, services.library
        self._changed = changed
        # No draft is kept: after a reload the next guest would read it.
        self._field = Field("our-words")
        # Taken out of the field, and not yet in the deck.
        self._pending: list[str] = []
        self.error = self._thanks = ""

    @property
    def has_words_to_add(self) -> bool:
        """Whether there are words that `add` would add."""
        return bool(self._pending or self._field.text.strip())

    def clear_messages(self) -> None:
        self.error = self._thanks = ""

    async def add(self) -> None:
        """Adds the typed words. When it returns, words from earlier calls are in the deck too."""
        deck = self._library.own.get(self._library.choice.our_words)
        try:
            words = parse_words(self._field.text, MAX_WORDS - (deck.size if deck else 0))
        except WordsError as error:
            self.error = str(error)
            return
        if words:
            self._field.set("")
            self._pending = [*self._pending, *words]
            self._thanks = ngettext(
                "{n} word added. Who’s next?", "{n} words added. Who’s next?", len(words)
            )
        if not (pending := self._pending):
            return
        self._navigator.draw()
        if not await add_words(pending, self._library):
            self._navigator.notice = _(
                "Your words could not be saved. You can play them until you close this page."
            )
        if self._pending is pending:
            self._pending = []
        await self._changed()

    def add_before_hiding(self) -> None:
        """Adds any typed words as the form is hidden, so that the next guest cannot read them."""
        if self._field.text.strip():
            self._navigator.run(self.add())

    def ask_for_new_list(self) -> None:
        text = _("Everyone’s words will be taken out of the game. You can find them under Decks.")
        answer = _("Take them out"), self._start_new_list
        ConfirmDialog(self._navigator, _("Start a new list?"), text, answer).show()

    async def _start_new_list(self) -> None:
        start_new_list(self._library)
        self._thanks = ""
        await self._changed()

    def subtitle(self) -> str:
        if count := playable_word_count(self._library):
            return ngettext(
                "{n} of your words is in the game.", "{n} of your words are in the game.", count
            )
        return _("Add your own words, names and jokes.")

    def form(self) -> Node:
        return [
            text_field(_("Words, one on each line"), self._field, self.clear_messages, rows=4),
            error_slot(self.error),
            h.div(".row.tight")[
                button(_("Add to the game"), self.add, css_class="go", icon_name="plus")
            ],
            h.div(role="status")[
                note(self._thanks, "check")
                if self._thanks
                else h.p(".hint")[_("Your words stay secret until they come up in the game.")]
            ],
        ]

    def view(self) -> Node:
        has_list = self._library.choice.our_words in self._library.own
        return [
            self.form(),
            has_list
            and h.div(".row.end")[
                button(_("Start a new list"), self.ask_for_new_list, css_class="quiet")
            ],
        ]


class OurWordsDialog(Dialog):
    """For a latecomer, between two turns."""

    def __init__(self, services: Services, changed: Callable[[], Task]) -> None:
        super().__init__(services.navigator, _("Our words"))
        self._words = OurWords(services, changed)

    async def dismiss(self) -> None:
        await self._words.add()
        if not self._words.error and self.navigator.dialog is self:
            self.navigator.close()

    def body(self) -> Node:
        return h.div(".scroll.form")[h.p[self._words.subtitle()], self._words.form()]


def our_words_button(services: Services, changed: Callable[[], Task]) -> Node:
    """For the hand-over of a game that has the guests' words."""
    if not playable_word_count(services.library):
        return None
    dialog = OurWordsDialog(services, changed)
    return button(_("Our words"), dialog.show, css_class="quiet", icon_name="plus")
