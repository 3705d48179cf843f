"""Taboo's rules, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.text import N_, _, interface_language
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.card_game.turn import key_list

_CLUE_RULES = (
    N_("Say no form or part of any word on the card: no PAY for PAYMENT, no SHIP for SPACESHIP."),
    N_("Make no noises or sound effects. Singing is allowed, and so are gestures."),
    N_("Do not say “sounds like” or “rhymes with”."),
    N_("Use no initials or abbreviations of words on the card: no TV for TELEVISION."),
    N_("Breaking one of these, or saying the guess word, counts as a forbidden word."),
)
_TURN = (
    N_("The clue-giver has 60 seconds to get their team to say the top word of each card."),
    N_("Someone from the next team watches the card, and buzzes at a forbidden word."),
    N_("A guessed card is a point for your team. Wrong guesses are free."),
    N_("A pass or a forbidden word is a point for the watching team."),
    N_("A buzz just after Got it or Pass counts for the card that has gone."),
    N_("The card showing when time is up scores for nobody. You can correct any card afterwards."),
)
_MORE = (
    (
        N_("Winning"),
        N_(
            "The game ends when everyone has given clues and the teams have had as many turns as "
            "each other. The highest score wins. On a tie, each team in the lead picks a "
            "clue-giver for one more turn."
        ),
    ),
    (
        N_("Together, and house rules"),
        N_(
            "Playing together, everyone shares one score to beat, and a pass or a slip costs "
            "nothing. House rules can change the clock, the rounds, the passes and the forbidden "
            "words. Those in force are named before each turn."
        ),
    ),
    (
        N_("Small children and shy guests"),
        N_("In setup, tap a name to let that player give clues from pictures, or only guess."),
    ),
)


def example() -> Card:
    # Translators: a card's guess word and five forbidden words. Choose one that no deck holds.
    word, *forbidden = _("Moonlight, night, dark, shine, romantic, sky").split(", ")
    return Card(word, tuple(forbidden), interface_language())


def rules_page() -> Node:
    return [
        h.div(".illustrated")[
            h.div(".card-frame.side-0")[h.div(".card")[card_face(example())]],
            h.div[h.h3[_("Giving clues")], h.ul[(h.li[_(rule)] for rule in _CLUE_RULES)]],
        ],
        h.h3[_("A turn")],
        h.ul[(h.li[_(rule)] for rule in _TURN)],
        ((h.h3[_(title)], h.p[_(text)]) for title, text in _MORE),
        key_list(_("Taboo!")),
    ]
