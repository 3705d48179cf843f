"""The CSV that Cluegiver writes, and how the reader recognises it."""

import csv
import io
import re
from collections.abc import Iterable

from cluegiver.cards.card import Card

MEANING = "Meaning"
_WORD = "Word to guess"
# Where Excel expects semicolons, each one starts a cell, whatever quotes stand around it.
_BEFORE_FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""


def export_csv(cards: Iterable[Card]) -> bytes:
    """UTF-8 with a byte-order mark. It has a last column of meanings only if a card has one."""
    cards = list(cards)
    # With one column of forbidden words, the header could be anyone's.
    width = max([2, *(len(card.forbidden) for card in cards)])
    has_meanings = any(card.meaning for card in cards)
    guard = re.compile(f"(^|;){_BEFORE_FORMULA}").sub
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*_header(width), MEANING] if has_meanings else _header(width))
    for card in cards:
        cells = [card.word, *card.forbidden, *[""] * (width - len(card.forbidden))]
        if has_meanings:
            cells.append(card.meaning)
        writer.writerow(guard(r"\1'", cell) for cell in cells)
    return out.getvalue().encode("utf-8-sig")


def _header(forbidden: int) -> list[str]:
    return [_WORD, *(f"Forbidden word {number}" for number in range(1, forbidden + 1))]


def is_export_header(cells: list[str]) -> bool:
    names = cells[:-1] if cells[-1] == MEANING else cells
    return len(names) > 2 and names[0] == _WORD and names == _header(len(names) - 1)


def without_formula_guard(text: str) -> str:
    """Removes the apostrophes that keep a cell from running as a formula."""
    return re.sub(f"(^|;)'{_BEFORE_FORMULA}", r"\1", text) if "'" in text else text


def export_delimiter(text: str) -> str:
    """The delimiter of an export, which a spreadsheet may have changed. Empty for other text."""
    start = text[:40].replace('"', "")
    return next((each for each in ",;\t" if start.startswith(each.join(_header(1)) + each)), "")
