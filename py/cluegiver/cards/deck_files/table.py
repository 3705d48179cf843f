"""Rows of cells, the form that every source is brought to."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from cluegiver.cards.deck_files.model import Note
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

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
    number: int  # Of its line, row or item in the source.
    cells: list[str]
    style: str = ""  # Its indent and bullet, and whether it is marked as a heading.
    meaning: str = ""  # The card's meaning, if that has no column of its own.
    gap: int = 0  # Blank rows above it.
    column: int = 0  # Where it starts, from 1, if cards stood side by side.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return list(filter(None, self.cells))

    @property
    def excerpt(self) -> str:
        return shortened(", ".join(self.filled))


def line_place(n: int) -> str:
    return _("line {n}", n=n)


class Table:
    """One sheet, list or text. Its source sets `stream`, which the reader runs into `rows`."""

    def __init__(self, label: str = "", row_place: Callable[..., str] = line_place) -> None:
        self.label = label  # Its place among several tables.
        self._row_place = row_place
        self.stream: Iterable[Row] = ()  # With a row of no cells for each blank one.
        self.shape: Shape = "grid"
        self.column_names: list[str] = []
        self.title = ""
        self.delimiter = ""
        self.is_export = False  # Cluegiver wrote it, so each cell is exactly one word.
        self.in_document = False  # Its neighbours are other parts of the same list.
        self.code_length = 0  # Of the source code that it was found in.
        self.rows: list[Row] = []
        self.notes: list[Note] = []
        self.doubts: list[str] = []

    def copy(self) -> "Table":
        table = Table()
        vars(table).update(vars(self), notes=[*self.notes], doubts=[*self.doubts])
        return table

    @property
    def sample(self) -> list[Row]:
        return self.rows[:: len(self.rows) // _SAMPLE_ROWS + 1]

    def place(self, row: Row) -> str:
        """Where the row is in the source, as a text such as "line 3"."""
        place = self._row_place(n=row.number)
        return _("{place}, column {n}", place=place, n=row.column) if row.column else place

    def note(self, row: Row, text: str) -> None:
        self.notes.append(Note(self.place(row), text))

    def note_skipped(self, row: Row) -> None:
        self.note(row, _("“{text}” is not a card, so it was skipped.", text=row.excerpt))

    def doubt_card(self, row: Row) -> None:
        # Translators: {place} is always a label such as line 3. Put it in brackets if need be.
        message = N_("The card on {place} looks different from the rest. Check it.")
        self.doubts.append(_(message, place=self.place(row)))


def trimmed(cells: Iterable[str]) -> list[str]:
    """Strips each cell, and drops the empty ones at the end."""
    row = list(map(str.strip, cells))
    while row and not row[-1]:
        row.pop()
    return row
