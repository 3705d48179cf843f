"""Finds a list of words that is laid out like cards, and gives each word a row of its own."""

from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, split_list, without_bullet
from cluegiver.cards.deck_files.layout.groups import are_topics, contrast
from cluegiver.cards.deck_files.layout.headers import PROBABLY, SURELY, find_header
from cluegiver.cards.deck_files.model import (
    MAX_CARD_LINES,
    MAX_FORBIDDEN,
    USUAL_WORDS,
    Options,
    check_card_count,
)
from cluegiver.cards.deck_files.shares import ALL_BUT_A_FEW, MANY, most, nearly_all, share
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.text import N_, _

AS_LIST = N_("This was read as a list of words. If these are whole cards, switch to cards.")
AS_CARDS = N_(
    "This was read as cards. If these are just words to guess, switch to a list of words."
)
_MAX_GRID_ROWS = 40  # A grid of words fits on a page.


def spread_if_list(table: Table, options: Options) -> bool:
    """Says whether the table is a list of words, and if so leaves a row for each word."""
    rows = table.rows
    if options.word_list is False or not rows:
        return False
    if not options.word_list:
        if options._replace(header=None) != Options() or not _guess(table):
            return False
    elif not _has_topic_rows(table) and _names_word_column(table):
        return True  # The plan takes that column alone.

    if _has_topic_rows(table):
        table.notes += [Row(row.place, row.cells[:1]).skipped_note() for row in rows]
        words = [(row, word) for row in rows for word in split_list(_longest_cell(row), ",")]
    else:
        words = _words_in_grid(table, options.header)
    check_card_count(len(words))
    table.rows = [Row(row.place, [text]) for row, word in words if (text := without_bullet(word))]
    table.shape, table.names = "cards", []
    return True


def _guess(table: Table) -> bool:
    """Whether it is a list of words. Adds a doubt where it could be either."""
    rows, width = table.rows, len(table.rows[0].filled)
    if _has_topic_rows(table):
        sizes = [len(split_list(_longest_cell(row)[:2000], ",")) for row in rows[:_MAX_GRID_ROWS]]
        if min(sizes) > (USUAL_WORDS if _is_named_list(table) else MAX_FORBIDDEN):
            return True
        is_word_list = len(rows) > 1 and are_topics([row.cells[0] for row in rows], sizes)
    elif table.shape != "grid" or len(rows) > _MAX_GRID_ROWS or find_header(rows)[1] == SURELY:
        return False
    elif len(rows) == 1:
        if 2 < width < MAX_CARD_LINES:
            table.doubts.append(_(AS_LIST if width > USUAL_WORDS else AS_CARDS))
        return width > USUAL_WORDS
    else:
        is_word_list = _has_topic_header(rows) or _is_grid_of_words(rows)
    if is_word_list:
        table.doubts.append(_(AS_LIST))
    return is_word_list


def _longest_cell(row: Row) -> str:
    return max(row.cells, key=len)


def _is_named_list(table: Table) -> bool:
    """Whether it is one record, such as `{"title": …, "words": […]}`."""
    return len(table.rows) == 1 and any(map(names.is_list_name, table.names[1:]))


def _has_topic_rows(table: Table) -> bool:
    """Whether each row is a name and a list, as in `Fruit: apple, pear`."""
    are_pairs = all(len(row.cells) == 2 and is_list(row.cells[1]) for row in table.rows)
    return are_pairs or _is_named_list(table)


def _has_topic_header(rows: list[Row]) -> bool:
    return most(map(names.says_topic, rows[0].filled))


def _names_word_column(table: Table) -> bool:
    index, verdict = find_header(table.rows)
    header = table.rows[index].cells if verdict == SURELY else []
    return table.shape == "records" or any(map(names.says_guess_word, header))


def _is_grid_of_words(rows: list[Row]) -> bool:
    """Whether its words are in alphabetical order, or all alike and run out in the last row."""
    width = len(rows[0].cells)
    across = [cell for row in rows for cell in row.filled]
    if not 2 < width <= USUAL_WORDS or len(rows) < 3 or any(c[-1].isdigit() for c in across):
        return False
    down = [cell for n in range(width) for row in rows if (cell := row.cell(n))]
    if _is_sorted(across) or _is_sorted(down):
        return True
    runs_out = len(rows[-1].cells) < 3 and all(len(row.filled) == width for row in rows[:-1])
    firsts = [[Row("", row.cells[:1]), Row("", row.cells[1:])] for row in rows]
    is_alike = contrast(firsts) < MANY and not any(map(is_list, across))
    return runs_out and is_alike and not rows[-1].gap and not any(row.style for row in rows)


def _is_sorted(words: list[str]) -> bool:
    return share(a.casefold() < b.casefold() for a, b in pairwise(words)) > ALL_BUT_A_FEW


def _words_in_grid(table: Table, has_header: bool | None) -> list[tuple[Row, str]]:
    """Every cell but the numbering: down the columns under a header, and else along the rows."""
    rows = table.rows
    check_card_count(sum(len(row.filled) for row in rows[1:]) / 2)  # Half may be numbering.
    if has_header is None:
        has_header = len(rows) > 1 and (_has_topic_header(rows) or find_header(rows)[1] >= PROBABLY)
    if has_header:
        table.notes.append(rows[0].skipped_note())
        rows = rows[1:]
    columns: dict[int, list[tuple[Row, str]]] = {}
    for row in rows:
        for number, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(number, []).append((row, cell))
    numbering = {
        number
        for number, column in columns.items()
        if len(column) > 1 and nearly_all(is_data(cell) for _row, cell in column)
    }
    if has_header:
        return [each for n in sorted(columns.keys() - numbering) for each in columns[n]]
    return [(row, c) for row in rows for n, c in enumerate(row.cells) if c and n not in numbering]
