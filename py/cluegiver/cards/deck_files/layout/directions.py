"""Decides whether a grid's cards run along its rows or down its columns, and turns them."""

from itertools import pairwise, zip_longest

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.layout import groups as grouping
from cluegiver.cards.deck_files.layout.groups import MAX_GROUP, Groups, contrast
from cluegiver.cards.deck_files.layout.headers import PROBABLY, SURELY, find_header, likelihood
from cluegiver.cards.deck_files.layout.word_lists import AS_CARDS
from cluegiver.cards.deck_files.model import (
    MAX_CARD_LINES,
    MAX_COLUMNS,
    USUAL_WORDS,
    Direction,
    check_card_count,
)
from cluegiver.cards.deck_files.shares import (
    LARGE_MAJORITY,
    NEARLY_ALL,
    commonest,
    most,
    nearly_all,
    share,
)
from cluegiver.cards.deck_files.table import Row, Table, trimmed
from cluegiver.text import N_, _

_EITHER_WAY = N_(
    "If the cards look wrong, switch between rows and columns, or switch to a list of words."
)
_IN_COLUMN = N_("{place}, column {n}")
_SAMPLE_ROWS = 240
_CLEAR_CONTRAST = 0.45
_USUAL_SIZES = range(4, USUAL_WORDS + 1)


def orient(table: Table, wanted: Direction | None) -> Direction:
    """Leaves each card on one row. Returns the direction that the cards ran in."""
    rows = table.rows
    if not rows:
        return "rows"
    if wanted != "rows":
        if nearly_all(cell.count("\n") > 1 for row in rows[:9] for cell in row.filled):
            # Each cell is a whole card, with its word on the first line.
            cards = (card for row in rows for card in _turned([row]))
            table.rows = [Row(card.place, trimmed(card.cells[0].split("\n", 1))) for card in cards]
            return "columns"
        if blocks := _side_by_side(rows[:_SAMPLE_ROWS]):
            table.rows = [row for block in blocks for row in _block_rows(rows, block)]
            return "columns"
        groups = grouping.find_groups(rows).groups or ([rows] if len(rows) <= MAX_GROUP else [])
        if (wanted or _by_names(rows, groups) or _by_writing(table, groups)) == "columns":
            groups = groups or grouping.groups_of(grouping.guess_size(table), rows, 0)
            table.rows = [card for group in groups for card in _turned(group)]
            return "columns"
    return "rows"


def _turned(group: list[Row]) -> list[Row]:
    """A row for each of the group's columns."""
    columns = map(trimmed, zip_longest(*(row.cells for row in group), fillvalue=""))
    place = group[0].place
    rows = [Row(_(_IN_COLUMN, place=place, n=n), c) for n, c in enumerate(columns, 1) if c]
    check_card_count(len(rows) - 1)  # One may be a header.
    return rows


def _side_by_side(rows: list[Row]) -> list[range]:
    """The columns of each of several like tables, told by a gap, a header or the numbering."""
    width = max(len(row.cells) for row in rows)
    if not 4 <= width <= MAX_COLUMNS:
        return []
    used = [n for n in range(width) if any(row.cell(n) for row in rows)]
    top = rows[0]
    is_header = names.is_known(top.cell(used[0])) and top.cell(used[0]) != top.cell(used[0] + 1)
    blocks = [range(used[0], used[0] + 1)]
    for left, n in pairwise(used):
        repeats_header = is_header and top.cell(n) == top.cell(used[0])
        if n > left + 1 or repeats_header or _goes_on_counting(rows, blocks[-1].start, n):
            blocks.append(range(n, n + 1))
        else:
            blocks[-1] = range(blocks[-1].start, n + 1)
    are_alike = len(blocks) > 1 and len(set(map(len, blocks))) == 1 and len(blocks[0]) > 1
    is_one_header = find_header(rows)[1] == SURELY and any(
        names.says_forbidden(top.cell(block.start)) for block in blocks
    )
    return blocks if are_alike and len(rows) > 1 and not is_one_header else []


def _goes_on_counting(rows: list[Row], left: int, right: int) -> bool:
    """Whether the right column starts with the number after the left one's last."""
    last, first = rows[-1].cell(left).rstrip(".)"), rows[0].cell(right).rstrip(".)")
    return last.isdecimal() and len(last) < 5 and first == str(int(last) + 1)


def _block_rows(rows: list[Row], block: range) -> list[Row]:
    found: list[Row] = []
    for row in rows:
        if cells := trimmed(row.cells[block.start : block.stop]):
            place = _(_IN_COLUMN, place=row.place, n=block.start + 1)
            # The gap sets a block's own heading apart from the cards of the block before.
            found.append(Row(place, cells, row.gap if found else 1, row.style))
    return found


def _by_names(rows: list[Row], groups: Groups) -> Direction | None:
    """The direction that ids or a header show."""
    firsts = [row.filled[0] for row in rows[:_SAMPLE_ROWS]]
    ids = share(text[-1].isdigit() and not names.says_forbidden(text) for text in firsts)
    top, verdict = rows[0].filled[:MAX_COLUMNS], find_header(rows)[1]
    is_named = verdict == PROBABLY and len(groups) < 2 and any(map(names.is_known, top))
    has_header = is_named or (verdict == SURELY and not all(map(is_data, top[1:])))
    if has_header or (ids > LARGE_MAJORITY and len(rows) > 1):
        return "rows"
    if not groups:
        return None
    side, *cards = _turned([row._replace(cells=row.cells[:40]) for row in groups[0]]) or rows
    tests = (names.says_forbidden, names.says_translation, names.says_guess_word)
    is_named = any(says(cell) for cell in side.filled for says in tests)
    return "columns" if is_named and likelihood(side, cards) == SURELY else None


def _by_writing(table: Table, groups: Groups) -> Direction:
    """The direction that capitals, lists and gaps suggest. Adds a doubt if they leave it open."""
    rows, is_grouped = table.rows[:_SAMPLE_ROWS], len(groups) > 1
    widths = {len(row.filled) for row in rows}
    width = max(widths)
    across = contrast([[Row("", row.filled[:1]), Row("", row.filled[1:20])] for row in rows])
    if len(rows) == 1:
        return "rows"
    if len(rows) == 2 and width > USUAL_WORDS and across <= _CLEAR_CONTRAST:
        if width >= MAX_CARD_LINES:
            return "columns"  # A glossary, written sideways.
        table.doubts.append(_(_EITHER_WAY))
        return "rows"

    has_bold_firsts = is_grouped and all(g[0].style and not g[-1].style for g in groups[:2])
    down = 1 if has_bold_firsts else contrast(groups)
    height, agreement = commonest(map(len, groups), len(table.rows))
    is_glossary = not is_grouped and commonest((len(row.filled) for row in rows), 0)[0] == 2
    if is_glossary or _has_long_column(rows) or (down <= across > _CLEAR_CONTRAST):
        return "rows"
    is_wide = width > MAX_GROUP
    if down > _CLEAR_CONTRAST and (is_grouped or is_wide):
        return "columns"

    is_regular = is_grouped and agreement >= NEARLY_ALL
    if down > _CLEAR_CONTRAST or (is_wide and groups) or (is_regular and height in _USUAL_SIZES):
        table.doubts.append(_(_EITHER_WAY))
        return "columns"
    # A printed page has few cards side by side.
    is_page = not groups and widths - {1} in ({3}, {4}) and (height % 5 == 0 or height % 6 == 0)
    is_square = len(groups) == 1 and (height in _USUAL_SIZES or width not in _USUAL_SIZES)
    if is_page or (height > 2 and (is_square or is_regular)):
        table.doubts.append(_(_EITHER_WAY))
    elif height > 2 and len(groups) == 1 and width < 6:
        table.doubts.append(_(AS_CARDS))
    return "rows"


def _has_long_column(rows: list[Row]) -> bool:
    """Whether a column holds lists or sentences, which a card that runs down it would not."""
    columns = [[row.cell(n) for row in rows] for n in range(9)]
    sentences = (list(filter(None, column)) for column in columns[1:])
    has_sentences = any(len(texts) > 1 and most(map(is_sentence, texts)) for texts in sentences)
    return has_sentences or any(nearly_all(map(is_list, column)) for column in columns)
