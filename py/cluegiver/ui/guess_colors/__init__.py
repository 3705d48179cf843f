"""The screens of Guess the colors, which are Color Combo's with the tablet as giver."""

from cluegiver.text import N_
from cluegiver.ui.table.listing import Listing, Room


def _room() -> Room:
    from cluegiver.ui.guess_colors import entry

    return entry


LISTING = Listing(
    "guess-colors",
    N_("Guess the colors"),
    N_("The tablet says a word, and you name its two secret colors."),
    _room,
    "palette",
)
