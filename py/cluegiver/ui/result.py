"""The end of a game."""

import htpy as h
from htpy import Node

from cluegiver.games.protocol import Line, totals
from cluegiver.play.roster import label
from cluegiver.ui.controls import button, primary
from cluegiver.ui.icons import icon
from cluegiver.ui.sides import badge, side_class

_WIDTH, _HEIGHT, _MARGIN = 400, 150, 14
_CONFETTI = 28


def verdict(names: tuple[str, ...], winners: tuple[int, ...]) -> str:
    if len(winners) == 1:
        return f"{names[winners[0]]} wins!"
    *others, last = (names[side] for side in winners)
    return f"{', '.join(others)} and {last} share the win!"


def result(
    *,
    headline: str,
    subline: str,
    side: int,
    names: tuple[str, ...],
    sheet: list[Line],
    details: Node,
) -> Node:
    return h.section(class_=["result", side_class(side)])[
        h.div(".confetti", aria_hidden="true")[
            (h.i(style=f"--x:{n * 37 % 100};--d:{n * 7 % 11}") for n in range(_CONFETTI))
        ],
        h.div(".laurels")[
            h.span(".medal")[icon("trophy")],
            h.h1(data_testid="winner", dir="auto")[headline],
            h.p(".instruction")[subline],
            chart(names, sheet),
        ],
        h.div(".panel.scroll.details", tabindex=0, role="region", aria_label="Score sheet")[
            details
        ],
        h.div(".row.actions")[
            button("Home", "home", symbol="house"),
            primary("Rematch", "rematch", symbol="rotate-ccw"),
        ],
    ]


def chart(names: tuple[str, ...], sheet: list[Line]) -> Node:
    """Each side's running total, turn by turn."""
    points = [line.points for line in sheet]
    running = [totals(len(names), points[:turns]) for turns in range(len(sheet) + 1)]
    top = max(1, *running[-1])

    def spot(turn: int, side: int) -> tuple[int, int]:
        x = _MARGIN + turn * (_WIDTH - 2 * _MARGIN) // max(1, len(sheet))
        return x, _HEIGHT - _MARGIN - running[turn][side] * (_HEIGHT - 2 * _MARGIN) // top

    def trace(side: int) -> Node:
        spots = [spot(turn, side) for turn in range(len(running))]
        return h.Element("g")(class_=side_class(side))[
            h.Element("polyline")(points=" ".join(f"{x},{y}" for x, y in spots)),
            (h.Element("circle")(cx=x, cy=y, r=4) for x, y in spots[1:]),
        ]

    spoken = "; ".join(
        f"{name}: {', '.join(str(total[side]) for total in running[1:])}"
        for side, name in enumerate(names)
    )
    return h.figure(".chart")[
        h.svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=f"By turn. {spoken}")[
            map(trace, range(len(names)))
        ],
        h.figcaption["Score by turn", (badge(side, name) for side, name in enumerate(names))],
    ]


def sheet_table(names: tuple[str, ...], sheet: list[Line], final: int) -> Node:
    """The score sheet, a row for each round. `final` is the round of that name, or 0."""
    rounds: dict[int, list[Line]] = {}
    for line in sheet:
        rounds.setdefault(line.round, []).append(line)

    def row(heading: str, givers: str, lines: list[Line]) -> Node:
        won = totals(len(names), [line.points for line in lines])
        return h.tr[
            h.th(scope="row")[heading],
            h.td(".hint", dir="auto")[givers],
            (h.td(class_=side_class(side))[points] for side, points in enumerate(won)),
        ]

    return h.table(".score-sheet")[
        h.thead[
            h.tr[
                h.th(scope="col")["Round"],
                h.th(scope="col")["Clues by"],
                (h.th(scope="col")[badge(side, name)] for side, name in enumerate(names)),
            ]
        ],
        h.tbody[
            (
                row(
                    "Final" if number == final else str(number),
                    ", ".join(label(line.giver) for line in lines),
                    lines,
                )
                for number, lines in rounds.items()
            )
        ],
        h.tfoot[row("Total", "", sheet)],
    ]


def against_record(score: int, record: int | None) -> str:
    """How a shared score compares with the best before it."""
    if record is None:
        return "That is the score to beat next time."
    if score > record:
        return f"A new best! The score to beat was {record}."
    return f"The score to beat is still {record}."
