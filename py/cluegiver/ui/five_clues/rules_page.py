"""The rules of Five Clues, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.text import N_, _

_SECTIONS = {
    N_("Finding the word"): (
        N_("The tablet takes ten Taboo cards, and shows each word as blanks, one for a letter."),
        N_("The card’s forbidden words are your clues. The weakest comes first."),
        N_("Type your answer. A wrong one brings the next clue, and so does asking for it."),
        N_("A word is worth 5 points after one clue, 4 after two, and so on down to 1."),
        N_("A wrong answer to the last clue, or giving up, scores nothing and shows the word."),
    ),
    N_("What counts"): (
        N_("Capitals, accents, spaces and punctuation don’t matter."),
        N_("A singular is as good as a plural."),
        N_(
            "In a word of six letters or more, one typing slip is forgiven, "
            "unless it makes another word."
        ),
    ),
    N_("Practice, alone or as a class"): (
        N_("Any deck will do, your own too. A card with fewer than three clues is left out."),
        N_("At the end you can play the cards that you missed again, or save them as a deck."),
        N_("To guess together, open the board and put it on a big screen."),
    ),
}


def rules_page() -> Node:
    return [
        [h.h3[_(title)], h.ul[(h.li[_(rule)] for rule in rules)]]
        for title, rules in _SECTIONS.items()
    ]
