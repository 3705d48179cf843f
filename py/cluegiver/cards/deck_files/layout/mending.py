"""Mends the tables in which a row is not yet one card."""

import re
from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import ITEM, is_data, is_list, is_sentence, listed, split
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, USUAL_WORDS
from cluegiver.cards.deck_files.table import Row, Table, share, trimmed, usual

_EXAMPLE = re.compile(r"([^\n]{1,40}?)(?:\n+| [-–—] )((?!.* [-–—] )[^\n]{1,300}[.?!])")


def mend(table: Table) -> None:
    if table.rows:
        for step in (_cut_heads, _gather) if table.shape == "grid" else (_spread_list,):
            step(table)
        _cut_examples(table)
        _as_plain_list(table)


def _cut_heads(table: Table) -> None:
    """`word: a, b` that was cut at its commas only, on every line or on an odd one."""
    width = usual((len(row.cells) for row in table.sample), 0)[0]
    signs = (re.search(": | [-–] ", row.cells[0]) for row in table.sample)
    mark, alike = usual((sign[0] if sign else "" for sign in signs), "")
    rows = []
    for row in table.rows:
        cells = row.cells
        if width > 2 and mark and alike > 0.8:
            cells = trimmed([*cells[0].split(mark, 1), *cells[1:]])
        elif 2 < width > len(cells):
            parts = trimmed([*re.split(r"[,;|\t]|: | [-–] ", cells[0]), *cells[1:]])
            cells = parts if len(parts) == width else cells
            table.doubts += [row.doubted()] * (cells is parts and len(table.doubts) < 3)
        rows.append(row if cells is row.cells else row._replace(cells=cells))
    table.rows = rows


def _gather(table: Table) -> None:
    """A row for each forbidden word."""
    rows = table.rows[:240]
    last = max(len(row.cells) for row in rows) - 1
    if last not in (1, 2) or len(rows) < 3 or any(is_list(row.cell(last)) for row in rows[:3]):
        return
    follows = share(b.cell(last - 1) in ("", a.cell(last - 1)) for a, b in pairwise(rows))
    has_ids = last == 1 or all(is_data(row.cell(0)) for row in rows if row.cell(0))
    if 0.55 < follows < 0.93 and has_ids and len({row.cell(last) for row in rows}) >= len(rows) / 3:
        cards: list[Row] = []
        for row in table.rows:
            if not cards or row.cell(last - 1) not in ("", cards[-1].cells[-2]):
                cards.append(Row(row.place, [*map(row.cell, range(last)), ""]))
            cards[-1].cells[-1] = cards[-1].cells[-1][:20_000] + listed(row.cells[last:])
        table.rows = cards


def _spread_list(table: Table) -> None:
    """Records that hold nothing but a list of words have the guess word first in it."""
    own = [n for n, name in enumerate(table.names) if not names.says_about(name)]
    name = table.names[own[0]] if len(own) == 1 else ""
    # An id that is a word, and another on each record, is the guess word after all.
    firsts = {row.cell(0) for row in table.sample if re.sub("[ -]", "", row.cell(0)).isalpha()}
    has_word = len(firsts) == len(table.sample) > 2
    if names.word_rank(name) and not names.says_forbidden(name) and not has_word:
        lists = [Row(row.place, row.cell(own[0]).split(ITEM)[1:]) for row in table.rows]
        table.rows, table.names = (lists, []) if lists[0].cells else (table.rows, table.names)


def _cut_examples(table: Table) -> None:
    """A sentence after each translation gets a column of its own."""
    matches = (_EXAMPLE.fullmatch(row.cell(1)) for row in table.sample if not row.cells[2:])
    if sum(is_sentence(match[2]) for match in matches if match) > len(table.sample) / 2:
        for row in table.rows:
            if found := _EXAMPLE.fullmatch(row.cell(1)):
                row.cells[1:2] = found.groups()


def _as_plain_list(table: Table) -> None:
    """Lists that are all too long for cards are words, under the names of their topics."""
    is_one_list = len(table.rows) == 1 and any(map(names.is_list_name, table.names[1:]))
    most = USUAL_WORDS if is_one_list else MAX_FORBIDDEN

    def words(row: Row) -> list[str]:
        return split(max(row.cells, key=len), ",") if len(row.cells) == 2 or is_one_list else []

    if all(len(words(row)) > most for row in table.rows):
        table.notes += [Row(row.place, row.cells[:1]).skipped() for row in table.rows]
        table.rows = [Row(row.place, [word]) for row in table.rows for word in words(row) if word]
        table.shape, table.names = "lines", []
