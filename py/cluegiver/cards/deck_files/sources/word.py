"""Reads the paragraphs, lists and tables of a Word document, which mammoth parses."""

from collections.abc import Iterator
from typing import Any

from mammoth import documents, docx  # type: ignore[import-untyped]

from cluegiver.cards.deck_files.sources.documents import (
    HEADING_START,
    Format,
    Span,
    document_tables,
    plain_line,
    plain_text,
)
from cluegiver.cards.deck_files.sources.office import Parts, refusing_damage, zipped
from cluegiver.cards.deck_files.table import BOLD, Row, Table, trimmed
from cluegiver.text import N_


def read_word_document(parts: Parts) -> list[Table]:
    file = zipped(parts)
    with refusing_damage():
        document = docx.read(file).value
    lines: list[str] = []
    grids: list[list[Row]] = []
    for block in document.children:
        if isinstance(block, documents.Table):
            grids.append(list(_rows(block)))
            lines.append("")
        elif isinstance(block, documents.Paragraph):
            lines += _paragraph_lines(block)
    return document_tables(lines, grids, N_("table {table}, row {n}"))


def _paragraph_lines(paragraph: Any) -> list[str]:
    """Its text as it would be typed, with a bullet or a heading's sign."""
    spans = list(_formatted_spans(paragraph))
    if not plain_text(spans).strip():
        return [""]
    if (paragraph.style_name or "").lower().startswith(("heading", "title")):
        return [HEADING_START + " ".join(plain_text(spans).split())]
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span[0] == "\n":
            lines.append([])
        else:
            lines[-1].append(span)
    first, *rest = map(plain_line, lines)
    if numbering := paragraph.numbering:
        indent = "" if str(numbering.level_index) == "0" else "  "
        first = f"{indent}{'▻' if numbering.is_ordered else '•'} {first}"
    return [first, *rest]


def _rows(table: Any) -> Iterator[Row]:
    for number, row in enumerate(table.children, 1):
        cells, is_bold = [], True
        for cell in getattr(row, "children", ()):
            spans = list(_formatted_spans(cell))
            is_bold &= all(style == "bold" for text, style in spans if text.strip())
            cells += [plain_text(spans), *[""] * min(getattr(cell, "colspan", 1) - 1, 9)]
        yield Row(number, trimmed(cells), BOLD if is_bold else "")


def _formatted_spans(element: Any, style: Format = "plain") -> Iterator[Span]:
    if isinstance(element, documents.Text):
        yield element.value.replace("\n", " ").replace("\xa0", " "), style
    elif isinstance(element, documents.Tab):
        yield "\t", style
    elif isinstance(element, documents.Break):
        yield "\n", style
    elif isinstance(element, documents.Run) and (element.is_bold or element.is_italic):
        style = "bold" if element.is_bold else "italic"
    for number, child in enumerate(getattr(element, "children", ())):
        if number and isinstance(child, documents.Paragraph):
            yield "\n", style
        yield from _formatted_spans(child, style)
