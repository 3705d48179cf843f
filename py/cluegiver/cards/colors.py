"""Color Combo's deck."""

import csv

from cluegiver.site import Site

COLOR_DECK_PATH = "decks/color-combo.csv"

# Each color's name and how many cards show it.
ColorDeck = tuple[tuple[str, int], ...]


def read_color_deck(text: str) -> ColorDeck:
    _header, *rows = csv.reader(text.splitlines())
    return tuple((color, int(copies)) for color, copies in rows)


async def load_color_deck(site: Site) -> ColorDeck:
    return read_color_deck(await site.fetch_text(COLOR_DECK_PATH))
