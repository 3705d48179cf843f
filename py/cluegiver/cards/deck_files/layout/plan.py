"""Chooses the columns that hold the guess word, the forbidden words and the meaning."""

import re
from typing import NamedTuple

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import ITEM, is_phrase, is_sentence
from cluegiver.cards.deck_files.export import MEANING
from cluegiver.cards.deck_files.layout.columns import Column, describe_columns
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, USUAL_FORBIDDEN, Options, Refusal
from cluegiver.cards.deck_files.shares import MAJORITY, commonest, many, nearly_all
from cluegiver.cards.deck_files.table import KEY_COLUMN, Row, Table
from cluegiver.text import N_, _

NO_WORDS = N_("This is not a deck. It has no column of words to guess.")
PROSE = N_("This looks like ordinary writing, not cards or a list of words.")
_UNNAMED = N_("No column is labeled as forbidden words, so this may not be a deck.")
# Translators: {column} is a label such as 2: Taboo (wind).
_RIVAL = N_("Words were taken from column “{column}”. Check that it’s the right one.")
_UNUSED = N_("Column “{column}” was left out. If it has forbidden words, turn it on.")
_ADDED = N_("Column “{column}” was read as forbidden words. If that’s wrong, turn it off.")
_PRONUNCIATION = r" /[^ /][^/]{0,60}/$"
_LONGEST_LIST = 2000  # Characters. A longer list has too many words for a card in any case.


class Plan(NamedTuple):
    """Where the parts of a card are in each row."""

    columns: list[Column]
    word: Column
    forbidden: list[Column]
    meaning: Column | None
    is_evident: bool  # Names or lists show that this is a deck.
    is_glossary: bool = False  # It may have a pronunciation or a definition here and there.

    def read(self, row: Row) -> tuple[str, list[str], str]:
        """The row's guess word, forbidden words and meaning."""
        meaning = row.cell(self.meaning.number).replace(ITEM, " ") if self.meaning else ""
        word, entries = self.word.text(row), []
        for column in self.forbidden:
            if (cell := column.text(row)) and column.separator:
                entries += cells.split_list(cell[:_LONGEST_LIST], column.separator)
            elif cell:
                entries.append(cell)
        if self.is_glossary and word.endswith("/"):
            word = re.sub(_PRONUNCIATION, "", word)
        if self.is_glossary and len(entries) < 4 and any(map(is_sentence, entries)):
            if ITEM in cell[1:] or "\n" in cell:
                meaning = " ".join(filter(is_sentence, entries))
                entries = [entry for entry in entries if not is_sentence(entry)]
            else:
                meaning, entries = cell.lstrip(ITEM), []
        return word, entries, meaning or row.meaning


def make_plan(table: Table, options: Options) -> Plan:
    columns, chosen = describe_columns(table), options.forbidden_columns
    for number in (options.word_column or 0, *(chosen or ())):
        if not 0 <= number < len(columns):
            raise Refusal(_("There is no column {n}.", n=number + 1))
    if table.is_export:
        word = columns[options.word_column or 0]
        rest = [c for c in columns if c.name != MEANING] if chosen is None else []
        forbidden = [c for c in rest or [columns[n] for n in chosen or ()] if c is not word]
        meaning = next((c for c in columns if c.name == MEANING and c not in forbidden), None)
        return Plan(columns, word, forbidden, meaning, is_evident=True)

    chosen_word = None if options.word_column is None else columns[options.word_column]
    free = [column for column in columns if column is not chosen_word]
    if chosen is None:
        forbidden = _evident_forbidden(free, table, has_word=bool(chosen_word))
    else:
        forbidden = [columns[n] for n in dict.fromkeys(chosen) if columns[n] in free]
    is_evident = bool(forbidden)
    word = chosen_word or _word([c for c in free if c not in forbidden], table, is_evident)
    others = [column for column in columns if column is not word and column.values]
    if chosen is None and is_evident:
        forbidden = _with_stray_columns(forbidden, others, table)
    elif chosen is None:
        forbidden = _forbidden_by_content(word, others, table)
    unused = [column for column in others if column not in forbidden]
    meaning = _meaning(unused)
    for column in unused if chosen is None else ():
        # Words are left out in silence only under a name that explains it, and if others are used.
        is_explained = column.name if table.shape == "records" else names.is_known(column.name)
        has_words = column.kind in ("word", "list", "sentence") and column is not meaning
        is_repeated_word = column.kind == "category" and not (is_evident or column.name)
        if (has_words or is_repeated_word) and column.number and not (is_explained and forbidden):
            table.doubts.append(_(_UNUSED, column=column.label))
    is_glossary = len(forbidden) < 2 and not any(names.says_forbidden(c.name) for c in forbidden)
    if len(forbidden) == 1 and not forbidden[0].separator:
        forbidden = [_as_lists(forbidden[0], word, table)]
    return Plan(columns, word, forbidden, meaning, is_evident, is_glossary)


def _evident_forbidden(columns: list[Column], table: Table, *, has_word: bool) -> list[Column]:
    """The forbidden columns, where lists or names show them."""
    plain = [column for column in columns if column.kind not in ("data", "list", "sentence")]
    groups = [[column] for column in columns if column.kind == "list"]
    groups += [[plain[n] for n in family] for family in names.families([c.name for c in plain])]
    named = [column for column in plain if names.says_forbidden(column.name)]
    groups += [] if any(column in group for group in groups for column in named) else [named]
    groups = [g for g in groups if any(c.values for c in g) and not _has_other_use(g[0].name)]
    if not groups:
        return []
    best, *rivals = sorted(groups, key=lambda g: (_evidence(g), g[0].is_full), reverse=True)
    words = [c for c in columns if c not in best and c.kind in ("word", "id")]
    is_named = names.says_forbidden(best[0].name)
    if len(best) == 1 and not is_named and len(words) > 3 and best[0].separator != ITEM:
        return []  # It is one column of phrases among plain forbidden words.
    if rivals and _evidence(rivals[0]) == _evidence(best):
        table.doubts.append(_(_RIVAL, column=best[0].label))
    has_word |= any(c not in best and (c in words or names.word_rank(c.name)) for c in columns)
    # In `word 1` to `word 6`, the first is the one to guess.
    return best if has_word or is_named or best[0].kind == "list" else best[1:]


def _has_other_use(name: str) -> bool:
    is_other = names.says_detail(name) or names.says_translation(name)
    return is_other and name.lower() != "no" and not names.says_forbidden(name)


def _evidence(group: list[Column]) -> tuple[bool, ...]:
    """The signs that a group holds the forbidden words, strongest first."""
    first = group[0]
    is_several = len(group) > 1 or first.kind == "list"
    is_named, is_hint = names.says_forbidden(first.name), names.says_hint(first.name)
    return is_several, is_named, not is_hint, first.separator == ITEM


def _with_stray_columns(group: list[Column], others: list[Column], table: Table) -> list[Column]:
    """Adds the forbidden columns whose names are missing, misspelt or unlike the others."""
    if not table.names or group[-1].kind == "list":
        return group
    found = [*group]
    for column in others:
        name = column.name
        if column in group or column.kind == "sentence" or _has_other_use(name):
            continue
        is_beside = any(abs(column.number - each.number) == 1 for each in found)
        is_named = names.says_forbidden(name) and not names.says_hint(name)
        is_unknown = column.kind == "word" and not names.is_known(name)
        if (is_named and column.kind != "data") or (is_beside and not name and column.number):
            found.append(column)
        elif is_beside and is_unknown and table.shape != "records":
            found.append(column)
            table.doubts.append(_(_ADDED, column=column.label))
    return sorted(found)


def _word(columns: list[Column], table: Table, is_evident: bool) -> Column:
    """The column of guess words: the best named, or else the first that holds varied words."""
    full = [column for column in columns if column.is_full]
    rank = {column.number: names.word_rank(column.name) for column in full}
    fit = [c for c in full if c.kind == "word" or names.says_guess_word(c.name)]
    fit = [c for c in fit if rank[c.number] or not names.says_detail(c.name)] or fit
    if not fit and is_evident:
        fit = [c for c in full if c.kind != "sentence" and not names.says_detail(c.name)]
    starts_long = bool(full) and full[0].kind == "sentence" and not table.names
    if starts_long and (not fit or (table.delimiter == "," and not is_evident)):
        raise Refusal(_(PROSE))
    if not fit:
        raise Refusal(_(NO_WORDS))
    # A column that repeats itself far more than the next is a category.
    variety = {c.number: len(set(c.values)) / len(c.values) if c.values[7:] else 1 for c in fit}
    least = MAJORITY * max(variety.values())
    varied = [c for c in fit if variety[c.number] >= least or names.says_guess_word(c.name)]
    best = max(varied, key=lambda c: (rank[c.number], c.name != KEY_COLUMN, -c.number))
    peers = [c for c in varied if rank[c.number] == rank[best.number] and c.name != KEY_COLUMN]
    is_after_forbidden = not table.names and columns[0].number > 0
    if (is_evident and len(peers) > 1) or is_after_forbidden:
        table.doubts.append(_(_RIVAL, column=best.label))
    return best


def _forbidden_by_content(word: Column, others: list[Column], table: Table) -> list[Column]:
    """The forbidden columns, where neither lists nor names show them. A plain list has none."""
    is_named = names.says_guess_word(word.name)
    side = [c for c in others if is_named or c.number > word.number]
    side = [column for column in side if not names.says_detail(column.name)]
    # With so few cards, a number may be a word.
    kinds = ("word", "list", "id", "data") if len(word.values) < 3 else ("word", "list", "id")
    words = [column for column in side if column.kind in kinds]
    translations = [column for column in words if names.says_translation(column.name)]
    if translations and len(words) - len(translations) < 3:
        return translations
    # A deck on one theme repeats a forbidden word, as a column of categories does.
    repeated = [c for c in side if c.kind == "category" and c.number > word.number]
    if words and len(words) + len(repeated) != USUAL_FORBIDDEN:
        repeated = [c for c in repeated if c.number < words[-1].number]
    elif any(column.kind == "sentence" for column in others):
        repeated = []
    elif repeated:
        table.doubts.append(_(_RIVAL, column=repeated[0].label))
    # A list is better than nothing, whatever its name.
    found = words + repeated or [column for column in others if column.kind == "list"][:1]
    has_data = len(found) < 3 and any(c.kind == "data" and c not in found for c in side)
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


def _as_lists(column: Column, word: Column, table: Table) -> Column:
    """A lone forbidden column holds lists, even if only spaces separate their words."""
    size = commonest((len(value.split()) for value in column.values), 0)[0]
    are_phrases = nearly_all(" " in w for w in word.values) or many(map(is_phrase, column.values))
    is_spaced = 2 < size <= MAX_FORBIDDEN and not (are_phrases or _has_other_use(column.name))
    if is_spaced:
        table.doubts.append(_(cells.SPLIT_AT_SPACES))
    return column._replace(separator=" " if is_spaced else ",", has_bullets=False)
