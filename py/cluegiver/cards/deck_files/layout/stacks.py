"""Decides whether text with a word on each line is a list of words or cards, and groups it."""

import re
from collections.abc import Callable
from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_list, list_cell
from cluegiver.cards.deck_files.layout import groups as grouping
from cluegiver.cards.deck_files.layout.groups import Groups
from cluegiver.cards.deck_files.layout.word_lists import AS_CARDS, AS_LIST
from cluegiver.cards.deck_files.model import (
    MAX_FORBIDDEN,
    USUAL_FORBIDDEN,
    Options,
    Refusal,
    check_card_count,
)
from cluegiver.cards.deck_files.shares import (
    ALL_BUT_A_FEW,
    HALF,
    LARGE_MAJORITY,
    MAJORITY,
    commonest,
    most,
    share,
)
from cluegiver.cards.deck_files.table import COLON, HEADING, Row, Table, trimmed
from cluegiver.text import _

_WHOLE_CARD = r"([^,:\t]{1,40}?)(?:\t|(?::| [-–] |,(?!\d))(?=[^,]{1,40},(?!\d)))(.*)"
_ARTICLES = ("der ", "die ", "das ", "el ", "la ", "los ", "las ", "le ", "les ", "l'", "il ")
_MAX_TOPICS = 8
_LAST_LATIN_LETTER = "\u024f"


def unstack(table: Table, options: Options) -> Options:
    """Makes one row of each card. Returns the choices made."""
    rows, size, is_list_wanted = table.rows, options.lines_per_card, options.word_list
    if size is not None and not 2 <= size <= MAX_FORBIDDEN + 1:
        raise Refusal(_("A card can have from 2 to {n} lines.", n=MAX_FORBIDDEN + 1))
    if is_list_wanted is None and (size or options.direction):
        is_list_wanted = not size and options.direction == "rows"
    groups, is_sure = grouping.find_groups(rows)
    if not groups and not size and _alternates_languages(rows):
        size = 2
    if is_list_wanted is None:
        is_list_wanted, is_sure = (False, False) if size else _guess(rows, groups, is_sure)
        if not is_sure:
            table.doubts.append(_(AS_LIST if is_list_wanted else AS_CARDS))
    if is_list_wanted:
        _make_list(table, groups)
        return Options(word_list=True)
    if size or not groups:
        size = size or grouping.guess_size(table)
        spare = len(rows) % size
        groups = grouping.groups_of(size, rows, spare if spare == 1 else 0)
    _make_cards(table, groups)
    return Options(word_list=False, lines_per_card=size)


def _guess(rows: list[Row], groups: Groups, is_sure: bool) -> tuple[bool, bool]:
    """Whether the rows are a list of words, and whether that answer is beyond doubt."""
    cards = [group for group in groups if len(group) > 1]
    if not cards:
        # Forbidden words come up again and again, while a list has nearly every word once.
        words = [row.cells[0].lower() for row in rows[:1200]]
        is_sorted = share(a <= b for a, b in pairwise(words)) >= ALL_BUT_A_FEW
        repeats = 0 if is_sorted or not grouping.likely_size(rows) else len(words) - len(set(words))
        return repeats <= 2 + len(words) / 100, not repeats
    headings, sizes = [card[0].cells[0] for card in cards], [len(card) - 1 for card in cards]
    if grouping.are_topics(headings, sizes):
        return True, False
    # Cards are mostly of one size, and topics are not.
    is_even = commonest(sizes, 0)[1] > HALF
    if cards[0][0].style.endswith((COLON, HEADING)) and not any(map(_has_list, cards)):
        is_deck, has_bullets = is_even and len(cards) > 3, bool(cards[0][1].style)
        is_usual = set(sizes) in ({1}, {USUAL_FORBIDDEN})
        could_be_deck = (
            is_deck or is_usual or (has_bullets and (is_even or len(cards) > _MAX_TOPICS))
        )
        return not could_be_deck, is_deck and has_bullets
    has_stray_gap = len(cards) < 3 and set(sizes) != {USUAL_FORBIDDEN} and not _have_headings(cards)
    return has_stray_gap and not is_sure, is_sure


def _has_list(group: list[Row]) -> bool:
    return is_list(group[1].cells[0])


def _have_headings(groups: Groups) -> bool:
    """Whether the first row of each group is unlike the rest."""
    is_styled = most(group[0].style != group[1].style for group in groups)
    is_named = most(names.says_topic(group[0].cells[0]) for group in groups[:99])
    return is_styled or is_named or grouping.contrast(groups) > MAJORITY


def _alternates_languages(rows: list[Row]) -> bool:
    """Whether every second line has articles, capitals or an alphabet that the others never do."""
    texts = [row.cells[0] for row in rows[len(rows) % 2 : 200]]
    least = HALF if len(texts) >= 16 else LARGE_MAJORITY  # A short list alternates by chance.
    tests: tuple[Callable[[str], bool], ...] = (
        lambda text: text.lower().startswith(_ARTICLES),
        lambda text: text[0].isupper(),
        lambda text: text[0].isalpha() and text[0] > _LAST_LATIN_LETTER,
    )
    sides = (sorted(share(map(test, texts[side::2])) for side in (0, 1)) for test in tests)
    return len(texts) >= 8 and any(fewer == 0 and more >= least for fewer, more in sides)


def _make_list(table: Table, groups: Groups) -> None:
    check_card_count(len(table.rows) - len(groups) - 3)  # Headings and a title are no cards.
    topics = [group for group in groups if len(group) > 1]
    headings = {id(group[0]) for group in topics} if _have_headings(topics) else set()
    if headings and names.says_topic(topics[0][1].cells[0]):
        headings.add(id(topics[0][1]))  # The first heading stands right under the title.
    rows = (row._replace(style=HEADING) if id(row) in headings else row for row in table.rows)
    table.shape, table.rows = "lines", list(map(_split_whole_card, rows))


def _split_whole_card(row: Row) -> Row:
    """A line of a plain list may still be a whole card."""
    card = is_list(row.cells[0]) and re.match(_WHOLE_CARD, row.cells[0])
    return row._replace(cells=trimmed(card.groups())) if card else row


def _make_cards(table: Table, groups: Groups) -> None:
    check_card_count(sum(len(group) > 1 for group in groups))
    style = commonest((group[0].style for group in groups[:200] if group[1:]), "")[0]
    table.shape, table.rows = "cards", []
    for first, *rest in groups:
        # A line alone is a heading, unless it has the bullet of the other cards.
        is_card = rest or (style and first.style == style != HEADING)
        cells = trimmed([first.cells[0], list_cell(row.cells[0] for row in rest)])
        table.rows.append(Row(first.place, cells, style="" if is_card else HEADING))
