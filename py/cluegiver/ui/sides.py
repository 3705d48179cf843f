"""How the sides of a game are named and colored."""

from functools import lru_cache

import htpy as h
from htpy import Node

from cluegiver.ui.icons import Icon, icon

TEAM_NAMES = ("Team A", "Team B")
TOGETHER = ("Together",)
# A shape for each side, so that color is never the only sign.
_EMBLEMS: tuple[Icon, ...] = ("moon", "star", "sun")


def side_class(side: int) -> str:
    return f"side-{side}"


@lru_cache(maxsize=64)
def badge(side: int, name: str) -> Node:
    return str(h.span(class_=["badge", side_class(side)])[icon(_EMBLEMS[side]), h.bdi[name]])


def gains(names: tuple[str, ...], points: tuple[int, ...]) -> Node:
    """What one turn was worth to each side."""
    return h.ul(".gains")[
        (
            h.li(class_=side_class(side))[h.strong[f"+{won}"], badge(side, names[side])]
            for side, won in enumerate(points)
        )
    ]


def spoken_scores(names: tuple[str, ...], scores: tuple[int, ...]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))
