"""The ways into the deck screens. Each leads back to the screen that is on show."""

from collections.abc import Sequence

from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.desk import Desk
from cluegiver.ui.decks.importing import ImportScreen
from cluegiver.ui.decks.overview import ShelfScreen


async def open_shelf(services: Services, games: Sequence[GameInfo]) -> None:
    screen = ShelfScreen(services.navigator.screen, Desk(services, games))
    services.navigator.show(screen)
    await screen.refresh()


async def open_import(services: Services, games: Sequence[GameInfo], link: str = "") -> None:
    screen = ImportScreen(services.navigator.screen, Desk(services, games))
    services.navigator.show(screen)
    await screen.begin(link)
