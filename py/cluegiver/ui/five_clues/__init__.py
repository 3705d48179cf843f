"""Five Clues' screens."""

from cluegiver.text import N_
from cluegiver.ui.common.game_info import GameInfo, GameModule


def _module() -> GameModule:
    from cluegiver.ui.five_clues import entry

    return entry


GAME_INFO = GameInfo(
    "five-clues",
    N_("Five Clues"),
    N_("Name the word from as few clues as you can."),
    _module,
    "lightbulb",
    plays_decks=N_("Five Clues"),
)
