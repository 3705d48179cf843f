"""Turns a document's formatted paragraphs into plain lines. Markdown and Word share this."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Literal

from cluegiver.cards.deck_files.cells import EXAMPLE_START, bullet_of
from cluegiver.cards.deck_files.sources.separators import first_separator
from cluegiver.cards.deck_files.sources.text import read_text
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.text import _

Format = Literal["plain", "bold", "italic", "code"]
Span = tuple[str, Format]

HEADING_START = "# "  # As a comment or a heading starts in plain text.
_BLANK_TO_FILL = "____"
_BETWEEN_SPANS = " \t\xa0-–—=→,;|"


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(text for text, _format in spans)


def plain_line(spans: list[Span]) -> str:
    """The text, with a tab wherever the format changes after a word in bold.

    After `word:` there are no tabs, and `EXAMPLE_START` marks where an example in italics starts.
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
    if word.rstrip().endswith(":") or rest[0].lstrip().startswith(":"):
        has_example = parts[-1][1] == "italic" and "".join(rest[:-1]).strip(": ")
        return f"{word}{''.join(rest[:-1])}{EXAMPLE_START}{rest[-1]}" if has_example else text
    if part_of_speech := re.match(r"\s*\([^(),]{1,12}\)", rest[0]):
        word, rest[0] = word + part_of_speech[0], rest[0][part_of_speech.end() :]
    cells = (cell.strip(_BETWEEN_SPANS) for cell in (word, *rest))
    return "\t".join(cell for cell in cells if cell.strip("()"))


def document_tables(lines: list[str], grids: list[list[Row]], row_place: str) -> list[Table]:
    """A table for each of the document's own, and one for the text around them."""
    texts = [line for line in lines if line.strip() and not line.startswith(HEADING_START)]
    bulleted = sum(bool(bullet_of(line.lstrip())) for line in texts)
    if grids and bulleted < 3 and len(texts) <= sum(map(len, grids)):
        not_cards = set(filter(str.strip, lines))  # The text only introduces the tables.
    else:
        instructions = list(filter(_is_instruction, texts))
        # Where there are many, they are definitions, or it is all prose.
        not_cards = set(instructions if len(instructions) <= len(texts) / 3 else ())
        not_cards.update(line for line in texts if _BLANK_TO_FILL in line and "\t" not in line)

    text = Table(_("the text outside the tables"))
    read_text(text, ["" if line in not_cards else line for line in lines])
    headings = (line for line in lines if line.startswith(HEADING_START))
    title = next(headings, "") if grids else ""
    for number, line in enumerate(lines, 1):
        if line in not_cards and line != title:
            text.note_skipped(Row(number, [line.removeprefix(HEADING_START)]))
    tables = []
    for number, rows in enumerate(grids, 1):
        tables.append(Table(_("table {n}", n=number), partial(_, row_place, table=number)))
        tables[-1].stream = rows
    for table in (*tables, text):
        table.title, table.in_document = title.removeprefix(HEADING_START), True
    return [*tables, text]


def _is_instruction(line: str) -> bool:
    """Whether it is a worksheet's own sentence, such as `Learn these words by Friday.`"""
    if bullet_of(line.lstrip()) or first_separator(line) not in ("", ","):
        return False
    has_long_clause = any(clause.count(" ") > 2 for clause in line.split(", "))
    return has_long_clause and line.rstrip().endswith(tuple(".:!?"))
