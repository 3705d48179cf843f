"""Color cards, drawn. Each carries its name, so the game plays in grayscale."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.ui.icons import icon


def paint(color: str) -> str:
    return f"paint c-{color.lower()}"


def color_card(color: str, *, secret: bool = False) -> Node:
    return h.div(class_=["color-card", paint(color)], data_testid="secret" if secret else None)[
        h.span[color]
    ]


def face_down() -> Node:
    return h.div(".color-card.down", role="img", aria_label="A hidden card")[icon("moon")]


def hand(colors: Iterable[str], *, secret: bool = False) -> Node:
    return h.div(".hand")[(color_card(color, secret=secret) for color in colors)]


def chips(colors: Iterable[str]) -> Node:
    return [h.span(class_=["color-chip", paint(color)])[color] for color in colors]


def reference(deck: ColorDeck) -> Node:
    """The box's reference card, for the screens on which it is not the keyboard."""
    return h.ul(".reference", aria_label="The colors, and how many cards show each")[
        (h.li(class_=paint(color))[color, " ", h.small[f"×{copies}"]] for color, copies in deck)
    ]
