"""The games on offer, and everything that is stored."""

from typing import TYPE_CHECKING, Any

from cluegiver.ui import color_combo, five_clues, guess_colors, taboo
from cluegiver.ui.table.listing import Box

if TYPE_CHECKING:
    from cluegiver.storage.document import Document

GAMES = {
    listing.id: listing
    for listing in (
        taboo.LISTING,
        color_combo.LISTING,
        guess_colors.LISTING,
        five_clues.LISTING,
    )
}


def open_the_boxes() -> None:
    """Import the two party games while the host looks at the first screen.

    The first tap then has less to wait for. It also runs enough of the interpreter for Chromium
    to save its machine code, which shortens every later start: see docs/performance.md.
    """
    for game in GAMES.values():
        if isinstance(game.lid, Box):
            game.room()


def documents() -> "list[Document[Any]]":
    """This imports every game's room."""
    from cluegiver.play.history_file import HISTORY
    from cluegiver.play.rosters import GROUPS, ROSTER
    from cluegiver.play.seen import HIDDEN, LATEST, SEEN
    from cluegiver.play.settings import SETTINGS

    of_games = (document for game in GAMES.values() for document in game.room().documents())
    return [*of_games, ROSTER, GROUPS, HISTORY, SEEN, LATEST, HIDDEN, SETTINGS]
