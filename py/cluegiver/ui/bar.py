"""The bar above every screen of a game."""

from functools import cache

import htpy as h
from htpy import Node

from cluegiver.ui.controls import button, pressed, region
from cluegiver.ui.sides import badge, side_class


def scoreboard(names: tuple[str, ...], scores: tuple[int, ...], centerpiece: Node) -> Node:
    first, *others = (
        region(
            h.div(id=f"score-{side}", class_=["score", side_class(side)])[
                badge(side, name), h.strong(data_testid="score")[score]
            ]
        )
        for side, (name, score) in enumerate(zip(names, scores, strict=True))
    )
    return h.div(".scores")[first, centerpiece, others]


def bar(game_id: str, scores: Node, *, over: bool, can_undo: bool, sound: bool) -> Node:
    left, right = _tools(game_id, over=over, can_undo=can_undo, sound=sound)
    return h.header("#bar.bar")[left, scores, right]


@cache
def _tools(game_id: str, *, over: bool, can_undo: bool, sound: bool) -> tuple[Node, Node]:
    """Rendered once, since every tap and tick draws them again."""
    left = h.div(".tools")[
        # The result has a Home button of its own, and a name stands once on a screen.
        not over and button("Home", "home", look="tool", symbol="house"),
        button("Rules", "rules", game_id, look="tool", symbol="book-open"),
    ]
    right = h.div(".tools")[
        button(
            "Sound",
            "sound",
            look="tool",
            symbol="volume-2" if sound else "volume-x",
            aria_pressed=pressed(sound),
        ),
        button("Undo", "undo", look="tool", symbol="undo-2", disabled=not can_undo),
    ]
    return str(left), str(right)
