"""Color Combo's rules, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.state import WORDS_PER_TURN
from cluegiver.text import N_, _
from cluegiver.ui.color_combo.swatches import hand
from cluegiver.ui.color_combo.texts import CARD_COUNTS_HINT, NO_COLOR_NAMES, word_count_text
from cluegiver.ui.common.rules_dialog import rules_intro, rules_sections

_TURN = {
    N_("A turn"): (
        N_("The clue-giver looks at two secret colors, hides them and puts the device down."),
        N_("They have five words in total. A clue can be one word or several."),
        N_("After each clue, the team picks one color or two, or taps “Don’t know”."),
        N_("A right color is turned face up. A wrong one costs nothing."),
        N_("If both cards are the same color, the clue-giver may say “one color only”."),
        NO_COLOR_NAMES,
        CARD_COUNTS_HINT,
    ),
}
_MORE = {
    N_("Stealing"): (
        N_(
            "If five words aren’t enough, the other team gets one try. If they pick all the "
            "hidden colors, they steal 1 point."
        ),
    ),
    N_("Winning"): (
        N_(
            "After the last round comes the final, with three colors and double points. "
            "Whoever has the most points wins."
        ),
        N_(
            "If it’s a tie, there is an auction. One clue-giver from each team looks at the "
            "same two cards. They take turns to bid: each says how many words they need. The "
            "lowest bid plays. If that team gets the colors, it wins. If not, it loses."
        ),
    ),
    N_("Other ways to play"): (
        N_("Two players take turns giving clues, and try for a perfect score. Nobody steals."),
        N_(
            "Three players change partners each turn, and both partners score. Nobody steals, and"
            " there is no final."
        ),
        N_("On a TV or a video call, turn on Cards on phones. Then everyone can see this screen."),
    ),
    N_("Keyboard shortcuts"): (N_("Tab moves from button to button. Enter or Space presses one."),),
}


def zebra_example() -> Node:
    return h.figure(".example")[hand(("Black", "White")), h.figcaption(".bubble")[_("“Zebra!”")]]


def points_table() -> Node:
    rows = (
        h.li[h.strong[f"+{WORDS_PER_TURN + 1 - words}"], word_count_text(words)]
        for words in range(1, WORDS_PER_TURN + 1)
    )
    return [h.h3[_("Fewer words, more points")], h.ol(".points-table")[rows]]


def rules_page() -> Node:
    aim = _(
        "Get your team to guess your two secret colors. The fewer words you use, the more you"
        " score."
    )
    example = _(
        "For black and white, you might say “Zebra”. That’s one word, so it’s worth 5 points."
    )
    return [
        rules_intro(aim, example, zebra_example()),
        rules_sections(_TURN),
        points_table(),
        rules_sections(_MORE),
    ]
