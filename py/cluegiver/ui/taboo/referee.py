"""Settling "was that allowed?" from the review."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.referee import Lexicon, Ruling, judge
from cluegiver.games.taboo.state import Mark, Played
from cluegiver.ui.app import App
from cluegiver.ui.controls import button, text_field
from cluegiver.ui.screen import Dialog

_HEADINGS = {"foul": "Foul", "close": "Close: the table decides", "fine": "Fine"}


class RefereeDialog(Dialog):
    def __init__(
        self, app: App, played: Played, lexicon: Lexicon | None, remark: Callable[[Mark], object]
    ) -> None:
        super().__init__(app, "Was that allowed?")
        self._card: Card = played.card
        self._mark = played.mark
        self._lexicon = lexicon
        self._remark = remark
        self._clue = ""
        self._ruling: Ruling | None = None

    def on_clue(self, text: str) -> None:
        self._clue = text
        words = (self._card.word, *self._card.forbidden)
        self._ruling = judge(words, text, self._lexicon) if text.strip() else None

    def on_mark(self, mark: str) -> None:
        self._remark(Mark(mark))
        self.app.dialog = None

    def body(self) -> Node:
        ruling = self._ruling
        return [
            h.p(dir="auto")[h.strong[self._card.word], " ", ", ".join(self._card.forbidden)],
            text_field("What was said", self.on_clue, self._clue, data_focus=True),
            h.div(class_=["ruling", ruling and f"ruled-{ruling.verdict}"], role="status")[
                [h.strong[_HEADINGS[ruling.verdict]], h.p[ruling.reason]]
                if ruling
                else h.p["Type the clue, and the referee checks it against every word on the card."]
            ],
            h.div(".row.end")[
                self._mark is not Mark.GUESSED
                and button("Mark as guessed", self.on_mark, Mark.GUESSED.value, symbol="check"),
                self._mark is not Mark.TABOO
                and button(
                    "Mark as taboo", self.on_mark, Mark.TABOO.value, look="danger", symbol="ban"
                ),
            ],
        ]
