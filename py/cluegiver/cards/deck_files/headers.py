"""Finds a table's title and header."""

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.export import export_header, is_export_header
from cluegiver.cards.deck_files.limits import MAX_CARDS, MAX_COLUMNS, too_many_cards
from cluegiver.cards.deck_files.model import Note, quoted, skipped
from cluegiver.cards.deck_files.table import Row, Table, share

NO, PERHAPS, PROBABLY, SURELY = range(4)
_DEPTH = 8  # How far down a header may stand.
_COMMENT = ("# ", "## ", "// ")


def take_title(table: Table) -> None:
    """Remove the lone cells and comments above the first row that could be a card."""
    starts = (len(row.filled) > 1 and not row.cell(0).startswith(_COMMENT) for row in table.rows)
    count = next((index for index, is_start in enumerate(starts) if is_start), 0)
    for row in table.rows[:count]:
        _above(table, row)
    del table.rows[:count]


def take_comments(table: Table) -> None:
    """Remove the comments between cards, which a comma would turn into cards."""
    found = [row for row in table.rows if row.cell(0).startswith(_COMMENT)]
    if 0 < len(found) < len(table.rows) / 2:
        table.notes += [skipped(row.place, ", ".join(row.filled), "is a comment") for row in found]
        table.rows = [row for row in table.rows if not row.cell(0).startswith(_COMMENT)]


def count_cards(start: list[Row]) -> int:
    """How many of a table's first rows are cards, and not its title or header."""
    table = Table([*start])
    take_title(table)
    take_header(table, None)
    return sum(len(row.filled) > 1 for row in table.rows)


def check_count(start: list[Row], later: int) -> None:
    """Refuse a table by its first rows and the number of the others, before reading those."""
    if count_cards(start) + later > MAX_CARDS:
        raise too_many_cards()


def take_header(table: Table, wanted: bool | None) -> bool:
    """Move the header, if there is one, from the rows to the names."""
    rows = table.rows
    if wanted is False or not rows:
        return False
    index, verdict = find_header(rows)
    if wanted is None and verdict in (PERHAPS, PROBABLY):
        taken, action = ("a card", "on") if verdict == PERHAPS else ("the header", "off")
        table.doubts.append(
            f"{quoted(', '.join(rows[0].filled))} on {rows[0].place} could be a header or a card. "
            f"It was read as {taken}; if that is wrong, turn the header {action}."
        )
    if not wanted and verdict < PROBABLY:
        return False
    for row in rows[:index]:
        _above(table, row)
    header = rows[index].cells
    table.names = header[:MAX_COLUMNS]
    table.exported = is_export_header(header)
    table.rows = rows[index + 1 :]
    if not table.exported:
        again = [row for row in table.rows if row.cells == header]
        table.notes += [
            Note(row.place, "The header comes again, so it was skipped.") for row in again
        ]
        table.rows = [row for row in table.rows if row.cells != header]
    return True


def find_header(rows: list[Row]) -> tuple[int, int]:
    """The row that is likeliest to be the header, and how likely that is."""
    for index, row in enumerate(rows[:_DEPTH]):
        if judge(row, rows[index + 1 : index + 40]) == SURELY:
            # Whatever stands above a header is narrower than it.
            if all(len(above.filled) < max(3, len(row.filled) - 1) for above in rows[:index]):
                return index, SURELY
            break
    return 0, judge(rows[0], rows[1:40])


def judge(row: Row, below: list[Row]) -> int:
    cells = row.cells[:MAX_COLUMNS]
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or share(map(is_sentence, filled)) > 0.5:
        return NO
    if cells == export_header(len(cells)) or _is_numbered(cells, below):
        return SURELY
    known = share(not is_list(cell) and names.is_known(cell) for cell in filled)
    if _is_unlike(cells, below):
        is_named = known >= 0.5 or names.says_about(cells[0])
        return SURELY if is_named else PROBABLY if known or cells[0].isalpha() else PERHAPS
    has_word = any(names.word_rank(cell) > 1 for cell in filled)
    if has_word and sum(map(names.says_ordinal, filled)) > 2:
        return SURELY
    has_forbidden = any(map(names.says_forbidden, filled))
    if known == 1 and (has_word or has_forbidden):
        width = max((len(other.cells) for other in below), default=0)
        in_step = sum(map(names.says_forbidden, filled)) >= len(filled) - 2 or len(cells) < width
        return SURELY if in_step or len(filled) < 4 else PROBABLY
    stands_out = (row.bold and not any(other.bold for other in below)) or (
        all(map(str.isupper, filled))
        and below
        and not any(r.filled[-1].isupper() for r in below if r.filled)
    )
    if sum(map(names.says_records, filled)) > max(1, len(filled) / 2 - 1) and known > 0.7:
        return PROBABLY
    if stands_out:
        return PROBABLY if known or row.bold else PERHAPS
    return PERHAPS if names.word_rank(filled[0]) > 1 or (known > 0.5 and has_forbidden) else NO


def _is_numbered(cells: list[str], below: list[Row]) -> bool:
    """Whether it counts its columns, as `Tabu 1, Tabu 2` does, where the other rows do not."""

    def counts(texts: list[str]) -> bool:
        for group in names.families(texts)[:1]:
            digits = ["".join(filter(str.isdecimal, texts[index][:60])) for index in group]
            counted = sorted(int(number) for number in digits if number)
            if len(counted) > 1 and counted[0] < 3:
                return counted == list(range(counted[0], counted[0] + len(counted)))
            return len(group) > 2 and not counted
        return False

    return counts(cells) and share(counts(row.cells[:MAX_COLUMNS]) for row in below[:8]) < 0.5


def _is_unlike(cells: list[str], below: list[Row]) -> bool:
    """Whether a plain name stands over a column of numbers or of lists."""
    for index, cell in enumerate(cells):
        column = [text for row in below if (text := row.cell(index))]
        if len(column) < max(1, len(below) / 2) or is_data(cell) or is_list(cell):
            continue
        if share(map(is_data, column)) > 0.9 and (cell or not index) and len(column) > 1:
            return True
        lists = share(is_list(text) or text.count("-") > 1 for text in column) > 0.9
        if lists and cell.count("-") < 2 and (names.is_known(cell) or " " in cell):
            return True
    return False


def _above(table: Table, row: Row) -> None:
    text = " ".join(row.filled)
    if not table.title and text.strip("# "):
        table.title = text.strip("#*/ ")
        table.notes.append(Note(row.place, f"{quoted(text)} was taken as the title."))
    elif text:
        table.notes.append(skipped(row.place, text, "stands above the cards"))
