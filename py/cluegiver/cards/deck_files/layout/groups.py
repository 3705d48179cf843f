"""Finds the groups of rows that cards run down: by gaps, bullets, capitals or a fixed size."""

from collections.abc import Callable
from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_list, is_sentence
from cluegiver.cards.deck_files.model import MAX_CARD_LINES
from cluegiver.cards.deck_files.shares import MAJORITY, NEARLY_ALL, commonest, share
from cluegiver.cards.deck_files.table import HEADING, Row, Table
from cluegiver.text import N_, _

Groups = list[list[Row]]

_SIZES = (6, 5, 7, 4, 11, 8, 9, 10, 12, 13, 3, 2)  # Rows to a card, likeliest first.
_SAMPLE_ROWS = 1200
_GUESSED_SIZE = N_("Every {n} lines were read as one card. Check that this is right.")


def find_groups(rows: list[Row]) -> Groups:
    """Groups that start in another style, after a gap, in capitals or at even steps, if any do."""
    sample = rows[:_SAMPLE_ROWS]
    style = commonest((row.style for row in reversed(sample) if row.style != HEADING), "")[0]
    least_gap = min((row.gap for row in sample[1:]), default=0)
    starts: list[Callable[[Row], bool]] = [
        lambda row: row.style != style,
        lambda row: row.gap > least_gap or row is rows[0],
    ]
    if not style:  # With no bullets, try the commoner sign first.
        starts.sort(key=lambda is_start: -sum(map(is_start, sample)))
    if len(rows[0].cells) == 1:
        starts.append(lambda row: row.cells[0].isupper())
    found = (_groups_by_start(is_start, rows) for is_start in starts)
    return next(filter(None, found), None) or _groups_of_one_size(rows)


def _groups_by_start(is_start: Callable[[Row], bool], rows: list[Row]) -> Groups:
    """A group from each start, and one for each row above. Empty unless most rows make cards."""

    def split(part: list[Row]) -> Groups:
        starts = [n for n, row in enumerate(part) if is_start(row)]
        edges = [*range(starts[0]), *starts, len(part)] if starts else []
        return [part[a:b] for a, b in pairwise(edges)]

    sample = rows[:_SAMPLE_ROWS]
    cards = [group for group in split(sample) if 1 < len(group) <= MAX_CARD_LINES]
    if sum(map(len, cards)) <= MAJORITY * len(sample):
        return []
    # One group alone is a card only as a word right above bullets. Else it is a titled list.
    head, second = cards[0][:2]
    is_over_bullets = head.style != second.style != "" and not second.gap
    is_one_card = is_over_bullets and not names.says_guess_word(head.cells[0])
    return split(rows) if len(cards) > 1 or is_one_card else []


def _groups_of_one_size(rows: list[Row]) -> Groups:
    """Groups of one size, whose first rows are written differently from the rest."""
    count, is_grid = len(rows), len(rows[0].filled) > 1
    scores = {
        (size, title): first_row_contrast(groups_of_size(size, rows[title:120], 0))
        for title in range(1 if is_grid else 2)
        for size in _SIZES
        if count - title >= max(2 * size, 6) and (is_grid or (count - title) % size == 0)
    }
    size, title = max(scores, key=scores.__getitem__, default=(0, 0))
    least = MAJORITY if count > 8 else NEARLY_ALL  # A short list falls into step by chance.
    return groups_of_size(size, rows, title) if size and scores[size, title] > least else []


def groups_of_size(size: int, rows: list[Row], title_rows: int) -> Groups:
    titles = [[row] for row in rows[:title_rows]]
    return titles + [rows[n : n + size] for n in range(title_rows, len(rows), size)]


def guess_rows_per_card(table: Table) -> int:
    """The likeliest number of rows to a card, where nothing shows it. Adds a doubt."""
    size = likely_rows_per_card(table.rows) or _SIZES[0]
    table.doubts.append(_(_GUESSED_SIZE, n=size))
    return size


def likely_rows_per_card(rows: list[Row]) -> int:
    """The usual size of card at which guess words repeat least, or 0 if none divides the rows."""

    def variety(size: int) -> float:
        words = [row.cells[0] for row in rows[:_SAMPLE_ROWS:size]]
        return round(len(set(words)) / len(words), 1)

    return max((size for size in _SIZES[:5] if len(rows) % size == 0), key=variety, default=0)


def first_row_contrast(groups: Groups) -> float:
    """How differently the groups' first rows are written from the others, from 0 to 1."""
    firsts = [text[:200] for group in groups[:40] for text in group[0].filled[:20]]
    others = [t[:200] for group in groups[:40] for row in group[1:] for t in row.filled[:20]]

    def lead(test: Callable[[str], bool]) -> float:
        return share(map(test, firsts)) - share(map(test, others)) if others else 0

    short = lead(lambda text: not is_list(text) and not is_sentence(text))
    capitalised = lead(lambda text: text[:1].isupper()) if short >= 0 else 0
    return max(lead(str.isupper), capitalised, short, 0)


def first_cell_contrast(rows: list[Row]) -> float:
    """How differently the rows' first cells are written from the others."""
    return first_row_contrast(
        [[Row(0, row.filled[:1]), Row(0, row.filled[1:])] for row in rows[:40]]
    )
