"""The scores and the timer, above every screen of a game."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.play.players import Sides
from cluegiver.text import _
from cluegiver.ui.kit.parts import region
from cluegiver.ui.table.sides import badge, side_class

LAST_SECONDS = 10

_TIMER = Markup(
    '<div id="timer" class="timer{urgent}" style="--left:{share:.3f}" role="timer" '
    'aria-label="{label}"><svg viewBox="0 0 100 100" aria-hidden="true">'
    '<circle cx="50" cy="50" r="44"/><circle cx="50" cy="50" r="44" pathLength="1"/></svg>'
    '<strong data-testid="timer">{seconds}</strong></div>'
)


def timer(seconds: int, limit: int) -> Markup:
    return _timer(seconds, limit, _("Seconds left"))


@lru_cache(maxsize=2)
def _timer(seconds: int, limit: int, label: str) -> Markup:
    urgent = " urgent" * (seconds <= LAST_SECONDS)
    return _TIMER.format(urgent=urgent, share=seconds / limit, label=label, seconds=seconds)


@lru_cache(maxsize=16)
def score_tile(side: int, name: str, score: int) -> Markup:
    return Markup(
        h.div(id=f"score-{side}", class_=["score", side_class(side)])[
            badge(side, name), h.strong(data_testid="score")[score]
        ]
    )


def score_row(sides: Sides, scores: tuple[int, ...], centerpiece: Markup | None) -> Node:
    tiles = [
        region(score_tile(side, name, score))
        for side, (name, score) in enumerate(zip(sides.labels, scores, strict=True))
    ]
    middle = (len(tiles) + 1) // 2
    return h.div(".scores")[tiles[:middle], centerpiece and region(centerpiece), tiles[middle:]]
