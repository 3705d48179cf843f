"""The board: a game as the whole room sees it. It is drawn from the scoreboard alone."""

import htpy as h
from htpy import Node

from cluegiver.play.clock import Clock
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import _
from cluegiver.ui.kit.fit import fit
from cluegiver.ui.kit.parts import HERE, around
from cluegiver.ui.table.bar import points, score_tile, timer
from cluegiver.ui.table.result import confetti, medal
from cluegiver.ui.table.sides import side_class, verdict

# More words than this are drawn smaller, and so is the clock.
FEW_SHOWN = 10


def giver_name(board: Scoreboard) -> str:
    if board.giver:
        return board.giver
    if board.sides.kind == "teams":
        return _("someone on {team}", team=board.sides.labels[board.side])
    return _("the clue-giver")


def board_view(board: Scoreboard, title: str, face_up: Node) -> Node:
    side = board.outcome.winners[0] if board.outcome and board.outcome.winners else board.side
    tiles = (
        score_tile(number, name, points(number, board.scores[number]))
        for number, name in enumerate(board.sides.labels)
    )
    looks = {
        "in-play": not board.outcome and len(board.scores) > 1,
        "busy": len(board.shown) > FEW_SHOWN,
    }
    return h.div(".board-frame")[
        h.div(class_=["board", side_class(side), f"sides-{len(board.scores)}", looks])[
            h.p(".board-title")[h.span[title], h.span[board.progress]],
            h.div(".board-main")[_headline(board), h.div(".face-up")[face_up]],
            h.div(".board-scores")[tiles],
        ]
    ]


def _headline(board: Scoreboard) -> Node:
    if board.outcome:
        text = verdict(board.sides, board.outcome, board.scores)
        winner = h.h1(data_testid="winner", dir="auto", style=fit(text))[text]
        return [confetti(), h.div(".board-now.over")[medal(), winner]]
    if board.sides.kind == "alone":
        return h.h1(".sr-only")[_("The tablet gives the clues")]
    name = giver_name(board)
    giver = h.span(".giver", data_testid="giver", dir="auto", style=fit(name))[name]
    sentences = {
        "handover": _("Next to give clues: {giver}", giver=HERE),
        "paused": _("Paused in the turn of {giver}", giver=HERE),
    }
    sentence = sentences.get(board.stage) or _("Clues by {giver}", giver=HERE)
    return h.div(".board-now")[
        board.time_left is not None
        and board.time_limit is not None
        and timer(Clock(board.time_left).seconds_left(0), board.time_limit),
        h.h1[around(sentence, giver, "lead")],
    ]
