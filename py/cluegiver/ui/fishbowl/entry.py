"""Fishbowl's `GameModule`: what the rest of the app calls."""

from cluegiver.play.fishbowl.codec import FISHBOWL, SETUP_OPTIONS
from cluegiver.ui.common.game.module import GameModule
from cluegiver.ui.common.services import Services
from cluegiver.ui.fishbowl.rounds import board_content, rules_page
from cluegiver.ui.fishbowl.screen import open_game
from cluegiver.ui.fishbowl.setup import FishbowlSetup


async def set_up(services: Services) -> None:
    await services.navigator.visit(FishbowlSetup(services))


MODULE = GameModule(
    FISHBOWL, set_up, open_game, rules_page, board_content, documents=(SETUP_OPTIONS,)
)
