"""The screens of Guess the colors, which are Color Combo's with the app as giver."""

from cluegiver.text import N_
from cluegiver.ui.common.game_info import GameInfo

GAME_INFO = GameInfo(
    "guess-colors",
    N_("Guess the colors"),
    N_("The app gives you a word, and you guess its two secret colors."),
    "palette",
)
