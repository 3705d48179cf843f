"""Finds the cards in nested data. A key that recurs names a field; any other is a word or an id."""

from collections import Counter
from collections.abc import Iterator

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import are_years, is_data, is_list, listed
from cluegiver.cards.deck_files.model import MAX_COLUMNS, cap
from cluegiver.cards.deck_files.sources.literals import Pairs, Value
from cluegiver.cards.deck_files.table import KEY, Row, Stream, Table, share
from cluegiver.text import _

_LOOK = 8  # How many of a container's children stand for them all.
# A likely card: a number for it or for its container, its key there, and itself.
_Entry = tuple[int, str, Value]


def find_tables(root: Value) -> list[Table]:
    """A table for each kind of entry."""
    counts = Counter(_keys(root))
    least = max(2, max(counts.values(), default=0) // 20)
    finder = _Finder({key for key, count in counts.items() if count >= least})
    kinds: dict[object, list[_Entry]] = {}
    families: dict[object, list[_Entry]] = {}
    for number, (parent, key, value) in enumerate(finder.entries(0, "", root), 1):
        if (family := (parent, isinstance(value, tuple), bool(key))) not in families:
            stems = frozenset(name.rstrip("0123456789") for name in finder.fields(key, value))
            families[family] = kinds.setdefault(stems if family[1] or key else None, [])
        families[family].append((number, key, value))
    named = root[:20] if isinstance(root, tuple) else ()
    title = next((v for key, v in named if isinstance(v, str) and names.word_rank(key) == 1), "")
    tables = []
    for kind, entries in kinds.items():
        label = _("the list from entry {n}", n=entries[0][0])
        tables.append(table := Table((), "records" if kind else "grid", [], label, title))
        table.stream = finder.rows(entries, table.names)
    return tables


def loose_strings(value: Value, key: str = "words") -> list[str]:
    """The longest list of strings that are whole cards, or that are named as words."""
    if not _is_flat(value):
        pairs = value if isinstance(value, tuple) else [(key, each) for each in _children(value)]
        return max((loose_strings(child, name) for name, child in pairs), key=len, default=[])
    strings = [" ".join(_text(child).splitlines()) for child in _children(value, None)]
    return strings if share(map(is_list, strings[:99])) > 0.8 or names.word_rank(key) > 1 else []


def _children(value: Value, most: int | None = _LOOK) -> list[Value]:
    if isinstance(value, tuple):
        return [pair[1] for pair in value[:most]]
    return value[:most] if isinstance(value, list) else []


def _nests(value: Value) -> bool:
    return isinstance(value, list | tuple)


def _is_flat(value: Value) -> bool:
    return isinstance(value, list) and not any(map(_nests, value[:_LOOK]))


def _is_words(value: Value) -> bool:
    return is_list(value) or value.count("-") > 1 if isinstance(value, str) else _is_flat(value)


def _is_rich(item: Value) -> bool:
    """Whether a list's item is more than one forbidden word with its id or weight."""
    values = _children(item, 20)
    words = [value for value in values if isinstance(value, str) and not is_data(value)]
    is_long = len(words) > 1 + isinstance(item, tuple)
    return is_long or any(map(_is_words, words)) or any(map(_nests, values))


def _text(value: Value) -> str:
    """A list's item. One that is an object gives its first word."""
    if isinstance(value, tuple):
        texts = [(key, text) for key, text in value if isinstance(text, str)] or [("", "")]
        return min(texts, key=lambda pair: (names.says_about(pair[0]), is_data(pair[1])))[1]
    return value if isinstance(value, str) else "".join(map(_text, _children(value, 1)))


def _cell(value: Value) -> str:
    if isinstance(value, tuple) and all(not isinstance(v, str) or is_data(v) for _key, v in value):
        return listed(pair[0] for pair in value)  # Words with their weights.
    return value.strip() if isinstance(value, str) else listed(map(_text, _children(value, None)))


def _keys(value: Value) -> Iterator[str]:
    """A sample of the keys at every depth."""
    if _nests(value) and not _is_flat(value):
        children = _children(value, None)
        cap(sum(map(_nests, children)) - any(map(_is_flat, children[:1])))  # One may be a header.
        yield from {pair[0] for pair in value[:200]} if isinstance(value, tuple) else ()
        for child in children[:200]:
            yield from _keys(child)


class _Finder:
    def __init__(self, recurring: set[str]) -> None:
        self._recurring = recurring

    def _is_record(self, pairs: Pairs) -> bool:
        keys, values = [pair[0] for pair in pairs[:MAX_COLUMNS]], _children(pairs)
        if not keys or (keys[0].isdigit() and _nests(values[0])) or len(pairs) > MAX_COLUMNS:
            return False
        if len(keys) == 1 and _is_words(values[0]) and not names.says_forbidden(keys[0]):
            return isinstance(values[0], str) and keys[0] in self._recurring
        if 2 * len(self._recurring.intersection(keys)) > len(set(keys)):
            return True
        # A card on its own has only its names to go by, or that it is one word and one list.
        words = [key for key, value in pairs if isinstance(value, str) and not _is_words(value)]
        is_named = any(map(names.says_forbidden, keys)) and any(map(names.word_rank, words))
        return is_named or (len(keys) == 2 * len(words) == 2 and any(map(_is_words, values)))

    def _holds_cards(self, value: Value) -> bool:
        if not isinstance(value, tuple):
            return any(map(_is_rich, _children(value)))
        if self._is_record(value):
            return any(map(self._holds_cards, _children(value)))
        return any(_nests(child) or _is_words(child) for child in _children(value))

    def entries(self, parent: int, key: str, value: Value) -> Iterator[_Entry]:
        children = filter(_nests, _children(value, MAX_COLUMNS))
        if isinstance(value, tuple):
            holders: list[Value] = list(filter(self._holds_cards, children))
            if not self._is_record(value):
                yield from self._in_map(value, len(holders), is_root=not parent)
            else:
                yield from (
                    self.entries(id(value), "", holders) if holders else [(parent, key, value)]
                )
        for item in value if isinstance(value, list) and not _is_flat(value) else ():
            is_row = isinstance(item, list) and item and isinstance(item[0], str)
            nested = list(filter(self._holds_cards, _children(item))) if is_row else item
            is_entry = isinstance(item, str) or (is_row and not nested)
            yield from [(id(value), "", item)] if is_entry else self.entries(id(value), "", nested)

    def _in_map(self, pairs: Pairs, holders: int, *, is_root: bool) -> Iterator[_Entry]:
        start = _children(pairs, MAX_COLUMNS)
        match sorted((v for v in start[:_LOOK] if isinstance(v, list) and v[1:]), key=_is_flat):
            # A list of words, beside an equally long list of their lists.
            case [lists, words] if len(lists) == len(words) and all(map(_is_flat, [words, *lists])):
                yield from ((id(pairs), "", list(row)) for row in zip(words, lists, strict=True))
                return
        count = sum(map(_is_words, start))
        is_deck = count > 2 * holders and count >= 0.6 * len(start)
        if is_deck and is_root and len(pairs) == 1 and names.word_rank(pairs[0][0]) > 1:
            return  # A plain list, as in `{"words": […]}`.
        is_glossary = len(pairs) > 4 and all(isinstance(v, str) and v[:1].isalpha() for v in start)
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
        fields = {KEY: key} if key else {}
        for name, child in value if isinstance(value, tuple) else [("", value)]:
            if isinstance(child, tuple) and self._is_record(child):
                fields |= self.fields("", child, f"{prefix}{name}.")
            else:
                fields[prefix + name + f" {len(fields)}" * (prefix + name in fields)] = _cell(child)
        return fields

    def rows(self, entries: list[_Entry], columns: list[str]) -> Stream:
        for number, key, value in entries:
            if not key and not isinstance(value, tuple):
                cells = list(map(_cell, _children(value, None) or [value]))
            else:
                fields = self.fields(key, value)
                columns += [name for name in fields if name not in columns[:MAX_COLUMNS]]
                del columns[MAX_COLUMNS:]
                cells = [fields.get(name, "") for name in columns]
            if any(cells):
                yield Row(_("entry {n}", n=number), cells)
