"""`Codec`: one declaration of a stored shape, which both reads and writes it.

Keys and tags are always spelled out, so renaming a class or an attribute changes nothing stored.
"""

from collections.abc import Callable, Collection
from functools import partial
from operator import call
from typing import Any, Generic, NamedTuple, TypeVar

from cluegiver.cards.card import Card
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    as_bool,
    as_card,
    as_dict,
    as_int,
    as_ints,
    as_list,
    as_str,
    as_strs,
    dump_card,
)

T = TypeVar("T")

# In place of a key in a `record`, for a value whose own keys stand among the record's.
INLINE = "..."


def _as_it_is(value: object) -> object:
    return value


class Codec(NamedTuple, Generic[T]):
    """`load` takes parsed JSON, and raises `ValueError` if it has another shape."""

    load: Callable[[Any], T]
    dump: Callable[[T], Any] = _as_it_is

    def where(self, is_valid: Callable[[T], object], problem: str) -> "Codec[T]":
        """Also refuses a value that has the right shape and makes no sense."""

        def load(stored: object) -> T:
            value = self.load(stored)
            if not is_valid(value):
                raise Damaged(problem)
            return value

        return Codec(load, self.dump)


BOOL = Codec(as_bool)
INT = Codec(as_int)
INTS = Codec(as_ints)
STR = Codec(as_str)
STRS = Codec(as_strs)


def between(low: int, high: int) -> Codec[int]:
    return Codec(partial(as_int, low=low, high=high))


def optional(codec: Codec[T]) -> Codec[T | None]:
    return Codec(
        lambda stored: None if stored is None else codec.load(stored),
        lambda value: None if value is None else codec.dump(value),
    )


def tuple_of(item: Codec[T]) -> Codec[tuple[T, ...]]:
    return Codec(
        lambda stored: tuple(map(item.load, as_list(stored))),
        _as_it_is if item.dump is _as_it_is else lambda items: list(map(item.dump, items)),
    )


def under(key: str, codec: Codec[T]) -> Codec[T]:
    """An object that holds the value under one key."""
    return Codec(
        lambda stored: codec.load(as_dict(stored).get(key)), lambda value: {key: codec.dump(value)}
    )


def record(
    kind: type[T], codecs: dict[str, Codec[Any]], left_out_if_empty: Collection[str] = ()
) -> Codec[T]:
    """An object. `codecs` has a key for each attribute of `kind`, in their order."""
    # A NamedTuple and a dataclass both list their fields here.
    names = vars(kind)["__match_args__"]
    parts = list(zip(names, codecs, codecs.values(), strict=True))

    def load(stored: object) -> T:
        fields = as_dict(stored)
        values = {
            name: codec.load(fields if key == INLINE else fields.get(key))
            for name, key, codec in parts
            if key in fields or key not in left_out_if_empty
        }
        return kind(**values)

    def dump(value: T) -> Fields:
        fields: Fields = {}
        for name, key, codec in parts:
            part = getattr(value, name)
            if key == INLINE:
                fields |= codec.dump(part)
            elif part or key not in left_out_if_empty:
                fields[key] = codec.dump(part)
        return fields

    return Codec(load, dump)


def row(kind: type[T], *codecs: Codec[Any]) -> Codec[T]:
    """A list. `codecs` has one for each attribute of `kind`, in their order."""
    loads = [codec.load for codec in codecs]
    # A long history has thousands of rows, so only the items that need it are converted.
    dumps = [(at, codec.dump) for at, codec in enumerate(codecs) if codec.dump is not _as_it_is]

    def load(stored: object) -> T:
        if type(stored) is not list or len(stored) != len(loads):
            raise Damaged(f"expected a list of {len(loads)}")
        return kind(*map(call, loads, stored))

    def dump(value: T) -> list[object]:
        items = list(value if isinstance(value, tuple) else vars(value).values())
        for at, dump_item in dumps:
            items[at] = dump_item(items[at])
        return items

    return Codec(load) if issubclass(kind, tuple) and not dumps else Codec(load, dump)


class Variant(NamedTuple):
    """One of the classes of a `tagged` value. `codec` is for the list's items after the tag."""

    tag: str
    kind: type
    codec: Codec[Any]


def variant(tag: str, kind: type, *codecs: Codec[Any]) -> Variant:
    return Variant(tag, kind, row(kind, *codecs))


def tagged(*variants: Variant) -> Codec[Any]:
    """A list whose first item says which class it is, such as ["score", "guessed"]."""
    by_tag = {each.tag: each for each in variants}
    by_kind = {each.kind: each for each in variants}

    def load(stored: object) -> object:
        match stored:
            case [str(tag), *items] if tag in by_tag:
                return by_tag[tag].codec.load(items)
        raise Damaged("unknown tag")

    def dump(value: object) -> list[object]:
        tag, _kind, codec = by_kind[type(value)]
        return [tag, *codec.dump(value)]

    return Codec(load, dump)


def _load_card(stored: object) -> Card:
    words, language = as_list(stored)
    return as_card(words, language)


CARD = Codec(_load_card, lambda card: [dump_card(card), card.language])
CARDS = tuple_of(CARD)
