"""A game's score sheet."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.protocol import ScoreLine
from cluegiver.players.names import join_names, player_name
from cluegiver.players.sides import Sides
from cluegiver.text import _
from cluegiver.ui.common.sides import badge, emblem, side_class


def score_table(sides: Sides, score_sheet: Sequence[ScoreLine], final: int = 0) -> Node:
    """A row for each round, each giver beside their side's points. `final` is a round, or 0."""
    names = sides.labels
    many = len(names) > 3
    rounds: dict[int, list[ScoreLine]] = {}
    for line in score_sheet:
        rounds.setdefault(line.round, []).append(line)

    def cell(side: int, lines: Sequence[ScoreLine], *, total: bool) -> Node:
        named = not total and sides.kind != "alone"
        givers = (player_name(line.giver) for line in lines if line.side == side and named)
        stolen = not total and any(line.stolen and line.side != side for line in lines)
        return h.td(class_=side_class(side))[
            many and emblem(side),
            h.strong[sum(line.points[side] for line in lines)],
            h.small(dir="auto")[join_names(dict.fromkeys(givers))],
            # Translators: under a team's points in a round, if it stole one of them.
            stolen and h.small(".stolen")[_("with a steal")],
        ]

    def heading(number: int) -> str:
        if number == final:
            # Translators: the last round of Color Combo, as a row of the score sheet.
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
