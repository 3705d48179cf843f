"""Chooses the columns that hold the guess word, the forbidden words and the meaning."""

import re
from typing import NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM, is_sentence
from cluegiver.cards.deck_files.export import MEANING
from cluegiver.cards.deck_files.layout.columns import Column, describe_columns
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, USUAL_FORBIDDEN, Options, Refusal
from cluegiver.cards.deck_files.shares import (
    ALL_BUT_A_FEW,
    LARGE_MAJORITY,
    commonest,
    many,
    nearly_all,
)
from cluegiver.cards.deck_files.table import KEY_COLUMN, Row, Table
from cluegiver.text import N_, _

NO_WORDS = N_("This is not a deck. It has no column of words to guess.")
PROSE = N_("This looks like ordinary writing, not cards or a list of words.")
_UNNAMED = N_("No column is labeled as forbidden words, so this may not be a deck.")
# Translators: {column} is a label such as 2: Taboo (wind).
_RIVAL = N_("Words were taken from column “{column}”. Check that it’s the right one.")
_UNUSED = N_("Column “{column}” was left out. If it has forbidden words, turn it on.")
_ADDED = N_("Column “{column}” was read as forbidden words. If that’s wrong, turn it off.")
_LONGEST_LIST = 2000  # Characters. A longer list has too many words for a card in any case.


class Plan(NamedTuple):
    """Where the parts of a card are in each row."""

    columns: list[Column]
    word: Column
    forbidden: list[Column]
    meaning: Column | None
    is_evident: bool  # Names or lists show that this is a deck.
    is_glossary: bool = False  # Its one forbidden column may hold a definition here and there.

    def read(self, row: Row) -> tuple[str, list[str], str]:
        """The row's guess word, forbidden words and meaning."""
        meaning = row.cell(self.meaning.number).replace(ITEM, " ") if self.meaning else ""
        entries, cell = [], ""
        for column in self.forbidden:
            if (cell := column.text(row)) and column.separator:
                entries += cells.split_list(cell[:_LONGEST_LIST], column.separator)
            elif cell:
                entries.append(cell)
        if self.is_glossary and len(entries) < 4 and any(map(is_sentence, entries)):
            is_itemised = ITEM in cell[1:] or "\n" in cell
            meaning = " ".join(filter(is_sentence, entries)) if is_itemised else cell.lstrip(ITEM)
            entries = [entry for entry in entries if is_itemised and not is_sentence(entry)]
        return self.word.text(row), entries, meaning or row.meaning


def make_plan(table: Table, options: Options) -> Plan:
    columns, chosen = describe_columns(table), options.forbidden_columns
    for number in (options.word_column or 0, *(chosen or ())):
        if not 0 <= number < len(columns):
            raise Refusal(_("There is no column {n}.", n=number + 1))
    if table.is_export:
        return _export_plan(columns, options)

    chosen_word = None if options.word_column is None else columns[options.word_column]
    free = [column for column in columns if column is not chosen_word]
    if chosen is None:
        forbidden = _evident_forbidden(free, table, has_word=bool(chosen_word))
    else:
        forbidden = [columns[n] for n in dict.fromkeys(chosen) if columns[n] in free]
    is_evident = bool(forbidden)
    word = chosen_word or _word([c for c in free if c not in forbidden], table, is_evident)
    if chosen is None and is_evident:
        forbidden = _with_stray_columns(forbidden, word, columns, table)
    elif chosen is None:
        forbidden = _forbidden_by_content(word, columns, table, is_chosen=bool(chosen_word))
    unused = [column for column in columns if column is not word and column not in forbidden]
    meaning = _meaning(unused)
    if chosen is None:
        _doubt_unused([c for c in unused if c is not meaning], forbidden, table, is_evident)
    is_glossary = len(forbidden) == 1 and not names.says_forbidden(forbidden[0].name)
    if len(forbidden) == 1 and not forbidden[0].separator:
        forbidden = [_as_lists(forbidden[0], word, table)]
    return Plan(columns, word, forbidden, meaning, is_evident, is_glossary)


def _export_plan(columns: list[Column], options: Options) -> Plan:
    word = columns[options.word_column or 0]
    meaning = next((column for column in columns if column.name == MEANING), None)
    numbers = options.forbidden_columns
    if numbers is None:
        numbers = tuple(column.number for column in columns if column is not meaning)
    forbidden = [columns[n] for n in dict.fromkeys(numbers) if n != word.number]
    return Plan(
        columns, word, forbidden, None if meaning in forbidden else meaning, is_evident=True
    )


def _evident_forbidden(columns: list[Column], table: Table, *, has_word: bool) -> list[Column]:
    """The forbidden columns, where lists or names show them."""
    groups = sorted(_candidates(columns), key=lambda g: (_evidence(g), g[0].is_full), reverse=True)
    if not groups:
        return []
    best = groups[0]
    words = [c for c in columns if c not in best and c.kind in ("word", "id")]
    is_named = names.says_forbidden(best[0].name)
    if len(best) == 1 and not is_named and len(words) > 3 and best[0].separator != ITEM:
        return []  # It is one column of phrases among plain forbidden words.
    if groups[1:] and _evidence(groups[1]) == _evidence(best):
        table.doubts.append(_(_RIVAL, column=best[0].label))
    has_word |= any(c not in best and (c in words or names.word_rank(c.name)) for c in columns)
    if not (has_word or is_named or best[0].kind == "list"):
        best = best[1:]  # In `word 1` to `word 6`, the first is the one to guess.
    return best


def _candidates(columns: list[Column]) -> list[list[Column]]:
    """Each column of lists, each family of columns, and those that are named as forbidden."""
    groups = [[column] for column in columns if column.kind == "list"]
    plain = [column for column in columns if column.kind not in ("data", "list", "sentence")]
    for family in names.families([column.name for column in columns]):
        group, name = [columns[n] for n in family], columns[family[0]].name
        # The fields of a nested record, such as `card.word`, are alike by their parent alone.
        is_nested = "." in name[1:-1] and not names.says_forbidden(name)
        is_record = is_nested and (len(group) < 3 or any(names.word_rank(c.name) for c in group))
        if not is_record and any(column in plain and column.values for column in group):
            groups.append(group)
    named = [c for c in plain if names.says_forbidden(c.name) and not names.says_detail(c.name)]
    if named and not any(column in group for group in groups for column in named):
        groups.append(named)
    return [g for g in groups if names.says_forbidden(g[0].name) or not _has_other_use(g[0].name)]


def _has_other_use(name: str) -> bool:
    return name.lower() != "no" and (names.says_detail(name) or names.says_translation(name))


def _evidence(group: list[Column]) -> tuple[bool, ...]:
    """The signs that a group holds the forbidden words, strongest first."""
    first = group[0]
    return (
        len(group) > 1 or first.kind == "list",
        names.says_forbidden(first.name),
        not _has_other_use(first.name),
        not names.says_hint(first.name),
        first.separator == ITEM,
    )


def _with_stray_columns(
    group: list[Column], word: Column, columns: list[Column], table: Table
) -> list[Column]:
    """Adds the forbidden columns whose names are missing, misspelt or unlike the others."""
    if not table.names or group[-1].kind == "list":
        return group
    found, start = [*group], group[0].name[:3].casefold()
    for column in columns:
        if column in group or column is word or column.kind in ("empty", "sentence"):
            continue
        name, is_next = column.name, column.number - 1 in (each.number for each in found)
        is_named = names.says_forbidden(name) and not names.says_hint(name)
        is_unknown = column.kind == "word" and not names.is_known(name)
        is_misspelt = is_unknown and name.casefold().startswith(start) and name[-1:].isdigit()
        if (is_next and not name) or (is_named and column.kind != "data") or is_misspelt:
            if not names.says_detail(name):
                found.append(column)
        elif is_next and is_unknown and table.shape != "records":
            found.append(column)
            table.doubts.append(_(_ADDED, column=column.label))
    # Sorted JSON keys put `taboo10` before `taboo2`.
    order = {c.number: int(digits) for c in found for digits in re.findall(r"\d{1,3}", c.name)}
    is_numbered = len(set(order.values())) == len(found)
    return sorted(found, key=lambda column: order[column.number] if is_numbered else column.number)


def _word(columns: list[Column], table: Table, is_evident: bool) -> Column:
    """The column of guess words: the best named, or else the first that holds varied words."""
    full = [column for column in columns if column.is_full]
    rank = {column.number: names.word_rank(column.name) for column in full}
    fit = [c for c in full if c.kind == "word" or names.says_guess_word(c.name)]
    fit = [c for c in fit if rank[c.number] or not names.says_detail(c.name)] or fit
    if not fit and is_evident:
        fit = [c for c in full if c.kind != "sentence" and not names.says_detail(c.name)]
        fit = [c for c in fit if c.kind != "data"] or fit
    starts_long = any(c.kind == "sentence" and (not fit or c.number < fit[0].number) for c in full)
    if starts_long and not table.names and (not fit or (table.delimiter == "," and not is_evident)):
        raise Refusal(_(PROSE))
    if not fit:
        raise Refusal(_(NO_WORDS))
    # A column that repeats itself far more than the next is a category.
    variety = {c.number: len(set(c.values)) / len(c.values) if c.values[7:] else 1 for c in fit}
    least = LARGE_MAJORITY * max(variety.values())
    varied = [c for c in fit if variety[c.number] >= least or names.says_guess_word(c.name)]
    best = max(varied, key=lambda c: (rank[c.number], c.name != KEY_COLUMN, -c.number))
    rivals = [c for c in varied if c is not best and rank[c.number] == rank[best.number]]
    has_rival = is_evident and any(column.name != KEY_COLUMN for column in rivals)
    is_after_forbidden = not table.names and all(column.number for column in columns)
    is_odd = best.kind != "word" or is_after_forbidden or (best is not fit[0] and not is_evident)
    if has_rival or (is_odd and not rank[best.number]):
        table.doubts.append(_(_RIVAL, column=best.label))
    return best


def _forbidden_by_content(
    word: Column, columns: list[Column], table: Table, *, is_chosen: bool
) -> list[Column]:
    """The forbidden columns, where neither lists nor names show them. A plain list has none."""
    is_named = is_chosen or names.says_guess_word(word.name)
    others = [c for c in columns if c is not word and c.values and not names.says_detail(c.name)]
    after = [column for column in others if column.number > word.number]
    # With so few cards, a column's kind says little.
    is_tiny = len(word.values) < 3
    unsure = [c for c in after if is_tiny and c.kind != "sentence" and c.values != ["y"]]
    side = others if is_named else after
    words = [column for column in side if column.kind in ("word", "list", "id") or column in unsure]
    translations = [column for column in words if names.says_translation(column.name)]
    words = [column for column in words if column not in translations]
    if translations and len(words) < 3:
        return translations
    # A deck on one theme repeats a forbidden word, as a column of categories does.
    repeated = [column for column in after if column.kind == "category" and column not in words]
    if words and len(words) + len(repeated) != USUAL_FORBIDDEN:
        repeated = [c for c in repeated if words[0].number < c.number < words[-1].number]
    elif not words and any(column.kind == "sentence" for column in columns):
        repeated = []
    elif repeated:
        table.doubts.append(_(_RIVAL, column=repeated[0].label))
    # A list is better than nothing, whatever its name.
    found = words + repeated or [c for c in columns if c.kind == "list" and c is not word][:1]
    has_data = len(found) < 3 and any(c.kind == "data" and c not in found for c in after)
    if not is_named and (has_data or (table.names and found)):
        table.doubts.append(_(_UNNAMED))
    return sorted(found)


def _meaning(unused: list[Column]) -> Column | None:
    """The column of definitions, or else that of examples."""

    def is_meaning(column: Column) -> bool:
        if names.says_definition(column.name) or names.says_example(column.name):
            return column.kind in ("sentence", "word")
        return column.kind == "sentence" and not names.says_remark(column.name)

    def order(column: Column) -> tuple[bool, bool]:
        return not names.says_definition(column.name), names.says_example(column.name)

    return min(filter(is_meaning, unused), key=order, default=None)


def _doubt_unused(unused: list[Column], used: list[Column], table: Table, is_evident: bool) -> None:
    """Words are left out in silence only under a name, and only if others were found."""
    numbers = [column.number for column in used] or [0]
    for column in unused:
        is_loose = column.kind == "word" and table.shape != "records"
        is_explained = names.is_known(column.name) if is_loose else column.name
        if is_explained and used:
            continue
        is_repeated_word = column.kind == "category" and not (is_evident or column.name)
        has_words = is_repeated_word or column.kind in ("word", "list", "sentence")
        is_between = min(numbers) < column.number < max(numbers)
        if (has_words and column.number) or (is_between and (column.values or not is_evident)):
            table.doubts.append(_(_UNUSED, column=column.label))


def _as_lists(column: Column, word: Column, table: Table) -> Column:
    """A lone forbidden column holds lists, even if only spaces separate their words."""
    size, agreement = commonest((len(value.split()) for value in column.values), 0)
    both_are_phrases = agreement < ALL_BUT_A_FEW and nearly_all(" " in each for each in word.values)
    is_translation = names.says_translation(column.name) or many(
        map(cells.is_phrase, column.values)
    )
    is_spaced = 2 < size <= MAX_FORBIDDEN and not (is_translation or both_are_phrases)
    if is_spaced:
        table.doubts.append(_(cells.SPLIT_AT_SPACES))
    return column._replace(separator=" " if is_spaced else ",", has_bullets=False)
