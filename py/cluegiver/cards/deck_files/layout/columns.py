"""Decides which column holds the guess word and which hold the forbidden words."""

import re
from typing import Literal, NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM, is_data, is_sentence
from cluegiver.cards.deck_files.model import MAX_COLUMNS, MAX_FORBIDDEN, Options, Refusal, shortened
from cluegiver.cards.deck_files.table import KEY, Row, Table, share, usual
from cluegiver.text import N_, _

Kind = Literal["empty", "data", "id", "sentence", "list", "level", "label", "word"]

NO_DECK = N_("This is not a deck: it has no column of words to guess.")
PROSE = N_("This looks like ordinary writing, not cards with a word and its forbidden words.")
MAYBE = N_("No column is named as holding forbidden words, so this may not be a deck.")
# Translators: {column} is a label such as 2: Taboo (wind).
_RIVAL = N_("Words were taken from column “{column}”, but they could be in another. Check it.")
_UNUSED = N_("Column “{column}” was left out. If it holds forbidden words, turn it on.")
_ID = re.compile(r"(?:[^\W\d]{1,2}|[\w-]+[-_])\d+")


class Column(NamedTuple):
    number: int  # From 0.
    name: str
    values: list[str]  # A sample.
    kind: Kind
    mark: str | None  # What parts the words of a list.
    is_full: bool
    is_dressed: bool  # Numbers, bullets or quotes are its habit, and no part of its words.

    @property
    def label(self) -> str:
        name = shortened(self.name, 20)
        sample = shortened("".join(self.values[:1]).strip(ITEM).replace(ITEM, ", "), 24)
        return f"{self.number + 1}: " + (f"{name} ({sample})" if name and sample else name + sample)

    def text(self, row: Row) -> str:
        return _undressed(row.cell(self.number)) if self.is_dressed else row.cell(self.number)


class Plan(NamedTuple):
    columns: list[Column]
    word: Column
    forbidden: list[Column]
    is_evident: bool  # Names or lists show that this is a deck.

    def words(self, row: Row) -> tuple[str, list[str]]:
        word, found = self.word.text(row), []
        for column in self.forbidden:
            if cell := column.text(row):
                found += cells.split(cell[:20_000], column.mark) if column.mark else [cell]
        return word, found


def plan(table: Table, options: Options) -> Plan:
    columns, chosen = _describe(table), options.forbidden_columns
    for number in (options.word_column or 0, *(chosen or ())):
        if not 0 <= number < len(columns):
            raise Refusal(_("There is no column {n}.", n=number + 1))
    word = None if options.word_column is None else columns[options.word_column]
    free = [column for column in columns if column is not word]
    if chosen is not None:
        forbidden = [columns[n] for n in dict.fromkeys(chosen) if columns[n] is not word]
    elif table.exported and not word:
        word, *forbidden = columns
    else:
        forbidden = _evident(free, table, has_word=bool(word))
    is_evident = bool(forbidden)
    word = word or _word([c for c in free if c not in forbidden], table, is_evident=is_evident)
    if chosen is None:
        forbidden = forbidden or _beside(word, columns, table, is_chosen=word not in free)
        # Words are left out in silence only under a name, and only if others were found.
        left = [c for c in free if c is not word and c not in forbidden]
        _doubt([c for c in left if not (c.name and forbidden)], forbidden, table, is_evident)
    if len(forbidden) == 1 and not forbidden[0].mark and not table.exported:
        forbidden = [_as_lists(forbidden[0], word, table)]
    return Plan(columns, word, forbidden, is_evident)


def _doubt(left_out: list[Column], used: list[Column], table: Table, is_evident: bool) -> None:
    numbers = [column.number for column in used] or [0]
    for c in left_out:
        is_label = c.kind == "label" and not (is_evident or c.name)
        is_wordy = c.number and (is_label or c.kind in ("word", "list", "sentence"))
        is_inside = min(numbers) < c.number < max(numbers) and (c.values or not is_evident)
        if is_wordy or is_inside:
            table.doubts.append(_(_UNUSED, column=c.label))


def _describe(table: Table) -> list[Column]:
    width = min(max(len(table.names), *(len(row.cells) for row in table.rows)), MAX_COLUMNS)
    is_headed = table.shape in ("lines", "cards") and width < 3
    rows = [row for row in table.sample if len(row.filled) > 1] or table.sample
    columns = []
    for number, name in enumerate([*table.names, *[""] * width][:width]):
        values = [cell for row in rows if (cell := row.cell(number))]
        is_full = len(values) > len(rows) / 2
        mark = None if table.exported or (is_headed and not number) else cells.separator(values)
        # The sample may have missed the few cards that reach this far.
        values = values or [cell for row in table.rows if (cell := row.cell(number))][:5]
        kind = _kind(values, mark, len(rows))
        is_year = cells.are_years(values) and not names.says_about(name)
        if is_year or (is_headed and (not number or kind == "data")):
            kind = "word"
        is_dressed = not table.exported and share(_undressed(v) != v for v in values) > 0.7
        columns.append(Column(number, name, values, kind, mark, is_full, is_dressed and not mark))
    # Words such as `B12` are ids only beside words that are not made so.
    kinds = [column.kind for column in columns if column.is_full]
    has_ids = "word" in kinds and kinds.count("id") < 3
    return [c._replace(kind="word") if c.kind == "id" and not has_ids else c for c in columns]


def _kind(values: list[str], mark: str | None, rows: int) -> Kind:
    count, distinct = len(values), set(values)
    if not values or (share(map(is_data, values)) > 0.8 and count >= rows / 2):
        return "data" if values else "empty"
    items = [item for v in values[:60] for item in cells.split(v[:2000], mark)] if mark else values
    if mark != ITEM and share(map(is_sentence, items)) > (0.25 if mark else 0.5):
        return "sentence"
    if mark and (count > 0.3 * rows or mark == ITEM):
        return "data" if share(map(is_data, items)) > 0.9 else "list"
    if count > 1 and all(map(names.is_level, distinct)):
        return "level"
    if count > 3 and len(distinct) <= min(1.4 * count**0.5, count / 2):
        return "label"
    stems = {re.sub(r"\d+", "", value[:60]) for value in values}
    is_id = len(stems) <= count / 2 and share(_ID.fullmatch(value[:60]) for value in values) > 0.9
    return "id" if is_id else "word"


def _undressed(text: str) -> str:
    text = re.sub(r"^\(?\d{1,6}\s?[-–:]\s", "", text)
    return cells.unwrapped(cells.unmarked(text).removesuffix(":"))


def _evident(columns: list[Column], table: Table, *, has_word: bool) -> list[Column]:
    """The forbidden columns, where lists or names show them."""
    groups = [[column] for column in columns if column.kind == "list"]
    wordy = [column for column in columns if column.kind not in ("data", "list", "sentence")]
    for family in names.families([column.name for column in columns]):
        group, name = [columns[n] for n in family], columns[family[0]].name
        is_plain = len(group) > 2 and not any(names.word_rank(c.name) for c in group)
        is_own = "." not in name[1:-1] or is_plain or names.says_forbidden(name)
        groups += [group] * (is_own and any(c in wordy and c.values for c in group))
    named = [c for c in wordy if names.says_forbidden(c.name) and not names.says_about(c.name)]
    groups += [named] * bool(named and not any(c in group for group in groups for c in named))
    groups.sort(key=lambda group: (_strength(group), group[0].is_full), reverse=True)
    best, *others = [group for group in groups if any(_strength(group)[1:3])] or [[]]
    rest = [c for c in columns if c not in best and c.kind in ("word", "id")]
    is_named = any(names.says_forbidden(column.name) for column in best[:1])
    if not best or (len(best) == 1 and not is_named and len(rest) > 3 and best[0].mark != ITEM):
        return []  # At most one stray column of phrases, among plain forbidden words.
    if others and _strength(others[0]) == _strength(best):
        table.doubts.append(_(_RIVAL, column=best[0].label))
    # A name may stand over several columns, and a card may run past the header.
    for c in columns if table.names and best[-1].kind != "list" else ():
        if c.number == best[-1].number + 1 and not c.name and c.kind not in ("empty", "sentence"):
            best.append(c)
    # In `word 1` to `word 6`, the first is the one to guess.
    has_word |= any(c not in best and (c in rest or names.word_rank(c.name)) for c in columns)
    best = best if has_word or is_named or best[0].kind == "list" else best[1:]
    # Sorted keys put `taboo10` before `taboo2`.
    order = {c.number: int(found) for c in best for found in re.findall(r"\d{1,3}", c.name)}
    return sorted(best, key=lambda c: order[c.number]) if len(order) == len(best) else best


def _strength(group: list[Column]) -> tuple[bool, ...]:
    name, is_listed = group[0].name, group[0].mark == ITEM
    is_own = name.lower() == "no" or not (names.says_about(name) or names.says_gloss(name))
    is_many = len(group) > 1 or group[0].kind == "list"
    return is_many, names.says_forbidden(name), is_own, not names.says_hint(name), is_listed


def _word(columns: list[Column], table: Table, *, is_evident: bool) -> Column:
    full = [column for column in columns if column.is_full]
    rank = {column.number: names.word_rank(column.name) for column in full}
    fit = [c for c in full if c.kind == "word" or rank[c.number] > 1]
    fit = [c for c in fit if rank[c.number] or not names.says_about(c.name)] or fit
    if not fit and is_evident:
        fit = [c for c in full if c.kind != "sentence" and not names.says_about(c.name)]
        fit = [c for c in fit if c.kind != "data"] or fit
    starts_long = any(c.kind == "sentence" and (not fit or c.number < fit[0].number) for c in full)
    if not fit or (starts_long and not is_evident and not table.names):
        raise Refusal(_(PROSE if starts_long and not table.names else NO_DECK))
    # A column that repeats itself far more than the next is a category.
    variety = {c.number: len(set(c.values)) / len(c.values) if c.values[7:] else 1 for c in fit}
    least = 0.7 * max(variety.values())
    varied = [c for c in fit if variety[c.number] >= least or rank[c.number] > 1]
    best = max(varied, key=lambda c: (rank[c.number], c.name != KEY, -c.number))
    rivals = [c for c in varied if c is not best and rank[c.number] == rank[best.number]]
    is_last = not table.names and all(c.number for c in columns)  # Forbidden words first.
    is_odd = best.kind != "word" or is_last or (best is not fit[0] and not is_evident)
    if (is_evident and any(c.name != KEY for c in rivals)) or (is_odd and not rank[best.number]):
        table.doubts.append(_(_RIVAL, column=best.label))
    return best


def _beside(word: Column, columns: list[Column], table: Table, *, is_chosen: bool) -> list[Column]:
    """The forbidden columns, where only their content shows them. A plain list has none."""
    is_named = is_chosen or names.word_rank(word.name) > 1
    others = [c for c in columns if c is not word and c.values and not names.says_about(c.name)]
    after = [column for column in others if column.number > word.number]
    # With so few cards, a column's habits say nothing.
    few = [column for column in after if len(word.values) < 3 and column.kind != "sentence"]
    side = others if is_named else after
    words = [column for column in side if column.kind in ("word", "list", "id") or column in few]
    glosses = [column for column in words if names.says_gloss(column.name)]
    words = [column for column in words if column not in glosses]
    if glosses and len(words) < 3:
        return glosses
    # A themed deck repeats a forbidden word as a category does. Five is the usual number.
    labels = [column for column in after if column.kind == "label"]
    if words and len(words) + len(labels) != 5:
        labels = [c for c in labels if words[0].number < c.number < words[-1].number]
    elif labels:
        table.doubts.append(_(_RIVAL, column=labels[0].label))
    if not words + labels:  # A list is better than nothing, whatever its name.
        words = [column for column in columns if column.kind == "list" and column is not word][:1]
    has_data = len(words + labels) < 3 and any(c.kind == "data" and c not in words for c in after)
    if not is_named and (has_data or (table.names and words)):
        table.doubts.append(_(MAYBE))
    return sorted(words + labels)


def _as_lists(column: Column, word: Column, table: Table) -> Column:
    """A lone forbidden column holds lists, even if only spaces part their words."""
    size, alike = usual((len(value.split()) for value in column.values), 0)
    is_gloss = names.says_gloss(column.name) or share(map(cells.PHRASE.search, column.values)) > 0.3
    is_gloss |= alike < 0.9 and share(" " in text for text in word.values) > 0.8  # Phrases both.
    is_spaced = 2 < size <= MAX_FORBIDDEN and not is_gloss
    table.doubts += [_(cells.CUT_UP)] * is_spaced
    return column._replace(mark=" " if is_spaced else ",", is_dressed=False)
