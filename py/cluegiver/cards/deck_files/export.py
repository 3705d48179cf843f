"""The CSV that Cluegiver writes, and how the reader knows it again."""

import csv
import io
import re
from collections.abc import Iterable

from cluegiver.cards.card import Card

# Where Excel expects semicolons, each one starts a cell, whatever quotes stand around it.
_FORMULA = re.compile(r"""(^|;)(?=['" ]*[=+\-@＝＋－＠])""")
_GUARD = re.compile(r"""(^|;)'(?=['" ]*[=+\-@＝＋－＠])""")


def export_csv(cards: Iterable[Card]) -> bytes:
    rows = [[_FORMULA.sub(r"\1'", text) for text in (c.word, *c.forbidden)] for c in cards]
    # A lone column of forbidden words would be taken for lists to split.
    width = max([3, *map(len, rows)])
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(export_header(width))
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def export_header(width: int) -> list[str]:
    return ["Word to guess", *(f"Forbidden word {number}" for number in range(1, width))]


def is_export_header(cells: list[str]) -> bool:
    return len(cells) > 2 and cells == export_header(len(cells))


def unguarded(text: str) -> str:
    """Take away the apostrophes that keep a cell from running as a formula."""
    return _GUARD.sub(r"\1", text) if "'" in text else text


def export_delimiter(text: str) -> str:
    """The delimiter of an export, which a spreadsheet may have changed; else nothing."""
    found = re.match(r'"?Word to guess"?([,;\t])"?Forbidden word 1"?\1', text)
    return found[1] if found else ""
