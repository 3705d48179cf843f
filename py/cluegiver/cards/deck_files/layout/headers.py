"""Takes out the rows that are not cards: a title, a header, headings and comments."""

import re

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.export import is_export_header
from cluegiver.cards.deck_files.model import MAX_COLUMNS
from cluegiver.cards.deck_files.shares import HALF, MANY, commonest, most, nearly_all, share
from cluegiver.cards.deck_files.table import BOLD, COLON, HEADING, Row, Table
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

# How likely a row is to be a header.
NO, PERHAPS, PROBABLY, SURELY = range(4)
_COMMENT = ("# ", "// ")
_MAX_TITLE_LINES = 3
_KEPT_AS_CARD = N_("“{text}” was read as a card. If it’s a header, turn the header on.")
_TAKEN_AS_HEADER = N_("“{text}” was read as a header. If it’s a card, turn the header off.")
_IS_HEADER = N_("“{text}” is the header.")
_WIDER = N_("The card on {place} has more columns than the header. Check it.")


def _has_several_cells(row: Row) -> bool:
    return (len(row.filled) > 1 or bool(row.meaning)) and not row.cells[0].startswith(_COMMENT)


def take_title(table: Table) -> None:
    """Removes the lone cells and comments above the first card."""
    rows = table.rows
    count = next((n for n, row in enumerate(rows[:200]) if _has_several_cells(row)), len(rows))
    if table.shape == "records" or not count:
        return
    last_gap = max(n for n, row in enumerate(rows[: count + 1]) if row.gap or not n)
    are_too_many = count - last_gap > min(_MAX_TITLE_LINES, max(1, MANY * len(rows)))
    if are_too_many or not most(map(_has_several_cells, rows[count : count + 200])):
        # Where cards are lone words too, a title must stand apart from them.
        first, second, third = (rows[n % len(rows)] for n in range(3))
        is_apart = second.gap > max(third.gap, rows[-1].gap) or first.style != third.style
        is_unit = re.match(r"\w+ \d", first.cells[0]) and names.says_topic(first.cells[0])
        count = 1 if is_apart or is_unit else 0
    _take_top_rows(table, count)


def _take_top_rows(table: Table, count: int) -> None:
    for row in table.rows[:count]:
        if not table.title and (title := " ".join(row.filled).strip("#*/: ")):
            table.title = title
            table.note(row, _("“{text}” is the title.", text=shortened(title)))
        else:
            table.note_skipped(row)
    table.rows = table.rows[count:]


def take_header(table: Table, wanted: bool | None) -> bool | None:
    """Makes a header the column names. Returns whether there was one, or None if none can be."""
    if table.shape in ("cards", "records") or not table.rows:
        return None
    index, verdict = find_header(table.rows)
    header = table.rows[index]
    if wanted is None:
        wanted = verdict >= PROBABLY
        if verdict and (verdict < SURELY or not any(map(names.is_known_name, header.cells[:99]))):
            message = _TAKEN_AS_HEADER if wanted else _KEPT_AS_CARD
            table.doubts.append(_(message, text=header.excerpt))
        elif wanted and not _count_numbered_names(header):  # Plain words could be a card.
            table.note(header, _(_IS_HEADER, text=header.excerpt))
    if wanted:
        _take_top_rows(table, index)
        table.rows, table.column_names = table.rows[1:], header.cells[:MAX_COLUMNS]
        table.is_export = is_export_header(header.cells)
        if wider := next((row for row in table.rows if len(row.cells) > len(header.cells)), None):
            table.doubts.append(_(_WIDER, place=table.place(wider)))
    return wanted


def drop_non_cards(table: Table) -> None:
    """Removes the comments and headings among the cards. Any other lone word is a card."""
    rows, is_deck = table.rows, most(map(_has_several_cells, table.sample))
    typical = (row for row in table.sample if _has_several_cells(row) == is_deck)
    style, gap = commonest(((row.style, row.gap) for row in typical), ("", 0))[0]
    # A title that touches the first card is the first of several headings.
    has_headings = (
        table.title and not table.column_names and not rows[0].gap and table.shape != "cards"
    )
    table.rows = []
    for row, below in zip(rows, [*rows[1:], Row(0, [])], strict=True):
        first, *rest = row.filled
        # The gap under a title does not set the first of several bare words apart.
        above = 0 if row is rows[0] and not _has_several_cells(below) else row.gap
        is_apart = is_deck and (has_headings or max(above, below.gap) > gap or is_sentence(first))
        is_marked = row.style != style and (row.style or COLON).endswith((COLON, HEADING, BOLD))
        is_card = rest or row.meaning or not (is_apart or is_marked)
        if is_card and row.cells != table.column_names and not first.startswith(_COMMENT):
            table.rows.append(row)
        else:
            table.note_skipped(row)


def find_header(rows: list[Row]) -> tuple[int, int]:
    """The index of the row that is likeliest to be the header, and how likely that is."""
    for index, row in enumerate(rows[1:8], 1):
        is_widest = all(len(above.filled) < max(2, len(row.filled) - 1) for above in rows[:index])
        if is_widest and header_likelihood(row, rows[index + 1 : index + 40]) == SURELY:
            return index, SURELY
    return 0, header_likelihood(rows[0], rows[1:40])


def header_likelihood(row: Row, below: list[Row]) -> int:
    """How likely it is that the row names the columns of the rows below it."""
    cells = row.filled[:MAX_COLUMNS]
    if len(cells) == 1:
        return PROBABLY if below and names.is_word_list_title(cells[0]) else NO
    known = share(not is_list(cell) and names.is_known_name(cell) for cell in cells)
    # A card may have numbered words too, such as WW1 and WW2.
    numbered = 0 if most(map(_count_numbered_names, below[:8])) else _count_numbered_names(row)
    named = sum(_is_name_over_column(c, n, below) for n, c in enumerate(row.cells[:MAX_COLUMNS]))
    stands_out = _stands_out(row, below)
    has_word = any(map(names.says_guess_word, cells)) or names.says_translation(cells[0])
    # A card about words or games is full of the names that columns have, but of many kinds.
    is_usual = len(set(cells)) < 4 or sum(map(names.says_forbidden, cells[1:])) >= len(cells) - 2
    if numbered > HALF * len(cells) or (has_word and known > HALF and (is_usual or stands_out)):
        return SURELY
    if (numbered or named) and (known >= HALF or names.says_detail(cells[0]) or named > 1):
        return SURELY
    if named or stands_out:
        return PROBABLY
    return PERHAPS if numbered or names.guess_word_rank(cells[0]) or known > HALF else NO


def _count_numbered_names(row: Row) -> int:
    """How many of its cells go as `Tabu 1, Tabu 2` or `Tabu, Tabu, Tabu` do."""
    cells = row.filled[:MAX_COLUMNS]
    stem = commonest(map(names.stem, cells), "")[0]
    group = [cell[:60] for cell in cells if names.stem(cell) == stem]
    numbers = {int(found[0]) for cell in group if (found := re.search(r"\d+", cell))}
    # A misspelt name leaves a hole in the count.
    is_counted = len(numbers) > 1 and max(numbers) <= len(numbers) + 1
    return len(group) if is_counted or (len(group) > 2 and not numbers) else 0


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether it alone is bold, or has capitals."""
    is_bold = bool(row.style and below) and not any(other.style for other in below)
    are_lower = len(below) > 4 and nearly_all(other.filled[0][0].islower() for other in below)
    return is_bold or (are_lower and all(cell[0].isupper() for cell in row.filled[:MAX_COLUMNS]))


def _is_name_over_column(cell: str, index: int, below: list[Row]) -> bool:
    """Whether it is a plain name over a column of numbers, lists, sentences or tags."""
    column = [text for row in below if (text := row.cell(index))]
    if len(column) < len(below) / 2 or is_data(cell) or _has_several_words(cell):
        return False
    if len(column) > 1 and (cell or not index) and nearly_all(map(is_data, column)):
        return True
    are_tags = len(column) > 2 and all(map(names.is_tag, column)) and not names.is_tag(cell)
    if names.is_known_name(cell) and cell.count(" ") < 3 and nearly_all(map(is_sentence, column)):
        return True
    is_name = names.is_known_name(cell) or (not is_sentence(cell) and (" " in cell or "/" in cell))
    return is_name and (are_tags or nearly_all(map(_has_several_words, column)))


def _has_several_words(text: str) -> bool:
    return is_list(text) or text.count("-") > 1
