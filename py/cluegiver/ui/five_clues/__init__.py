"""Five Clues' screens."""

from cluegiver.text import N_
from cluegiver.ui.table.listing import Listing, Room


def _room() -> Room:
    from cluegiver.ui.five_clues import entry

    return entry


LISTING = Listing(
    "five-clues",
    N_("Five Clues"),
    N_("Name the word from as few clues as you can."),
    _room,
    "lightbulb",
    plays_decks=N_("Five Clues"),
)
