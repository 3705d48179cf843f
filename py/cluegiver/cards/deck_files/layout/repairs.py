"""Repairs the tables in which a row is not yet exactly one card."""

import re
from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import EXAMPLE, ITEM, is_data, is_list, list_cell
from cluegiver.cards.deck_files.shares import NEARLY_ALL, commonest, many, share
from cluegiver.cards.deck_files.table import MAX_DOUBTS, Row, Table, trimmed

_TRANSLATION_AND_EXAMPLE = r"([^\n]{1,40}?)(?:\n+| [-–—] )((?!.* [-–—] )[^\n]{1,300}[.?!])"
# With a row for each of 3 to 12 forbidden words, this share of rows repeats the word above.
_MIN_REPEATS, _MAX_REPEATS = 0.55, 0.93


def repair_rows(table: Table) -> None:
    if table.shape == "grid":
        _split_first_cells(table)
        _merge_rows_of_one_card(table)
    else:
        _spread_only_list(table)
    _split_off_examples(table)


def _split_first_cells(table: Table) -> None:
    """Repairs `word: a, b` that was split at its commas only, on every line or on an odd one."""
    width = commonest((len(row.cells) for row in table.sample), 0)[0]
    if width < 3:
        return
    signs = (": ", " - ", " – ")
    found = (next((s for s in signs if s in row.cells[0]), "") for row in table.sample)
    sign, agreement = commonest(found, "")
    rows = []
    for row in table.rows:
        first, *rest = cells = row.cells
        if sign and agreement > NEARLY_ALL:
            cells = trimmed([*first.split(sign, 1), *rest])
        elif len(cells) < width:
            parts = trimmed([*re.split(r"[,;|\t]|: | [-–] ", first, maxsplit=width), *rest])
            if len(parts) == width:
                cells = parts
                if len(table.doubts) < MAX_DOUBTS:
                    table.doubts.append(row.odd_doubt())
        rows.append(row if cells is row.cells else row._replace(cells=cells))
    table.rows = rows


def _merge_rows_of_one_card(table: Table) -> None:
    """Joins the rows of a table that has one for each forbidden word."""
    rows = table.rows[:240]
    last = max(len(row.cells) for row in rows) - 1
    if last not in (1, 2) or len(rows) < 3 or any(is_list(row.cell(last)) for row in rows[:3]):
        return
    repeats = share(b.cell(last - 1) in ("", a.cell(last - 1)) for a, b in pairwise(rows))
    starts_with_word_or_id = last == 1 or all(is_data(row.cell(0)) for row in rows if row.cell(0))
    is_varied = len({row.cell(last) for row in rows}) >= len(rows) / 3
    if not (_MIN_REPEATS < repeats < _MAX_REPEATS and starts_with_word_or_id and is_varied):
        return
    cards: list[tuple[Row, list[str]]] = []
    for row in table.rows:
        if not cards or row.cell(last - 1) not in ("", cards[-1][0].cell(last - 1)):
            cards.append((row, []))
        cards[-1][1].extend(row.cells[last:])
    table.rows = [
        Row(first.place, [*map(first.cell, range(last)), list_cell(words)])
        for first, words in cards
    ]


def _spread_only_list(table: Table) -> None:
    """Records that hold nothing but a list of words have the guess word first in it."""
    fields = [n for n, name in enumerate(table.names) if not names.says_detail(name)]
    if len(fields) != 1:
        return
    name = table.names[fields[0]]
    # An id that is a word, and another on each record, is the guess word after all.
    ids = {row.cell(0).replace(" ", "").replace("-", "") for row in table.sample}
    has_word = sum(map(str.isalpha, ids)) == len(table.sample) > 2
    if names.word_rank(name) and not names.says_forbidden(name) and not has_word:
        rows = [Row(row.place, row.cell(fields[0]).split(ITEM)[1:]) for row in table.rows]
        if rows[0].cells:
            table.rows, table.names = rows, []


def _split_off_examples(table: Table) -> None:
    """Makes a meaning of the sentence that follows a translation in the same cell."""

    def parts(row: Row) -> tuple[str, ...]:
        text = row.cell(1)
        if len(row.cells) == 2 and EXAMPLE in text:
            return tuple(part.strip(" -–—") for part in text.split(EXAMPLE, 1))
        if len(row.cells) != 2 or not text.endswith((".", "?", "!")):
            return ()
        found = re.fullmatch(_TRANSLATION_AND_EXAMPLE, text[:400])
        return found.groups() if found and found[2].count(" ") > 1 else ()

    if many(map(parts, table.sample)) or any(EXAMPLE in row.cell(1) for row in table.rows):
        table.rows = [
            row._replace(cells=[row.cells[0], found[0]], meaning=found[1]) if found else row
            for row, found in zip(table.rows, map(parts, table.rows), strict=True)
        ]
