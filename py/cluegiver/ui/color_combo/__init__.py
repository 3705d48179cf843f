"""Color Combo's screens."""

import htpy as h
from htpy import Node

from cluegiver.text import N_, _
from cluegiver.ui.common.game_info import BoxCover, GameInfo


def _box_art() -> Node:
    # Translators: a clue for black and white.
    return [h.i, h.i, h.b(".bubble")[_("“Zebra!”")]]


def _box_contents_text(_adult_decks: bool) -> str:
    return _("2 to 40 players, 18 colors")


GAME_INFO = GameInfo(
    "color-combo",
    N_("Color Combo"),
    N_("Describe two secret colors in very few words. Black and white? “Zebra!”"),
    BoxCover(_box_art, _box_contents_text),
)
