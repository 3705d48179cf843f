"""The scores and the timer, above every screen of a game."""

from functools import lru_cache, partial
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.play.match import Match
from cluegiver.text import _
from cluegiver.ui.common.sides import badge, side_class
from cluegiver.ui.kit.bindings import region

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
    urgent = " urgent" if seconds <= LAST_SECONDS else ""
    return _TIMER.format(urgent=urgent, share=seconds / limit, label=label, seconds=seconds)


def score_tile(side: int, name: str, points: Node, *, won: bool = False) -> Node:
    classes = {"score": True, side_class(side): True, "won": won}
    return h.div(id=f"score-{side}", class_=classes)[badge(side, name), points]


def points(side: int, score: int) -> Markup:
    return Markup(f'<strong id="points-{side}" data-testid="score">{score}</strong>')


def live_score_tiles(match: Match[Any, Any, Any]) -> list[Node]:
    def points_now(side: int) -> str:
        return points(side, match.scores[side])

    return [
        score_tile(side, name, region(partial(points_now, side)))
        for side, name in enumerate(match.sides.labels)
    ]


def live_timer(match: Match[Any, Any, Any]) -> Node:
    limit = match.log.game.time_limit(match.state)
    return limit is not None and region(lambda: timer(match.seconds_left or 0, limit))


def score_row(match: Match[Any, Any, Any]) -> Node:
    tiles = live_score_tiles(match)
    middle = (len(tiles) + 1) // 2
    return h.div(".scores")[tiles[:middle], live_timer(match), tiles[middle:]]
