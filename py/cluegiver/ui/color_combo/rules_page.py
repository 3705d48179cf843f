"""Color Combo's rules, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.state import WORDS
from cluegiver.text import N_, _
from cluegiver.ui.color_combo.swatches import hand
from cluegiver.ui.color_combo.texts import COUNTS, NO_COLOR_NAMES, word_count

_TURN = (
    N_("The clue-giver looks at two secret colors, hides them and lays the tablet down."),
    N_("They have five words in all. Each clue uses one or more of them."),
    N_("Each clue gets one answer: one color, two colors, or “don’t know”."),
    N_("A right color turns face up and stays. A wrong one costs nothing."),
    N_("With two cards of one color, the giver may announce “one color only”."),
    COUNTS,
)
_MORE = (
    (
        N_("The steal"),
        N_(
            "If five words are not enough, the other team gets one answer. Naming every color "
            "still hidden steals 1 point."
        ),
    ),
    (
        N_("The final"),
        N_(
            "After ten rounds each team picks a giver for three different colors. An answer may "
            "name three, and all points are doubled."
        ),
    ),
    (
        N_("A tie"),
        N_(
            "Two givers see the same two cards and bid down how few words they need. The last "
            "bidder wins the game by delivering, and loses it otherwise."
        ),
    ),
    (
        N_("Two players"),
        N_("Take turns giving clues, toward a perfect 60 together. There is no steal."),
    ),
    (
        N_("Three players"),
        N_(
            "Partners rotate for twelve turns, and both partners score. There is no steal or final."
        ),
    ),
    (N_("House rule"), NO_COLOR_NAMES),
    (N_("Keys"), N_("Tab moves between the controls, and Enter or Space presses one.")),
)


def a_turn(steps: tuple[str, ...]) -> Node:
    """The example, the steps of a turn, and what it is worth."""
    return [
        h.div(".illustrated")[
            h.figure(".example")[hand(("Black", "White")), h.figcaption(".bubble")[_("“Zebra!”")]],
            h.div[h.h3[_("A turn")], h.ul[(h.li[_(step)] for step in steps)]],
        ],
        h.h3[_("Fewer words, more points")],
        h.ol(".points-table")[
            (
                h.li[h.strong[f"+{WORDS + 1 - words}"], word_count(words)]
                for words in range(1, WORDS + 1)
            )
        ],
    ]


def rules_page() -> Node:
    return [a_turn(_TURN), ((h.h3[_(title)], h.p[_(text)]) for title, text in _MORE)]
