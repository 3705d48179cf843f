"""Midnight Taboo's `GameModule`: what the rest of the app calls."""

from htpy import Node

from cluegiver.history.history import HighScore
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.taboo.codec import SETUP_OPTIONS, TABOO
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.module import GameModule
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.services import Services
from cluegiver.ui.taboo.rules_page import rules_page
from cluegiver.ui.taboo.screen import open_game
from cluegiver.ui.taboo.setup import TabooSetup


async def set_up(services: Services) -> None:
    await services.navigator.visit(TabooSetup(services))


def board_content(board: Scoreboard) -> Node:
    return marked_words(board.shown)


def high_score_title(high_score: HighScore) -> str | None:
    match high_score.kind, high_score.conditions:
        case "turn", (0,):
            return _("Best turn with no timer")
        case "turn", (seconds,):
            # Translators: the title of a high score, for turns of this length.
            return _("Best turn of {seconds} seconds", seconds=seconds)
        case "together", (0, turns):
            return ngettext(
                "Together, {n} turn with no timer", "Together, {n} turns with no timer", turns
            )
        case "together", (seconds, turns):
            return ngettext(
                "Together, {n} turn of {seconds} seconds",
                "Together, {n} turns of {seconds} seconds",
                turns,
                seconds=seconds,
            )
    return None


MODULE = GameModule(
    TABOO, set_up, open_game, rules_page, board_content, high_score_title, (SETUP_OPTIONS,)
)
