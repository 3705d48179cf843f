"""Color Combo's deck."""

import csv

COLOR_DECK_PATH = "decks/color-combo.csv"

# Each color's name and how many cards show it.
ColorDeck = tuple[tuple[str, int], ...]


def read_color_deck(text: str) -> ColorDeck:
    _header, *rows = csv.reader(text.splitlines())
    return tuple((color, int(copies)) for color, copies in rows)
