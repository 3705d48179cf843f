"""Reads Markdown, which markdown-it-py parses."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cluegiver.cards.deck_files.model import (
    MAX_COLUMNS,
    MEGABYTE,
    Refusal,
    check_card_count,
    check_size,
)
from cluegiver.cards.deck_files.sources.documents import (
    HEADING_START,
    Format,
    Span,
    document_tables,
    plain_line,
    plain_text,
)
from cluegiver.cards.deck_files.table import BOLD, Row, Table, line_place, trimmed
from cluegiver.text import _

# The parser is slow, and reports no progress.
_MAX_MARKDOWN = 2 * MEGABYTE
_MAX_SIGNS = 200_000
_MAX_BRACKETS = 10_000  # Each may start a link, which is the slowest thing to try.
_FORMATS: dict[str, Format] = {"strong": "bold", "em": "italic"}
# In a deck, an indent is not code, and a rule under a card does not make it a heading.
_BLOCK_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["code", "lheading", "reference", "inline"])
)
# Most cells have no markup, and parsing them all would take twice as long.
_INLINE_PARSER = MarkdownIt("commonmark", {"html": False})
_INLINE_SIGNS = frozenset("\n*_`[<&\\")


def inside_fences(lines: list[str]) -> list[str]:
    """Only the text between ``` lines, as a chat program hands a deck over, if that is most."""
    fences = [n for n, line in enumerate(lines) if line.startswith("```")] + [len(lines)]
    inside = [""] * len(lines)
    for start, end in zip(fences[::2], fences[1::2], strict=False):
        inside[start + 1 : end] = lines[start + 1 : end]
    return inside if 2 * sum(map(len, inside)) > sum(map(len, lines)) else lines


def read_markdown(source: list[str]) -> list[Table]:
    """Each block stays on its own line, so that gaps and line numbers are those of the source."""
    check_size(sum(map(len, source)), _MAX_MARKDOWN)
    text = "\n".join(_widen_tables(source))
    check_card_count(text.count("\n|") - 2)
    if sum(map(text.count, "\n|*_`<>&\\")) > _MAX_SIGNS or text.count("[") > _MAX_BRACKETS:
        raise Refusal(_("This Markdown file is too long. Split it, or save it as CSV."))
    tokens = _BLOCK_PARSER.parse(text)
    has_quotes = sum(token.type == "blockquote_open" for token in tokens) > 1
    lines = [""] * len(source)
    grids: list[list[Row]] = []
    prefix, last_line, containers = "", 0, []
    for token in tokens:
        first = token.map[0] if token.map else 0
        if token.nesting > 0:
            containers.append(token.tag)
            prefix = _prefix(token) or prefix
        elif token.nesting < 0:
            containers.pop()
            prefix = ""
        if token.type == "table_open":
            grids.append([])
        elif token.type == "tr_open":
            # Markdown demands a header, so a deck's first card may stand there.
            is_header = not grids[-1] and _cell_count(source[first]) < 4
            grids[-1].append(Row(line_place(first + 1), [], style=BOLD if is_header else ""))
        elif token.type == "inline" and "table" in containers:
            grids[-1][-1].cells.append("\n".join(map(plain_text, _lines_of(token))))
        elif token.type == "inline" and "blockquote" in containers and has_quotes:
            # A quotation under each word is its translation or its meaning.
            quoted = " ".join(map(plain_text, _lines_of(token)))
            lines[last_line] = f"{lines[last_line].removeprefix(HEADING_START)[:2000]}\t{quoted}"
        elif token.type == "inline":
            for last_line, spans in enumerate(_lines_of(token), first):
                indent = source[last_line].removesuffix(source[last_line].lstrip())
                line = plain_text(spans) if prefix == HEADING_START else plain_line(spans)
                lines[last_line] = indent + prefix + line.replace("\n", ", ").rstrip(", ")
                prefix = ""
    grids = [[row._replace(cells=c) for row in grid if (c := trimmed(row.cells))] for grid in grids]
    return document_tables(lines, grids)


def _prefix(token: Token) -> str:
    """What plain text puts before a heading or an item of a list."""
    if token.type == "list_item_open":
        return f"{token.info}. " if token.info else "- "
    return HEADING_START if token.type == "heading_open" else ""


def _lines_of(inline: Token) -> list[list[Span]]:
    if _INLINE_SIGNS.isdisjoint(inline.content):
        return [[(inline.content, "plain")]]
    lines: list[list[Span]] = [[]]
    formats: list[Format] = ["plain"]
    for token in _INLINE_PARSER.parseInline(inline.content)[0].children or ():
        if token.type in ("softbreak", "hardbreak"):
            lines.append([])
        elif token.tag in _FORMATS and token.nesting > 0:
            formats.append("bold" if "bold" in formats else _FORMATS[token.tag])
        elif token.tag in _FORMATS:
            formats.pop()
        elif token.type == "code_inline":
            lines[-1].append((token.content, "code"))
        elif token.type == "text" and token.content:
            lines[-1].append((re.sub(r"<br ?/?>", "\n", token.content), formats[-1]))
    return lines


def _widen_tables(source: list[str]) -> list[str]:
    """Pads each table's header to its widest row, as the parser drops the cells beyond it."""
    lines, width = [*source], 0
    for n in reversed(range(1, len(lines))):
        if "|" not in lines[n]:
            width = 0
        elif lines[n].strip("|:- \t") or "-" not in lines[n] or "|" not in lines[n - 1]:
            width = max(width, _cell_count(lines[n]))
        else:
            header = lines[n - 1].strip().removesuffix("|")
            missing = max(0, min(width, MAX_COLUMNS) - _cell_count(header))
            lines[n - 1] = header + "|" + " |" * missing
            lines[n] = "|---" * _cell_count(lines[n - 1]) + "|"
    return lines


def _cell_count(line: str) -> int:
    return line.strip().removeprefix("|").removesuffix("|").replace("\\|", "").count("|") + 1
