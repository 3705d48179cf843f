"""Five Clues' screens."""

from cluegiver.cards.card import Card
from cluegiver.text import N_
from cluegiver.ui.common.game_info import GameInfo


def _can_use_card(card: Card) -> bool:
    from cluegiver.games.five_clues.state import has_enough_clues

    return has_enough_clues(card)


GAME_INFO = GameInfo(
    "five-clues",
    N_("Five Clues"),
    N_("Guess the word from as few clues as you can."),
    "lightbulb",
    deck_button_label=N_("Five Clues"),
    can_use_card=_can_use_card,
)
