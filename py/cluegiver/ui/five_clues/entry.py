"""Five Clues' `GameModule`: what the rest of the app calls."""

from typing import Any

from htpy import Node

from cluegiver.history.history import HighScore
from cluegiver.play.five_clues import FIVE_CLUES, HIGH_SCORE_KIND
from cluegiver.play.saves import save_document
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.storage.document import Document
from cluegiver.text import ngettext
from cluegiver.ui.five_clues.card import clue_card
from cluegiver.ui.five_clues.rules_page import rules_page as rules_page
from cluegiver.ui.five_clues.screen import resume as resume
from cluegiver.ui.five_clues.screen import set_up as set_up


def documents() -> list[Document[Any]]:
    return [save_document(FIVE_CLUES)]


def board_content(board: Scoreboard) -> Node:
    return bool(board.shown) and clue_card(board.shown)


def high_score_title(high_score: HighScore) -> str | None:
    if high_score.kind != HIGH_SCORE_KIND or len(high_score.conditions) != 1:
        return None
    return ngettext("Five Clues, {n} card", "Five Clues, {n} cards", high_score.conditions[0])
