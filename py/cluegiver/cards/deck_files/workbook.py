"""Excel workbooks. Their size is measured before openpyxl, which is slow, is let near them."""

import io
import re
import warnings
import zipfile
from copy import copy
from datetime import datetime
from html import unescape
from itertools import islice
from typing import Any

from cluegiver.cards.deck_files.headers import count_cards
from cluegiver.cards.deck_files.limits import (
    MAX_CARDS,
    MAX_UNPACKED,
    OverLimit,
    check_lines,
    too_many_cards,
)
from cluegiver.cards.deck_files.model import Note, Refusal, quoted
from cluegiver.cards.deck_files.signatures import refuse_other_zip
from cluegiver.cards.deck_files.table import PARSED, STEP, Row, Steps, Table, trimmed

_DAMAGED = "This workbook is damaged or incomplete. Open it in a spreadsheet and save it again."
_LAST_ROW = 2**20
_MAX_CELLS = 5_000_000
_STYLED_ROWS = 60
_ROW_END = re.compile(rb"</(?:\w{1,8}:)?row>")
_CELL = re.compile(
    rb"<(?:\w{1,8}:)?c\b([^<>]{0,200})(?<!/)>(.{0,2000}?)</(?:\w{1,8}:)?c>", re.DOTALL
)
_STYLE = re.compile(rb' s="(\d+)"')
_TAG = re.compile(rb"<[^<>]*>")


def read_workbook(data: bytes) -> Steps[list[Table]]:
    try:
        rows = _measure(data)
        yield 0.02
        return (yield from _sheets(data, rows))
    except (Refusal, ImportError, MemoryError):
        raise
    except Exception:  # noqa: BLE001 - zipfile and openpyxl raise all sorts on a broken file.
        raise Refusal(_DAMAGED) from None


def _measure(data: bytes) -> int:
    """Refuse what is over a limit, and count the rows that hold something."""
    too_large = OverLimit(f"This workbook unpacks to more than {MAX_UNPACKED // 2**20} MB.")
    size = rows = wide = 0
    starts: dict[str, list[bytes]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        refuse_other_zip(archive.namelist())
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise too_large
        for member in map(copy, archive.infolist()):
            member.file_size = 2 * MAX_UNPACKED  # The declared size may be untrue.
            is_sheet = "worksheets/" in member.filename
            wide -= is_sheet  # Its header.
            rest = b""
            with archive.open(member) as file:
                while chunk := file.read(2**20):
                    if (size := size + len(chunk)) > MAX_UNPACKED:
                        raise too_large
                    if member.filename.endswith(".xml") and b"<!ENTITY" in chunk:
                        raise Refusal(_DAMAGED)
                    if is_sheet:
                        *whole, rest = _ROW_END.split(rest[-(2**16) :] + chunk)
                        starts.setdefault(member.filename, whole[:40])
                        values = [row.count(b"v></") + row.count(b"is></") for row in whole]
                        rows += len(values) - values.count(0)
                        wide += len(values) - values.count(0) - values.count(1)
                    check_lines(rows)
                    if wide > MAX_CARDS:
                        raise too_many_cards()
        # So near the limit, it matters whether the sheets do have headers.
        if wide <= MAX_CARDS < wide + len(starts):
            strings = _shared_strings(archive)
            if wide + sum(_lacks_header(start, strings) for start in starts.values()) > MAX_CARDS:
                raise too_many_cards()
    return rows


def _shared_strings(archive: zipfile.ZipFile) -> list[bytes]:
    names = [name for name in archive.namelist() if name.endswith("sharedStrings.xml")]
    return archive.read(names[0]).split(b"</si>") if names else []


def _lacks_header(start: list[bytes], strings: list[bytes]) -> bool:
    """Judge a sheet's first rows from their XML, as openpyxl would first parse every string."""
    rows = []
    styles = [set(_STYLE.findall(row)) for row in start]
    for xml, style in zip(start, styles, strict=True):
        texts = []
        for attributes, content in _CELL.findall(xml[:20_000]):
            value = _TAG.sub(b"", content)
            if b't="s"' in attributes:
                if not value.isdigit() or int(value) >= len(strings):
                    return False  # The full reading will tell.
                value = _TAG.sub(b"", strings[int(value)])
            texts.append(unescape(value.decode(errors="replace")))
        if cells := trimmed(texts):
            rows.append(Row("", cells, bold=style != styles[-1]))
    return bool(rows) and count_cards(rows) == sum(len(row.filled) > 1 for row in rows)


def _sheets(data: bytes, expected: int) -> Steps[list[Table]]:
    from openpyxl import load_workbook  # type: ignore[import-untyped]

    # It warns of drawings and rules that it would lose in saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    tables = []
    done = walked = 0
    for sheet in book.worksheets:
        table = Table([], "grid", label=f"sheet {quoted(sheet.title)}")
        tables.append(table)
        if sheet.sheet_state != "visible":
            table.notes.append(Note(table.label, "It is hidden, so it was skipped."))
            continue
        prefix = f"{table.label}, " * (len(book.worksheets) > 1)
        sheet.reset_dimensions()  # The declared ones may be far too large, or too small.
        gap = 0
        for number, cells in enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1):
            if (walked := walked + len(cells)) > _MAX_CELLS:
                raise OverLimit("This workbook has too many cells. Copy the cards to a new one.")
            texts = trimmed([_text(cell.value) for cell in cells]) if cells else []
            if texts:
                table.rows.append(Row(f"{prefix}row {number}", texts, gap, _is_bold(cells, number)))
                _doubt_dates(cells, table)
                done += 1
            gap = 0 if texts else gap + 1
            if (done if texts else number // 64 + 1) % STEP == 0:
                yield PARSED * min(1, done / (expected + 1))
    book.close()
    return tables


def _is_bold(cells: Any, number: int) -> bool:
    return number <= _STYLED_ROWS and all(c.font and c.font.b for c in cells if c.value is not None)


def _doubt_dates(cells: Any, table: Table) -> None:
    """A lone date among words was typed as something like 9/11."""
    if len(table.rows) > 2 and not table.doubts:
        for index, cell in enumerate(cells):
            if isinstance(cell.value, datetime) and table.rows[-2].cell(index)[:1].isalpha():
                place = table.rows[-1].place
                table.doubts.append(f"The spreadsheet turned a word into a date in {place}.")
                return


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\x1f", " ")
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)
