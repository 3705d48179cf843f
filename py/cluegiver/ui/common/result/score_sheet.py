"""A game's score sheet, as a chart and as a table."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.protocol import ScoreLine, totals
from cluegiver.players.names import player_name
from cluegiver.players.sides import Sides
from cluegiver.text import _
from cluegiver.ui.common.sides import badge, emblem, side_class

_WIDTH, _HEIGHT, _MARGIN = 400, 130, 6
_LINE, _GROUP, _TRACE, _DOT = map(h.Element, ("line", "g", "polyline", "circle"))


def chart(sides: Sides, score_sheet: Sequence[ScoreLine]) -> Node:
    """Each side's running total, turn by turn."""
    names, points = sides.labels, [line.points for line in score_sheet]
    running = [totals(len(names), points[:turns]) for turns in range(len(score_sheet) + 1)]
    # Even, so that the middle of the scale is a whole number.
    top = max(2, *(total + total % 2 for total in running[-1]))
    scale = (top, top // 2, 0)

    def height(total: int) -> int:
        return _HEIGHT - _MARGIN - total * (_HEIGHT - 2 * _MARGIN) // top

    def trace(side: int) -> Node:
        spots = [
            (
                _MARGIN + turn * (_WIDTH - 2 * _MARGIN) // max(1, len(score_sheet)),
                height(scores[side]),
            )
            for turn, scores in enumerate(running)
        ]
        return _GROUP(class_=side_class(side))[
            _TRACE(points=" ".join(f"{x},{y}" for x, y in spots)),
            _DOT(cx=spots[-1][0], cy=spots[-1][1], r=5),
        ]

    spoken = "; ".join(
        f"{name}: {', '.join(str(total[side]) for total in running[1:])}"
        for side, name in enumerate(names)
    )
    return h.figure(".chart")[
        h.ol(".scale", aria_hidden="true")[(h.li[total] for total in scale)],
        h.svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=spoken)[
            (_LINE(x2=_WIDTH, y1=height(total), y2=height(total)) for total in scale),
            map(trace, range(len(names))),
        ],
        h.figcaption[
            h.span[_("Score by turn, 1 to {turns}", turns=len(score_sheet))],
            len(names) > 1 and (badge(side, name) for side, name in enumerate(names)),
        ],
    ]


def score_table(sides: Sides, score_sheet: Sequence[ScoreLine], final: int = 0) -> Node:
    """A row for each round, each giver beside their side's points. `final` is a round, or 0."""
    names = sides.labels
    many = len(names) > 3
    rounds: dict[int, list[ScoreLine]] = {}
    for line in score_sheet:
        rounds.setdefault(line.round, []).append(line)

    def cell(side: int, lines: Sequence[ScoreLine], *, total: bool) -> Node:
        named = not total and sides.kind != "alone"
        givers = [h.bdi[player_name(line.giver)] for line in lines if line.side == side and named]
        stolen = not total and any(line.stolen and line.side != side for line in lines)
        return h.td(class_=side_class(side))[
            many and emblem(side),
            h.strong[sum(line.points[side] for line in lines)],
            h.small[givers],
            stolen and h.small(".stolen")[_("with a steal")],
        ]

    def heading(number: int) -> str:
        if number == final:
            return _("Final")
        return _("Round {n}", n=number) if many else str(number)

    def row(title: str, lines: Sequence[ScoreLine], *, total: bool = False) -> Node:
        return h.tr[
            h.th(scope="row")[title],
            (cell(side, lines, total=total) for side in range(len(names))),
        ]

    return h.table(class_=["score-sheet", {"many": many}])[
        h.thead[
            h.tr[
                h.th(scope="col")[_("Round")],
                (h.th(scope="col")[badge(side, name)] for side, name in enumerate(names)),
            ]
        ],
        h.tbody[(row(heading(number), lines) for number, lines in rounds.items())],
        h.tfoot[row(_("Total"), score_sheet, total=True)],
    ]
