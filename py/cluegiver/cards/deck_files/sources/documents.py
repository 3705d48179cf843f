"""Turns a document's formatted paragraphs into plain lines. Markdown and Word share this."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from cluegiver.cards.deck_files.cells import EXAMPLE, bullet_of, is_list, is_sentence
from cluegiver.cards.deck_files.shares import most
from cluegiver.cards.deck_files.sources.separators import first_separator
from cluegiver.cards.deck_files.sources.text import read_text
from cluegiver.cards.deck_files.table import Row, Table, line_place
from cluegiver.text import _

Format = Literal["plain", "bold", "italic", "code"]
Span = tuple[str, Format]

HEADING_START = "# "  # As a comment or a heading starts in plain text.
_BETWEEN_SPANS = " \t\xa0-–—=→,;|"


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(text for text, _format in spans)


def plain_line(spans: list[Span]) -> str:
    """The text, with a tab wherever the format changes after a word in bold.

    After `word:` there are no tabs, and `EXAMPLE` marks where an example in italics starts.
    """
    text = plain_text(spans)
    formats: list[Format] = []
    for part, style in spans:  # A space in another format changes nothing.
        formats.append(formats[-1] if formats and not part.strip() else style)
    runs = groupby(zip(spans, formats, strict=True), key=lambda each: each[1])
    parts = [(plain_text(span for span, _format in run), style) for style, run in runs]
    parts = [part for part in parts if part[0].strip()]
    if not parts or parts[0][1] != "bold":
        return text
    word, *rest = [part for part, _format in parts]
    if not rest:  # A line all in bold is a heading, which plain text ends with a colon.
        return text if first_separator(text) else f"{text.rstrip(': ')}:"
    is_mid_word = (
        word[-1].isalpha() and rest[0][0].isalpha() and text.lstrip().startswith(word + rest[0])
    )
    if is_mid_word or word.rstrip().endswith(":") or rest[0].lstrip().startswith(":"):
        has_example = parts[-1][1] == "italic" and "".join(rest[:-1]).strip(": ")
        return f"{word}{''.join(rest[:-1])}{EXAMPLE}{rest[-1]}" if has_example else text
    if part_of_speech := re.match(r"\s*\([^(),]{1,12}\)", rest[0]):
        word, rest[0] = word + part_of_speech[0], rest[0][part_of_speech.end() :]
    cells = (cell.strip(_BETWEEN_SPANS) for cell in (word, *rest))
    return "\t".join(cell for cell in cells if cell.strip("()"))


def document_tables(lines: list[str], grids: list[list[Row]]) -> list[Table]:
    """A table for each of the document's own, and one for the text around them."""
    texts = [line for line in lines if line.strip() and not line.startswith(HEADING_START)]
    bulleted = sum(bool(bullet_of(line.lstrip())) for line in texts)
    grid_rows = sum(map(len, grids))
    is_text_a_list = bulleted > 2 or len(texts) > grid_rows
    has_few_sentences = not most(map(is_sentence, texts)) or bulleted > 2

    tables = [Table(rows, "grid") for rows in grids]
    for number, table in enumerate(tables, 1):
        table.label = _("table {n}", n=number)
    kept, skipped = [], []
    for number, line in enumerate(lines, 1):
        if line.strip() and (not is_text_a_list or (has_few_sentences and _is_instruction(line))):
            skipped.append(Row(line_place(number), [line.removeprefix(HEADING_START)]))
            kept.append("")
        else:
            kept.append(line)
    text = read_text(kept)
    text.label = _("the text outside the tables")
    text.notes += [row.skipped_note() for row in skipped]
    headings = (line for line in lines if line.startswith(HEADING_START))
    title = next(headings, "").removeprefix(HEADING_START) if grids else ""
    tables.append(text)
    for table in tables:
        table.title, table.in_document = title, True
    return tables


def _is_instruction(line: str) -> bool:
    """Whether it is a worksheet's own text, such as `Learn these words by Friday.`"""
    if bullet_of(line.lstrip()) or "\t" in line.strip():
        return False
    has_blanks = "____" in line
    is_prose = is_sentence(line) and line.rstrip().endswith(tuple(".:!?")) and not is_list(line)
    return has_blanks or (is_prose and not first_separator(line))
