"""Five Clues' `GameModule`: what the rest of the app calls."""

from htpy import Node

from cluegiver.history.history import HighScore
from cluegiver.play.five_clues import FIVE_CLUES, HIGH_SCORE_KIND
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import ngettext
from cluegiver.ui.common.game.module import GameModule
from cluegiver.ui.five_clues.card import clue_card
from cluegiver.ui.five_clues.rules_page import rules_page
from cluegiver.ui.five_clues.screen import open_game, set_up


def board_content(board: Scoreboard) -> Node:
    return bool(board.shown) and clue_card(board.shown)


def high_score_title(high_score: HighScore) -> str | None:
    if high_score.kind != HIGH_SCORE_KIND or len(high_score.conditions) != 1:
        return None
    return ngettext("Five Clues, {n} card", "Five Clues, {n} cards", high_score.conditions[0])


MODULE = GameModule(FIVE_CLUES, set_up, open_game, rules_page, board_content, high_score_title)
