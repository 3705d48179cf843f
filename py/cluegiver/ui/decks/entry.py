"""The ways into the deck screens. Each leads back to the screen that is on show."""

from collections.abc import Sequence

from cluegiver.ui.decks.desk import Desk
from cluegiver.ui.decks.importing import ImportScreen
from cluegiver.ui.decks.overview import ShelfScreen
from cluegiver.ui.table.listing import Listing
from cluegiver.ui.table.venue import Venue


async def open_shelf(venue: Venue, games: Sequence[Listing]) -> None:
    screen = ShelfScreen(venue.stage.screen, Desk(venue, games))
    venue.stage.show(screen)
    await screen.refresh()


async def open_import(venue: Venue, games: Sequence[Listing], link: str = "") -> None:
    screen = ImportScreen(venue.stage.screen, Desk(venue, games))
    venue.stage.show(screen)
    await screen.begin(link)
