"""Color Combo's `GameModule`: what the rest of the app calls."""

from typing import Any

from cluegiver.cards.colors import COLOR_DECK_PATH, read_color_deck
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.history.history import HighScore
from cluegiver.play.color_combo.codec import COLOR_COMBO
from cluegiver.play.color_combo.options import SETUP_OPTIONS
from cluegiver.play.saves import save_document
from cluegiver.storage.document import Document
from cluegiver.text import _
from cluegiver.ui.color_combo.face_up import board_content as board_content
from cluegiver.ui.color_combo.rules_page import rules_page as rules_page
from cluegiver.ui.color_combo.screen import open_game
from cluegiver.ui.color_combo.setup import ColorSetup
from cluegiver.ui.common.game.saved_game import saved_game
from cluegiver.ui.common.services import Services


def documents() -> list[Document[Any]]:
    return [save_document(COLOR_COMBO), SETUP_OPTIONS]


async def set_up(services: Services) -> None:
    text = await services.navigator.waiting_for(
        services.navigator.device.fetch_text(COLOR_DECK_PATH)
    )
    services.navigator.show(ColorSetup(services, read_color_deck(text)))


async def resume(services: Services) -> None:
    if saved := saved_game(services.store, COLOR_COMBO):
        open_game(services, saved, ColorSetup)


def high_score_title(high_score: HighScore) -> str | None:
    match high_score.kind, high_score.conditions:
        case "pair", (rounds,):
            # Translators: the title of a high score. {perfect} is the most points possible.
            return _("Color Combo for two, out of {perfect}", perfect=perfect_score(rounds))
    return None
