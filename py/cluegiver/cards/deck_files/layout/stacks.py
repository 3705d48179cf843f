"""Decides whether text with a word on each line is a list of words or cards, and groups it."""

import re
from collections.abc import Callable

from cluegiver.cards.deck_files import model, names
from cluegiver.cards.deck_files.cells import is_list, list_cell
from cluegiver.cards.deck_files.layout import groups as grouping
from cluegiver.cards.deck_files.layout.groups import Groups
from cluegiver.cards.deck_files.layout.word_lists import AS_CARDS, AS_LIST
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, Options, Refusal, check_card_count
from cluegiver.cards.deck_files.shares import HALF, MAJORITY, commonest, most, share
from cluegiver.cards.deck_files.table import COLON, HEADING, Row, Table, trimmed
from cluegiver.cards.headword import split_definition
from cluegiver.text import _

_WHOLE_CARD = r"([^,:\t]{1,40}?)(?:\t|(?::| [-–] |,(?!\d))(?=[^,]{1,40},(?!\d)))(.*)"
_ARTICLES = ("der ", "die ", "das ", "el ", "la ", "los ", "las ", "le ", "les ", "l'", "il ")
_LAST_LATIN_LETTER = "\u024f"


def unstack(table: Table, options: Options) -> Options:
    """Makes one row of each card. Returns the choices made."""
    rows, size, is_list_wanted = table.rows, options.lines_per_card, options.word_list
    if size is not None and not 2 <= size <= MAX_FORBIDDEN + 1:
        raise Refusal(_("A card can have from 2 to {n} lines.", n=MAX_FORBIDDEN + 1))
    if is_list_wanted is None and (size or options.direction):
        is_list_wanted = not size and options.direction == "rows"
    groups = grouping.find_groups(rows)
    cards = [group for group in groups if len(group) > 1]
    check_card_count(len(cards))
    if not groups and not size and _alternates_languages(rows):
        size = 2
    if is_list_wanted is None:
        is_list_wanted, is_sure = (False, False) if size else _guess(rows, cards)
        if not is_sure:
            table.doubts.append(_(AS_LIST if is_list_wanted else AS_CARDS))
    if is_list_wanted:
        check_card_count(len(rows) - len(groups) - 3)  # Headings and a title are no cards.
        headings = {id(group[0]) for group in cards} if _have_headings(cards) else set()
        if headings and names.says_topic(cards[0][1].cells[0]):
            headings.add(id(cards[0][1]))  # The first heading stands right under the title.
        marked = (row._replace(style=HEADING) if id(row) in headings else row for row in rows)
        table.shape, table.rows = "lines", list(map(_split_whole_card, marked))
        return Options(word_list=True)
    if size or not groups:
        size = size or grouping.guess_size(table)
        groups = grouping.groups_of(size, rows, 1 if len(rows) % size == 1 else 0)
    table.shape, table.rows = "cards", list(map(_as_card, groups))
    return Options(word_list=False, lines_per_card=size)


def _guess(rows: list[Row], cards: Groups) -> tuple[bool, bool]:
    """Whether the rows are a list of words, and whether that answer is beyond doubt."""
    if not cards:
        # Forbidden words come up again and again, while a list has nearly every word once.
        words = [row.cells[0].lower() for row in rows[:1200]]
        repeats = len(words) - len(set(words)) if grouping.likely_size(rows) else 0
        return repeats <= 2 + len(words) / 100, not repeats
    sizes = [len(card) - 1 for card in cards]
    if grouping.are_topics([card[0].cells[0] for card in cards], sizes):
        return True, False
    # Cards are mostly of one size, and topics are not.
    is_even = commonest(sizes, 0)[1] > HALF
    is_usual = set(sizes) in ({1}, {model.USUAL_FORBIDDEN})
    if cards[0][0].style.endswith((COLON, HEADING)) and not is_usual:
        is_deck = len(cards) > (2 if is_even else 8)
        return not is_deck, is_even and len(cards) > 3
    stands_out = _have_headings(cards)
    has_stray_gap = len(cards) < 3 and not (is_usual or stands_out)
    return has_stray_gap, len(cards) > 2 and (is_even or stands_out)


def _have_headings(groups: Groups) -> bool:
    is_styled = most(group[0].style != group[1].style for group in groups)
    is_named = most(names.says_topic(group[0].cells[0]) for group in groups[:99])
    return is_styled or is_named or grouping.contrast(groups) > MAJORITY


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


def _as_card(group: list[Row]) -> Row:
    first, *rest = group
    cells = trimmed([first.cells[0], list_cell(row.cells[0] for row in rest)])
    return Row(first.number, cells, "" if rest else HEADING)
