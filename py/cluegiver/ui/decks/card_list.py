"""Cards as a list, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from cluegiver.cards.card import Card
from cluegiver.text import _, number
from cluegiver.ui.common.card import picture
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button

_T = TypeVar("_T")
_Values = TypeVarTuple("_Values")


class Pager:
    """Steps through a long list, of which only one page is ever drawn."""

    def __init__(self, name: str, size: int = 48) -> None:
        self._name, self._size = name, size
        self._wanted_start = self._revision = 0

    def turn_to(self, start: int) -> None:
        self._wanted_start = start
        self._revision += 1

    def _page_start(self, total: int) -> int:
        # The list may have become shorter.
        return min(self._wanted_start, max(0, total - 1) // self._size * self._size)

    def page(self, items: Sequence[_T]) -> Sequence[_T]:
        start = self._page_start(len(items))
        return items[start : start + self._size]

    def controls(self, total: int, previous: str = "", more: str = "") -> Node:
        if total <= self._size:
            return None
        start = self._page_start(total)
        end = min(start + self._size, total)
        # Translators: which part of a long list is shown.
        place = _(
            "{first} to {last} of {total}",
            first=number(start + 1),
            last=number(end),
            total=number(total),
        )
        return h.div(".row.spread.pager")[
            button(previous or _("Previous"), self.turn_to, start - self._size, disabled=not start),
            h.p[place],
            button(more or _("More"), self.turn_to, end, disabled=end == total),
        ]

    def cards_view(
        self, items: Sequence[_T], tile: Callable[[_T], Node], css_class: str = ""
    ) -> Node:
        return bool(items) and [
            self.controls(len(items)),
            # Each page and each search has an id of its own, and so begins at its top.
            h.ul(
                class_=["scroll", "card-list", css_class],
                id=f"{self._name}-{self._revision}",
                tabindex=0,
                aria_label=_("Cards"),
            )[map(tile, self.page(items))],
        ]


def card_tile(card: Card, *controls: Node, picture_svg: str = "", remark: str = "") -> Node:
    """Its text is built as a string for speed, since a page of tiles is drawn at every key."""
    words = f'dir="auto" lang="{escape(card.language)}" translate="no"'
    text = f"<strong {words}>{escape(card.word)}</strong>"
    if card.forbidden:
        text += f"<p {words}>{escape(', '.join(card.forbidden))}</p>"
    else:
        text += f'<p class="card-bare">{escape(_("No forbidden words"))}</p>'
    if card.meaning:
        text += f'<p class="card-meaning" dir="auto" translate="no">{escape(card.meaning)}</p>'
    if remark:
        text += f'<small dir="auto">{escape(remark)}</small>'
    return h.li(".card-tile")[
        picture_svg and picture(picture_svg),
        Markup(f'<div class="card-text">{text}</div>'),
        controls,
    ]


def edit_button(card: Card, edit: Callable[[*_Values], HandlerResult], *values: *_Values) -> Node:
    return button(
        _("Edit {word}", word=card.word), edit, *values, css_class="icon-only", icon_name="pencil"
    )
