"""The HTML of color cards. Each shows its name, so the game can be played without color vision."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.text import _
from cluegiver.ui.color_combo.color_names import color_name
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon


def color_class(color: str) -> str:
    return f"paint c-{color.lower()}"


def _card(color: str, *, secret: bool) -> Node:
    name = color_name(color)
    return h.div(
        class_=["color-card", color_class(color)],
        style=fit_style(name),
        data_testid="secret" if secret else None,
    )[h.span[name]]


def hand(colors: Sequence[str], *, face_down: int = 0, secret: bool = False) -> Node:
    back = h.div(".color-card.down", role="img", aria_label=_("A hidden card"))[icon("moon")]
    return h.div(class_=f"hand of-{len(colors) + face_down}")[
        (_card(color, secret=secret) for color in colors), [back] * face_down
    ]


def chips(colors: Iterable[str]) -> Node:
    return [
        h.span(class_=["color-chip", color_class(color)])[color_name(color)] for color in colors
    ]


def color_reference(deck: ColorDeck) -> Node:
    """The list of colors and their counts, for the screens that have no color buttons."""
    return h.ul(".reference", aria_label=_("The colors, and how many cards show each"))[
        (
            h.li(class_=color_class(color))[color_name(color), " ", h.small[f"×{copies}"]]
            for color, copies in deck
        )
    ]


def with_color_reference(section: Node, deck: ColorDeck) -> Node:
    return h.div(".with-reference")[section, color_reference(deck)]
