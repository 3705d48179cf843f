"""Repairs the tables in which a row is not yet exactly one card."""

import re
from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import EXAMPLE_START, ITEM_START, as_list_cell, is_data
from cluegiver.cards.deck_files.shares import MANY, commonest, most, nearly_all, share
from cluegiver.cards.deck_files.table import Row, Table, trimmed

_SENTENCE = r"(?!.{1,300} [-–—] )\S{1,30} \S{1,30} .{1,300}[.?!]"
_WITH_EXAMPLE = rf"(.{{1,60}}?)(?:{EXAMPLE_START}(.+)|(?:\n+| [-–—] )({_SENTENCE}))"
# With a row for each of 3 to 12 forbidden words, this share of rows repeats the word above.
_MIN_REPEATS, _MAX_REPEATS = 0.55, 0.93


def repair_rows(table: Table) -> None:
    table.rows = [*table.rows]  # They are changed in place, and the source may be laid out again.
    if table.shape == "grid":
        _split_first_cells(table)
        _merge_rows_of_one_card(table)
    else:
        _split_list_only_records(table)
    _split_off_examples(table)


def _split_first_cells(table: Table) -> None:
    """Repairs the odd `word: a, b` among `word, a, b`, which was split at its commas only."""
    width = commonest((len(row.cells) for row in table.sample), 0)[0]
    are_all_odd = nearly_all(": " in row.cells[0] for row in table.sample)
    for n, row in enumerate(table.rows if width > 2 else ()):
        if are_all_odd or len(row.cells) < width:
            first = re.split(r"[,;|\t]|: | [-–] ", row.cells[0], maxsplit=width)
            if len(cells := trimmed([*first, *row.cells[1:]])) == width or are_all_odd:
                table.rows[n] = row._replace(cells=cells)


def _merge_rows_of_one_card(table: Table) -> None:
    """Joins the rows of a table that has one for each forbidden word."""
    rows = table.rows[:240]
    last = max(len(row.cells) for row in rows) - 1
    repeats = share(b.cell(last - 1) in ("", a.cell(last - 1)) for a, b in pairwise(rows))
    starts_with_word_or_id = last == 1 or (last == 2 and most(is_data(r.cell(0)) for r in rows))
    if not (starts_with_word_or_id and _MIN_REPEATS < repeats < _MAX_REPEATS):
        return
    cards: list[tuple[Row, list[str]]] = []
    for row in table.rows:
        if not cards or row.cell(last - 1) not in ("", cards[-1][0].cell(last - 1)):
            cards.append((row, []))
        cards[-1][1].extend(row.cells[last:])
    table.rows = [
        Row(first.number, [*map(first.cell, range(last)), as_list_cell(words)])
        for first, words in cards
    ]


def _split_list_only_records(table: Table) -> None:
    """Records that hold nothing but a list of words have the guess word first in it."""
    fields = [n for n, name in enumerate(table.column_names) if not names.says_detail(name)]
    # An id that is a word is the guess word after all.
    has_word = nearly_all(row.cell(0).replace(" ", "").isalpha() for row in table.sample)
    if len(fields) == 1 and names.guess_word_rank(table.column_names[fields[0]]) and not has_word:
        rows = [Row(row.number, row.cell(fields[0]).split(ITEM_START)[1:]) for row in table.rows]
        if all(row.filled for row in rows):
            table.rows, table.column_names = rows, []


def _split_off_examples(table: Table) -> None:
    """Makes a meaning of the sentence that follows a translation in the same cell."""
    marked = (row for row in table.sample if row.cell(1).endswith((".", "?", "!")))
    count = sum(bool(re.fullmatch(_WITH_EXAMPLE, row.cell(1))) for row in marked)
    if count > MANY * len(table.sample) or any(EXAMPLE_START in row.cell(1) for row in table.rows):
        for n, row in enumerate(table.rows):
            if len(row.cells) == 2 and (found := re.fullmatch(_WITH_EXAMPLE, row.cells[1])):
                translation, example = found[1].strip(" -–—"), found[2] or found[3]
                table.rows[n] = row._replace(cells=[row.cells[0], translation], meaning=example)
