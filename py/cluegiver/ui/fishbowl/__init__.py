"""Fishbowl's screens."""

import htpy as h
from htpy import Node

from cluegiver.text import N_, _
from cluegiver.ui.common.game_info import BoxCover, GameInfo


def _box_art() -> Node:
    return h.div(".bowl")[[h.b] * 5]


GAME_INFO = GameInfo(
    "fishbowl",
    N_("Fishbowl"),
    N_("Your own words, three times: describe them, use one word, act them out."),
    BoxCover(_box_art, lambda _adult_decks: _("4 to 40 players, 3 rounds")),
)
