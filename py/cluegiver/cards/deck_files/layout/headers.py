"""Takes out the rows that are no cards: a title, a header, headings and comments."""

from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.export import is_export_header
from cluegiver.cards.deck_files.model import MAX_COLUMNS, Note
from cluegiver.cards.deck_files.table import Row, Table, share, usual
from cluegiver.text import N_, _

NO, PERHAPS, PROBABLY, SURELY = range(4)
_COMMENT = ("# ", "## ", "### ", "// ")
_DOUBTS = {
    PERHAPS: N_("“{text}” was read as a card. If it is a header, turn the header on."),
    PROBABLY: N_("“{text}” was read as a header. If it is a card, turn the header off."),
}
_WIDER = N_("The card on {place} has more cells than the header. Check it.")


def _is_full(row: Row) -> bool:
    return len(row.filled) > 1 and not row.cells[0].startswith(_COMMENT)


def take_title(table: Table) -> None:
    """Remove the lone cells and comments above the first card."""
    rows = table.rows
    count = next((n for n, row in enumerate(rows) if _is_full(row)), len(rows))
    below = rows[count : count + 200]
    is_mixed = share(map(_is_full, below)) < 0.7 or _starts_bare(rows, count)
    if not below or (is_mixed and judge(below[0], below[1:40]) < SURELY):
        # Where the cards are bare too, a title must stand apart.
        top, second, third = (rows * 3)[:3]
        is_apart = second.gap > max(third.gap, rows[-1].gap) or top.look != third.look
        count = min(count, is_apart)
    _take_above(table, count * (table.shape != "records"))


def _starts_bare(rows: list[Row], count: int) -> bool:
    """Whether the `count` lone cells run into the cards as words do, too many for a title."""
    run = 0
    for row, below in reversed(list(pairwise(rows[: count + 1]))):
        text = row.filled[0]
        if below.gap or row.look != below.look or text.startswith(_COMMENT) or is_sentence(text):
            break
        run += 1
    return run > 3 or run > max(1, 0.3 * len(rows))


def _take_above(table: Table, count: int) -> None:
    for row in table.rows[:count]:
        title = " ".join(row.filled).strip("#*/ ") * (not table.title)
        note = Note(row.place, _("“{text}” was taken as the title.", text=row.text))
        table.title += title
        table.notes.append(note if title else row.skipped())
    table.rows = table.rows[count:]


def take_header(table: Table, wanted: bool | None) -> bool | None:
    """Move the header, if there is one, from the rows to the names."""
    if table.shape in ("cards", "records"):
        return None
    index, verdict = find_header(table.rows)
    if wanted is None and verdict in _DOUBTS:
        table.doubts.append(_(_DOUBTS[verdict], text=table.rows[0].text))
    if wanted is False or (not wanted and verdict < PROBABLY):
        return False
    _take_above(table, index)
    header, *table.rows = table.rows
    table.names, table.exported = header.cells[:MAX_COLUMNS], is_export_header(header.cells)
    if wider := next((row for row in table.rows if len(row.cells) > len(header.cells)), None):
        table.doubts.append(_(_WIDER, place=wider.place))
    return True


def take_asides(table: Table) -> None:
    """Remove the comments, headings and totals among the cards. Any other word alone is a card."""
    rows, sample = table.rows, table.sample
    if table.shape == "records" or not rows:
        return
    is_deck = share(map(_is_full, sample)) > 0.5
    is_wide = len(rows) > 2 and share(r.filled[2:] or is_list(r.cells[-1]) for r in sample) > 0.5
    look, gap = usual(((r.look, r.gap) for r in sample if _is_full(r) == is_deck), ("", 0))[0]
    # A title that touches the first card is the first of several headings.
    has_headings = table.title and not table.names and not rows[0].gap and table.shape != "cards"
    table.rows, ends = [], (rows[0], rows[-1])
    for row, below in zip(rows, [*rows[1:], Row("", [])], strict=True):
        first, *rest = row.filled
        if rest:
            is_aside = is_wide and not rest[1:] and rest[0].isdecimal() and row in ends
        else:
            # The gap under a title does not set the first of several bare words apart.
            above = 0 if row is rows[0] and not _is_full(below) else row.gap
            is_apart = has_headings or max(above, below.gap) > gap or is_sentence(first)
            is_heading = row.look != look and (row.look or "#").endswith((":", "#", "bold"))
            is_aside = is_heading or (is_deck and bool(is_apart or is_data(first)))
        if is_aside or row.cells == table.names or first.startswith(_COMMENT):
            table.notes.append(row.skipped())
        else:
            table.rows.append(row)


def find_header(rows: list[Row]) -> tuple[int, int]:
    """The row that is likeliest to be the header, and how likely that is."""
    verdicts = [judge(row, rows[n + 1 : n + 40]) for n, row in enumerate(rows[:8])]
    index = verdicts.index(SURELY) if SURELY in verdicts else 0
    # Whatever stands above a header is narrower than it.
    width = len(rows[index].filled)
    is_first = all(len(row.filled) < min(width, max(3, width - 1)) for row in rows[:index])
    return (index, verdicts[index]) if is_first else (0, verdicts[0])


def judge(row: Row, below: list[Row]) -> int:
    cells, filled = row.cells[:MAX_COLUMNS], row.filled[:MAX_COLUMNS]
    if len(filled) < 2 or share(map(is_sentence, filled)) > 0.5:
        is_list_name = not filled[1:] and below and not any(map(_is_full, below))
        return PROBABLY if is_list_name and names.is_list_name(filled[0]) else NO
    known = share(not is_list(cell) and names.is_known(cell) for cell in filled)
    has_word = any(names.word_rank(cell) > 1 for cell in filled)
    forbidden = sum(map(names.says_forbidden, filled))
    glosses = sum(map(names.says_gloss, filled))
    is_capital = all(cell[0].isupper() for cell in filled)
    is_glossary = glosses and glosses + has_word > 1 and known > (0.6 if is_capital else 0.9)
    is_numbered = _counts(cells) and share(_counts(other.cells) for other in below[:8]) < 0.5
    if is_numbered or is_glossary or is_export_header(cells):
        return SURELY
    if any(_is_unlike(cell, n, below) for n, cell in enumerate(cells)):
        is_named = known >= 0.5 or names.says_about(cells[0])
        return SURELY if is_named else PROBABLY if known or cells[0].isalpha() else PERHAPS
    if known == 1 and (has_word or forbidden):
        is_short = len(filled) < 4 or any(len(other.cells) > len(cells) for other in below)
        return SURELY if is_short or forbidden >= len(filled) - 2 else PROBABLY
    is_upper = all(map(str.isupper, filled)) and share(r.cells[-1].isupper() for r in below) == 0
    is_lower = len(below) > 4 and share(other.cells[0][:1].islower() for other in below) > 0.8
    is_bold = row.look and not any(other.look for other in below)
    if below and (is_bold or (is_upper and known) or (is_capital and is_lower and not filled[3:])):
        return PROBABLY
    is_named = names.word_rank(filled[0]) > 0 or (known > 0.5 and forbidden > 0)
    return PERHAPS if is_named or (is_upper and below) else NO


def _counts(cells: list[str]) -> bool:
    """Whether a row counts its columns, as `Tabu 1, Tabu 2` or `first, second, third` does."""
    group = next(iter(names.families(cells[:MAX_COLUMNS])), [])
    digits = ["".join(filter(str.isdecimal, cells[n][:60])) for n in group]
    counted = sorted(map(int, filter(None, digits)))
    if len(counted) > 1 and counted[0] < 3:
        return counted == list(range(counted[0], counted[0] + len(counted)))
    is_ordinal = names.word_rank(cells[0]) > 1 and sum(map(names.says_ordinal, cells[:9])) > 2
    return is_ordinal or (len(group) > 2 and not counted)


def _is_unlike(cell: str, index: int, below: list[Row]) -> bool:
    """Whether it is a plain name over a column of numbers or of lists."""
    column = [text for row in below if (text := row.cell(index))]
    if len(column) < max(1, len(below) / 2) or is_data(cell) or is_list(cell):
        return False
    is_name = cell.count("-") < 2 and (names.is_known(cell) or " " in cell)
    lists = is_name and share(is_list(text) or text.count("-") > 1 for text in column) > 0.9
    return lists or bool(share(map(is_data, column)) > 0.9 and (cell or not index) and column[1:])
