"""Decides which way the cards of a grid run, and turns it so that each is a row."""

from collections import Counter
from itertools import pairwise, zip_longest
from typing import Literal

from cluegiver.cards.deck_files import headers, names
from cluegiver.cards.deck_files.blocks import SIZES, likely_size
from cluegiver.cards.deck_files.cells import contrast, is_data, is_list
from cluegiver.cards.deck_files.limits import MAX_COLUMNS, MAX_FORBIDDEN, MAX_ROWS, too_many_cards
from cluegiver.cards.deck_files.table import Row, Table, listed, share, trimmed

Direction = Literal["rows", "columns"]

_TALLEST = MAX_FORBIDDEN + 4  # A card down a column may have an id and a level too.
_CLEAR = 0.45
_SAMPLE = 240


def orient(table: Table, wanted: Direction | None) -> Direction:
    if wanted == "rows":
        return wanted
    if _has_card_cells(table.rows):
        table.rows = _card_cells(table.rows)
        return "columns"
    bands = _bands(table.rows)
    if wanted is None and _infer(table, bands) == "rows":
        return "rows"
    if not bands:
        size = likely_size([row.cells for row in table.rows]) or SIZES[0]
        bands = _cut(table.rows, size)
        table.doubts.append(
            f"Nothing shows where a card ends, so every {size} rows were taken as one. "
            "If that is wrong, put an empty row under each row of cards."
        )
    if sum(max(len(row.filled) for row in band) for band in bands) > MAX_ROWS:
        raise too_many_cards()
    table.rows = [card for band in bands for card in _turned(band)]
    return "columns"


def _infer(table: Table, bands: list[list[Row]]) -> Direction:
    rows = table.rows[:_SAMPLE]
    if len(rows) < 2:
        return "rows"
    turned = _turned([row._replace(cells=row.cells[:40]) for row in bands[0]] if bands else [])
    firsts = ["".join(row.filled[:1]) for row in rows]
    if share(text[-1:].isdigit() and not names.says_forbidden(text) for text in firsts) > 0.7:
        return "rows"
    if headers.find_header(rows)[1] == headers.SURELY and not all(map(is_data, rows[0].filled[1:])):
        return "rows"
    side = turned[0].filled if turned else []
    is_named = any(names.says_forbidden(cell) or names.word_rank(cell) > 1 for cell in side)
    if is_named and headers.judge(turned[0], turned[1:]) == headers.SURELY:
        return "columns"
    return _weigh(table, bands)


def _weigh(table: Table, bands: list[list[Row]]) -> Direction:
    """With no header to go by, look at how the words are written and spaced."""
    rows = table.rows[:_SAMPLE]
    some = bands[:20]
    across = contrast(
        [cell for row in rows for cell in row.filled[:1]],
        [cell for row in rows for cell in row.filled[1:MAX_COLUMNS]],
    )
    down = contrast(
        [cell for band in some for cell in band[0].filled[:MAX_COLUMNS]],
        [cell for band in some for row in band[1:] for cell in row.filled[:MAX_COLUMNS]],
    )
    down += len(bands) > 1 and all(band[0].bold and not band[-1].bold for band in bands[:2])
    heights = Counter(map(len, bands))
    height = heights.most_common(1)[0][0] if bands else len(table.rows)
    width = max(len(row.filled) for row in rows)
    if across > max(down, _CLEAR) or (height < 3 and down < _CLEAR and width <= _TALLEST):
        return "rows"
    if any(share(is_list(row.cell(i)) for row in rows) > 0.8 for i in range(min(width + 1, 9))):
        return "rows"
    is_regular = len(bands) > 1 and heights[height] >= 0.8 * len(bands)
    if len(bands) > 1:
        could_be_down = is_regular
    elif bands:
        could_be_down = 4 <= height <= 7 or not 4 <= width <= 7
    else:  # A printed page has few cards side by side.
        could_be_down = 2 < width < 5 and any(height % size == 0 for size in SIZES[:2])
        could_be_down &= len({len(row.filled) for row in rows}) == 1
    if not could_be_down and down < _CLEAR:
        return "rows"
    if down > _CLEAR and (len(bands) > 1 or width > _TALLEST):
        return "columns"
    is_down = down > _CLEAR or width > _TALLEST or (is_regular and 4 <= height <= 7)
    read, other = "along the rows", "down the columns"
    if is_down:
        read, other = other, read
    table.doubts.append(
        f"The cards were read {read}, but they could run {other}. "
        "If they make no sense, change the direction."
    )
    return "columns" if is_down else "rows"


def _bands(rows: list[Row]) -> list[list[Row]]:
    """The stretches of rows that would each hold cards side by side, if any show."""
    least = min((row.gap for row in rows[1:]), default=0)
    starts = [i for i, row in enumerate(rows) if not i or row.gap > least]
    bands = [rows[a:b] for a, b in pairwise([*starts, len(rows)])]
    if len(bands) > 1 and all(len(band) <= _TALLEST for band in bands):
        return bands
    sample = [row.filled[:MAX_COLUMNS] for row in rows[:60]]

    def stands_out(size: int) -> float:
        heads = [cell for row in sample[::size] for cell in row]
        others = [cell for i, row in enumerate(sample) if i % size for cell in row]
        bold = all(row.bold == (i % size == 0) for i, row in enumerate(rows[: 2 * size + 1]))
        return contrast(heads, others) + bold

    size = max((n for n in (*SIZES, 2) if len(rows) >= 2 * n), key=stands_out, default=0)
    if size and stands_out(size) > 0.6:
        return _cut(rows, size)
    return [rows] if 0 < len(rows) <= _TALLEST else []


def _cut(rows: list[Row], size: int) -> list[list[Row]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def _turned(band: list[Row]) -> list[Row]:
    columns = zip_longest(*(row.cells for row in band), fillvalue="")
    return [
        Row(f"{band[0].place}, column {number}", trimmed(column))
        for number, column in enumerate(columns, 1)
        if any(column)
    ]


def _has_card_cells(rows: list[Row]) -> bool:
    return share(cell.count("\n") > 1 for row in rows[:40] for cell in row.filled[:40]) > 0.8


def _card_cells(rows: list[Row]) -> list[Row]:
    """Each cell is a whole card, with its word on the first line."""
    if sum(len(row.filled) for row in rows) > MAX_ROWS:
        raise too_many_cards()
    return [
        Row(f"{row.place}, column {number}", trimmed(cell.split("\n", 1)))
        for row in rows
        for number, cell in enumerate(row.cells, 1)
        if cell
    ]


def split_heads(table: Table) -> None:
    """Mend `word: a, b`, which a spreadsheet has cut at its commas only."""
    for mark in (": ", " - ", " – "):
        if share(mark in row.cell(0) and len(row.cells) > 2 for row in table.rows[:_SAMPLE]) > 0.8:
            for row in table.rows:
                row.cells[:1] = map(str.strip, row.cell(0).split(mark, 1))
            return


def gather(table: Table) -> None:
    """Join the rows of a table that gives each forbidden word a row of its own."""
    rows = table.rows
    sample = rows[:_SAMPLE]
    width = max((len(row.cells) for row in sample), default=0)
    if not 1 < width < 4 or len(rows) < 3 or any(is_list(row.cell(width - 1)) for row in rows[:3]):
        return
    word = width - 2
    follows = share(b.cell(word) in ("", a.cell(word)) for a, b in pairwise(sample))
    last = [row.cell(width - 1) for row in sample]
    if not 0.55 < follows < 0.93 or len(set(last)) < len(last) / 3:
        return
    if word and not all(is_data(row.cell(0)) for row in sample if row.cell(0)):
        return
    groups: list[tuple[Row, list[str]]] = []
    for row in rows:
        if not groups or row.cell(word) not in ("", groups[-1][0].cell(word)):
            groups.append((row, []))
        groups[-1][1].extend(filter(None, row.cells[width - 1 :]))
    table.rows = [
        Row(row.place, [*map(row.cell, range(width - 1)), listed(words)]) for row, words in groups
    ]
