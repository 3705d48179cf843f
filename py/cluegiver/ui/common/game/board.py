"""The board: the clock, the scores and what everyone may see, drawn from a `Scoreboard`."""

import htpy as h
from htpy import Node

from cluegiver.play.clock import Clock
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import _
from cluegiver.ui.common.game.score_bar import score_tiles, timer
from cluegiver.ui.common.result.texts import headline, is_celebrated, winning_sides
from cluegiver.ui.common.result.view import confetti, medal
from cluegiver.ui.common.sides import sentence_with_giver, side_class
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.parts import ELEMENT

# More words than this are drawn smaller, and so is the clock.
MAX_LARGE_WORDS = 8


def giver_name(board: Scoreboard) -> str:
    if board.giver:
        return board.giver
    if board.sides.kind == "teams":
        # Translators: stands for a name in "Up next: {giver}" and "Clues by {giver}".
        return _("someone on {team}", team=board.sides.labels[board.side])
    return _("the clue-giver")


def whose_turn_sentence(board: Scoreboard) -> str:
    """A sentence with `ELEMENT` in the place of the name."""
    if board.hot_seat:
        # Translators: this player guesses, with their back to the screen.
        return _("In the hot seat: {player}", player=ELEMENT)
    return _("Clues by {giver}", giver=ELEMENT)


def board_view(board: Scoreboard, title: str, face_up: Node) -> Node:
    side = next(iter(winning_sides(board)), board.side)
    classes = {
        "in-play": not board.outcome and len(board.scores) > 1,
        "many-words": len(board.shown) > MAX_LARGE_WORDS,
    }
    # The board's own clock runs out a moment before the game says so.
    banner = _("Time’s up!") if board.time_left == 0 else board.banner
    return h.div(".board-frame")[
        h.div(class_=["board", side_class(side), f"sides-{len(board.scores)}", classes])[
            h.p(".board-title")[h.span[title], h.span[board.progress]],
            banner and h.p(".board-banner", style=fit_style(banner))[banner],
            h.div(".board-main")[_heading(board), h.div(".face-up")[face_up]],
            h.div(".board-scores")[score_tiles(board.sides, board.scores)],
        ]
    ]


def _heading(board: Scoreboard) -> Node:
    if board.outcome:
        text = headline(board)
        winner = h.h1(data_testid="winner", dir="auto", style=fit_style(text))[text]
        trophy = is_celebrated(board)
        return [trophy and confetti(), h.div(".board-now.over")[trophy and medal(), winner]]
    if board.sides.kind == "alone":
        return h.h1(".sr-only")[_("The app gives the clues")]
    sentences = {
        "handover": _("Up next: {giver}", giver=ELEMENT),
        "paused": _("Paused: {giver}", giver=ELEMENT),
    }
    sentence = sentences.get(board.phase) or whose_turn_sentence(board)
    return h.div(".board-now")[
        board.time_left is not None
        and board.time_limit is not None
        and timer(Clock(board.time_left).seconds_left(0), board.time_limit),
        h.h1[sentence_with_giver(sentence, giver_name(board))],
    ]
