"""Finds a list of words that is laid out like cards, and gives each word a row of its own."""

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import ITEM, is_data, is_list, split_list, without_bullet
from cluegiver.cards.deck_files.layout.groups import are_topics, contrast_along
from cluegiver.cards.deck_files.layout.headers import PROBABLY, SURELY, find_header
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, USUAL_WORDS, Options, check_card_count
from cluegiver.cards.deck_files.shares import MANY, most
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.text import N_, _

AS_LIST = N_("This was read as a list of words. If these are whole cards, switch to cards.")
AS_CARDS = N_(
    "This was read as cards. If these are just words to guess, switch to a list of words."
)
_MAX_GRID_ROWS = 40  # A grid of words fits on a page.


def spread_if_list(table: Table, options: Options) -> bool:
    """Says whether the table is a list of words, and if so leaves a row for each word."""
    rows, is_uncorrected = table.rows, options._replace(header=None) == Options()
    if not (options.word_list or (is_uncorrected and _guess(table))):
        return False
    index, verdict = find_header(rows)
    has_header = verdict >= PROBABLY if options.header is None else options.header
    if _has_topic_rows(rows):
        check_card_count(sum(map("".join(row.cells[1] for row in rows).count, (",", ITEM))) / 2)
        for row in rows:
            table.note_skipped(Row(row.number, row.cells[:1]))
        words = [(row, word) for row in rows for word in split_list(row.cells[1], ",")]
    elif table.names or (has_header and any(map(names.says_guess_word, rows[index].cells[:99]))):
        return True  # The plan takes the column of words alone.
    else:
        check_card_count(sum(len(row.filled) for row in rows[1:]) / 2)  # Half may be numbering.
        words = _words_in_grid(table, has_header=has_header or _has_topic_header(rows))
    check_card_count(len(words))
    table.rows = [Row(row.number, [text]) for row, word in words if (text := without_bullet(word))]
    table.shape, table.names = "cards", []
    return True


def _guess(table: Table) -> bool:
    """Whether it is a list of words. Adds a doubt where it could be either."""
    rows, width = table.rows, len(table.rows[0].filled)
    if _has_topic_rows(rows):
        sizes = [len(split_list(row.cells[1][:2000], ",")) for row in rows[:99]]
        if min(sizes) > MAX_FORBIDDEN:
            return True
        is_word_list = are_topics([row.cells[0] for row in rows], sizes)
    elif table.shape != "grid" or len(rows) > _MAX_GRID_ROWS or find_header(rows)[1] == SURELY:
        return False
    elif len(rows) == 1:
        if 2 < width <= MAX_FORBIDDEN + 1:
            table.doubts.append(_(AS_LIST if width > USUAL_WORDS else AS_CARDS))
        return width > USUAL_WORDS
    else:
        is_word_list = _has_topic_header(rows) or (2 < width <= USUAL_WORDS and _is_grid(rows))
    if is_word_list:
        table.doubts.append(_(AS_LIST))
    return is_word_list


def _has_topic_rows(rows: list[Row]) -> bool:
    """Whether each row is like `Fruit: apple, pear`."""
    return all(len(row.cells) == 2 and is_list(row.cells[1]) for row in rows)


def _has_topic_header(rows: list[Row]) -> bool:
    return most(map(names.says_topic, rows[0].filled[:99]))


def _is_grid(rows: list[Row]) -> bool:
    """Whether its words are in alphabetical order, or all alike and run out in the last row."""
    words = [cell.casefold() for row in rows for cell in row.filled]
    runs_out = len(rows[-1].cells) < 3 and len({len(row.filled) for row in rows[:-1]}) == 1
    is_alike = contrast_along(rows) < MANY and not rows[-1].gap
    is_grid = words == sorted(words) or (runs_out and is_alike)
    return is_grid and len(rows) > 2 and not any(map(is_data, words))


def _words_in_grid(table: Table, *, has_header: bool) -> list[tuple[Row, str]]:
    """Every cell but the numbering: down the columns under a header, and else along the rows."""
    top, *rest = table.rows
    cells = [(n, row, cell) for row in table.rows for n, cell in enumerate(row.cells) if cell]
    if has_header and rest:
        table.note_skipped(top)
        cells = sorted(cells[len(top.filled) :], key=lambda each: each[0])
    numbering = {n for n in range(USUAL_WORDS) if most(is_data(row.cell(n)) for row in rest[:99])}
    return [(row, cell) for n, row, cell in cells if n not in numbering]
