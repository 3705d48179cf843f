"""Typing the forbidden words of one bare card after another."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Refusal, make_card
from cluegiver.library.deck_import import Row
from cluegiver.text import _, number
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Dialog, Navigator


class WordByWordDialog(Dialog):
    """Enter keeps what is typed and goes on. An empty field skips the card."""

    def __init__(
        self, navigator: Navigator, rows: Sequence[Row], change: Callable[[Row, Card], None]
    ) -> None:
        super().__init__(navigator, rows[0].card.word)
        self._rows, self._change = rows, change
        self._place = 0
        self._words = Field("word-by-word")

    def _keep_typed_words(self) -> bool:
        """Says whether they could be kept."""
        row = self._rows[self._place]
        try:
            forbidden = make_card(row.card.word, self._words.text, row.card.language).forbidden
        except Refusal as reason:
            self._words.error = str(reason)
            return False
        if forbidden:
            self._change(row, row.card._replace(forbidden=forbidden))
        return True

    def next_word(self) -> None:
        if not self._keep_typed_words():
            return
        if self._place + 1 == len(self._rows):
            self.navigator.close()
        else:
            self._place += 1
            self.title = self._rows[self._place].card.word
            self._words.set("")
            self.navigator.device.announce(self.title)

    def dismiss(self) -> None:
        # Words that cannot be kept are pointed out once, and a second Close drops them.
        if self._words.error or self._keep_typed_words():
            self.navigator.close()

    def body(self) -> Node:
        count, meaning = len(self._rows), self._rows[self._place].card.meaning
        label = _("Done") if self._place + 1 == count else _("Next word")
        place = _("Word {number} of {total}", number=number(self._place + 1), total=number(count))
        return [
            h.p(".hint", dir="auto")[meaning],
            text_field(
                _("Forbidden words"),
                self._words,
                enter=self.next_word,
                placeholder=_("Put commas between the words"),
                enterkeyhint="next",
                autocapitalize="none",
                data_focus=True,
            ),
            error_slot(self._words.error),
            h.div(".row.spread")[
                h.p(".hint")[place],
                button(label, self.next_word, css_class="go", data_keeps_focus=True),
            ],
        ]
