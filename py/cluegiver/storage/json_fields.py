"""Typed reading of stored JSON, which may have been cut, edited or written by a later release."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from cluegiver.cards.card import Card
from cluegiver.cards.json_depth import is_too_deep

Fields = dict[str, object]
_T = TypeVar("_T")


class Damaged(ValueError):
    """Stored data does not have the shape that its format promises."""


class TooNew(Damaged):
    """Stored data has a format that this release does not know."""


def _type_checker(kind: type[_T]) -> Callable[[object], _T]:
    def check(value: object) -> _T:
        if type(value) is not kind:
            raise Damaged(f"expected {kind.__name__}, found {type(value).__name__}")
        return value

    return check


as_bool = _type_checker(bool)
as_str = _type_checker(str)
as_list: Callable[[object], list[object]] = _type_checker(list)
as_dict: Callable[[object], Fields] = _type_checker(dict)


def as_int(value: object, low: int = 0, high: int = 2**53) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Damaged(f"expected a number from {low} to {high}")
    return value


def as_ints(value: object) -> tuple[int, ...]:
    return tuple(map(as_int, as_list(value)))


def as_strs(value: object) -> tuple[str, ...]:
    items: list[Any] = as_list(value)
    if not {str}.issuperset(map(type, items)):  # No call for each: there may be 50,000.
        raise Damaged("expected a list of str")
    return tuple(items)


def as_lists(value: object) -> list[list[object]]:
    return list(map(as_list, as_list(value)))


def as_card(value: object, language: object) -> Card:
    if isinstance(value, dict):
        return as_card(value.get("words"), language)._replace(meaning=as_str(value.get("meaning")))
    word, *forbidden = as_strs(value)
    return Card(word, tuple(forbidden), as_str(language))


def dump_card(card: Card) -> list[str] | Fields:
    words = [card.word, *card.forbidden]
    return {"words": words, "meaning": card.meaning} if card.meaning else words


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False)


def load_json(text: str) -> object:
    """Raises `ValueError`, as do all the checks here."""
    if is_too_deep(text):
        raise Damaged("nested too deeply")
    return json.loads(text)
