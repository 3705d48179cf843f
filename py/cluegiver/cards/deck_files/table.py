"""The form that every source is brought to: rows of cells."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from cluegiver.cards.deck_files.model import Direction, Note, shortened
from cluegiver.text import _

T = TypeVar("T")
KEY = "{…}"  # Names the column of the keys that records were filed under.


class Row(NamedTuple):
    place: str
    cells: list[str]
    gap: int = 0  # Blank rows above it.
    look: str = ""  # Its indent and bullet, or that it is bold.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return shortened(", ".join(self.filled))

    def skipped(self) -> Note:
        return Note(self.place, _("“{text}” is not a card, so it was skipped.", text=self.text))

    def doubted(self) -> str:
        # Translators: {place} is always a label such as line 3. Put it in brackets if need be.
        return _("The card on {place} is not laid out like the others. Check it.", place=self.place)


# What a source finds as it goes. A plain string is a doubt.
Stream = Iterable[Row | Note | str]


@dataclass
class Table:
    stream: Stream
    # A grid runs either way. A stack has a word on each row. Lines and cards start with the guess
    # word. Cards and records have no header, but their source may name the columns.
    shape: Literal["grid", "stack", "lines", "cards", "records"]
    names: list[str] = field(default_factory=list)
    label: str = ""  # Its place among several tables.
    title: str = ""
    direction: Direction | None = None
    exported: bool = False  # Cluegiver wrote it, so each cell is exactly one word.
    code_length: int = 0  # Of the source code that it was picked out of.
    rows: list[Row] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def sample(self) -> list[Row]:
        return self.rows[:: len(self.rows) // 400 + 1]


def line(number: int) -> str:
    return _("line {n}", n=number)


def trimmed(cells: Iterable[str]) -> list[str]:
    """Strip each cell, and drop the empty ones at the end."""
    row = list(map(str.strip, cells))
    while row and not row[-1]:
        row.pop()
    return row


def share(flags: Iterable[object]) -> float:
    truths = list(map(bool, flags))
    return sum(truths) / len(truths) if truths else 0.0


def usual(values: Iterable[T], default: T) -> tuple[T, float]:
    """The commonest value, and its share."""
    counts = Counter(values)
    value, count = counts.most_common(1)[0] if counts else (default, 0)
    return value, count / (counts.total() or 1)
