"""How much of a sample must agree before the reader believes it."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

MANY = 0.3
HALF = 0.5
MAJORITY = 0.6
NEARLY_ALL = 0.8


def share(flags: Iterable[object]) -> float:
    """The part of the flags that are true, or 0 if there are none."""
    truths = list(map(bool, flags))
    return sum(truths) / len(truths) if truths else 0


def many(flags: Iterable[object]) -> bool:
    return share(flags) > MANY


def most(flags: Iterable[object]) -> bool:
    return share(flags) > HALF


def nearly_all(flags: Iterable[object]) -> bool:
    return share(flags) > NEARLY_ALL


def commonest(values: Iterable[T], default: T) -> tuple[T, float]:
    """The commonest value, and its share."""
    counts = Counter(values)
    value, count = counts.most_common(1)[0] if counts else (default, 0)
    return value, count / (counts.total() or 1)
