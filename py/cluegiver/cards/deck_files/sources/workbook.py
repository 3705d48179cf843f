"""Reads Excel workbooks, which openpyxl parses."""

import re
import warnings
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import islice, repeat
from typing import Any
from xml.etree import ElementTree

from openpyxl import load_workbook  # type: ignore[import-untyped]
from openpyxl.utils.escape import unescape  # type: ignore[import-untyped]

from cluegiver.cards.deck_files.model import MAX_CARD_LINES, Note, Refusal, check_card_count
from cluegiver.cards.deck_files.sources.office import Parts, refusing_damage, zipped
from cluegiver.cards.deck_files.table import BOLD, Row, Table, trimmed
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

_MAX_CELLS = 5_000_000
_EXCEL_ROWS = 2**20
_STYLES = "xl/styles.xml"
# Strict Open XML differs in its namespaces, and openpyxl knows only the usual ones.
_STRICT = rb"purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/"
_ROW_END = re.compile(rb"</(?:\w{1,8}:)?row>")
_VALUE_ENDS = (b"v></", b"is></")
_DATE = N_("The spreadsheet turned a word into a date in {place}.")


def read_workbook(parts: Parts) -> list[Table]:
    """A table for each sheet. A hidden one has only a note."""
    # It warns of drawings and rules that it would lose in saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    parts = _prepare_for_openpyxl(parts)
    file = zipped(parts)
    has_formulas = any(b"</f>" in xml for xml in parts.values())
    with refusing_damage():
        values = load_workbook(file, read_only=True, keep_links=False, data_only=True)
        formulas = load_workbook(file, read_only=True, keep_links=False) if has_formulas else None
    tables = []
    for sheet in values.worksheets:
        name = shortened(sheet.title)
        place = N_("sheet “{sheet}”, row {n}") if values.worksheets[1:] else N_("row {n}")
        table = Table(_("sheet “{sheet}”", sheet=name), partial(_, place, sheet=name))
        if sheet.sheet_state == "visible":
            table.stream = _rows(table, sheet, formulas[sheet.title] if formulas else None)
        else:
            # Translators: "it" is a sheet of a spreadsheet.
            table.notes.append(Note(table.label, _("It is hidden, so it was skipped.")))
        tables.append(table)
    return tables


def _prepare_for_openpyxl(parts: Parts) -> Parts:
    """Counts the cards before openpyxl, which is slow, and spares it what it does not need."""
    prepared, fewest_cards = {}, 0
    for name, original in parts.items():
        xml = re.sub(_STRICT, rb"schemas.openxmlformats.org/\1/2006/", original)
        last_value = max(0, *map(xml.rfind, (*_VALUE_ENDS, b"</f>")))
        if "worksheets/" in name and (end := _ROW_END.search(xml, last_value)):
            used = xml[: end.end()]
            counts = [sum(map(row.count, _VALUE_ENDS)) for row in _ROW_END.split(used)]
            wide_rows = sum(count > 1 for count in counts) - 1  # One may be a header.
            fewest_cards += max(wide_rows, counts.count(1) // MAX_CARD_LINES)
            check_card_count(fewest_cards)
            xml = used + xml[xml.rfind(b"row>") + len(b"row>") :]
        if not name.startswith(("docProps/", "xl/chartsheets/")):
            prepared[name] = _plain_styles(xml) if name == _STYLES else xml
    return prepared


def _plain_styles(xml: bytes) -> bytes:
    """Keeps only bold type and number formats, as openpyxl rejects some valid styles."""
    with refusing_damage():
        source = ElementTree.fromstring(xml)
    add, styles = ElementTree.SubElement, ElementTree.Element("styleSheet")
    formats, fonts, cells = (add(styles, tag) for tag in ("numFmts", "fonts", "cellXfs"))
    add(add(add(styles, "fills"), "fill"), "patternFill")
    add(add(styles, "borders"), "border")
    add(add(fonts, "font"), "b", val="0")
    add(add(fonts, "font"), "b", val="1")
    for each in source.iterfind("{*}numFmts/{*}numFmt"):
        add(formats, "numFmt", {key: each.get(key, "0") for key in ("numFmtId", "formatCode")})
    bold_fonts = {
        str(number)
        for number, font in enumerate(source.iterfind("{*}fonts//{*}font"))
        if any(b.get("val") not in ("0", "false") for b in font.iterfind("{*}b"))
    }
    for each in source.iterfind("{*}cellXfs//{*}xf"):
        font = "1" if each.get("fontId", "0") in bold_fonts else "0"
        add(cells, "xf", numFmtId=each.get("numFmtId", "0"), fontId=font)
    return bytes(ElementTree.tostring(styles))


def _parsed_rows(sheet: Any, formulas: Any) -> Iterator[tuple[Any, Any]]:
    """Each row's cells, beside the same row as it was written."""
    with refusing_damage():
        for each in filter(None, (sheet, formulas)):
            each.reset_dimensions()  # The declared ones may be far too large, or too small.
        written = formulas.values if formulas else repeat(())
        yield from islice(zip(sheet.iter_rows(), written, strict=False), _EXCEL_ROWS)


def _rows(table: Table, sheet: Any, formulas: Any) -> Iterator[Row]:
    cell_count = 0
    for number, (cells, written) in enumerate(_parsed_rows(sheet, formulas), 1):
        if (cell_count := cell_count + len(cells)) > _MAX_CELLS:
            raise Refusal(_("This workbook has too many cells. Copy the cards to a new one."))
        with refusing_damage():
            is_bold = all(cell.font.b for cell in cells if cell.value is not None)
        row = Row(number, trimmed(map(_cell_text, cells)), BOLD if is_bold else "")
        pairs = zip(cells, written, strict=False)
        if any(formula and c.value is None and c.data_type != "str" for c, formula in pairs):
            table.note(row, _("A formula has no saved result, so it was left out."))
        # A date under a word, other than the header's, was typed as something like 9/11.
        pairs = zip(cells, table.rows[-1].cells if len(table.rows) > 1 else (), strict=False)
        if any(isinstance(cell.value, date) and text[:1].isalpha() for cell, text in pairs):
            table.doubts.append(_(_DATE, place=table.place(row)))
        yield row


def _cell_text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, str):
        text: str = unescape(cell.value) if "_x" in cell.value else cell.value
        return text.replace("\r", "").replace("\x1f", " ")
    from cluegiver.cards.deck_files.sources.number_formats import as_shown

    with refusing_damage():
        number_format = cell.number_format
    return as_shown(cell.value, number_format)
