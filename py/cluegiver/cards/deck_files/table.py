"""The form that every kind of source is brought to before its cards are read."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from cluegiver.cards.deck_files.model import Note

T = TypeVar("T")
Steps = Generator[float, None, T]

STEP = 256  # Rows between two reports of progress.
PARSED = 0.5  # The progress at which the tables are complete.

# Starts each item of a cell that the source itself gave as a list.
ITEM = "\x1f"


class Row(NamedTuple):
    place: str
    cells: list[str]
    gap: int = 0  # Blank rows above it.
    bold: bool = False

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Table:
    rows: list[Row]
    # A grid may have a header and run either way; pairs may have a header; a list has neither.
    shape: Literal["grid", "pairs", "list"] = "list"
    names: list[str] = field(default_factory=list)
    label: str = ""
    title: str = ""
    exported: bool = False  # Cluegiver wrote it, so each cell is exactly one word.
    notes: list[Note] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def listed(items: Iterable[str]) -> str:
    return "".join([ITEM + item.replace(ITEM, " ") for item in items])


def trimmed(cells: Iterable[str]) -> list[str]:
    """Strip each cell, and drop the empty ones at the end."""
    row = list(map(str.strip, cells))
    while row and not row[-1]:
        row.pop()
    return row


def spread(items: Sequence[T], count: int = 400) -> list[T]:
    """A sample from the whole length."""
    return list(items[:: len(items) // count + 1])


def share(flags: Iterable[object]) -> float:
    truths = list(map(bool, flags))
    return sum(truths) / len(truths) if truths else 0.0
