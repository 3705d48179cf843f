"""Excel workbooks, with each cell as Excel shows it."""

import io
import re
import warnings
import zipfile
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import partial
from itertools import islice, repeat
from typing import Any

from openpyxl import load_workbook  # type: ignore[import-untyped]

from cluegiver.cards.deck_files.model import MAX_HEIGHT, Note, Refusal, cap, shortened
from cluegiver.cards.deck_files.sources.signatures import refuse_known
from cluegiver.cards.deck_files.table import Row, Stream, Table, trimmed
from cluegiver.text import N_, _

_MAX_UNPACKED = 100 * 2**20
_MAX_CELLS = 5_000_000
# Strict Open XML differs in its namespaces, and openpyxl knows only the usual ones.
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_ROW_END = re.compile(rb"</(?:\w{1,8}:)?row>")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].')


def read_workbook(data: bytes) -> list[Table]:
    # It warns of drawings and rules that it would lose in saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    file, has_formulas = _repacked(data)
    book = partial(load_workbook, file, read_only=True, keep_links=False)
    sheets = book(data_only=True).worksheets
    formulas = book().worksheets if has_formulas else [None] * len(sheets)
    tables = []
    for sheet, written in zip(sheets, formulas, strict=True):
        name = shortened(sheet.title)
        table = Table((), "grid", label=_("sheet “{sheet}”", sheet=name))
        if sheet.sheet_state == "visible":
            table.stream = _rows(sheet, written, name * (len(sheets) > 1))
        else:
            table.notes.append(Note(table.label, _("It is hidden, so it was skipped.")))
        tables.append(table)
    return tables


def _repacked(data: bytes) -> tuple[io.BytesIO, bool]:
    """openpyxl is slow, so refuse what is over a limit first, and spare it the empty rows."""
    file, rows, has_formulas = io.BytesIO(), 0, False
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
        refuse_known("\0".join(["PK", *source.namelist(), ""]).encode())
        if sum(member.file_size for member in source.infolist()) > _MAX_UNPACKED:
            raise Refusal(_("This workbook unpacks to more than {n} MB.", n=_MAX_UNPACKED // 2**20))
        for member in source.infolist():
            with source.open(member) as part:
                xml = part.read(member.file_size)  # No more, should that size be untrue.
            if member.filename.endswith(".xml") and b"<!ENTITY" in xml:
                raise Refusal(_("This workbook is damaged."))
            last = max(map(xml.rfind, (b"v></", b"is></", b"</f>")))
            if "worksheets/" in member.filename and (end := _ROW_END.search(xml, max(last, 0))):
                full = xml[: end.end()]
                counts = [r.count(b"v></") + r.count(b"is></") for r in _ROW_END.split(full)]
                wide = sum(count > 1 for count in counts) - 1  # One may be a header.
                cap(rows := rows + max(wide, counts.count(1) // MAX_HEIGHT))
                xml = full + xml[xml.rfind(b"row>") + 4 :]
                has_formulas |= b"</f>" in xml
            usual = _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", xml)
            copy.writestr(member.filename, usual)
    return file, has_formulas


def _rows(sheet: Any, formulas: Any, name: str) -> Stream:
    for each in filter(None, (sheet, formulas)):
        each.reset_dimensions()  # The declared ones may be far too large, or too small.
    gap = walked = 0
    above: list[str] = []
    where = N_("sheet “{sheet}”, row {n}") if name else N_("row {n}")
    both = zip(sheet.iter_rows(), formulas.values if formulas else repeat(()), strict=False)
    for number, (cells, written) in enumerate(islice(both, 2**20), 1):
        if (walked := walked + len(cells)) > _MAX_CELLS:
            raise Refusal(_("This workbook has too many cells. Copy the cards to a new one."))
        place = _(where, sheet=name, n=number)
        pairs = zip(cells, written, strict=False)
        if any(formula and c.value is None and c.data_type != "str" for c, formula in pairs):
            yield Note(place, _("A formula has no stored value, so it was left out."))
        if texts := trimmed(map(_shown, cells)):
            is_bold = all(cell.font and cell.font.b for cell in cells if cell.value is not None)
            yield Row(place, texts, gap, "bold" * is_bold)
            # A date under a word was typed as something like 9/11.
            pairs = zip(cells, above, strict=False)
            if any(isinstance(cell.value, date) and text[:1].isalpha() for cell, text in pairs):
                yield _("The spreadsheet turned a word into a date in {place}.", place=place)
            above = texts if above else [""]
        gap = 0 if texts else gap + 1


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return (value or "").replace("_x000D_", "").replace("\x1f", " ")
    style = _LITERAL.sub(r"\1\2\3", cell.number_format.split(";")[0])
    if isinstance(value, date | time | timedelta):
        return _moment(value, style)
    if "?/" in style:
        return " ".join(str(n) for n in divmod(Fraction(value).limit_denominator(99), 1) if n)
    digits = re.search(r"([#0,]*[#0])(?:\.(0*)(#*))?", style)
    if not digits or re.search(r"[-+ ][0#]", style[digits.end() :]):
        return str(value).upper() if isinstance(value, bool) else f"{value:.15g}"
    whole, fixed, optional = digits.groups("")
    number = Decimal(f"{value:.15g}") * (100 if "%" in style else 1)
    with localcontext(rounding=ROUND_HALF_UP):
        text = f"{number:{',' if ',' in whole else ''}.{len(fixed + optional)}f}"
    text = re.sub(f"0{{0,{len(optional)}}}$", "", text).rstrip(".")
    return style.replace(digits[0], text.zfill(whole.count("0") + len(fixed) + bool(fixed)), 1)


def _moment(value: date | time | timedelta, style: str) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in style)
    # Excel shows this one in the device's own way, which the file does not tell.
    style = style.lower().replace("mm-dd-yy", "yyyy-mm-dd")
    codes = {"yyyy": "%Y", "mmmm": "%B", "mmm": "%b", "dddd": "%A", "ddd": "%a", "am/pm": "%p"}
    codes |= {"n": "%M", "s": "%S", "h": "%I" if "am/pm" in style else "%H"}

    def part(found: re.Match[str]) -> str:
        text = value.strftime(codes.get(found[0]) or codes.get(found[0][0], f"%{found[0][0]}"))
        return text.removeprefix("0") if len(found[0]) == 1 else text

    # Beside hours or seconds, an m is minutes.
    return re.sub("am/pm|y+|m+|d+|h+|nn|s+", part, re.sub("(?<=h[:.])mm?|mm?(?=:s)", "nn", style))
