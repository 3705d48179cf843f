"""Decides which column holds the guess word and which hold the forbidden words."""

import re
from collections import Counter
from typing import NamedTuple

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_sentence, separator, split
from cluegiver.cards.deck_files.limits import MAX_COLUMNS, MAX_FORBIDDEN
from cluegiver.cards.deck_files.model import Options, Refusal, quoted, shortened
from cluegiver.cards.deck_files.table import ITEM, Table, share, spread
from cluegiver.cards.deck_files.text import PROSE
from cluegiver.cards.deck_files.trees import KEY

_ID = re.compile(r"(?:[^\W\d]{1,2}|[\w-]+[-_])\d+")
_NO_DECK = "This table is not a deck: it has no column of words with forbidden words beside it."


class Column(NamedTuple):
    number: int  # From 0.
    name: str
    values: list[str]
    kind: str  # One of: empty, data, id, sentence, list, level, label, word.
    mark: str | None  # What parts the words of a list.
    fill: float
    variety: float

    @property
    def label(self) -> str:
        sample = (
            shortened(self.values[0].strip(ITEM).replace(ITEM, ", "), 24) if self.values else ""
        )
        name = shortened(self.name, 20)
        text = f"{name} ({sample})" if name and sample else name or sample or "empty"
        return f"{self.number + 1}: {text}"

    @property
    def called(self) -> str:
        return f"column {self.number + 1} ({quoted(self.name or ''.join(self.values[:1]), 24)})"


class Plan(NamedTuple):
    columns: list[Column]
    word: Column
    forbidden: list[Column]
    is_evident: bool  # Names or lists show that this is a deck.


def plan(table: Table, options: Options) -> Plan:
    columns = _describe(table)
    for number in (options.word_column, *(options.forbidden_columns or ())):
        if number is not None and not 0 <= number < len(columns):
            raise Refusal(f"There is no column {number + 1}. The last is column {len(columns)}.")
    word = None if options.word_column is None else columns[options.word_column]
    if table.exported and not word and options.forbidden_columns is None:
        return Plan(columns, columns[0], columns[1:], True)
    free = [column for column in columns if column is not word]
    if options.forbidden_columns is not None:
        forbidden = [columns[n] for n in dict.fromkeys(options.forbidden_columns)]
        if not (forbidden := [column for column in forbidden if column is not word]):
            raise Refusal("Choose at least one column of forbidden words.")
    else:
        forbidden = _evident(free, table, has_word=bool(word))
    is_evident = bool(forbidden)
    word = word or _word([c for c in free if c not in forbidden], table, is_evident=is_evident)
    forbidden = forbidden or _beside(word, columns, table, is_chosen=word not in free)
    if len(forbidden) == 1 and not table.exported:
        forbidden = [_as_lists(forbidden[0], table)]
    if options.forbidden_columns is None:
        _doubt_unused([c for c in columns if c is not word], forbidden, table, is_evident)
    return Plan(columns, word, forbidden, is_evident)


def _describe(table: Table) -> list[Column]:
    width = min(max(len(table.names), *(len(row.cells) for row in table.rows)), MAX_COLUMNS)
    rows = [row for row in spread(table.rows) if len(row.filled) > 1] or table.rows[:1]
    columns = []
    for number in range(width):
        values = [cell for row in rows if (cell := row.cell(number))]
        fill = len(values) / len(rows)
        if not values:  # The sample may have missed the few cards that reach this far.
            values = [r.cells[number] for r in table.rows if r.cells[number : number + 1] > [""]]
            values = values[:5]
        name = table.names[number] if number < len(table.names) else ""
        mark = None if table.exported else separator(values)
        variety = len(set(values)) / max(len(values), 1)
        columns.append(Column(number, name, values, _kind(values, mark, fill), mark, fill, variety))
    # Words such as `B12` are ids only beside words that are not made so.
    kinds = Counter(column.kind for column in columns if column.fill > 0.5)
    if not kinds["word"] or kinds["id"] > 2:
        columns = [c._replace(kind="word") if c.kind == "id" else c for c in columns]
    return columns


def _kind(values: list[str], mark: str | None, fill: float) -> str:
    if not values:
        return "empty"
    if share(map(is_data, values)) > 0.8 and fill >= 0.5:
        return "data"
    items = (
        [item for value in values[:60] for item in split(value[:2000], mark)] if mark else values
    )
    if mark != ITEM and share(map(is_sentence, items)) > (0.25 if mark else 0.5):
        return "sentence"
    if mark and (fill > 0.3 or mark == ITEM):
        return "data" if share(map(is_data, items)) > 0.9 else "list"
    count, distinct = len(values), len(set(values))
    if count > 1 and all(map(names.says_level, set(values))):
        return "level"
    if count > 3 and distinct <= min(1.4 * count**0.5, count / 2):
        return "label"
    stems = {re.sub(r"\d+", "", value[:60]) for value in values}
    is_id = len(stems) <= count / 2 and share(_ID.fullmatch(value[:60]) for value in values) > 0.9
    return "id" if is_id else "word"


def _evident(columns: list[Column], table: Table, *, has_word: bool) -> list[Column]:
    """The forbidden columns, where lists or names show them."""
    groups = [[column] for column in columns if column.kind == "list"]
    for family in names.families([column.name for column in columns]):
        members = [columns[index] for index in family]
        if all(c.kind in ("data", "list", "sentence", "empty") for c in members):
            continue
        name = members[0].name
        is_nested = "." in name[1:-1]
        is_plain = len(members) > 2 and not any(names.word_rank(c.name) for c in members)
        if not is_nested or is_plain or names.says_forbidden(name):
            groups.append(members)
    named = [c for c in columns if names.says_forbidden(c.name) and c.kind not in ("data", "list")]
    named = [c for c in named if not names.says_about(c.name) and c.kind != "sentence"]
    if named and not any(c in group for group in groups for c in named):
        groups.append(named)

    def strength(group: list[Column]) -> tuple[bool, ...]:
        name = group[0].name
        is_other = name.lower() != "no" and (names.says_about(name) or names.says_records(name))
        is_many = len(group) > 1 or group[0].kind == "list"
        is_hint, is_listed = names.says_hint(name), group[0].mark == ITEM
        return is_many, names.says_forbidden(name), not is_other, not is_hint, is_listed

    groups = [group for group in groups if any(strength(group)[1:3])]
    if not groups:
        return []
    best, *others = sorted(groups, key=lambda g: (strength(g), g[0].fill > 0.5), reverse=True)
    rest = [c for c in columns if c not in best and c.kind in ("word", "id")]
    if len(best) == 1 and not strength(best)[1] and len(rest) > 3 and best[0].mark != ITEM:
        return []  # One stray column of phrases among plain forbidden words.
    if others and strength(others[0]) == strength(best):
        table.doubts.append(
            f"The forbidden words were taken from {best[0].called}, but they could be in "
            f"{others[0][0].called}. Check the columns."
        )
    best = _with_unnamed(best, columns) if table.names else best
    # In `word 1` to `word 6`, the first is the one to guess.
    lacks_word = not has_word and not any(c not in best for c in rest)
    is_first = not any(names.word_rank(c.name) for c in columns if c not in best)
    if lacks_word and is_first and best[0].kind != "list" and not strength(best)[1]:
        best = best[1:]
    numbers = [re.findall(r"\d{1,3}", column.name)[-1:] for column in best]
    if all(numbers):  # Sorted keys put `taboo10` before `taboo2`.
        best = [c for _, c in sorted(zip([int(n[0]) for n in numbers], best, strict=True))]
    return best


def _with_unnamed(group: list[Column], columns: list[Column]) -> list[Column]:
    """A name may stand over several columns, and a card may run past the header."""
    group = list(group)
    for column in columns:
        follows = column.number == group[-1].number + 1 and group[-1].kind != "list"
        if follows and not column.name and column.kind not in ("empty", "sentence"):
            group.append(column)
    return group


def _word(columns: list[Column], table: Table, *, is_evident: bool) -> Column:
    def rank(column: Column) -> int:
        return names.word_rank(column.name) if column.fill > 0.5 else 0

    filled = [column for column in columns if column.fill > 0.5]
    fit = [c for c in filled if c.kind == "word" or rank(c) > 1]
    fit = [c for c in fit if rank(c) or not names.says_about(c.name)] or fit
    if not fit and is_evident:
        fit = [c for c in filled if c.kind != "sentence" and not names.says_about(c.name)]
        fit = [c for c in fit if c.kind != "data"] or fit
        if not fit:
            raise Refusal("There are forbidden words here, but no column of words to guess.")
        if fit[0].kind in ("data", "label", "list"):
            table.doubts.append(f"Check that {fit[0].called} really holds the words to guess.")
    if not fit:
        raise _no_deck(columns, table)
    # A column that repeats itself far more than the next is a category.
    most = max(column.variety for column in fit)
    varied = [c for c in fit if c.variety >= 0.7 * most or rank(c) > 1 or len(c.values) < 8]
    best = max(varied, key=lambda c: (rank(c), c.name != KEY, -c.number))
    rivals = [c for c in varied if c is not best and rank(c) == rank(best) and c.name != KEY]
    if not is_evident:
        rivals = [c for c in fit if c.number < best.number and not rank(best)]
        if any(c.kind == "sentence" and c.number < best.number for c in filled) and not rank(best):
            raise Refusal(_NO_DECK if table.names else PROSE)
    if rivals:
        table.doubts.append(
            f"The guess words were taken from {best.called}, but they could be in "
            f"{rivals[0].called}. Check the columns."
        )
    return best


def _beside(word: Column, columns: list[Column], table: Table, *, is_chosen: bool) -> list[Column]:
    """The forbidden columns, where only their content shows them."""
    others = [c for c in columns if c is not word and c.kind != "empty"]
    after = [c for c in others if c.number > word.number]
    side = others if is_chosen or names.word_rank(word.name) > 1 else after
    side = [c for c in side if not names.says_about(c.name)]
    is_tiny = len(word.values) < 3
    words = [c for c in side if c.kind in ("word", "list", "id") or (is_tiny and c in after)]
    words = [c for c in words if c.kind != "sentence"]
    labels = [c for c in side if c.kind == "label" and c in after]
    # A themed deck repeats a forbidden word as a category does. Five is the usual number.
    if words and len(words) + len(labels) != 5:
        labels = [c for c in labels if words[0].number < c.number < words[-1].number]
    elif labels:
        table.doubts.append(
            f"The words in {labels[0].called} repeat a lot. They were read as forbidden words; "
            "if they are categories, turn that column off."
        )
    chosen = sorted(words + labels)
    data = [c for c in after if c.kind in ("data", "sentence") and not names.says_about(c.name)]
    is_records = sum(names.says_records(c.name) for c in columns) > 1
    if not chosen or (not is_chosen and (is_records or (len(chosen) < 3 and data and not is_tiny))):
        raise _no_deck(columns, table)
    if table.names and not is_chosen and names.word_rank(word.name) < 2:
        table.doubts.append(
            "No column is named as holding forbidden words, so this may not be a deck. "
            "Check the columns."
        )
    return chosen


def _no_deck(columns: list[Column], table: Table) -> Refusal:
    is_prose = not table.names and any(column.kind == "sentence" for column in columns)
    return Refusal(PROSE if is_prose else _NO_DECK)


def _as_lists(column: Column, table: Table) -> Column:
    """A lone forbidden column holds lists, even if only spaces part their words."""
    if column.mark:
        return column
    sizes = Counter(len(value.split()) for value in column.values)
    if sizes and 2 < sizes.most_common(1)[0][0] <= MAX_FORBIDDEN:
        table.doubts.append(
            "Only spaces part the forbidden words, so a phrase may have been cut up. "
            "Put commas between them to be sure."
        )
        return column._replace(mark=" ")
    return column._replace(mark=",")


def _doubt_unused(
    columns: list[Column], forbidden: list[Column], table: Table, is_evident: bool
) -> None:
    used = {column.number for column in forbidden}
    for column in columns:
        if column.number in used or column.name or column.kind in ("empty", "level"):
            continue
        is_inside = min(used) < column.number < max(used)
        is_wordy = column.kind in ("word", "list") or (column.kind == "label" and not is_evident)
        if is_inside or (is_wordy and column.number):
            table.doubts.append(
                f"The words in {column.called} were left out. "
                "If they are forbidden words, turn that column on."
            )
    gaps = [c for c in columns if c.kind == "empty" and min(used) < c.number < max(used)]
    if len(gaps) == 1 and gaps[0].number > min(used) + 1 and not is_evident:
        table.doubts.append(
            f"Column {gaps[0].number + 1} is empty, so what follows it may be other cards "
            "or notes. Check the columns."
        )
