"""Makes the cards from a table's rows, noting all that is skipped or changed."""

from collections.abc import Iterator

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import cells
from cluegiver.cards.deck_files.checking import tidy
from cluegiver.cards.deck_files.columns import Column, Plan
from cluegiver.cards.deck_files.export import unguarded
from cluegiver.cards.deck_files.limits import MAX_COLUMNS, MAX_FORBIDDEN, MAX_LENGTH
from cluegiver.cards.deck_files.model import Note, quoted, skipped
from cluegiver.cards.deck_files.table import STEP, Row, Table, share

# What spreadsheets and databases leave in a cell that has no word.
_BLANKS = frozenset(("-", "–", "—", "NULL", "NaN"))
_ERRORS = frozenset(("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!"))


class Builder:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.notes: list[Note] = []
        self._places: dict[str, str] = {}

    def add(self, table: Table, plan: Plan) -> Iterator[int]:
        """Add a table's cards, now and then yielding how many rows are done."""
        self.notes += table.notes
        reader = RowReader(table, plan)
        for count, row in enumerate(table.rows, 1):
            self._add(row, *reader.words(row))
            if count % STEP == 0:
                yield count

    def _add(self, row: Row, word: str, forbidden: list[str]) -> None:
        key = word.casefold()
        notes: list[Note] = []
        kept = _distinct(word, forbidden, row.place, notes)
        if not word:
            reason = "has no word to guess"
        elif len(word) > MAX_LENGTH:
            reason = f"is longer than {MAX_LENGTH} characters"
        elif not kept:
            reason = "has no forbidden words"
        elif len(kept) > MAX_FORBIDDEN or len(row.cells) > MAX_COLUMNS:
            reason = f"has more than {MAX_FORBIDDEN} forbidden words"
        elif key in self._places:
            reason = f"repeats {self._places[key]}"
        else:
            self._places[key] = row.place
            self.cards.append(Card(word, kept))
            self.notes += notes
            return
        self.notes.append(skipped(row.place, word or ", ".join(row.filled), reason))


class RowReader:
    """Takes a row's words out of their cells."""

    def __init__(self, table: Table, plan: Plan) -> None:
        self._exported = table.exported
        self._word = plan.word.number
        self._forbidden = [(column.number, column.mark) for column in plan.forbidden]
        columns = () if table.exported else (plan.word, *plan.forbidden)
        self._dressed = {column.number for column in columns if _is_dressed(column)}

    def words(self, row: Row) -> tuple[str, list[str]]:
        found: list[str] = []
        for number, mark in self._forbidden:
            if not (cell := row.cell(number)):
                continue
            if mark:
                found += cells.split(cell[:20_000], mark)
            else:
                found.append(_undressed(cell) if number in self._dressed else cell)
        word = row.cell(self._word)
        if self._exported:
            return tidy(unguarded(word)), [tidy(unguarded(text)) for text in found]
        word = tidy(_undressed(word) if self._word in self._dressed else word)
        kept = [tidy(text) for text in found if text not in _BLANKS]
        return "" if word in _ERRORS else word, [_Error(t) if t in _ERRORS else t for t in kept]


class _Error(str):
    """A spreadsheet's complaint where a word should be."""

    __slots__ = ()


def _is_dressed(column: Column) -> bool:
    """Whether numbers, bullets or quotes are the column's habit and no part of its words."""
    return not column.mark and share(_undressed(value) != value for value in column.values) > 0.7


def _undressed(text: str) -> str:
    return cells.unwrapped(cells.unmarked(text).removesuffix(":"))


def _distinct(word: str, forbidden: list[str], place: str, notes: list[Note]) -> tuple[str, ...]:
    kept: dict[str, str] = {}
    own = word.casefold()
    for text in filter(None, forbidden):
        key = text.casefold()
        if key == own:
            fault = "forbids its own word"
        elif key in kept:
            fault = f"forbids {quoted(text)} twice"
        elif len(text) > MAX_LENGTH:
            fault = f"forbids {quoted(text)}, which is longer than {MAX_LENGTH} characters"
        elif isinstance(text, _Error):
            fault = f"has the spreadsheet error {text}"
        else:
            kept[key] = text
            continue
        notes.append(Note(place, f"{quoted(word)} {fault}, so that entry was dropped."))
    return tuple(kept.values())
