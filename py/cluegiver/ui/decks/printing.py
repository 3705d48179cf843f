"""A deck as sheets of cards to cut out."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.ui.controls import button, page
from cluegiver.ui.decks.shared import pager
from cluegiver.ui.screen import Screen, SubScreen
from cluegiver.ui.taboo.card import card_face

PER_SHEET = 9
# A tablet cannot lay out thousands of pages at once.
BATCH = 100 * PER_SHEET


class PrintScreen(SubScreen):
    name = "print"

    def __init__(self, parent: Screen, title: str, cards: Sequence[Card]) -> None:
        super().__init__(parent)
        self._title, self._cards = title, cards
        self.on_page("0")

    def on_page(self, start: str) -> None:
        self._start = max(0, int(start))
        cards = self._cards[self._start : self._start + BATCH]
        # Rendered once for a batch, since every tap draws the screen again.
        self._sheets = str(
            h.div(".sheets")[
                (
                    h.div(".paper")[
                        (
                            h.div(".slot")[card_face(card)]
                            for card in cards[first : first + PER_SHEET]
                        )
                    ]
                    for first in range(0, len(cards), PER_SHEET)
                )
            ]
        )

    def on_print(self, _: str) -> None:
        self.app.device.print_page()

    def view(self) -> Node:
        return page(
            self._title,
            h.div(".print-tools")[
                h.div(".row.spread")[
                    h.p[
                        "Nine cards to a sheet. It fits A4 and Letter: choose yours when you print."
                    ],
                    button("Print cards", self.on_print, look="go", symbol="printer"),
                ],
                pager(self._start, len(self._cards), self.on_page, BATCH),
            ],
            self._sheets,
        )
