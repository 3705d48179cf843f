"""Describes each column of a table by what it holds."""

from math import sqrt
from typing import Literal, NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM, is_data, is_sentence
from cluegiver.cards.deck_files.model import MAX_COLUMNS
from cluegiver.cards.deck_files.shares import HALF, MANY, many, most, nearly_all, share
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.cards.typed import shortened

# A tag is a level, an article or the like. A category is any other value that is much repeated.
Kind = Literal["empty", "data", "id", "sentence", "list", "tag", "category", "word"]

_CATEGORIES_PER_ROOT = 1.4  # A hundred cards seldom have more than 14 categories.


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
    # Headings say nothing of the columns, nor do a template's rows that have only their articles.
    cards = [r for r in table.sample if len(r.filled) > 1 and not all(map(names.is_tag, r.filled))]
    is_pairs = table.shape in ("lines", "cards") and width < 3
    columns = [_describe(table, cards or table.sample, n, is_pairs=is_pairs) for n in range(width)]
    # Words such as `B12` are ids only beside words that are not made so.
    kinds = [column.kind for column in columns if column.is_full]
    has_ids = "word" in kinds and kinds.count("id") < 3
    return [c._replace(kind="word") if c.kind == "id" and not has_ids else c for c in columns]


def _describe(table: Table, rows: list[Row], number: int, *, is_pairs: bool) -> Column:
    name = table.names[number] if number < len(table.names) else ""
    values = [cell for row in rows if (cell := row.cell(number))]
    is_full = len(values) > len(rows) / 2
    is_whole = table.is_export or (is_pairs and number == 0)
    separator = None if is_whole else cells.list_separator(values)
    # The sample may have missed the few cards that reach this far.
    values = values or [cell for row in table.rows if (cell := row.cell(number))][:5]
    items = _items(values, separator)
    kind = _kind(values, items, separator, len(rows))
    is_years = cells.are_years(values) and not names.says_detail(name)
    if is_years or (is_pairs and (number == 0 or kind == "data")):
        kind = "word"
    elif number and kind in ("word", "list") and _are_definitions(name, values, items, rows):
        kind = "sentence"
    is_marked = most(_without_marks(value) != value for value in values)
    has_bullets = is_marked and not (separator or table.is_export)
    return Column(number, name, values, kind, separator, is_full, has_bullets)


def _items(values: list[str], separator: str | None) -> list[str]:
    if not separator:
        return values
    return [item for value in values[:60] for item in cells.split_list(value[:2000], separator)]


def _kind(values: list[str], items: list[str], separator: str | None, row_count: int) -> Kind:
    count, distinct = len(values), set(values)
    if not values:
        return "empty"
    are_data = nearly_all(map(is_data, items)) and count >= row_count / 2
    if are_data or most(map(_is_ipa, values)):
        return "data"
    if separator != ITEM and share(map(is_sentence, items)) > (MANY if separator else HALF):
        return "sentence"
    if separator and (count > MANY * row_count or separator == ITEM):
        return "list"
    # In Anki, a `y` asks for a reversed card too.
    if distinct <= {"y", "Y"} or (count > 1 and nearly_all(map(names.is_tag, values))):
        return "tag"
    is_repeated = count > 3 and len(distinct) <= min(_CATEGORIES_PER_ROOT * sqrt(count), count / 2)
    if is_repeated:
        return "category"
    is_id = len({value.rstrip("0123456789") for value in values}) == 1 < len(distinct)
    return "id" if is_id else "word"


def _is_ipa(text: str) -> bool:
    """Whether it is a pronunciation, such as /ˈbɑːɡɪn/."""  # noqa: RUF002
    return text[0] == "/" == text[-1] or any(sign in text for sign in "ˈˌː")


def _are_definitions(name: str, values: list[str], items: list[str], rows: list[Row]) -> bool:
    """Whether these are definitions or examples, though too short to count as sentences."""
    if names.says_definition(name) or names.says_example(name):
        return most(item.count(" ") > 1 for item in items)
    if names.says_forbidden(name):
        return False
    if any(map(is_sentence, items)) and nearly_all(item.count(" ") > 1 for item in items):
        return True
    # A phrase's translation is about as long as the phrase.
    usual_spaces = sum(row.cell(0).count(" ") for row in rows) / len(rows)
    is_longer = most(item.count(" ") > 1 + usual_spaces for item in items)
    are_phrases = many(value.count(" ") > 2 and cells.is_phrase(value) for value in values)
    return is_longer and are_phrases


def _without_marks(text: str) -> str:
    return cells.unquoted(cells.without_bullet(text).removesuffix(":"))
