"""Finds the groups of rows that cards run down: by gaps, bullets, capitals or a fixed size."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_list, is_sentence
from cluegiver.cards.deck_files.model import MAX_CARD_LINES, USUAL_WORDS
from cluegiver.cards.deck_files.shares import (
    HALF,
    LARGE_MAJORITY,
    MAJORITY,
    MANY,
    commonest,
    most,
    share,
)
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.text import _

Groups = list[list[Row]]

MAX_GROUP = MAX_CARD_LINES + 2  # In a grid, a card may have an id and a level too.
_SIZES = (6, 5, 7, 4, 11, 8, 9, 10, 12, 13, 3, 2)  # Rows to a card, likeliest first.
_SAMPLE_ROWS = 1200
_TITLE_PENALTY = 0.02  # Settles a tie in favour of fewer title lines.


class Grouping(NamedTuple):
    groups: Groups
    is_sure: bool = False


def find_groups(rows: list[Row]) -> Grouping:
    """The groups that show, if any."""
    return _marked_groups(rows) or _even_groups(rows) or _groups_under_capitals(rows)


def _marked_groups(rows: list[Row]) -> Grouping | None:
    """Groups that start with a word over its list, after a gap, or in another style."""
    sample = rows[:_SAMPLE_ROWS]
    style = commonest((row.style for row in reversed(sample)), "")[0]
    least_gap = min((row.gap for row in sample[1:]), default=0)
    starts: list[Callable[[Row], bool]] = [
        lambda row: row.style != style,
        lambda row: row.gap > least_gap or row is rows[0],
    ]
    if not style:  # With no bullets, try the commoner sign first.
        starts.sort(key=lambda is_start: -sum(map(is_start, sample)))
    lists = [row.cells[0] for row in sample if is_list(row.cells[0])]
    if MANY < len(lists) / len(sample) < MAJORITY and share(":" in each for each in lists) < HALF:
        starts.insert(0, lambda row: not is_list(row.cells[0]) and not is_sentence(row.cells[0]))

    tallest = MAX_GROUP if len(rows[0].cells) > 1 else MAX_CARD_LINES
    for is_start in starts:
        cards = [group for group in _split_at(sample, is_start) if 1 < len(group) <= tallest]
        if sum(map(len, cards)) > MAJORITY * len(sample) and (cards[1:] or _is_card(cards[0])):
            is_even = commonest(map(len, cards), 0)[1] > HALF and len(cards) > 2
            stands_out = cards[0][0].style != style or contrast(cards) > MAJORITY
            are_few_and_long = len(cards) < 4 and max(map(len, cards)) > USUAL_WORDS
            is_sure = (is_even or stands_out) and len(cards) > 1 and not are_few_and_long
            return Grouping(_split_at(rows, is_start), is_sure)
    return None


def _is_card(only_group: list[Row]) -> bool:
    """One group alone is a card only as a word right above bullets. Else it is a titled list."""
    head, second = only_group[:2]
    is_over_bullets = head.style != second.style != "" and not second.gap
    is_title = names.says_guess_word(head.cells[0]) or is_sentence(head.cells[0])
    return is_over_bullets and not is_title


def _even_groups(rows: list[Row]) -> Grouping | None:
    """Groups of one size, whose first rows are written differently from the rest."""
    count, is_grid = len(rows), len(rows[0].filled) > 1
    choices = [
        (contrast(groups_of(size, rows[title:120], 0)) - title * _TITLE_PENALTY, size, title)
        for size in _SIZES
        for title in range(1 if is_grid else 3)
        if count - title >= 2 * size and (is_grid or (count - title) % size == 0)
    ]
    score, size, title = max(choices, key=lambda choice: choice[0], default=(0, 0, 0))
    # In a short list, a few names fall into step by chance.
    is_enough = is_grid or count > 4 * size or (size > 2 and score > LARGE_MAJORITY)
    if score > MAJORITY and is_enough:
        return Grouping(groups_of(size, rows, title), count >= 3 * size)
    return None


def _groups_under_capitals(rows: list[Row]) -> Grouping:
    def is_start(row: Row) -> bool:
        return row.cells[0].isupper() and len(row.cells[0]) > 1

    if len(rows[0].filled) > 1 or not any(map(is_start, rows[:3])):
        return Grouping([])
    groups = _split_at(rows, is_start)
    sizes = [len(group) for group in groups if is_start(group[0])]
    is_deck = sizes[1:] and share(2 < size <= MAX_CARD_LINES for size in sizes) > LARGE_MAJORITY
    return Grouping(groups if is_deck else [])


def _split_at(rows: list[Row], is_start: Callable[[Row], bool]) -> Groups:
    """Each row above the first start stands alone."""
    starts = [n for n, row in enumerate(rows) if is_start(row)]
    edges = [*range(starts[0]), *starts, len(rows)] if starts else []
    return [rows[a:b] for a, b in pairwise(edges)]


def groups_of(size: int, rows: list[Row], title_rows: int) -> Groups:
    titles = [[row] for row in rows[:title_rows]]
    return titles + [rows[n : n + size] for n in range(title_rows, len(rows), size)]


def guess_size(table: Table) -> int:
    """How many rows to take as a card where nothing shows it. Adds a doubt."""
    size = likely_size(table.rows) or _SIZES[0]
    table.doubts.append(
        _("Every {n} lines were read as one card. Check that this is right.", n=size)
    )
    return size


def likely_size(rows: list[Row]) -> int:
    """The size of card at which guess words repeat least, or 0 if none divides the rows."""

    def repeats(size: int) -> float:
        words = [word for row in rows[:_SAMPLE_ROWS:size] for word in row.cells[:64]]
        return round(1 - len(set(words)) / len(words), 1)

    return min((size for size in _SIZES[:5] if len(rows) % size == 0), key=repeats, default=0)


def contrast(groups: Groups) -> float:
    """How differently the groups' first rows are written from the others, from 0 to 1."""
    firsts = [text[:200] for group in groups[:40] for text in group[0].filled[:20]]
    others = [t[:200] for group in groups[:40] for row in group[1:] for t in row.filled[:20]]

    def lead(test: Callable[[str], bool]) -> float:
        return share(map(test, firsts)) - share(map(test, others))

    if not others:
        return 0
    short = lead(lambda text: not is_list(text) and not is_sentence(text))
    capitalised = lead(lambda text: text[:1].isupper()) if short >= 0 else 0
    return max(lead(str.isupper), capitalised, short, 0)


def are_topics(headings: list[str], sizes: list[int]) -> bool:
    """Whether groups are the parts of a word list: named so, or long and no two of a size."""
    are_long = len(set(sizes)) == len(sizes) and sum(sizes) >= USUAL_WORDS * len(sizes)
    return are_long or (len(sizes) > 1 and most(map(names.says_topic, headings[:99])))
