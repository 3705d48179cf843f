"""The end of a game."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.protocol import Outcome, ScoreLine
from cluegiver.players.names import player_name
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.common.result.score_sheet import chart
from cluegiver.ui.common.sides import side_class
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import scroller

_CONFETTI = 28


def confetti() -> Node:
    return h.div(".confetti", aria_hidden="true")[
        (h.i(style=f"--x:{n * 37 % 100};--d:{n * 7 % 11}") for n in range(_CONFETTI))
    ]


def medal() -> Node:
    return h.span(".medal")[icon("trophy")]


def result(
    *,
    headline: str,
    subline: str,
    sides: Sides,
    outcome: Outcome,
    score_sheet: Sequence[ScoreLine],
    details: Node,
    actions: Node,
    final: int = 0,
) -> Node:
    """`final` is the round whose points are doubled, or 0."""
    return h.section(class_=["result", side_class(next(iter(outcome.winners), 0))])[
        confetti(),
        scroller(
            _("Result"),
            medal(),
            h.h1(data_testid="winner", dir="auto", style=fit_style(headline))[headline],
            h.p(".instruction")[_("The game was ended early.") if outcome.early else subline],
            sides.kind != "alone" and _best_giver(score_sheet, final),
            css_class="winner-panel",
        ),
        scroller(
            _("Score sheet"),
            bool(score_sheet) and chart(sides, score_sheet),
            details,
            css_class="panel details",
        ),
        h.div(".row.actions")[actions],
    ]


def _best_giver(score_sheet: Sequence[ScoreLine], final: int) -> Node:
    """By points a turn, since some give more often than others, and with the final undoubled."""
    won: dict[int, list[int]] = {}
    for line in score_sheet:
        points = line.points[line.side] // (2 if final and line.round == final else 1)
        won.setdefault(line.giver.id, []).append(points)
    means = {number: sum(points) / len(points) for number, points in won.items()}
    top = max(means.values(), default=0)
    if not top:
        return None
    best = {
        line.giver.id: player_name(line.giver)
        for line in score_sheet
        if means[line.giver.id] == top
    }
    text = ngettext(
        "Best clue-giver: {names}",
        "Best clue-givers: {names}",
        len(best),
        names=", ".join(best.values()),
    )
    return h.p(".best-giver")[icon("award"), h.span[text]]


def high_score_text(score: int, record: int | None, *, saw_answers: bool = False) -> str:
    """How a shared score compares with the best before it."""
    if saw_answers:
        # Translators: after a game in which Undo was used, or missed cards were played again.
        return _("You had seen some answers or clues already, so this game sets no best.")
    if record is None:
        return _("That is the score to beat next time.")
    if score > record:
        return _("A new best! The score to beat was {record}.", record=record)
    return _("The score to beat is still {record}.", record=record)
