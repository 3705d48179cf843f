"""Rows of cells, the form that every source is brought to."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cluegiver.cards.deck_files.model import Note
from cluegiver.cards.typed import shortened
from cluegiver.text import _

KEY_COLUMN = "{…}"  # The name for the keys that JSON records are filed under.
_SAMPLE_ROWS = 400

# Endings of a row's style.
HEADING, COLON, BOLD = "#", ":", "bold"

# grid: cards may run along its rows or down its columns.
# stack: one word on each row, not yet grouped into cards.
# lines: each row starts with its guess word, and the first may be a header.
# cards: the same, with no header.
# records: every row is a card, and the source names the columns.
Shape = Literal["grid", "stack", "lines", "cards", "records"]


class Row(NamedTuple):
    place: str  # Such as "line 3".
    cells: list[str]
    gap: int = 0  # Blank rows above it.
    style: str = ""  # Its indent and bullet, and whether it is marked as a heading.
    meaning: str = ""  # One that has no column of its own.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def excerpt(self) -> str:
        return shortened(", ".join(self.filled))

    def skipped_note(self) -> Note:
        return Note(self.place, _("“{text}” is not a card, so it was skipped.", text=self.excerpt))

    def odd_doubt(self) -> str:
        # Translators: {place} is always a label such as line 3. Put it in brackets if need be.
        return _("The card on {place} looks different from the rest. Check it.", place=self.place)


# What a source finds as it is read. A plain string is a doubt.
Stream = Iterable[Row | Note | str]


class Table:
    """One sheet, list or text. The reader runs its stream into its rows, notes and doubts."""

    def __init__(self, stream: Stream, shape: Shape, names: list[str] | None = None) -> None:
        self.stream = stream
        self.shape = shape
        self.names = [] if names is None else names
        self.label = ""  # Its place among several tables.
        self.title = ""
        self.delimiter = ""
        self.is_export = False  # Cluegiver wrote it, so each cell is exactly one word.
        self.in_document = False  # Its neighbours are other parts of the same list.
        self.code_length = 0  # Of the source code that it was found in.
        self.rows: list[Row] = []
        self.notes: list[Note] = []
        self.doubts: list[str] = []

    def copy(self) -> "Table":
        table = Table(self.stream, self.shape)
        vars(table).update(vars(self), notes=[*self.notes], doubts=[*self.doubts])
        return table

    @property
    def sample(self) -> list[Row]:
        return self.rows[:: len(self.rows) // _SAMPLE_ROWS + 1]


def line_place(number: int) -> str:
    return _("line {n}", n=number)


def trimmed(cells: Iterable[str]) -> list[str]:
    """Strips each cell, and drops the empty ones at the end."""
    row = list(map(str.strip, cells))
    while row and not row[-1]:
        row.pop()
    return row
