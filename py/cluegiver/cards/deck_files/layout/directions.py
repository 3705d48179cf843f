"""Decides whether a grid's cards run along its rows or down its columns, and turns them."""

from itertools import pairwise, zip_longest

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.layout import groups as grouping
from cluegiver.cards.deck_files.layout.groups import Groups, first_cell_contrast, first_row_contrast
from cluegiver.cards.deck_files.layout.headers import SURELY, find_header, header_likelihood
from cluegiver.cards.deck_files.model import MAX_CARD_LINES, Direction, check_card_count
from cluegiver.cards.deck_files.shares import HALF, NEARLY_ALL, commonest, most, nearly_all
from cluegiver.cards.deck_files.table import Row, Table, trimmed
from cluegiver.text import N_, _

_EITHER_WAY = N_(
    "If the cards look wrong, switch between rows and columns, or switch to a list of words."
)
_SAMPLE_ROWS = 240


def orient(table: Table, wanted: Direction | None) -> Direction:
    """Leaves each card on one row. Returns the direction that the cards ran in."""
    rows = table.rows
    if wanted == "rows":
        return "rows"
    if nearly_all(cell.count("\n") > 1 for row in rows[:9] for cell in row.filled):
        # Each cell is a whole card, with its word on the first line.
        cards = (card for row in rows for card in _transposed([row]))
        table.rows = [card._replace(cells=trimmed(card.cells[0].split("\n", 1))) for card in cards]
    elif blocks := _side_by_side_blocks(rows[:_SAMPLE_ROWS]):
        table.rows = [row for block in blocks for row in _rows_of_block(rows, block)]
    else:
        groups = grouping.find_groups(rows) or ([rows] if len(rows) <= MAX_CARD_LINES else [])
        if not wanted and not _cards_run_down(table, groups):
            return "rows"
        groups = groups or grouping.groups_of_size(grouping.guess_rows_per_card(table), rows, 0)
        check_card_count(sum(len(group[0].filled) for group in groups) - 1)  # One may be a header.
        table.rows = [card for group in groups for card in _transposed(group)]
    return "columns"


def _transposed(group: list[Row]) -> list[Row]:
    columns = map(trimmed, zip_longest(*(row.cells for row in group), fillvalue=""))
    return [Row(group[0].number, cells, column=n) for n, cells in enumerate(columns, 1) if cells]


def _side_by_side_blocks(rows: list[Row]) -> list[list[int]]:
    """The columns of each of several like tables, told by a gap, a header or the numbering."""
    width = min(max(len(row.cells) for row in rows), 99)
    used = [n for n in range(width) if any(row.cell(n) for row in rows)] or [0]
    top, first = rows[0], used[0]
    blocks = [[first]]
    for left, n in pairwise(used):
        is_numbering = most(is_data(row.cell(n)) and is_data(row.cell(first)) for row in rows[:9])
        if n > left + 1 or is_numbering or top.cell(n) == top.cell(first) != "":
            blocks.append([])
        blocks[-1].append(n)
    are_alike = len(blocks) > 1 and len(set(map(len, blocks))) == 1 and len(blocks[0]) > 1
    is_one_table = any(names.says_forbidden(top.cell(block[0])) for block in blocks)
    return blocks if are_alike and not is_one_table else []


def _rows_of_block(rows: list[Row], block: list[int]) -> list[Row]:
    parts = (r._replace(cells=trimmed(map(r.cell, block)), column=block[0] + 1) for r in rows)
    first, *rest = (part for part in parts if part.cells)
    # The gap sets a block's own heading apart from the cards of the block before.
    return [first._replace(gap=1), *rest]


def _cards_run_down(table: Table, groups: Groups) -> bool:
    """Goes by a header or ids, then by capitals and gaps. Adds a doubt if they leave it open."""
    rows, is_grouped = table.rows[:_SAMPLE_ROWS], len(groups) > 1
    if len(rows) == 1 or find_header(rows)[1] == SURELY:
        return False
    if groups and _has_header_at_side(groups[0]):
        return True
    width = commonest((len(row.filled) for row in rows), 0)[0]
    down = 1 if is_grouped and all(g[0].style for g in groups[:2]) else first_row_contrast(groups)
    has_ids = most(row.filled[0][-1].isdigit() for row in rows)
    has_headings = any(len(group[0].filled) == 1 < len(group[-1].filled) for group in groups)
    is_clear = (is_grouped and down >= HALF) or (bool(groups) and width >= MAX_CARD_LINES)
    is_glossary = width < 3 and not is_clear
    columns = ([row.cell(n) for row in rows] for n in range(1, 9))
    has_long_cells = any(most(is_list(c) or is_sentence(c) for c in cells) for cells in columns)
    starts_rows = down <= first_cell_contrast(rows) >= HALF
    if has_ids or has_headings or is_glossary or has_long_cells or starts_rows:
        return False
    height, agreement = commonest(map(len, groups), len(table.rows))
    is_likely = down >= HALF or (is_grouped and agreement >= NEARLY_ALL and height > 3)
    # A printed page has few cards side by side, each of five or six lines.
    is_page = width < 5 and (height % 5 == 0 or height % 6 == 0)
    if not is_clear and (is_likely or is_page or (len(groups) == 1 and height > 2)):
        table.doubts.append(_(_EITHER_WAY))
    return is_clear or is_likely


def _has_header_at_side(group: list[Row]) -> bool:
    side, *cards = _transposed([row._replace(cells=row.cells[:40]) for row in group]) or group
    tests = (names.says_forbidden, names.says_translation, names.says_guess_word)
    is_named = any(says(cell) for cell in side.filled for says in tests)
    return is_named and header_likelihood(side, cards) == SURELY
