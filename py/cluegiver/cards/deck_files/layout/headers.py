"""Takes out the rows that are not cards: a title, a header, headings and comments."""

from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.export import is_export_header
from cluegiver.cards.deck_files.model import MAX_COLUMNS, Note
from cluegiver.cards.deck_files.shares import (
    ALL_BUT_A_FEW,
    HALF,
    LARGE_MAJORITY,
    MAJORITY,
    MANY,
    commonest,
    most,
    nearly_all,
    share,
)
from cluegiver.cards.deck_files.table import BOLD, COLON, HEADING, Row, Table
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

# How likely a row is to be a header.
NO, PERHAPS, PROBABLY, SURELY = range(4)
_COMMENT = ("# ", "// ")
_MAX_TITLE_LINES = 3
_KEPT_AS_CARD = N_("“{text}” was read as a card. If it’s a header, turn the header on.")
_TAKEN_AS_HEADER = N_("“{text}” was read as a header. If it’s a card, turn the header off.")
_WIDER = N_("The card on {place} has more columns than the header. Check it.")


def _has_several_cells(row: Row) -> bool:
    return (len(row.filled) > 1 or bool(row.meaning)) and not row.cells[0].startswith(_COMMENT)


def take_title(table: Table) -> None:
    """Removes the lone cells and comments above the first card."""
    if table.shape == "records":
        return
    rows = table.rows
    count = next((n for n, row in enumerate(rows) if _has_several_cells(row)), len(rows))
    below = rows[count : count + 200]
    has_bare_cards = share(map(_has_several_cells, below)) < LARGE_MAJORITY or _are_bare_cards(
        rows, count
    )
    if count and has_bare_cards and not (below and likelihood(below[0], below[1:40]) == SURELY):
        # Where cards are lone words too, a title must stand apart from them.
        first, second, third = (rows[n % len(rows)] for n in range(3))
        is_apart = second.gap > max(third.gap, rows[-1].gap) or first.style != third.style
        count = 1 if is_apart else 0
    _take_top_rows(table, count)


def _are_bare_cards(rows: list[Row], count: int) -> bool:
    """Whether the first `count` rows run into the cards below, and are too many for a title."""
    run = 0
    for row, below in reversed(list(pairwise(rows[max(0, count - 9) : count + 1]))):
        text = row.filled[0]
        if below.gap or row.style != below.style or text.startswith(_COMMENT) or is_sentence(text):
            break
        run += 1
    return run > _MAX_TITLE_LINES or run > max(1, MANY * len(rows))


def _take_top_rows(table: Table, count: int) -> None:
    for row in table.rows[:count]:
        if not table.title and (title := " ".join(row.filled).strip("#*/: ")):
            table.title = title
            table.notes.append(Note(row.place, _("“{text}” is the title.", text=shortened(title))))
        else:
            table.notes.append(row.skipped_note())
    table.rows = table.rows[count:]


def take_header(table: Table, wanted: bool | None) -> bool | None:
    """Moves a header from the rows to the names. Returns whether there was one, if one could be."""
    if table.shape in ("cards", "records") or not table.rows:
        return None
    index, verdict = find_header(table.rows)
    header = table.rows[index]
    if wanted is None:
        if verdict == PERHAPS:
            table.doubts.append(_(_KEPT_AS_CARD, text=header.excerpt))
        elif verdict == PROBABLY or (verdict and not any(map(names.is_known, header.cells[:99]))):
            table.doubts.append(_(_TAKEN_AS_HEADER, text=header.excerpt))
        elif verdict and not _numbered_columns(header.cells):  # Plain words could be a card.
            table.notes.append(
                Note(header.place, _("“{text}” is the header.", text=header.excerpt))
            )
        wanted = verdict >= PROBABLY
    if not wanted:
        return False
    _take_top_rows(table, index)
    table.rows = table.rows[1:]
    table.names = header.cells[:MAX_COLUMNS]
    table.is_export = is_export_header(header.cells)
    if wider := next((row for row in table.rows if len(row.cells) > len(header.cells)), None):
        table.doubts.append(_(_WIDER, place=wider.place))
    return True


def drop_non_cards(table: Table) -> None:
    """Removes the comments, headings and totals among the cards. Any other lone word is a card."""
    if table.shape == "records" or not table.rows:
        return
    rows, sample = table.rows, table.sample
    is_deck = most(map(_has_several_cells, sample))
    is_wide = len(rows) > 2 and most(row.filled[2:] or is_list(row.cells[-1]) for row in sample)
    typical = (row for row in sample if _has_several_cells(row) == is_deck)
    style, gap = commonest(((row.style, row.gap) for row in typical), ("", 0))[0]
    # A title that touches the first card is the first of several headings.
    has_headings = table.title and not table.names and not rows[0].gap and table.shape != "cards"
    table.rows = []
    for row, below in zip(rows, [*rows[1:], Row("", [])], strict=True):
        first, *rest = row.filled
        if rest:
            is_total = len(rest) == 1 and rest[0].isdecimal() and row in (rows[0], rows[-1])
            is_card = not (is_wide and is_total)
        else:
            # The gap under a title does not set the first of several bare words apart.
            above = 0 if row is rows[0] and not _has_several_cells(below) else row.gap
            is_apart = has_headings or max(above, below.gap) > gap or is_sentence(first)
            is_marked = not row.style or row.style.endswith((COLON, HEADING, BOLD))
            is_heading = (row.style != style and is_marked) or (
                is_deck and (is_apart or is_data(first))
            )
            is_card = bool(row.meaning) or not is_heading
        if is_card and row.cells != table.names and not first.startswith(_COMMENT):
            table.rows.append(row)
        else:
            table.notes.append(row.skipped_note())


def find_header(rows: list[Row]) -> tuple[int, int]:
    """The index of the row that is likeliest to be the header, and how likely that is."""
    first = likelihood(rows[0], rows[1:40])
    for index, row in enumerate(rows[1:8] if first < SURELY else (), 1):
        # Whatever stands above a header is narrower than it.
        width = len(row.filled)
        is_widest = all(len(above.filled) < min(width, max(3, width - 1)) for above in rows[:index])
        if is_widest and likelihood(row, rows[index + 1 : index + 40]) == SURELY:
            return index, SURELY
    return 0, first


def likelihood(row: Row, below: list[Row]) -> int:
    """How likely it is that the row names the columns of the rows below it."""
    cells, filled = row.cells[:MAX_COLUMNS], row.filled[:MAX_COLUMNS]
    if len(filled) == 1:
        is_over_list = below and not any(map(_has_several_cells, below))
        return PROBABLY if is_over_list and names.is_list_name(filled[0]) else NO
    if not filled or most(map(is_sentence, filled)):
        return NO
    known = share(not is_list(cell) and names.is_known(cell) for cell in filled)
    numbered = _numbered_columns(cells)
    if numbered and not most(_numbered_columns(other.cells) for other in below[:8]):
        # A card may have numbered words too, such as WW1 and WW2.
        is_named = known >= HALF or names.is_known(cells[numbered[0]])
        return SURELY if is_named or len(numbered) > HALF * len(filled) else PERHAPS
    if named := sum(_is_name_over_column(cell, n, below) for n, cell in enumerate(cells)):
        if known >= HALF or names.says_detail(cells[0]) or (known and named > 1):
            return SURELY
        return PROBABLY if known or cells[0].isalpha() else PERHAPS
    return max(_by_names(row, below, known), _by_writing(row, below, known))


def _by_names(row: Row, below: list[Row], known: float) -> int:
    filled = row.filled[:MAX_COLUMNS]
    has_word = any(map(names.says_guess_word, filled))
    forbidden = sum(map(names.says_forbidden, filled))
    languages = sum(map(names.says_translation, filled))
    starts_with_word = names.says_guess_word(filled[0]) or names.says_translation(filled[0])
    # A card about words or games is full of the names that columns have.
    is_usual_header = starts_with_word and (len(filled) < 4 or forbidden >= len(filled) - 2)
    if len(filled) < 3 or is_usual_header or not _is_written_alike(row, below):
        least_known = MAJORITY if all(cell[0].isupper() for cell in filled) else ALL_BUT_A_FEW
        is_glossary = languages and languages + has_word > 1 and known > least_known
        if is_glossary and (starts_with_word or has_word):
            return SURELY
        if has_word and (known == 1 or (known > MAJORITY and forbidden > 1)):
            return SURELY
    is_named = names.word_rank(filled[0]) or (known > HALF and forbidden + languages)
    return PERHAPS if is_named else NO


def _by_writing(row: Row, below: list[Row], known: float) -> int:
    """What bold type or capitals say, where the rows below have none."""
    filled = row.filled[:MAX_COLUMNS]
    if not below:
        return NO
    is_bold = row.style and not any(other.style for other in below)
    is_upper = all(map(str.isupper, filled)) and not any(r.cells[-1].isupper() for r in below)
    is_capitalised = len(filled) < 4 and all(cell[0].isupper() for cell in filled)
    is_over_lower = len(below) > 4 and nearly_all(r.cells[0][:1].islower() for r in below)
    if is_bold or (is_upper and known > MANY) or (is_capitalised and is_over_lower):
        return PROBABLY
    return PERHAPS if is_upper else NO


def _is_written_alike(row: Row, below: list[Row]) -> bool:
    """Whether the row has the style, the width and the capitals of the rows below."""
    capitals = share(cell[0].isupper() for cell in row.filled[1:])
    usual = share(cell[0].isupper() for other in below for cell in other.filled[1:MAX_COLUMNS])
    is_as_wide = most(len(other.filled) == len(row.filled) for other in below)
    return is_as_wide and row.style == below[0].style and abs(capitals - usual) < HALF


def _numbered_columns(cells: list[str]) -> list[int]:
    """The columns that are named as `Tabu 1, Tabu 2` or `Tabu, Tabu, Tabu` are."""
    group = next(iter(names.families(cells[:MAX_COLUMNS])), [])
    digits = ["".join(filter(str.isdecimal, cells[n][:60])) for n in group]
    numbers = sorted(map(int, filter(None, digits)))
    if len(numbers) > 1 and numbers[0] < 3:
        # A misspelt name leaves a hole in the count.
        counts_up = numbers[-1] - numbers[0] <= len(numbers) == len(set(numbers))
        return group if counts_up else []
    return group if len(group) > 2 and not numbers else []


def _is_name_over_column(cell: str, index: int, below: list[Row]) -> bool:
    """Whether it is a plain name over a column of numbers, lists, sentences or tags."""
    column = [text for row in below if (text := row.cell(index))]
    if not column or is_data(cell) or is_list(cell):
        return False
    is_known = names.is_known(cell) and not is_sentence(cell)
    if is_known and cell.count(" ") < 3 and nearly_all(map(is_sentence, column)):
        return True
    if len(column) < len(below) / 2:
        return False
    is_name = cell.count("-") < 2 and (is_known or " " in cell)
    if is_name and share(is_list(text) or text.count("-") > 1 for text in column) > ALL_BUT_A_FEW:
        return True
    if len(column) == 1 or (index and not cell):
        return False
    is_tags = len(column) > 2 and all(map(names.is_tag, column)) and not names.is_tag(cell)
    return (is_name and is_tags) or share(map(is_data, column)) > ALL_BUT_A_FEW
