"""How the sides of a game are marked."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.players.sides import Sides
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import Icon, icon
from cluegiver.ui.kit.parts import with_element

# A shape for each side, so that color is never the only sign.
_EMBLEMS: tuple[Icon, ...] = ("moon", "star", "sun", "heart", "zap", "diamond")


def side_class(side: int) -> str:
    return f"side-{side}"


def emblem(side: int) -> Node:
    return icon(_EMBLEMS[side])


@lru_cache(maxsize=64)
def badge(side: int, name: str) -> Markup:
    label = h.bdi(style=fit_style(name))[name]
    return Markup(h.span(class_=["badge", side_class(side)])[emblem(side), label])


def sentence_with_giver(sentence: str, name: str) -> Node:
    """A sentence with the giver's name, large, in the place of `ELEMENT`."""
    label = h.span(".giver", data_testid="giver", dir="auto", style=fit_style(name))[name]
    return with_element(sentence, label, "around-name")


def turn_points(sides: Sides, points: tuple[int, ...], playing: int) -> Node:
    """What one turn was worth to the side that played it, and to any other."""
    return h.ul(".turn-points")[
        (
            h.li(class_=side_class(side))[
                h.strong[f"+{won}"], len(points) > 1 and badge(side, name)
            ]
            for side, (name, won) in enumerate(zip(sides.labels, points, strict=True))
            if won or side == playing or len(points) < 3
        )
    ]


def spoken_scores(sides: Sides, scores: tuple[int, ...]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(sides.labels, scores, strict=True))
