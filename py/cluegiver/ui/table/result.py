"""The end of a game."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.protocol import Line, Outcome
from cluegiver.play.players import Sides, label
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.fit import fit
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import scroller
from cluegiver.ui.table.sheet import chart
from cluegiver.ui.table.sides import side_class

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
    sheet: Sequence[Line],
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
            h.h1(data_testid="winner", dir="auto", style=fit(headline))[headline],
            h.p(".instruction")[_("The game was ended early.") if outcome.early else subline],
            sides.kind != "alone" and _best_giver(sheet, final),
            look="laurels",
        ),
        scroller(
            _("Score sheet"), bool(sheet) and chart(sides, sheet), details, look="panel details"
        ),
        h.div(".row.actions")[actions],
    ]


def _best_giver(sheet: Sequence[Line], final: int) -> Node:
    """By points a turn, since some give more often than others, and with the final undoubled."""
    won: dict[int, list[int]] = {}
    for line in sheet:
        points = line.points[line.side] // (2 if final and line.round == final else 1)
        won.setdefault(line.giver.id, []).append(points)
    means = {number: sum(points) / len(points) for number, points in won.items()}
    top = max(means.values(), default=0)
    if not top:
        return None
    best = {line.giver.id: label(line.giver) for line in sheet if means[line.giver.id] == top}
    text = ngettext(
        "Best clue-giver: {names}",
        "Best clue-givers: {names}",
        len(best),
        names=", ".join(best.values()),
    )
    return h.p(".best-giver")[icon("award"), h.span[text]]


def against_record(score: int, record: int | None, *, forewarned: bool = False) -> str:
    """How a shared score compares with the best before it."""
    if forewarned:
        # Translators: after a game in which Undo was used, or missed cards were played again.
        return _("You had seen some answers or clues already, so this game sets no best.")
    if record is None:
        return _("That is the score to beat next time.")
    if score > record:
        return _("A new best! The score to beat was {record}.", record=record)
    return _("The score to beat is still {record}.", record=record)
