"""How the sides of a game are marked."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.games.protocol import Outcome
from cluegiver.players.names import join_names
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import Icon, icon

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


def giver_label(name: str) -> Node:
    return h.span(".giver", data_testid="giver", dir="auto", style=fit_style(name))[name]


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


def winner_text(sides: Sides, outcome: Outcome, scores: tuple[int, ...]) -> str:
    if not sides.compete and not scores[0]:
        return _("No points this time")
    if sides.kind == "alone":
        return ngettext("{n} point!", "{n} points!", scores[0])
    if not outcome.winners and sides.compete:
        return _("Nobody wins")
    if not outcome.winners:
        # Translators: the shared score of players who are all on one team.
        return ngettext("{n} point together!", "{n} points together!", scores[0])
    if len(outcome.winners) > 1 and not any(scores):
        return _("Nobody scored")
    *others, last = (sides.labels[side] for side in outcome.winners)
    # A team's name is often a plural, which no verb can be sure to agree with.
    if not others and sides.kind == "teams" and sides.names[outcome.winners[0]]:
        return _("Victory for {team}!", team=last)
    if not others:
        return _("{name} wins!", name=last)
    return _("{names} and {last} share the win!", names=join_names(others), last=last)


def has_trophy(sides: Sides, outcome: Outcome, scores: tuple[int, ...]) -> bool:
    return any(scores) and bool(outcome.winners or not sides.compete)
