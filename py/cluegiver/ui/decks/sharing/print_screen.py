"""A deck as sheets of cards to cut out."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.library.library import Library
from cluegiver.text import _
from cluegiver.ui.common.card import card_face
from cluegiver.ui.decks.card_list import Pager
from cluegiver.ui.kit.controls import button, switch
from cluegiver.ui.kit.layouts import SubScreen, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import note

PER_SHEET = 9
# A tablet cannot lay out thousands of pages at once.
BATCH = 100 * PER_SHEET


class PrintScreen(SubScreen):
    name = "print"

    def __init__(self, parent: Screen, library: Library, title: str, cards: Sequence[Card]) -> None:
        super().__init__(parent)
        self._library, self._title, self._cards = library, title, cards
        self._pager = Pager("sheets", BATCH)
        self._with_pictures = False

    async def show_pictures(self, with_pictures: bool) -> None:
        if with_pictures:
            await self._library.load_pictures_of(self._cards)
        self._with_pictures = with_pictures

    def _sheets(self) -> Node:
        pictures = self._library.pictures
        slots = [
            h.div(".card-frame")[
                card_face(card, picture_svg=pictures.shapes_of(card) if self._with_pictures else "")
            ]
            for card in self._pager.page(self._cards)
        ]
        sheets = (slots[first : first + PER_SHEET] for first in range(0, len(slots), PER_SHEET))
        return h.div("#sheets.sheets")[(h.div(".paper")[sheet] for sheet in sheets)]

    def view(self) -> Node:
        with_pictures = self._with_pictures
        return page(
            self,
            self._title,
            h.div(".print-tools")[
                h.div(".row.spread")[
                    h.p[_("Each page has nine cards, and fits A4 or Letter paper.")],
                    switch(
                        _("With pictures"), self.show_pictures, not with_pictures, on=with_pictures
                    ),
                    button(
                        _("Print cards"),
                        self.navigator.device.print_page,
                        css_class="go",
                        icon_name="printer",
                        data_testid="primary",
                    ),
                ],
                with_pictures
                and not any(map(self._library.pictures.shapes_of, self._cards))
                and note(_("None of these words has a picture.")),
                self._pager.controls(len(self._cards)),
            ],
            self._sheets(),
        )
