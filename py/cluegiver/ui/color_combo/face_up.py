"""What everyone may see of a hand. It is drawn from the scoreboard, so it leaks no color."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.protocol import ShownItem
from cluegiver.play.scoreboard import Scoreboard, texts_of
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.swatches import chips, color_reference, hand


def visible_hand(shown: Sequence[ShownItem]) -> Node:
    return hand(texts_of(shown, "found"), face_down=len(texts_of(shown, "hidden")))


def known_facts_view(shown: Sequence[ShownItem]) -> Node:
    wrong = texts_of(shown, "wrong")
    return [
        # Translators: both secret cards are the same color.
        bool(texts_of(shown, "one-color")) and h.strong(".announced")[_("One color only")],
        wrong and h.p(".wrong")[h.span[_("Wrong so far:")], " ", chips(wrong)],
    ]


def points_at_stake(shown: Sequence[ShownItem]) -> Node:
    return [h.strong(".stake")[text] for text in map(_stake_text, shown) if text]


def _stake_text(shown: ShownItem) -> str:
    match shown:
        case "stake", points:
            return ngettext("Worth {n} point", "Worth {n} points", int(points))
        case "words-left", words:
            # Translators: how many more words the clue-giver may say.
            return ngettext("{n} word left to win", "{n} words left to win", int(words))
        case "steal", points:
            return ngettext("Steal {n} point!", "Steal {n} points!", int(points))
    return ""


def board_content(board: Scoreboard) -> Node:
    shown = board.shown
    clues = [h.strong(".bubble", data_testid="clue")[word] for word in texts_of(shown, "clue")]
    hand_and_facts = h.div(".colors-on-board")[
        h.div[clues, points_at_stake(shown)], visible_hand(shown), h.div[known_facts_view(shown)]
    ]
    return [bool(shown) and hand_and_facts, bool(board.colors) and color_reference(board.colors)]
