"""Describes each column of a table by what it holds."""

from math import sqrt
from typing import Literal, NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM_START, is_data, is_sentence
from cluegiver.cards.deck_files.export import MEANING
from cluegiver.cards.deck_files.model import MAX_COLUMNS
from cluegiver.cards.deck_files.shares import HALF, MANY, many, most, nearly_all, share
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.cards.typed import shortened

# A tag is a level, an article or the like. A category is any other value that is much repeated.
Kind = Literal["data", "sentence", "list", "tag", "category", "word"]

_CATEGORIES_PER_ROOT = 1.4  # A hundred cards seldom have more than 14 categories.


class Column(NamedTuple):
    number: int  # From 0.
    name: str
    values: list[str]  # A sample.
    kind: Kind
    is_full: bool  # Most rows have a value.
    separator: str | None = None  # Between the words of a list.
    has_bullets: bool = False  # Or numbering or quotes. `text` leaves them off.

    @property
    def label(self) -> str:
        name = shortened(self.name, 20)
        sample = shortened("".join(self.values[:1]).strip(ITEM_START).replace(ITEM_START, ", "), 24)
        return f"{self.number + 1}: " + (f"{name} ({sample})" if name and sample else name + sample)

    @property
    def has_ids(self) -> bool:
        """Whether its values differ only in a number at their end, as `K1` and `K2` do."""
        stems = {value.rstrip("0123456789") or value for value in self.values}
        return len(stems) == 1 < len(set(self.values))

    def text(self, row: Row) -> str:
        cell = row.cell(self.number)
        return _without_bullet_or_quotes(cell) if self.has_bullets else cell


def describe_columns(table: Table) -> list[Column]:
    width = min(max(len(table.column_names), *(len(row.cells) for row in table.rows)), MAX_COLUMNS)
    # Headings say nothing of the columns, nor do a template's rows that have only their articles.
    cards = [r for r in table.sample if len(r.filled) > 1 and not all(map(names.is_tag, r.filled))]
    is_pairs = table.shape in ("lines", "cards") and width < 3
    return [_describe(table, cards or table.sample, n, is_pairs=is_pairs) for n in range(width)]


def _describe(table: Table, rows: list[Row], number: int, *, is_pairs: bool) -> Column:
    name = table.column_names[number] if number < len(table.column_names) else ""
    values = [cell for row in rows if (cell := row.cell(number))]
    is_full = len(values) > len(rows) / 2
    # A few commas in a column that few cards reach make no lists.
    is_sparse = len(values) <= MANY * len(rows) and not any(ITEM_START in value for value in values)
    separator = None if is_sparse or (is_pairs and not number) else cells.list_separator(values)
    # The sample may have missed the few cards that reach this far.
    values = values or [cell for row in table.rows if (cell := row.cell(number))][:5]
    if table.is_export:
        return Column(number, name, values, "sentence" if name == MEANING else "word", is_full)
    items = values
    if separator:
        items = [
            item for value in values[:60] for item in cells.split_list(value[:2000], separator)
        ]
    kind = _column_kind(values, items, separator, is_full=is_full)
    if cells.are_years(values) or (is_pairs and (not number or kind == "data")):
        kind = "word"
    elif number and kind in ("word", "list") and _are_definitions(name, values, items, rows):
        kind = "sentence"
    has_bullets = not separator and most(
        _without_bullet_or_quotes(value) != value for value in values
    )
    return Column(number, name, values, kind, is_full, separator, has_bullets)


def _column_kind(
    values: list[str], items: list[str], separator: str | None, *, is_full: bool
) -> Kind:
    count, distinct = len(values), set(values)
    if (is_full and nearly_all(map(is_data, items))) or most(map(_is_ipa, values)):
        return "data"
    if separator != ITEM_START and share(map(is_sentence, items)) > (MANY if separator else HALF):
        return "sentence"
    if separator:
        return "list"
    # In Anki, a `y` asks for a reversed card too.
    if distinct <= {"y", "Y"} or (count > 1 and nearly_all(map(names.is_tag, values))):
        return "tag"
    is_repeated = count > 3 and len(distinct) <= min(_CATEGORIES_PER_ROOT * sqrt(count), count / 2)
    return "category" if is_repeated else "word"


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


def _without_bullet_or_quotes(text: str) -> str:
    return cells.unquoted(cells.without_bullet(text).removesuffix(":"))
