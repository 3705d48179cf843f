"""Finds the cards in nested data. A key that recurs names a field; any other is a word or an id."""

from collections import Counter
from collections.abc import Iterator

from cluegiver.cards.deck_files import headers, names
from cluegiver.cards.deck_files.cells import is_data, is_list
from cluegiver.cards.deck_files.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS, too_many_cards
from cluegiver.cards.deck_files.literals import Pairs, Value
from cluegiver.cards.deck_files.model import Note, skipped
from cluegiver.cards.deck_files.table import ITEM, PARSED, STEP, Row, Steps, Table, listed, share

KEY = "(key)"
_LOOK = 8  # How many of a container's children stand for them all.


def find_tables(root: Value) -> Steps[list[Table]]:
    finder = _Finder(root)
    found = []
    for entry in finder.entries(root, "", 0):
        found.append(entry)
        if len(found) > MAX_ROWS:
            raise too_many_cards()
        if len(found) % (4 * STEP) == 0:
            yield PARSED / 2
    if sum(bool(key) or isinstance(value, tuple) for _, key, value in found) > MAX_CARDS:
        raise too_many_cards()
    # Numbers as keys are ids, unless they stand among words, as 007 may.
    worded = {parent for parent, key, _ in found if not key.isdigit()}
    tables: dict[object, Table] = {}
    by_parent: dict[tuple[int, bool, bool], Table] = {}
    for number, (parent, key, value) in enumerate(found, 1):
        is_record = isinstance(value, tuple)
        fields = finder.fields(key, value, is_id=parent not in worded)
        family = (parent, is_record, bool(key))
        if family not in by_parent:
            kind = (
                frozenset(name.rstrip("0123456789") for name in fields) if is_record else family[2]
            )
            shape = Table([], "list" if is_record or key else "grid", title=_title(root))
            by_parent[family] = tables.setdefault(kind, shape)
        _add(by_parent[family], f"entry {number}", fields, named=is_record)
        if number % STEP == 0:
            yield PARSED / 2 * (1 + number / len(found))
    for table in tables.values():
        _spread_lone_list(table)
        table.label = f"the list from {table.rows[0].place}"
        table.notes += finder.notes
        finder.notes = []
    return list(tables.values())


def loose_lines(value: Value) -> list[str]:
    """The longest list of plain strings, in case each is a whole card."""
    if isinstance(value, tuple):
        return max((loose_lines(child) for _, child in value), key=len, default=[])
    if isinstance(value, list) and len(value) == 1:
        return loose_lines(value[0])
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _add(table: Table, place: str, fields: dict[str, str], *, named: bool) -> None:
    if not named:
        table.rows.append(Row(place, list(fields.values())))
        return
    for name in fields:
        if name not in table.names and len(table.names) < MAX_COLUMNS:
            table.names.append(name)
    table.rows.append(Row(place, [fields.get(name, "") for name in table.names]))


def _spread_lone_list(table: Table) -> None:
    """Records that hold nothing but a list of words have the guess word first in it."""
    own = [index for index, name in enumerate(table.names) if not names.says_about(name)]
    if len(own) != 1 or not table.rows[0].cell(own[0]).startswith(ITEM):
        return
    if names.word_rank(name := table.names[own[0]]) and not names.says_forbidden(name):
        table.rows = [Row(row.place, row.cell(own[0]).split(ITEM)[1:]) for row in table.rows]
        table.names = []


def _check_length(value: list[Value] | Pairs) -> None:
    if len(value) <= MAX_CARDS:
        return
    if len(value) > MAX_CARDS + 1:
        raise too_many_cards()
    # One entry too many is allowed where it is a header or a title.
    if isinstance(value, tuple):
        if all(isinstance(child, list | tuple) for _, child in value):
            raise too_many_cards()
    else:
        start = [Row("", list(map(_cell, row))) for row in value[:40] if isinstance(row, list)]
        headers.check_count(start, sum(isinstance(row, list | tuple) for row in value) - len(start))


def _title(root: Value) -> str:
    for key, value in root[:20] if isinstance(root, tuple) else ():
        if isinstance(value, str) and names.word_rank(key) == 1:
            return value
    return ""


def _is_flat(value: Value) -> bool:
    return isinstance(value, list) and not any(isinstance(v, list | tuple) for v in value[:_LOOK])


def _is_words(value: Value) -> bool:
    if isinstance(value, str):
        return is_list(value) or value.count("-") > 1
    return _is_flat(value)


def _is_pair(pairs: Pairs) -> bool:
    """Whether it is one word and one list, under whatever names."""
    return sorted(_is_words(value) for _, value in pairs[:3]) == [False, True] and all(
        isinstance(value, str) or _is_flat(value) for _, value in pairs
    )


def _text(value: Value) -> str:
    """A list's item. One that is an object gives its first word."""
    if isinstance(value, tuple):
        texts = [(key, text) for key, text in value if isinstance(text, str)]
        return min(texts, key=lambda p: (names.says_about(p[0]), is_data(p[1])), default=("", ""))[
            1
        ]
    if isinstance(value, list):
        return _text(value[0]) if value else ""
    return value if isinstance(value, str) else ""


def _cell(value: Value) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return listed([item if isinstance(item, str) else _text(item) for item in value])
    if isinstance(value, tuple):
        weighted = all(not isinstance(item, str) or is_data(item) for _, item in value)
        return listed(key if weighted else _text(item) for key, item in value)
    return ""


class _Finder:
    def __init__(self, root: Value) -> None:
        self.notes: list[Note] = []
        keys: list[str] = []
        self._gather(root, keys)
        counts = Counter(keys)
        least = max(2, max(counts.values(), default=0) // 20)
        self._recurring = {key for key, count in counts.items() if count >= least}

    def _gather(self, value: Value, keys: list[str]) -> None:
        if not isinstance(value, list | tuple) or _is_flat(value):
            return
        _check_length(value)
        if isinstance(value, tuple):
            keys += {key for key, _ in value[:200]}
        children = value[:200] if isinstance(value, list) else [child for _, child in value[:200]]
        for child in children:
            if not isinstance(child, str):
                self._gather(child, keys)

    def _is_record(self, pairs: Pairs) -> bool:
        if not pairs or len(pairs) > MAX_COLUMNS:
            return False
        if len(pairs) == 1 and _is_words(pairs[0][1]) and not names.says_forbidden(pairs[0][0]):
            return False
        if pairs[0][0].isdigit() and not isinstance(pairs[0][1], str):
            return False
        if 2 * sum([key in self._recurring for key, _ in pairs]) > len(pairs):
            return True
        # A card on its own has only its names to go by.
        return any(names.says_forbidden(key) for key, _ in pairs) and any(
            names.word_rank(key) and isinstance(value, str) and not _is_words(value)
            for key, value in pairs
        )

    def _holds_cards(self, value: Value) -> bool:
        if isinstance(value, list):
            return any(map(self._is_rich, value[:_LOOK]))
        if not isinstance(value, tuple):
            return False
        children = [child for _, child in value[:_LOOK]]
        if self._is_record(value):
            return any(map(self._holds_cards, children))
        return any(isinstance(child, list | tuple) or _is_words(child) for child in children)

    def _is_rich(self, item: Value) -> bool:
        """Whether a list's item is more than one forbidden word with its id or weight."""
        if not isinstance(item, list | tuple):
            return False
        values = item[:20] if isinstance(item, list) else [value for _, value in item[:20]]
        words = [value for value in values if isinstance(value, str) and not is_data(value)]
        return (
            len(words) > (1 if isinstance(item, list) else 2)
            or any(map(_is_words, words))
            or any(isinstance(value, list | tuple) for value in values)
        )

    def entries(self, value: Value, key: str, parent: int) -> Iterator[tuple[int, str, Value]]:
        """Each likely card, with the identity of its container and its key there."""
        if isinstance(value, list):
            yield from self._in_list(value)
        elif isinstance(value, tuple):
            holders = [
                child
                for _, child in value[:MAX_COLUMNS]
                if not isinstance(child, str) and self._holds_cards(child)
            ]
            if not self._is_record(value):
                yield from self._in_map(value, len(holders))
            elif not holders:
                yield parent, key, value
            else:
                for holder in holders:
                    yield from self.entries(holder, "", id(value))

    def _in_list(self, items: list[Value]) -> Iterator[tuple[int, str, Value]]:
        if _is_flat(items):
            return
        for item in items:
            if isinstance(item, list) and item and isinstance(item[0], str):
                nested = [child for child in item[:_LOOK] if self._holds_cards(child)]
                yield from self._in_list(nested) if nested else [(id(items), "", item)]
            elif len(items) == 1 and isinstance(item, tuple) and _is_pair(item):
                yield id(items), "", item
            elif isinstance(item, str):
                self.notes.append(skipped("the list", item, "is no card"))
            else:
                yield from self.entries(item, "", id(items))

    def _in_map(self, pairs: Pairs, holders: int) -> Iterator[tuple[int, str, Value]]:
        if parallel := _side_by_side(pairs):
            yield from ((id(pairs), "", entry) for entry in parallel)
            return
        start = pairs[:MAX_COLUMNS]
        lists = sum(_is_words(child) for _, child in start)
        is_deck = lists > 2 * holders and lists >= 0.6 * len(start)
        for key, child in pairs:
            if isinstance(child, tuple) or (not is_deck and isinstance(child, list)):
                yield from self.entries(child, key, id(pairs))
            elif is_deck:
                yield id(pairs), key or " ", child

    def fields(self, key: str, value: Value, *, is_id: bool) -> dict[str, str]:
        fields = {KEY: key} if key else {}
        if isinstance(value, tuple):
            self._flatten(value, "", fields)
        elif isinstance(value, list) and (not key or is_id):
            fields.update((str(index), _cell(item)) for index, item in enumerate(value))
        else:
            fields[""] = _cell(value)
        return fields

    def _flatten(self, pairs: Pairs, prefix: str, fields: dict[str, str]) -> None:
        for key, value in pairs:
            name = prefix + key
            if isinstance(value, tuple) and self._is_record(value):
                self._flatten(value, f"{name}.", fields)
            else:
                fields[f"{name} {len(fields)}" if name in fields else name] = _cell(value)


def _side_by_side(pairs: Pairs) -> list[Value]:
    """Pair a list of words with an equally long list of their lists."""
    lists = [value for _, value in pairs[:_LOOK] if isinstance(value, list) and len(value) > 1]
    if len(lists) != 2 or len(lists[0]) != len(lists[1]):
        return []
    words, others = sorted(lists, key=_is_flat, reverse=True)
    if not _is_flat(words) or share(map(_is_flat, others[:_LOOK])) < 1:
        return []
    return [[word, other] for word, other in zip(words, others, strict=True)]
