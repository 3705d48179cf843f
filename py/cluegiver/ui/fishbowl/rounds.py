"""Fishbowl's three rounds and their rules: above the game, on the board and under Rules."""

import htpy as h
from htpy import Node

from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import N_, _, ngettext
from cluegiver.ui.common.card_game.turn import shortcut_list
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.rules_dialog import rules_intro, rules_sections
from cluegiver.ui.kit.icons import Icon, icon
from cluegiver.ui.kit.parts import ELEMENT, with_element

ROUND_RULES: dict[int, tuple[Icon, str, str]] = {
    1: ("message-circle", N_("Describe it"), N_("Say anything except the word or a part of it.")),
    2: ("zap", N_("One word only"), N_("Your whole clue is a single word.")),
    3: ("drama", N_("Act it out"), N_("No words and no sounds.")),
}
_MORE = {
    N_("A turn"): (
        N_("The clue-giver gets their team to guess as many cards as they can before time is up."),
        N_("Each guessed card is worth a point. It stays out of the bowl until the next round."),
        N_("You can pass without losing a point. The card goes back in the bowl."),
        N_("If the clue-giver breaks the rule, the other team taps Foul! and the card goes back."),
    ),
    N_("Winning"): (
        N_("A round ends when the bowl is empty. Then all the cards go back in."),
        N_(
            "If you empty the bowl with five seconds or more left, you start the next round with "
            "that time."
        ),
        N_("The team with the most points after three rounds wins."),
    ),
}


def cards_left_view(count: int) -> Node:
    sentence = ngettext("{number} card left", "{number} cards left", count, number=ELEMENT)
    return h.p("#cards-left.cards-left")[with_element(sentence, h.b(data_testid="left")[count])]


def round_banner(number: int, left: Node, *, is_new: bool = False) -> Node:
    icon_name, title, rule = ROUND_RULES[number]
    heading = with_element(_("Round {n}", n=ELEMENT), h.span(data_testid="round")[number])
    return h.div(id=f"round-{number}", class_=["round-banner", f"round-{number}", {"new": is_new}])[
        icon(icon_name), h.p[heading], h.strong[_(title)], h.p(".rule")[_(rule)], left
    ]


def board_content(board: Scoreboard) -> Node:
    if not board.shown:
        return None
    number, left, *words = board.shown
    return [round_banner(int(number.text), cards_left_view(int(left.text))), marked_words(words)]


def rules_page() -> Node:
    aim = _("Get your team to guess the words in the bowl. You play the same words three times.")
    example = _(
        "For Superman, you might say “He flies and wears a cape”, then just “Cape”, and then act "
        "out flying."
    )
    return [
        rules_intro(aim, example),
        h.ol[
            (
                h.li[h.strong[_(title), ":"], " ", _(rule)]
                for _icon, title, rule in ROUND_RULES.values()
            )
        ],
        rules_sections(_MORE),
        # Translators: the button for a clue that breaks the round's rule.
        shortcut_list(_("Foul!")),
    ]
