"""Taboo's rules, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.ui.taboo.card import card_face

# No deck holds this card, so the rules give nothing away.
EXAMPLE = Card("Moonlight", ("night", "dark", "shine", "romantic", "sky"))

_CLUE_RULES = (
    "Say no form or part of any word on the card: no PAY for PAYMENT, no SHIP for SPACESHIP.",
    "Make no noises or sound effects. Singing is allowed, and so are gestures.",
    "Do not say “sounds like” or “rhymes with”.",
    "Use no initials or abbreviations of words on the card: no TV for TELEVISION.",
    "Breaking one of these, or saying the guess word, counts as a forbidden word.",
)
_TURN = (
    "The clue-giver has 60 seconds to get their team to say the top word of each card.",
    "Someone from the other team watches the card, and buzzes at a forbidden word.",
    "A guessed card is a point for your team. Wrong guesses are free.",
    "A pass or a forbidden word is a point for the other team.",
    "The card showing when time is up scores for nobody. You can correct any card afterwards.",
)
_KEYS = (
    ("G or →", "Got it"),
    ("P or ↓", "Pass"),
    ("T or ←", "Taboo!"),
    ("B", "Blindfold: cover the card while the clock runs on"),
    ("Esc", "Pause and resume"),
    ("U", "Undo"),
)


def rules_page() -> Node:
    return [
        h.div(".illustrated")[
            h.div(".slot.side-0")[h.div(".card")[card_face(EXAMPLE)]],
            h.div[h.h3["Giving clues"], h.ul[(h.li[rule] for rule in _CLUE_RULES)]],
        ],
        h.h3["A turn"],
        h.ul[(h.li[rule] for rule in _TURN)],
        h.h3["Winning"],
        h.p[
            "The game ends when everyone has given clues and the teams have had as many turns as "
            "each other. The higher score wins. On a tie, each team picks a clue-giver for one "
            "more turn."
        ],
        h.h3["Together, and house rules"],
        h.p[
            "Playing together, everyone shares one score to beat, and a pass or a slip costs "
            "nothing. House rules can change the clock, the passes and the forbidden words. Those "
            "in force are named before each turn."
        ],
        h.h3["Keys"],
        h.dl(".keys")[((h.dt[h.kbd[key]], h.dd[action]) for key, action in _KEYS)],
    ]
