"""Taboo's rules, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.text import N_, _, interface_language
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.card_game.turn import shortcut_list
from cluegiver.ui.common.rules_dialog import rules_intro, rules_sections

_SECTIONS = {
    N_("A turn"): (
        N_("The clue-giver gets their team to guess as many cards as they can before time is up."),
        N_(
            "Someone from the other team watches the card, and taps Taboo! if they hear a "
            "forbidden word."
        ),
        N_("Each guessed card is a point for your team. Wrong guesses cost nothing."),
        N_("A pass or a forbidden word gives the other team a point."),
        N_(
            "A guess counts if it has the card’s main words, in any form or order. Little words "
            "like “a” and “the” don’t matter. For a person, the name everybody uses is enough."
        ),
        N_(
            "The card that is showing when time is up scores nothing. You can fix any mistake "
            "after the turn."
        ),
    ),
    N_("What you can’t say"): (
        N_(
            "Don’t say any part or form of a word on the card, such as PAY for PAYMENT or "
            "SHIP for SPACESHIP."
        ),
        N_("Don’t make noises or sound effects. You may sing and use your hands."),
        N_("Don’t say “sounds like” or “rhymes with”."),
        N_("Don’t use a short form of a word on the card, such as TV for TELEVISION."),
        N_("Breaking one of these rules, or saying the top word, counts as a forbidden word."),
    ),
    N_("Winning"): (
        N_(
            "The game ends when everyone has given clues and all teams have had the same "
            "number of turns. Whoever has the most points wins."
        ),
        N_("If it’s a tie, the teams in the lead each play one more turn."),
    ),
    N_("Other ways to play"): (
        N_("Two players take turns giving clues, and try to beat their high score."),
        N_(
            "Three players change partners each turn. Both partners score, and the third player "
            "watches."
        ),
        N_(
            "In the hot seat, one player guesses with their back to the screen, and their team "
            "gives the clues."
        ),
        N_("Tap a player’s name to give them picture cards, or to let them only guess."),
        N_("On a TV or a video call, turn on Cards on phones. Then everyone can see this screen."),
        N_("You can change the timer, the length of the game and more under House rules."),
    ),
}


def example_card() -> Card:
    # Translators: a card's guess word and five forbidden words. Choose one that no deck holds.
    word, *forbidden = _("Moonlight, night, dark, shine, romantic, sky").split(", ")
    return Card(word, tuple(forbidden), interface_language())


def rules_page() -> Node:
    aim = _(
        "Get your team to guess the word at the top of the card. Don’t say any of the words "
        "under it."
    )
    # Translators: a clue for your example card that avoids its forbidden words.
    clue = _("For this card, you might say: “Wolves howl in this pale glow.”")
    card = h.div(".card-frame.side-0")[h.div(".card")[card_face(example_card())]]
    # Translators: the button for a forbidden word that was said.
    return [rules_intro(aim, clue, card), rules_sections(_SECTIONS), shortcut_list(_("Taboo!"))]
