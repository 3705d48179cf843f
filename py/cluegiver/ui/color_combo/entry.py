"""Color Combo's `GameModule`: what the rest of the app calls."""

from cluegiver.cards.colors import load_color_deck
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.history.history import HighScore
from cluegiver.play.color_combo.codec import COLOR_COMBO, SETUP_OPTIONS
from cluegiver.text import _
from cluegiver.ui.color_combo.face_up import board_content
from cluegiver.ui.color_combo.rules_page import rules_page
from cluegiver.ui.color_combo.screen import open_game
from cluegiver.ui.color_combo.setup import ColorSetup
from cluegiver.ui.common.game.module import GameModule
from cluegiver.ui.common.services import Services


async def set_up(services: Services) -> None:
    deck = await services.navigator.waiting_for(load_color_deck(services.navigator.device))
    services.navigator.show(ColorSetup(services, deck))


def high_score_title(high_score: HighScore) -> str | None:
    match high_score.kind, high_score.conditions:
        case "pair", (rounds,):
            # Translators: the title of a high score. {perfect} is the most points possible.
            return _("Color Combo for two, out of {perfect}", perfect=perfect_score(rounds))
    return None


MODULE = GameModule(
    COLOR_COMBO, set_up, open_game, rules_page, board_content, high_score_title, (SETUP_OPTIONS,)
)
