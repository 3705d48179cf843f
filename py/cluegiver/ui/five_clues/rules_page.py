"""The rules of Five Clues, as the players read them."""

from htpy import Node

from cluegiver.text import N_, _
from cluegiver.ui.common.rules_dialog import rules_intro, rules_sections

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
