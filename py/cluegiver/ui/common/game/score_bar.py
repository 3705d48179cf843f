"""The scores and the timer, above every screen of a game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from cluegiver.play.match import Match
from cluegiver.players.sides import Sides
from cluegiver.text import _
from cluegiver.ui.common.sides import badge, side_class
from cluegiver.ui.kit.bindings import region

LAST_SECONDS = 10


def timer(seconds: int, limit: int) -> Markup:
    """Built as a string for speed, as are the points, since they are drawn at every tap."""
    urgent = " urgent" if seconds <= LAST_SECONDS else ""
    return Markup(
        f'<div id="timer" class="timer{urgent}" style="--left:{seconds / limit:.3f}" role="timer" '
        f'aria-label="{escape(_("Seconds left"))}"><svg viewBox="0 0 100 100" aria-hidden="true">'
        '<circle cx="50" cy="50" r="44"/><circle cx="50" cy="50" r="44" pathLength="1"/></svg>'
        f'<strong data-testid="timer">{seconds}</strong></div>'
    )


def _points_html(side: int, score: int) -> Markup:
    return Markup(f'<strong id="points-{side}" data-testid="score">{score}</strong>')


def _tile(side: int, name: str, points: Node, *, won: bool = False) -> Node:
    classes = {"score": True, side_class(side): True, "won": won}
    return h.div(id=f"score-{side}", class_=classes)[badge(side, name), points]


def score_tiles(sides: Sides, scores: Sequence[int], winners: Sequence[int] = ()) -> Node:
    return (
        _tile(side, name, _points_html(side, scores[side]), won=side in winners)
        for side, name in enumerate(sides.labels)
    )


def live_score_tiles(match: Match[Any, Any]) -> list[Node]:
    def points_now(side: int) -> str:
        return _points_html(side, match.scores[side])

    return [
        _tile(side, name, region(partial(points_now, side)))
        for side, name in enumerate(match.sides.labels)
    ]


def live_timer(match: Match[Any, Any]) -> Node:
    limit = match.log.game.time_limit(match.state)
    return limit is not None and region(lambda: timer(match.seconds_left or 0, limit))


def score_row(match: Match[Any, Any]) -> Node:
    tiles = live_score_tiles(match)
    middle = (len(tiles) + 1) // 2
    return h.div(".scores")[tiles[:middle], live_timer(match), tiles[middle:]]
