"""Chooses the columns that hold the guess word, the forbidden words and the meaning."""

import re
from typing import NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM_START, is_phrase, is_sentence
from cluegiver.cards.deck_files.layout.columns import Column, describe_columns
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, Options, Refusal
from cluegiver.cards.deck_files.shares import MAJORITY, commonest, many, nearly_all
from cluegiver.cards.deck_files.table import KEY_COLUMN, Row, Table
from cluegiver.text import N_, _

NO_WORDS = N_("This is not a deck. It has no column of words to guess.")
PROSE = N_("This looks like ordinary writing, not cards or a list of words.")
_UNNAMED = N_("No column is labeled as forbidden words, so this may not be a deck.")
# Translators: {column} is a label such as 2: Taboo (wind).
_CHECK_COLUMN = N_("Words were taken from column “{column}”. Check that it’s the right one.")
_UNUSED = N_("Column “{column}” was left out. If it has forbidden words, turn it on.")
_ADDED = N_("Column “{column}” was read as forbidden words. If that’s wrong, turn it off.")
_PRONUNCIATION = r" /[^ /][^/]{0,60}/$"
_LONGEST_CELL = 2000  # Characters. More is too much for a card in any case.


class Plan(NamedTuple):
    """Where the parts of a card are in each row."""

    columns: list[Column]
    word: Column
    forbidden: list[Column]
    meaning: Column | None
    is_evident: bool  # Names or lists show that this is a deck.
    is_glossary: bool = False  # It may have a pronunciation or a definition here and there.

    def card_parts(self, row: Row) -> tuple[str, list[str], str]:
        """The row's guess word, forbidden words and meaning."""
        meaning = row.cell(self.meaning.number).replace(ITEM_START, " ") if self.meaning else ""
        word, entries = self.word.text(row), []
        for column in self.forbidden:
            if cell := column.text(row)[:_LONGEST_CELL]:
                entries += cells.split_list(cell, column.separator) if column.separator else [cell]
        if self.is_glossary and word.endswith("/"):
            word = re.sub(_PRONUNCIATION, "", word)
        if self.is_glossary and len(entries) < 4 and any(map(is_sentence, entries)):
            meaning, entries = cell.replace(ITEM_START, " "), []
        return word, entries, meaning or row.meaning


def make_plan(table: Table, options: Options) -> Plan:
    columns, chosen = describe_columns(table), options.forbidden_columns
    for number in (options.word_column or 0, *(chosen or ())):
        if not 0 <= number < len(columns):
            raise Refusal(_("There is no column {n}.", n=number + 1))
    free = [column for column in columns if column.number != options.word_column]
    if chosen is None:
        forbidden = _evident_forbidden_columns(free, table)
    else:
        forbidden = [columns[n] for n in dict.fromkeys(chosen) if columns[n] in free]
    is_evident = bool(forbidden)
    if options.word_column is None:
        word = _word_column(
            [c for c in columns if c not in forbidden], table, is_evident=is_evident
        )
    else:
        word = columns[options.word_column]
    others = [c for c in columns if c is not word and c not in forbidden and c.values]
    if chosen is None and is_evident:
        forbidden = sorted(forbidden + _more_forbidden_columns(forbidden, others, table))
    elif chosen is None:
        forbidden = sorted(_forbidden_columns_by_content(word, others, table))
    unused = [column for column in others if column not in forbidden]
    meaning = _meaning_column(unused)
    for column in unused if chosen is None else ():
        # Words are left out in silence only under a name that explains it, and if others are used.
        is_explained = column.name if table.shape == "records" else names.is_known_name(column.name)
        has_words = column.kind in ("word", "list", "sentence") and column is not meaning
        is_repeated_word = column.kind == "category" and not (is_evident or column.name)
        may_be_forbidden = (has_words or is_repeated_word) and column.number and not column.has_ids
        if may_be_forbidden and not (is_explained and forbidden):
            table.doubts.append(_(_UNUSED, column=column.label))
    if table.is_export:
        return Plan(columns, word, forbidden, meaning, is_evident=True)
    is_glossary = len(forbidden) < 2 and not any(names.says_forbidden(c.name) for c in forbidden)
    if len(forbidden) == 1 and not forbidden[0].separator:
        forbidden = [_as_list_column(forbidden[0], word, table)]
    return Plan(columns, word, forbidden, meaning, is_evident, is_glossary)


def _evident_forbidden_columns(columns: list[Column], table: Table) -> list[Column]:
    """The forbidden columns, where a list, a name or several like names show them."""
    usable = [column for column in columns if not _is_named_for_other_use(column.name)]
    plain = [c for c in usable if c.name and c.kind not in ("data", "sentence", "list")]
    families: dict[str, list[Column]] = {}
    for column in plain:
        families.setdefault(names.stem(column.name), []).append(column)
    groups = [[column] for column in usable if column.kind == "list"]
    groups += [family for family in families.values() if len(family) > 1]
    groups += [[c for c, *twins in families.values() if names.says_forbidden(c.name) and not twins]]
    likely = [group for group in groups if any(c.values or table.is_export for c in group)]
    if not likely:
        return []
    best, *rivals = sorted(
        likely, key=lambda g: (_signs_of_forbidden(g), g[0].is_full), reverse=True
    )
    words = [column for column in columns if column.kind == "word" and column not in best]
    is_named = names.says_forbidden(best[0].name)
    if len(best) == 1 and len(words) > 3 and not is_named and best[0].separator != ITEM_START:
        return []  # It is one column of tags or phrases among plain forbidden words.
    if rivals and _signs_of_forbidden(rivals[0]) == _signs_of_forbidden(best):
        table.doubts.append(_(_CHECK_COLUMN, column=best[0].label))
    # In `word 1` to `word 6`, the first is the one to guess.
    return best if words or is_named or len(best) == 1 else best[1:]


def _is_named_for_other_use(name: str) -> bool:
    is_other = names.says_detail(name) or names.says_translation(name)
    return is_other and name.lower() != "no" and not names.says_forbidden(name)


def _signs_of_forbidden(group: list[Column]) -> tuple[bool, ...]:
    """The signs that a group holds the forbidden words, strongest first."""
    first = group[0]
    is_several = len(group) > 1 or first.kind == "list"
    is_named, is_hint = names.says_forbidden(first.name), names.says_hint(first.name)
    return is_several, is_named, not is_hint, first.separator == ITEM_START


def _more_forbidden_columns(
    group: list[Column], others: list[Column], table: Table
) -> list[Column]:
    """More forbidden columns, whose names are missing, misspelt or unlike the others."""
    found: list[Column] = []
    for column in others if group[0].kind != "list" else ():
        is_beside = column.number and any(abs(column.number - c.number) == 1 for c in group + found)
        is_named = names.says_forbidden(column.name) and not names.says_hint(column.name)
        is_unknown = not names.is_known_name(column.name) and table.shape != "records"
        if (is_named and column.kind == "word") or (is_beside and not column.name):
            found.append(column)
        elif is_beside and is_unknown and column.kind == "word":
            found.append(column)
            table.doubts.append(_(_ADDED, column=column.label))
    return found


def _word_column(columns: list[Column], table: Table, *, is_evident: bool) -> Column:
    """The column of guess words: the best named, or else the first that holds varied words."""
    full = [c for c in columns if c.is_full and not (c.has_ids and names.says_detail(c.name))]
    fit = [c for c in full if c.kind == "word" or names.says_guess_word(c.name)]
    if not fit and is_evident:  # Then they may be numbers, or much repeated.
        fit = [c for c in full if c.kind != "sentence" and not names.says_detail(c.name)]
    if not fit:
        raise Refusal(_(PROSE if full and full[0].kind == "sentence" else NO_WORDS))
    variety = max(len(set(column.values)) for column in fit)

    def merit(column: Column) -> tuple[int, ...]:
        """The signs that it holds the guess words, strongest first."""
        rank, distinct = names.guess_word_rank(column.name), set(column.values)
        is_detail = not rank and names.says_detail(column.name)
        # A column that repeats itself far more than another is a category.
        is_varied = rank > 1 or len(column.values) < 8 or len(distinct) >= MAJORITY * variety
        return not column.has_ids, not is_detail, is_varied, rank, column.name != KEY_COLUMN

    best, *rivals = sorted(fit, key=merit, reverse=True)
    is_after_forbidden = not table.column_names and columns[0].number > 0
    if (is_evident and rivals and merit(rivals[0]) == merit(best)) or is_after_forbidden:
        table.doubts.append(_(_CHECK_COLUMN, column=best.label))
    return best


def _forbidden_columns_by_content(word: Column, others: list[Column], table: Table) -> list[Column]:
    """The forbidden columns, where neither lists nor names show them. A plain list has none."""
    is_named = names.says_guess_word(word.name)
    side = [c for c in others if is_named or c.number > word.number]
    side = [column for column in side if not names.says_detail(column.name)]
    # With so few cards, a number may be a word.
    kinds = ("word", "list", "data") if len(word.values) < 3 else ("word", "list")
    words = [column for column in side if column.kind in kinds]
    translations = [column for column in words if names.says_translation(column.name)]
    if translations and len(words) - len(translations) < 3:
        return translations
    # A deck on one theme repeats a forbidden word, as a column of categories does.
    repeated = [c for c in side if c.kind == "category" and c.number > word.number]
    if words or _meaning_column(others):
        repeated = [c for c in repeated if words and c.number < words[-1].number]
    elif repeated:
        table.doubts.append(_(_CHECK_COLUMN, column=repeated[0].label))
    # A list is better than nothing, whatever its name.
    found = words + repeated or [column for column in others if column.kind == "list"][:1]
    has_data = len(found) < 3 and any(c.kind == "data" and c not in found for c in side)
    if not is_named and (has_data or (table.column_names and found)):
        table.doubts.append(_(_UNNAMED))
    return found


def _meaning_column(unused: list[Column]) -> Column | None:
    """The column of definitions, or else one of other sentences, or else that of examples."""
    texts = [column for column in unused if column.kind in ("sentence", "word")]
    definitions = [column for column in texts if names.says_definition(column.name)]
    sentences = [c for c in texts if c.kind == "sentence" and not names.says_detail(c.name)]
    examples = [column for column in texts if names.says_example(column.name)]
    return next(iter(definitions + sentences + examples), None)


def _as_list_column(column: Column, word: Column, table: Table) -> Column:
    """A lone forbidden column holds lists, even if only spaces separate their words."""
    size = commonest((len(value.split()) for value in column.values), 0)[0]
    are_phrases = nearly_all(" " in w for w in word.values) or many(map(is_phrase, column.values))
    is_spaced = 2 < size <= MAX_FORBIDDEN and not are_phrases
    if is_spaced:
        table.doubts.append(_(cells.SPLIT_AT_SPACES))
    return column._replace(separator=" " if is_spaced else ",", has_bullets=False)
