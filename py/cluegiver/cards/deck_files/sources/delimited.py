"""Splits CSV, TSV and their like into rows of cells."""

import csv
from collections.abc import Iterator

from cluegiver.cards.deck_files.cells import rejoin_quoted, split_at_commas, unquoted
from cluegiver.cards.deck_files.model import check_card_count
from cluegiver.cards.deck_files.shares import most
from cluegiver.cards.deck_files.table import Row, Table, line_place, trimmed
from cluegiver.text import N_, _

_MAX_ROW_LINES = 200  # That the cells of one row may span.
_NEVER_CLOSED = N_("A quotation mark on {place} is never closed.")


def read_rows(table: Table, lines: list[str], delimiter: str, *, is_exact: bool) -> Iterator[Row]:
    """Yields the rows. Unless `is_exact`, it allows for text that was typed by hand."""
    # Where a space follows each comma, one without a space belongs to a number.
    is_spaced = most(text.count(", ") > 1 for text in lines[:40] if text)
    keeps_numbers = delimiter == "," and is_spaced and not is_exact
    index = strays = 0
    while index < len(lines):
        text, first = lines[index].rstrip(delimiter), index
        index += 1
        check_card_count(text.count(delimiter))
        if '"' not in text:
            cells = split_at_commas(text) if keeps_numbers else text.split(delimiter)
        elif quoted := _quoted_row(lines, first, delimiter, strays):
            cells, index = quoted
        elif text.count('"') % 2:  # A stray quote spoils its own line, not those after it.
            cells, strays = text.split(delimiter), strays + 1
            table.doubts.append(_(_NEVER_CLOSED, place=line_place(index)))
        else:
            parts = rejoin_quoted(trimmed(text.split(delimiter)), f"{delimiter} ")
            cells, strays = list(map(unquoted, parts)), strays + 1
        cells = trimmed(cells)
        if cells and cells[-1].endswith(("}", "]")) and not is_exact:  # As `word,{a,b,c}` does.
            cells = rejoin_quoted(cells, ",")
        yield Row(first + 1, cells)


def _quoted_row(
    lines: list[str], first: int, delimiter: str, strays: int
) -> tuple[list[str], int] | None:
    """The row's cells and the index of the next line, or None if its quotes are not CSV's."""
    # Each stray quote costs a search for its end, so the searches shorten as strays mount up.
    last = min(first + max(1, _MAX_ROW_LINES - strays), len(lines))
    ahead = (lines[n] + "\n" for n in range(first, last))
    reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), first + reader.line_num
    except csv.Error:
        return None
