"""Rows of cells, from CSV, TSV and Markdown tables."""

import csv
import re
from collections.abc import Iterator

from cluegiver.cards.deck_files.cells import unwrapped
from cluegiver.cards.deck_files.limits import MAX_ROWS, too_many_cards
from cluegiver.cards.deck_files.table import PARSED, STEP, Row, Steps, Table, trimmed

_MAX_RETRIES = 30


def read_delimited(lines: list[str], delimiter: str, *, is_exact: bool = False) -> Steps[Table]:
    table = Table([], "grid")
    gap = wide = 0
    for number, record in _records(lines, delimiter, table):
        if number % STEP == 0:
            yield PARSED * number / len(lines)
        if not (cells := trimmed(record)):
            gap += 1
            continue
        table.rows.append(Row(f"line {number}", cells if is_exact else _unbracketed(cells), gap))
        gap = 0
        wide += len(cells) > 1
        if max(wide, len(cells)) > MAX_ROWS:
            raise too_many_cards()
    return table


def is_markdown(lines: list[str]) -> bool:
    return any("|" in line and _is_rule(line) for line in lines)


def read_markdown(lines: list[str]) -> Steps[Table]:
    table = Table([], "grid")
    wide = 0
    for number, line in enumerate(lines, 1):
        if number % STEP == 0:
            yield PARSED * number / len(lines)
        if _is_rule(line):
            continue
        line = line.strip().removeprefix("|").replace("\\|", "\0")  # noqa: PLW2901
        if "<" in line:
            line = re.sub(r"<br ?/?>", "\n", line)  # noqa: PLW2901
        if cells := trimmed(line.split("|")):
            cells = [unwrapped(cell).replace("\0", "|") for cell in cells]
            table.rows.append(Row(f"line {number}", cells))
            wide += len(cells) > 1
        if max(wide, len(cells)) > MAX_ROWS:
            raise too_many_cards()
    return table


def _is_rule(line: str) -> bool:
    return "-" in line and not line.strip("|-:+= \t")


def _records(lines: list[str], delimiter: str, table: Table) -> Iterator[tuple[int, list[str]]]:
    """Each record with its line. A stray quote spoils its own line, not those after it."""
    start = 0
    for _ in range(_MAX_RETRIES):
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        first = start
        try:
            for record in reader:
                yield start + 1, record
                start = first + reader.line_num
        except csv.Error:
            yield start + 1, _alone(lines[start], delimiter, start + 1, table)
            start += 1
        else:
            return
    for number, line in enumerate(lines[start:], start + 1):
        yield number, _alone(line, delimiter, number, table)


def _alone(line: str, delimiter: str, number: int, table: Table) -> list[str]:
    if line.count('"') % 2 and not table.doubts:
        table.doubts.append(f"A quotation mark on line {number} is never closed. Check that card.")
    if line.count('"') % 2 or len(line) > 10_000:
        return line.split(delimiter)
    cell = rf'(?:^|{re.escape(delimiter)})((?: *+"(?:[^"]|"")*+")?[^{re.escape(delimiter)}]*+)'
    return [unwrapped(text.strip()) for text in re.findall(cell, line)]


def _unbracketed(cells: list[str]) -> list[str]:
    """Mend `word,{a,b,c}`, whose list was cut at its commas."""
    if opener := {"}": "{", "]": "["}.get(cells[-1][-1]):
        for index, cell in enumerate(cells[:-1]):
            if cell.startswith(opener) and opener not in cells[-1]:
                return [*cells[:index], ",".join(cells[index:])]
    return cells
