"""Color Combo's rules, as the players read them."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.state import WORDS
from cluegiver.ui.color_combo.swatches import hand
from cluegiver.ui.controls import counted

_TURN = (
    "The clue-giver looks at two secret colors, hides them and lays the tablet down.",
    "They have five words in all. Each clue uses one or more of them.",
    "Each clue gets one answer: one color, two colors, or “don't know”.",
    "A right color turns face up and stays. A wrong one costs nothing.",
    "With two cards of one color, the giver may announce “one color only”.",
)
_MORE = (
    (
        "The steal",
        "If five words are not enough, the other team gets one answer. Naming every color still "
        "hidden steals 1 point.",
    ),
    (
        "The final",
        "After ten rounds each team picks a giver for three different colors. An answer may name "
        "three, and all points are doubled.",
    ),
    (
        "A tie",
        "Two givers see the same two cards and bid down how few words they need. The last bidder "
        "wins the game by delivering, and loses it otherwise.",
    ),
    ("Two players", "Take turns giving clues, toward a perfect 60 together. There is no steal."),
    (
        "Three players",
        "Partners rotate for twelve turns, and both partners score. There is no steal or final.",
    ),
    ("House rule", "A color's own name is no clue."),
    ("Keys", "Tab moves between the controls, and Enter or Space presses one."),
)


def rules_page() -> Node:
    return [
        h.div(".illustrated")[
            h.figure(".example")[hand(("Black", "White")), h.figcaption["“Zebra!”"]],
            h.div[h.h3["A turn"], h.ul[(h.li[rule] for rule in _TURN)]],
        ],
        h.h3["Fewer words, more points"],
        h.ol(".ladder")[
            (
                h.li[h.strong[f"+{WORDS + 1 - words}"], counted(words, "{} word", "{} words")]
                for words in range(1, WORDS + 1)
            )
        ],
        ((h.h3[title], h.p[text]) for title, text in _MORE),
    ]
