"""Finds the cards in nested data. A key that recurs names a field; any other is a word or an id."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import are_years, as_list_cell, is_data, is_list, is_sentence
from cluegiver.cards.deck_files.model import MAX_COLUMNS, Refusal, check_card_count
from cluegiver.cards.deck_files.shares import MAJORITY, nearly_all
from cluegiver.cards.deck_files.sources.literals import Pairs, Value, parse
from cluegiver.cards.deck_files.sources.signatures import CODE, is_json
from cluegiver.cards.deck_files.sources.text import read_text
from cluegiver.cards.deck_files.table import KEY_COLUMN, Row, Table
from cluegiver.text import N_, _

_SAMPLE = 8  # How many of a container's children stand for them all.
# A likely card: a number for it or for its container, its key there, and itself.
_Entry = tuple[int, str, Value]


def read_nested_data(text: str) -> list[Table]:
    """The tables in JSON, or in the literals of source code."""
    root, doubts = parse(text)
    if not (tables := _find_tables(root)):
        if not (strings := _longest_word_list(root)):
            raise Refusal(_("This JSON file has no cards in it.") if is_json(text) else _(CODE))
        check_card_count(len(strings) - 1)
        tables = [read_text(Table(), strings)]
    top = root[:20] if isinstance(root, tuple) else ()
    title = next(
        (v for key, v in top if isinstance(v, str) and names.guess_word_rank(key) == 1), ""
    )
    code_length = 0 if is_json(text) else len(text) - sum(map(text.count, " \t\n"))
    for table in tables:
        table.title, table.code_length, table.doubts = title, code_length, [*doubts]
    return tables


def _find_tables(root: Value) -> list[Table]:
    """A table for each kind of entry: those with the same fields are of one kind."""
    counts = Counter(_sample_keys(root))
    least = max(2, max(counts.values(), default=0) // 20)
    finder = _EntryFinder({key for key, count in counts.items() if count >= least})
    by_kind: dict[frozenset[str] | None, list[_Entry]] = {}
    by_container: dict[object, list[_Entry]] = {}
    for number, (parent, key, value) in enumerate(finder.entries(0, "", root), 1):
        check_card_count(number - 1)  # One may be a header.
        is_record = isinstance(value, tuple)
        if (container := (parent, is_record, bool(key))) not in by_container:
            fields = frozenset(name.rstrip("0123456789") for name in finder.fields(key, value))
            by_container[container] = by_kind.setdefault(fields if is_record or key else None, [])
        by_container[container].append((number, key, value))
    tables = []
    for kind, entries in by_kind.items():
        table = Table(_("the list from item {n}", n=entries[0][0]), partial(_, N_("item {n}")))
        table.shape = "records" if kind else "grid"
        table.stream = finder.rows(entries, table.column_names)
        tables.append(table)
    return tables


def _longest_word_list(value: Value, key: str = "words") -> list[str]:
    """The longest list of strings that are whole cards, or that are named as words."""
    if not _is_flat(value):
        pairs = value if isinstance(value, tuple) else [(key, each) for each in _children(value)]
        return max((_longest_word_list(child, name) for name, child in pairs), key=len, default=[])
    strings = [" ".join(_item_text(child).splitlines()) for child in _children(value, None)]
    return strings if nearly_all(map(is_list, strings[:99])) or names.says_guess_word(key) else []


def _children(value: Value, limit: int | None = _SAMPLE) -> list[Value]:
    if isinstance(value, tuple):
        return [child for _key, child in value[:limit]]
    return value[:limit] if isinstance(value, list) else []


def _is_container(value: Value) -> bool:
    return isinstance(value, list | tuple)


def _is_flat(value: Value) -> bool:
    """Whether it is a list of plain values."""
    return isinstance(value, list) and not any(map(_is_container, value[:_SAMPLE]))


def _is_several_words(value: Value) -> bool:
    """Whether it is several words, as a list or in one string."""
    return is_list(value) or value.count("-") > 1 if isinstance(value, str) else _is_flat(value)


def _is_more_than_a_word(item: Value) -> bool:
    """Whether a list's item holds more than one forbidden word with its id."""
    values = _children(item, 20)
    words = [value for value in values if isinstance(value, str) and not is_data(value)]
    most_words = 2 if isinstance(item, tuple) else 1
    return (
        len(words) > most_words
        or any(map(_is_several_words, words))
        or any(map(_is_container, values))
    )


def _item_text(value: Value) -> str:
    """The text of a list's item. One that is an object gives its first word."""
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        texts = [(key, text) for key, text in value if isinstance(text, str)] or [("", "")]
        return min(texts, key=lambda pair: (names.says_detail(pair[0]), is_data(pair[1])))[1]
    return "".join(map(_item_text, _children(value, 1)))


def _cell_text(value: Value) -> str:
    if isinstance(value, str):
        return value.strip()
    return as_list_cell(map(_item_text, _children(value, None)))


def _sample_keys(value: Value) -> Iterator[str]:
    """Some of the keys at every depth."""
    if _is_container(value) and not _is_flat(value):
        children = _children(value, None)
        check_card_count(sum(map(_is_container, children)) - 1)  # One may be a header.
        if isinstance(value, tuple):
            yield from {key for key, _child in value[:200]}
        for child in children[:200]:
            yield from _sample_keys(child)


class _EntryFinder:
    """Walks down to the values that are one card each."""

    def __init__(self, field_names: set[str]) -> None:
        self._field_names = field_names

    def _is_record(self, pairs: Pairs) -> bool:
        """Whether an object's keys name fields, and are not words or ids."""
        keys, values = [key for key, _child in pairs[:MAX_COLUMNS]], _children(pairs)
        if not keys or (keys[0].isdigit() and _is_container(values[0])) or len(pairs) > MAX_COLUMNS:
            return False
        if len(keys) == 1 and _is_several_words(values[0]) and not names.says_forbidden(keys[0]):
            return isinstance(values[0], str) and keys[0] in self._field_names
        if 2 * len(self._field_names.intersection(keys)) > len(set(keys)):
            return True
        # A card on its own has only its names to go by, or that it is one word and one list.
        words = [
            key for key, value in pairs if isinstance(value, str) and not _is_several_words(value)
        ]
        is_named = any(map(names.says_forbidden, keys)) and any(map(names.guess_word_rank, words))
        is_pair = len(keys) == 2 and len(words) == 1 and any(map(_is_several_words, values))
        return is_named or (is_pair and not names.is_word_list_title(keys[1]))

    def _holds_cards(self, value: Value) -> bool:
        if not isinstance(value, tuple):
            return not _is_flat(value) and any(map(_is_more_than_a_word, _children(value)))
        if self._is_record(value):
            return any(map(self._holds_cards, _children(value)))
        return any(_is_container(child) or _is_several_words(child) for child in _children(value))

    def entries(self, parent: int, key: str, value: Value) -> Iterator[_Entry]:
        if isinstance(value, tuple):
            containers = filter(_is_container, _children(value, MAX_COLUMNS))
            packs: list[Value] = list(filter(self._holds_cards, containers))
            if not self._is_record(value):
                yield from self._entries_in_map(value, len(packs), is_root=not parent)
            elif packs:
                yield from self.entries(id(value), "", packs)
            else:
                yield parent, key, value
        elif isinstance(value, list) and not _is_flat(value):
            for item in value:
                is_row = isinstance(item, list) and item and isinstance(item[0], str)
                nested = list(filter(self._holds_cards, _children(item))) if is_row else item
                if isinstance(item, str) or (is_row and not nested):
                    yield id(value), "", item
                else:
                    yield from self.entries(id(value), "", nested)

    def _entries_in_map(self, pairs: Pairs, packs: int, *, is_root: bool) -> Iterator[_Entry]:
        sample = _children(pairs, MAX_COLUMNS)
        lists = sum(map(_is_several_words, sample))
        is_deck = lists > 2 * packs and lists >= MAJORITY * len(sample)
        if is_deck and is_root and len(pairs) == 1 and names.says_guess_word(pairs[0][0]):
            return  # A plain list, as in `{"words": […]}`.
        texts = [value for value in sample if isinstance(value, str) and value[:1].isalpha()]
        is_glossary = len(texts) == len(sample) and (len(pairs) > 4 or all(map(is_sentence, texts)))
        # Numbers as keys are ids, unless they stand among words or are years.
        has_ids = all(key.isdigit() for key, _child in pairs) and not are_years([*dict(pairs)])
        for key, child in pairs:
            if isinstance(child, tuple) or (not is_deck and isinstance(child, list)):
                yield from self.entries(id(pairs), key, child)
            elif is_deck and has_ids and isinstance(child, list):
                yield id(pairs), "", [key, *child]
            elif is_deck or is_glossary:
                yield id(pairs), key or " ", child if is_deck else [child]

    def fields(self, key: str, value: Value, prefix: str = "") -> dict[str, str]:
        """An entry's cells by name. A nested record's are named as in `card.word`."""
        fields = {KEY_COLUMN: key} if key else {}
        for name, child in value if isinstance(value, tuple) else [("", value)]:
            path = prefix + name
            if isinstance(child, tuple) and self._is_record(child):
                fields |= self.fields("", child, f"{path}.")
            else:
                fields[f"{path} {len(fields)}" if path in fields else path] = _cell_text(child)
        return fields

    def rows(self, entries: list[_Entry], columns: list[str]) -> Iterator[Row]:
        """Yields a row for each entry, and adds to `columns` each field that it meets."""
        for number, key, value in entries:
            if not key and not isinstance(value, tuple):
                cells = list(map(_cell_text, _children(value, None) or [value]))
            else:
                fields = self.fields(key, value)
                columns += [name for name in fields if name not in columns[:MAX_COLUMNS]]
                del columns[MAX_COLUMNS:]
                cells = [fields.get(name, "") for name in columns]
            if any(cells):
                yield Row(number, cells)
