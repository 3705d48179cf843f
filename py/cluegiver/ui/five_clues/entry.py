"""Five Clues' `GameModule`: what the rest of the app calls."""

from htpy import Node

from cluegiver.history.history import HighScore
from cluegiver.play.five_clues import FIVE_CLUES, HIGH_SCORE_KIND
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import N_, _, ngettext
from cluegiver.ui.common.game.module import GameModule
from cluegiver.ui.common.rules_dialog import rules_intro, rules_sections
from cluegiver.ui.five_clues.card import clue_card
from cluegiver.ui.five_clues.screen import open_game, set_up

_SECTIONS = {
    N_("Finding the word"): (
        N_("You play up to ten cards. Each word is shown as blanks, one for each letter."),
        N_(
            "The card’s forbidden words are your clues, the hardest first. If the card has a "
            "meaning, that is the last clue."
        ),
        N_("Type your answer. If it’s wrong, you get the next clue. You can also ask for one."),
        N_("A word is worth 5 points after one clue, 4 after two, and so on down to 1."),
        N_("If you miss after the last clue or give up, you see the word and get no points."),
    ),
    N_("What counts"): (
        N_("Capitals, accents, spaces and punctuation don’t matter."),
        N_("Singular or plural, British or American spelling: they all count."),
        N_(
            "In a word of six letters or more, one typing mistake is okay, unless it makes "
            "another word."
        ),
    ),
    N_("Practice alone or as a class"): (
        N_(
            "You can use any deck, including your own. A card needs a meaning or three forbidden "
            "words."
        ),
        N_(
            "At the end, tap Details to play the cards you missed again, or to save them as a deck."
        ),
        N_("To guess together, tap Open board and show it on a big screen."),
    ),
}


def rules_page() -> Node:
    aim = _("Guess the word from as few clues as you can.")
    example = _("If the clues are “stripes” and “horse”, you might type “zebra”.")
    return [rules_intro(aim, example), rules_sections(_SECTIONS)]


def board_content(board: Scoreboard) -> Node:
    return bool(board.shown) and clue_card(board.shown)


def high_score_title(high_score: HighScore) -> str | None:
    if high_score.kind != HIGH_SCORE_KIND or len(high_score.conditions) != 1:
        return None
    return ngettext("Five Clues, {n} card", "Five Clues, {n} cards", high_score.conditions[0])


MODULE = GameModule(FIVE_CLUES, set_up, open_game, rules_page, board_content, high_score_title)
