"""Finds the cards that run down a column, and turns them so that each is a row."""

import re
from itertools import pairwise, zip_longest

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, listed
from cluegiver.cards.deck_files.layout.headers import SURELY, find_header, judge
from cluegiver.cards.deck_files.model import MAX_HEIGHT, USUAL_WORDS, Direction, cap
from cluegiver.cards.deck_files.table import Row, Table, share, trimmed, usual
from cluegiver.text import N_, _

Bands = list[list[Row]]  # Stretches of rows that each hold a card in every column.

_SIZES = (6, 5, 7, 4, 11, 8, 9, 10, 12, 13, 3, 2)  # Rows to a card, likeliest first.
_TALLEST = MAX_HEIGHT + 2  # A card may have an id and a level too.
_CARD = re.compile(r"([^,:\t]{1,40}?)(?:\t|(?::| [-–] |,(?!\d))(?=[^,]{1,40},(?!\d)))(.*)")
_EITHER = N_("The cards could run another way. If they make no sense, change the direction.")
_EVERY = N_("Nothing shows where a card ends, so every {n} lines were taken as one.")


def unstack(table: Table, wanted: Direction | None) -> None:
    """A word on each row is a plain list, unless something shows where cards start."""
    bands, is_sure = _bands(table.rows)
    words = [row.cells[0].lower() for row in table.rows[:1200]]
    # Forbidden words come up again and again, while a list has nearly every word once.
    could_be_cards = _likely_size(table.rows) and share(a <= b for a, b in pairwise(words)) < 0.9
    repeats = (len(words) - len(set(words))) * bool(could_be_cards)
    if not is_sure:
        is_deck = not _are_topics(bands) if bands else repeats > 2 + len(words) / 100
        table.direction = wanted or ("columns" if is_deck else "rows")
        table.doubts += [_(_EITHER)] * bool((bands or repeats) and not wanted)
    if table.direction == "rows":
        table.shape, table.rows = "lines", list(map(_as_card, table.rows))
        return
    bands = bands or _counted(table)
    look = usual((band[0].look for band in bands[:200] if band[1:]), "")[0]
    table.shape, table.rows = "cards", []
    for head, *rest in bands:
        # A line alone is a heading, unless it has the bullet of the other cards.
        is_card = rest or (look and head.look == look)
        cells = trimmed([head.cells[0], listed(row.cells[0] for row in rest)])
        table.rows.append(Row(head.place, cells, look="" if is_card else "#"))


def _are_topics(bands: Bands) -> bool:
    """Long groups, no two of a size, are more likely the parts of a list than cards."""
    sizes = [len(band) for band in bands if band[1:]]
    return len(set(sizes)) == len(sizes) and sum(sizes) > USUAL_WORDS * len(sizes)


def _as_card(row: Row) -> Row:
    """A line of a plain list may still be a whole card."""
    card = _CARD.match(row.cells[0])
    return row._replace(cells=trimmed(card.groups())) if card else row


def orient(table: Table, wanted: Direction | None) -> None:
    rows = table.rows
    if wanted != "rows" and share(c.count("\n") > 1 for r in rows[:9] for c in r.filled) > 0.8:
        # Each cell is a whole card, with its word on the first line.
        cards = (card for row in rows for card in _turned([row]))
        table.rows = [Row(card.place, trimmed(card.cells[0].split("\n", 1))) for card in cards]
        table.direction = "columns"
        return
    bands = _bands(rows)[0] or [rows] * (len(rows) <= _TALLEST)
    table.direction = wanted or _named_direction(rows[:240], bands) or _weighed(table, bands)
    if table.direction == "columns":
        table.rows = [card for band in bands or _counted(table) for card in _turned(band)]


def _turned(band: list[Row]) -> list[Row]:
    cap(len(band[0].filled) - 1)
    columns = map(trimmed, zip_longest(*(row.cells for row in band), fillvalue=""))
    where, place = N_("{place}, column {n}"), band[0].place
    return [Row(_(where, place=place, n=n), cells) for n, cells in enumerate(columns, 1) if cells]


def _bands(rows: list[Row]) -> tuple[Bands, bool]:
    """The bands that show, if any, and whether they are beyond doubt."""
    start = rows[:1200]
    look = usual((row.look for row in reversed(start)), "")[0]
    least = min((row.gap for row in start[1:]), default=0)
    lists = [row.cells[0] for row in start if is_list(row.cells[0])]
    is_paired = 0.3 < len(lists) / len(start) < 0.6 and share(":" in text for text in lists) < 0.5
    signs = [lambda row: row.look != look, lambda row: row.gap > least or row is rows[0]]
    signs.sort(key=lambda sign: not look and -sum(map(sign, start)))
    for sign in [lambda row: not is_list(row.cells[0])] * is_paired + signs:
        bands = _cut(start, [n for n, row in enumerate(start) if sign(row)])
        cards = [band for band in bands if 1 < len(band) <= _TALLEST - 2 * (not start[0].cells[1:])]
        # One band alone is a card only as a word right above bullets. Else it is a titled list.
        head, second = cards[0][:2] if len(cards) == 1 else (rows[0], rows[0])
        is_alone = head.look != second.look != "" and not second.gap
        is_alone = is_alone and names.word_rank(head.cells[0]) < 2
        if sum(map(len, cards)) > 0.6 * len(start) and (cards[1:] or is_alone):
            is_even = usual(map(len, cards), 0)[1] > 0.5 or cards[0][0].look != look
            is_few = len(cards) < 4 and max(map(len, cards)) > USUAL_WORDS
            is_sure = (is_even or _contrast(cards) > 0.6) and not is_few
            return _cut(rows, [n for n, row in enumerate(rows) if sign(row)]), is_sure
    return _unmarked_bands(rows)


def _unmarked_bands(rows: list[Row]) -> tuple[Bands, bool]:
    """Those that only a count on the first line, or capitals, show."""
    first, count, is_wide = rows[0].cells[0], len(rows), len(rows[0].filled) > 1
    for size in _SIZES:
        if first == str((count - 1) / size).removesuffix(".0") != "1" and not is_wide:
            return _every(rows, size, 1), True
    choices = [(size, skip) for size in _SIZES for skip in range(1 if is_wide else 3)]
    choices = [(n, k) for n, k in choices if count - k >= 2 * n and (is_wide or count % n == k % n)]
    scores = [_contrast(_every(rows[k:120], n, 0)) - k / 50 for n, k in choices]
    if (best := max(scores, default=0)) > 0.6:
        size, skip = choices[scores.index(best)]
        # In a short list, a few names fall into step by chance.
        if count > 4 * size or (size > 2 and best > 0.7) or is_wide:
            return _every(rows, size, skip), count >= 3 * size
    capitals = [n for n, row in enumerate(rows) if row.cells[0].isupper() and row.cells[0][1:]]
    is_even = share(2 < b - a <= MAX_HEIGHT for a, b in pairwise([*capitals, count])) > 0.7
    is_deck = is_even and capitals[1:] and capitals[0] < 3 and not is_wide
    return _cut(rows, capitals) if is_deck else [], False


def _cut(rows: list[Row], starts: list[int]) -> Bands:
    """Each row above the first start stands alone."""
    edges = [*range(starts[0]), *starts, len(rows)] if starts else []
    return [rows[a:b] for a, b in pairwise(edges)]


def _every(rows: list[Row], size: int, skip: int) -> Bands:
    return _cut(rows, list(range(skip, len(rows), size)))


def _counted(table: Table) -> Bands:
    size = _likely_size(table.rows) or _SIZES[0]
    table.doubts.append(_(_EVERY, n=size))
    return _every(table.rows, size, 0)


def _likely_size(rows: list[Row]) -> int:
    """How many rows make a card, going by guess words repeating least; 0 if none fits."""

    def repeats(size: int) -> float:
        heads = [word for row in rows[:1200:size] for word in row.cells[:64]]
        return round(1 - len(set(heads)) / len(heads), 1)

    return min((size for size in _SIZES[:5] if len(rows) % size == 0), key=repeats, default=0)


def _contrast(bands: Bands) -> float:
    """How differently the first rows are written from the others, from 0 to 1."""
    heads = [text for band in bands[:40] for text in band[0].filled[:20]]
    others = [text for band in bands[:40] for row in band[1:] for text in row.filled[:20]]
    tests = (str.isupper, lambda text: text[:1].isupper(), lambda text: not is_list(text))
    upper, title, plain = (share(map(test, heads)) - share(map(test, others)) for test in tests)
    return max(upper, title * (plain >= 0), plain, 0) if others else 0


def _named_direction(rows: list[Row], bands: Bands) -> Direction | None:
    """The direction that ids or a header show."""
    ids = share(r.filled[0][-1].isdigit() and not names.says_forbidden(r.filled[0]) for r in rows)
    is_headed = find_header(rows)[1] == SURELY and not all(map(is_data, rows[0].filled[1:]))
    if is_headed or (ids > 0.7 and len(rows) > 1):
        return "rows"
    side, *cards = _turned([r._replace(cells=r.cells[:40]) for r in bands[0]]) if bands else rows
    telling = (c for c in side.filled if names.says_forbidden(c) or names.says_gloss(c))
    is_named = bands and (any(telling) or max(map(names.word_rank, side.filled)) > 1)
    return "columns" if is_named and judge(side, cards) == SURELY else None


def _weighed(table: Table, bands: Bands) -> Direction:
    """With no header to go by, look at how the words are written and spaced."""
    rows, is_banded = table.rows[:240], len(bands) > 1
    across = _contrast([[Row("", row.filled[:1]), Row("", row.filled[1:])] for row in rows])
    down = _contrast(bands) + (is_banded and all(b[0].look and not b[-1].look for b in bands[:2]))
    height, alike = usual(map(len, bands), len(table.rows))
    width = max(widths := {len(row.filled) for row in rows})
    if len(rows) == 1 or (len(rows) == 2 and width > USUAL_WORDS and across <= 0.45):
        # One long row is a plain list, and two are a glossary, written sideways.
        if 2 < width < MAX_HEIGHT:
            table.doubts.append(_(_EITHER))
        is_sideways = width >= MAX_HEIGHT or (len(rows) == 1 and width > USUAL_WORDS)
        return "columns" if is_sideways else "rows"
    has_lists = any(share(is_list(row.cell(n)) for row in rows) > 0.8 for n in range(9))
    is_glossary = width == 2 and height > 7 and not is_banded
    if across > max(down, 0.45) or has_lists or is_glossary:
        return "rows"
    is_regular, is_wide = is_banded and alike >= 0.8, width > _TALLEST
    if down > 0.45 and (is_banded or is_wide):
        return "columns"
    is_down = down > 0.45 or (is_wide and bands) or (is_regular and 4 <= height <= 7)
    # A printed page has few cards side by side.
    is_page = not bands and widths - {1} in ({3}, {4}) and (height % 5 == 0 or height % 6 == 0)
    is_square = len(bands) == 1 and height > 2 and (4 <= height <= 7 or not 4 <= width <= 7)
    if is_down or is_page or is_square or (is_regular and height > 2):
        table.doubts.append(_(_EITHER))
    return "columns" if is_down else "rows"
