"""Describes each column of a table by what it holds."""

import re
from math import sqrt
from typing import Literal, NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM, is_data, is_sentence
from cluegiver.cards.deck_files.model import MAX_COLUMNS
from cluegiver.cards.deck_files.shares import (
    ALL_BUT_A_FEW,
    HALF,
    LARGE_MAJORITY,
    MANY,
    many,
    most,
    nearly_all,
    share,
)
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.cards.typed import shortened

# A tag is a level, an article or the like. A category is any other value that is much repeated.
Kind = Literal["empty", "data", "id", "sentence", "list", "tag", "category", "word"]

_ID = r"(?:[^\W\d]{1,2}|[\w-]+[-_])\d+"
_CATEGORIES_PER_ROOT = 1.4  # A hundred cards seldom have more than 14 categories.
_SENTENCES_IN_LISTS = 0.25  # Above this share, the commas are those of sentences.


class Column(NamedTuple):
    number: int  # From 0.
    name: str
    values: list[str]  # A sample.
    kind: Kind
    separator: str | None  # Between the words of a list.
    is_full: bool  # Most rows have a value.
    has_bullets: bool  # Its values come with bullets, numbers or quotes, which are left off.

    @property
    def label(self) -> str:
        name = shortened(self.name, 20)
        sample = shortened("".join(self.values[:1]).strip(ITEM).replace(ITEM, ", "), 24)
        return f"{self.number + 1}: " + (f"{name} ({sample})" if name and sample else name + sample)

    def text(self, row: Row) -> str:
        cell = row.cell(self.number)
        return _without_marks(cell) if self.has_bullets else cell


def describe_columns(table: Table) -> list[Column]:
    width = min(max(len(table.names), *(len(row.cells) for row in table.rows)), MAX_COLUMNS)
    rows = [row for row in table.sample if _could_be_card(row)] or table.sample
    is_pairs = table.shape in ("lines", "cards") and width < 3
    columns = [_describe(table, rows, number, is_pairs=is_pairs) for number in range(width)]
    # Words such as `B12` are ids only beside words that are not made so.
    kinds = [column.kind for column in columns if column.is_full]
    has_ids = "word" in kinds and kinds.count("id") < 3
    return [c._replace(kind="word") if c.kind == "id" and not has_ids else c for c in columns]


def _could_be_card(row: Row) -> bool:
    """Not a heading, nor a row of a template that has only its articles or levels."""
    return len(row.filled) > 1 and not all(map(names.is_tag, row.filled))


def _describe(table: Table, rows: list[Row], number: int, *, is_pairs: bool) -> Column:
    name = table.names[number] if number < len(table.names) else ""
    values = [cell for row in rows if (cell := row.cell(number))]
    is_full = len(values) > len(rows) / 2
    is_whole = table.is_export or (is_pairs and number == 0)
    separator = None if is_whole else cells.list_separator(values)
    # The sample may have missed the few cards that reach this far.
    values = values or [cell for row in table.rows if (cell := row.cell(number))][:5]
    kind = _kind(values, separator, len(rows))
    is_years = cells.are_years(values) and not names.says_detail(name)
    if is_years or (is_pairs and (number == 0 or kind == "data")):
        kind = "word"
    elif number and kind in ("word", "list") and _are_definitions(name, values, separator, rows):
        kind = "sentence"
    is_marked = share(_without_marks(value) != value for value in values) > LARGE_MAJORITY
    has_bullets = is_marked and not (separator or table.is_export)
    return Column(number, name, values, kind, separator, is_full, has_bullets)


def _items(values: list[str], separator: str | None) -> list[str]:
    if not separator:
        return values
    return [item for value in values[:60] for item in cells.split_list(value[:2000], separator)]


def _kind(values: list[str], separator: str | None, row_count: int) -> Kind:
    count, distinct = len(values), set(values)
    if not values:
        return "empty"
    if (nearly_all(map(is_data, values)) and count >= row_count / 2) or most(map(_is_ipa, values)):
        return "data"
    items = _items(values, separator)
    least_sentences = _SENTENCES_IN_LISTS if separator else HALF
    if separator != ITEM and share(map(is_sentence, items)) > least_sentences:
        return "sentence"
    if separator and (count > MANY * row_count or separator == ITEM):
        return "data" if share(map(is_data, items)) > ALL_BUT_A_FEW else "list"
    if distinct == {"y"} or (count > 1 and nearly_all(map(names.is_tag, values))):
        return "tag"
    if count > 3 and len(distinct) <= min(_CATEGORIES_PER_ROOT * sqrt(count), count / 2):
        return "category"
    return "id" if _are_ids(values) else "word"


def _are_ids(values: list[str]) -> bool:
    ids = [value for value in values if value[-1].isdigit() and re.fullmatch(_ID, value[:60])]
    stems = {value.rstrip("0123456789") for value in ids}
    return len(ids) > ALL_BUT_A_FEW * len(values) and len(stems) <= len(values) / 2


def _is_ipa(text: str) -> bool:
    """Whether it is a pronunciation, such as /ˈbɑːɡɪn/."""  # noqa: RUF002
    return text[0] == "/" == text[-1] or any(sign in text for sign in "ˈˌː")


def _are_definitions(name: str, values: list[str], separator: str | None, rows: list[Row]) -> bool:
    """Whether these are definitions or examples, though too short to count as sentences."""
    items = _items(values, separator)
    if names.says_definition(name) or names.says_example(name):
        return most(item.count(" ") > 1 for item in items)
    if names.says_forbidden(name) or not most(" " in item for item in items):
        return False
    are_phrases = many(value.count(" ") > 2 and cells.is_phrase(value) for value in values)
    # A phrase's translation is about as long as the phrase.
    lengths = [len(row.cell(0).split()) for row in rows]
    usual_length = sum(lengths) / len(lengths)
    is_longer = most(len(item.split()) > 1 + usual_length for item in items)
    return are_phrases and is_longer


def _without_marks(text: str) -> str:
    if text[:1] == "(" or text[:1].isdigit():
        text = re.sub(r"^\(?\d{1,6}\s?[-–:]\s", "", text)
    return cells.unquoted(cells.without_bullet(text).removesuffix(":"))
