"""Tells a list of words from cards, where they are laid out alike, and gives each its own row."""

import re
from collections.abc import Callable

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import (
    ITEM_START,
    as_list_cell,
    is_data,
    is_list,
    split_list,
    without_bullet,
)
from cluegiver.cards.deck_files.layout import groups as grouping
from cluegiver.cards.deck_files.layout.groups import Groups
from cluegiver.cards.deck_files.layout.headers import PROBABLY, SURELY, find_header
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, Options, Refusal, check_card_count
from cluegiver.cards.deck_files.shares import HALF, MAJORITY, MANY, commonest, most, share
from cluegiver.cards.deck_files.table import COLON, HEADING, Row, Table, trimmed
from cluegiver.cards.headword import split_definition
from cluegiver.text import N_, _

_AS_LIST = N_("This was read as a list of words. If these are whole cards, switch to cards.")
_AS_CARDS = N_(
    "This was read as cards. If these are just words to guess, switch to a list of words."
)
_USUAL_FORBIDDEN = 5
_USUAL_WORDS = 7  # Few cards have more, the guess word included.
_MAX_GRID_ROWS = 40  # A grid of words fits on a page.
_WHOLE_CARD = r"([^,:\t]{1,40}?)(?:\t|(?::| [-–] |,(?!\d))(?=[^,]{1,40},(?!\d)))(.*)"
_ARTICLES = ("der ", "die ", "das ", "el ", "la ", "los ", "las ", "le ", "les ", "l'", "il ")
_LAST_LATIN_LETTER = "\u024f"


def _doubt_if_unsure(table: Table, *, is_word_list: bool, is_sure: bool) -> bool:
    """Returns `is_word_list`, and adds a doubt about it to the table unless `is_sure`."""
    if not is_sure:
        table.doubts.append(_(_AS_LIST if is_word_list else _AS_CARDS))
    return is_word_list


def group_stacked_words(table: Table, options: Options) -> Options:
    """For a word on each line: groups the rows if they are cards. Returns the choices made."""
    rows, size = table.rows, options.lines_per_card
    if size is not None and not 2 <= size <= MAX_FORBIDDEN + 1:
        raise Refusal(_("A card can have from 2 to {n} lines.", n=MAX_FORBIDDEN + 1))
    groups = grouping.find_groups(rows)
    cards = [group for group in groups if len(group) > 1]
    check_card_count(len(cards))
    size = size or (2 if not groups and _alternates_languages(rows) else None)
    if options.word_list is not None:
        is_word_list = options.word_list
    elif options.lines_per_card or options.direction:
        is_word_list = not options.lines_per_card and options.direction == "rows"
    elif size:
        is_word_list = _doubt_if_unsure(table, is_word_list=False, is_sure=False)
    else:
        is_word_list = _groups_are_word_list(table, cards) if cards else _lines_are_word_list(table)
    if is_word_list:
        check_card_count(len(rows) - len(groups) - 3)  # Headings and a title are no cards.
        headings = {group[0].number for group in cards} if _have_headings(cards) else set()
        if headings and names.says_topic(cards[0][1].cells[0]):
            headings.add(cards[0][1].number)  # The first heading stands right under the title.
        marked = (row._replace(style=HEADING) if row.number in headings else row for row in rows)
        table.shape, table.rows = "lines", list(map(_split_whole_card, marked))
        return Options(word_list=True)
    if size or not groups:
        size = size or grouping.guess_rows_per_card(table)
        groups = grouping.groups_of_size(size, rows, 1 if len(rows) % size == 1 else 0)
    table.shape, table.rows = "cards", list(map(_as_card_row, groups))
    return Options(word_list=False, lines_per_card=size)


def _lines_are_word_list(table: Table) -> bool:
    """Forbidden words come up again and again, while a list has nearly every word once."""
    words = [row.cells[0].lower() for row in table.rows[:1200]]
    repeats = len(words) - len(set(words)) if grouping.likely_rows_per_card(table.rows) else 0
    is_word_list = repeats <= 2 + len(words) / 100 or words == sorted(words)
    return _doubt_if_unsure(table, is_word_list=is_word_list, is_sure=not repeats)


def _groups_are_word_list(table: Table, groups: Groups) -> bool:
    """Cards are many and mostly of one size, and topics are not."""
    sizes = [len(group) - 1 for group in groups]
    if _are_topics([group[0] for group in groups], sizes):
        return _doubt_if_unsure(table, is_word_list=True, is_sure=False)
    is_even = commonest(sizes, 0)[1] > HALF
    is_usual = set(sizes) in ({1}, {_USUAL_FORBIDDEN})
    if groups[0][0].style.endswith((COLON, HEADING)) and not is_usual:
        are_few = len(groups) <= (2 if is_even else 8)
        return _doubt_if_unsure(table, is_word_list=are_few, is_sure=is_even and len(groups) > 3)
    has_headings = _have_headings(groups)
    if len(groups) < 3:  # Perhaps only a stray gap.
        return _doubt_if_unsure(table, is_word_list=not (is_usual or has_headings), is_sure=False)
    return _doubt_if_unsure(table, is_word_list=False, is_sure=is_even or has_headings)


def _are_topics(headings: list[Row], sizes: list[int]) -> bool:
    """Whether groups are the parts of a word list: named so, or long and no two of a size."""
    are_long = len(set(sizes)) == len(sizes) and sum(sizes) >= _USUAL_WORDS * len(sizes)
    are_named = most(names.says_topic(row.cells[0]) for row in headings[:99])
    return are_long or (are_named and len(sizes) > 1)


def _have_headings(groups: Groups) -> bool:
    is_styled = most(group[0].style != group[1].style for group in groups)
    is_named = most(names.says_topic(group[0].cells[0]) for group in groups[:99])
    return is_styled or is_named or grouping.first_row_contrast(groups) > MAJORITY


def _alternates_languages(rows: list[Row]) -> bool:
    """Whether every second line has articles, capitals or an alphabet that the others never do."""
    texts = [row.cells[0] for row in rows[len(rows) % 2 : 200]]
    tests: tuple[Callable[[str], bool], ...] = (
        lambda text: text.lower().startswith(_ARTICLES),
        lambda text: text[0].isupper(),
        lambda text: text[0].isalpha() and text[0] > _LAST_LATIN_LETTER,
    )
    sides = (sorted(share(map(test, texts[side::2])) for side in (0, 1)) for test in tests)
    return len(texts) >= 8 and any(fewer == 0 and more > HALF for fewer, more in sides)


def _split_whole_card(row: Row) -> Row:
    """A line of a plain list may still be a whole card, or a word and its definition."""
    word, rest = split_definition(row.cells[0]) if " " in row.cells[0] else ("", "")
    if rest.partition(",")[0].count(" ") > 1:
        return row._replace(cells=[word], meaning=rest)
    if rest:
        return row._replace(cells=[word, rest])
    card = is_list(row.cells[0]) and re.match(_WHOLE_CARD, row.cells[0])
    return row._replace(cells=trimmed(card.groups())) if card else row


def _as_card_row(group: list[Row]) -> Row:
    first, *rest = group
    cells = trimmed([first.cells[0], as_list_cell(row.cells[0] for row in rest)])
    return Row(first.number, cells, "" if rest else HEADING)


def split_if_word_list(table: Table, options: Options) -> bool:
    """For several words on a row: says if they are a list, and then gives each word a row."""
    rows, is_uncorrected = table.rows, options._replace(header=None) == Options()
    if not rows or not (options.word_list or (is_uncorrected and _rows_are_word_list(table))):
        return False
    index, verdict = find_header(rows)
    has_header = verdict >= PROBABLY if options.header is None else options.header
    if _has_topic_rows(rows):
        check_card_count(
            sum(map("".join(row.cells[1] for row in rows).count, (",", ITEM_START))) / 2
        )
        for row in rows:
            table.note_skipped(Row(row.number, row.cells[:1]))
        words = [(row, word) for row in rows for word in split_list(row.cells[1], ",")]
    elif table.column_names or (
        has_header and any(map(names.says_guess_word, rows[index].cells[:99]))
    ):
        return True  # The plan takes the column of words alone.
    else:
        check_card_count(sum(len(row.filled) for row in rows[1:]) / 2)  # Half may be numbering.
        words = _words_in_grid(table, has_header=has_header or _has_topic_header(rows))
    check_card_count(len(words))
    table.rows = [Row(row.number, [text]) for row, word in words if (text := without_bullet(word))]
    table.shape, table.column_names = "cards", []
    return True


def _rows_are_word_list(table: Table) -> bool:
    rows, width = table.rows, len(table.rows[0].filled)
    if _has_topic_rows(rows[:99]):
        sizes = [len(split_list(row.cells[1][:2000], ",")) for row in rows[:99]]
        are_too_long = min(sizes) > MAX_FORBIDDEN
        is_word_list = (are_too_long or _are_topics(rows, sizes)) and _has_topic_rows(rows)
        return _doubt_if_unsure(
            table, is_word_list=is_word_list, is_sure=are_too_long or not is_word_list
        )
    if table.shape != "grid" or len(rows) > _MAX_GRID_ROWS or find_header(rows)[1] == SURELY:
        return False
    if len(rows) == 1:
        could_be_card = 2 < width <= MAX_FORBIDDEN + 1
        return _doubt_if_unsure(table, is_word_list=width > _USUAL_WORDS, is_sure=not could_be_card)
    is_word_list = _has_topic_header(rows) or (
        2 < width <= _USUAL_WORDS and _is_grid_of_words(rows)
    )
    return _doubt_if_unsure(table, is_word_list=is_word_list, is_sure=not is_word_list)


def _has_topic_rows(rows: list[Row]) -> bool:
    """Whether each row is like `Fruit: apple, pear`."""
    return all(len(row.cells) == 2 and is_list(row.cells[1]) for row in rows)


def _has_topic_header(rows: list[Row]) -> bool:
    return most(map(names.says_topic, rows[0].filled[:99]))


def _is_grid_of_words(rows: list[Row]) -> bool:
    """Whether its words are in alphabetical order, or all alike and run out in the last row."""
    words = [cell.casefold() for row in rows for cell in row.filled]
    runs_out = len(rows[-1].cells) < 3 and len({len(row.filled) for row in rows[:-1]}) == 1
    is_alike = grouping.first_cell_contrast(rows) < MANY and not rows[-1].gap
    is_grid = words == sorted(words) or (runs_out and is_alike)
    return is_grid and len(rows) > 2 and not any(map(is_data, words))


def _words_in_grid(table: Table, *, has_header: bool) -> list[tuple[Row, str]]:
    """Every cell but the numbering: down the columns under a header, and else along the rows."""
    top, *rest = table.rows
    cells = [(n, row, cell) for row in table.rows for n, cell in enumerate(row.cells) if cell]
    if has_header and rest:
        table.note_skipped(top)
        cells = sorted(cells[len(top.filled) :], key=lambda each: each[0])
    numbering = {n for n in range(_USUAL_WORDS) if most(is_data(row.cell(n)) for row in rest[:99])}
    return [(row, cell) for n, row, cell in cells if n not in numbering]
