"""Fishbowl's `GameModule`: what the rest of the app calls."""

from typing import Any

from cluegiver.history.history import HighScore
from cluegiver.play.fishbowl.codec import FISHBOWL, SETUP_OPTIONS
from cluegiver.play.saves import save_document
from cluegiver.storage.document import Document
from cluegiver.ui.common.game.saved_game import saved_game
from cluegiver.ui.common.services import Services
from cluegiver.ui.fishbowl.rounds import board_content as board_content
from cluegiver.ui.fishbowl.rounds import rules_page as rules_page
from cluegiver.ui.fishbowl.screen import FishbowlScreen
from cluegiver.ui.fishbowl.setup import FishbowlSetup


def documents() -> list[Document[Any]]:
    return [save_document(FISHBOWL), SETUP_OPTIONS]


async def set_up(services: Services) -> None:
    screen = FishbowlSetup(services)
    services.navigator.show(screen)
    await screen.refresh()


async def resume(services: Services) -> None:
    # The hand-over offers Our words only if their deck is listed.
    await services.navigator.waiting_for(services.library.list_own())
    if saved := saved_game(services.store, FISHBOWL):
        FishbowlScreen(services, saved, FishbowlSetup).open()


def high_score_title(_high_score: HighScore) -> None:
    return None
