"""Turns bytes or pasted text into tables. A format's module is imported only when it is met."""

import re

from cluegiver.cards.deck_files.export import export_delimiter
from cluegiver.cards.deck_files.model import MAX_BYTES, check_line_count, check_size
from cluegiver.cards.deck_files.shares import most
from cluegiver.cards.deck_files.sources import delimited, signatures
from cluegiver.cards.deck_files.sources.decoding import decode
from cluegiver.cards.deck_files.sources.text import read_text
from cluegiver.cards.deck_files.table import BOLD, Table

_MAX_LINES = 400_000
_MAX_TEXT_LINES = 210_000  # Not empty, nor JSON. It leaves 14 for each of 15,000 cards.
_LINE_ENDS = "\n\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # Those of `splitlines`, but for \r.
_BULLET_CELL = r"[o•·▪§]|\w{1,3}[.)]"  # Pasting an outline gives these a cell of their own.


def open_source(
    source: bytes | str, codec: str | None
) -> tuple[list[Table], str | None, list[str]]:
    """Its tables, still unread; its encoding, if it has one; and doubts about all of it."""
    if isinstance(source, str):
        check_size(len(source[: MAX_BYTES + 1].encode(errors="replace")), MAX_BYTES)
        return _tables_in_text(source), None, []
    check_size(len(source), MAX_BYTES)
    if source.startswith((b"PK\3\4", b"PK\5\6")):
        from cluegiver.cards.deck_files.sources.office import read_office_file

        return read_office_file(source), None, []
    signatures.refuse_known_file(source)
    text, encoding, doubts = decode(source, codec)
    return _tables_in_text(text), encoding, doubts


def _tables_in_text(text: str) -> list[Table]:
    text = text.replace("\ufeff", "").replace("\0", "").replace("\xa0", " ").replace("\x1f", " ")
    text = text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    signatures.refuse_known_file(text[:4000].lstrip().encode(errors="replace"))
    table = Table()
    if delimiter := export_delimiter(text):
        lines = _lines(text.rstrip(f"\n{delimiter}"))
        table.stream = delimited.read_rows(table, lines, delimiter, is_exact=True)
        return [table]
    # A spreadsheet may pad its file with a million empty rows.
    lines = _lines(text.rstrip("\n\t ,;"))
    if any(line.startswith("```") for line in lines[:20]):
        from cluegiver.cards.deck_files.sources.markdown import inside_fences

        lines = inside_fences(lines)
    if signatures.is_anki(lines):
        from cluegiver.cards.deck_files.sources.anki import read_anki

        return [read_anki(lines)]
    if signatures.is_json_or_code(text := "\n".join(lines)):
        from cluegiver.cards.deck_files.sources.trees import read_nested_data

        return read_nested_data(text)
    check_line_count(len(lines) - lines.count(""), _MAX_TEXT_LINES)
    if signatures.is_markdown(lines):
        from cluegiver.cards.deck_files.sources.markdown import read_markdown

        return read_markdown(lines)
    return [read_text(table, lines)]


def _lines(text: str) -> list[str]:
    check_line_count(sum(map(text.count, _LINE_ENDS)), _MAX_LINES)
    return text.splitlines()


def reread_as_text(table: Table) -> bool:
    """Gives a grid a new stream if it is really text, with one cell on each row."""
    rows = table.rows
    leads = ("".join(row.cells[:-1]) for row in rows)
    is_one_column = all(not lead or re.fullmatch(_BULLET_CELL, lead) for lead in leads)
    has_whole_cards = most("\n" in row.cells[-1] for row in rows[:40])
    if table.shape != "grid" or not rows or not is_one_column or has_whole_cards:
        return False
    lines = [""] * rows[-1].number
    for row in rows:  # Empty cells indent a word.
        indent = "  " * row.cells.count("")
        lines[row.number - 1] = indent + "\t".join(row.filled).replace("\n", " ")
    bold = {row.number for row in rows if row.style}
    stream = read_text(table, lines).stream
    table.stream = (r._replace(style=r.style + BOLD) if r.number in bold else r for r in stream)
    return True
