"""The ways into the deck screens. Each imports only its own screen, and leads back to this one."""

from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.navigator import Screen


async def _open(screen: Screen) -> None:
    screen.navigator.show(screen)
    await screen.refresh()


async def open_shelf(services: Services) -> None:
    from cluegiver.ui.decks.shelf_screen import ShelfScreen

    await _open(ShelfScreen(services.navigator.screen, services))


async def open_import(services: Services) -> None:
    from cluegiver.ui.decks.importing.screen import ImportScreen

    await _open(ImportScreen(services.navigator.screen, services))


async def open_link(services: Services, link: str) -> None:
    from cluegiver.ui.decks.sharing.link_screen import LinkScreen

    await _open(LinkScreen(services.navigator.screen, services, link))
