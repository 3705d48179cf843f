"""Cards as a list, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.pictures import Pictures
from cluegiver.text import _, number
from cluegiver.ui.common.card import picture
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button

_T = TypeVar("_T")


class Pager:
    """Steps through a long list, of which only one page is ever drawn."""

    def __init__(self, name: str, size: int = 48) -> None:
        self._name, self._size = name, size
        self.start = 0

    def turn_to(self, start: int) -> None:
        self.start = start

    def page(self, items: Sequence[_T]) -> Sequence[_T]:
        # The list may have become shorter.
        self.start = min(self.start, max(0, len(items) - 1) // self._size * self._size)
        return items[self.start : self.start + self._size]

    def controls(self, total: int, previous: str = "", more: str = "") -> Node:
        start, end = self.start, min(self.start + self._size, total)
        # Translators: which part of a long list is on show.
        place = _(
            "{first} to {last} of {total}",
            first=number(start + 1),
            last=number(end),
            total=number(total),
        )
        return (
            total > self._size
            and h.div(".row.spread.pager")[
                button(
                    previous or _("Previous"), self.turn_to, start - self._size, disabled=not start
                ),
                h.p[place],
                button(more or _("More"), self.turn_to, end, disabled=end == total),
            ]
        )

    def cards(self, items: Sequence[_T], tile: Callable[[_T], Node]) -> Node:
        tiles = [tile(each) for each in self.page(items)]
        return bool(tiles) and [
            self.controls(len(items)),
            # Each page has an id of its own, and so begins at its top.
            h.ul(
                ".scroll.card-list",
                id=f"{self._name}-{self.start}",
                tabindex=0,
                aria_label=_("Cards"),
            )[tiles],
        ]


def card_tile(card: Card, pictures: Pictures, remark: str, *controls: Node) -> Node:
    shapes = pictures.of(card)
    return h.li(".card-tile")[
        shapes and picture(shapes),
        h.div(".card-text")[
            h.strong(dir="auto", lang=card.language)[card.word],
            h.p(dir="auto", lang=card.language)[", ".join(card.forbidden)]
            if card.forbidden
            else h.p(".card-bare")[_("No forbidden words")],
            remark and h.small(dir="auto")[remark],
        ],
        controls,
    ]


def edit_button(card: Card, edit: Callable[[_T], HandlerResult], value: _T) -> Node:
    return button(
        _("Edit {word}", word=card.word), edit, value, css_class="bare", icon_name="pencil"
    )
