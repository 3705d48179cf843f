"""Reads Markdown. markdown-it-py parses the markup of each line and splits a table's rows.

Headings and bullets stay as they are, since plain text has them too. The library's parser for
those takes several seconds over a large deck.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit

from cluegiver.cards.deck_files.cells import bullet_of
from cluegiver.cards.deck_files.model import MEGABYTE, Refusal, check_card_count, check_size
from cluegiver.cards.deck_files.sources import documents
from cluegiver.cards.deck_files.sources.documents import HEADING_START, Format, Span, plain_text
from cluegiver.cards.deck_files.sources.text import is_horizontal_rule
from cluegiver.cards.deck_files.table import BOLD, Row, Table, trimmed
from cluegiver.text import N_, _

# The parser is slow, and reports no progress.
_MAX_MARKDOWN = 2 * MEGABYTE
_SIGNS = frozenset("*_`[<&\\")
# These leave room for 15,000 cards. A bracket may start a link, which is the slowest thing to try.
_MAX_SIGNS = ((_SIGNS, 125_000), ("|", 210_000), ("[", 10_000))
_MAX_MARKED_LINES = 32_000
_LONGEST_MARKED = 1000  # A longer text is no card, and is not parsed.
_FORMATS: dict[str, Format] = {"strong": "bold", "em": "italic"}
_PARSER = MarkdownIt("commonmark", {"html": False})


def inside_fences(lines: list[str]) -> list[str]:
    """Only the text between ``` lines, as a chat program hands a deck over, if that is most."""
    fences = [n for n, line in enumerate(lines) if line.startswith("```")] + [len(lines)]
    inside = [""] * len(lines)
    for start, end in zip(fences[::2], fences[1::2], strict=False):
        inside[start + 1 : end] = lines[start + 1 : end]
    return inside if 2 * sum(map(len, inside)) > sum(map(len, lines)) else lines


def read_markdown(source: list[str]) -> list[Table]:
    """Each text stays on its own line, so that gaps and line numbers are those of the source."""
    check_size(sum(map(len, source)), _MAX_MARKDOWN)
    text = re.sub(r"(?m)^([ \t]*+)\* ", r"\1- ", "\n".join(source))  # These stars are bullets.
    source = text.split("\n")
    check_card_count(text.count("\n|") - 2)
    marked = len(source) - sum(map(_SIGNS.isdisjoint, source))
    if marked > _MAX_MARKED_LINES or any(sum(map(text.count, s)) > n for s, n in _MAX_SIGNS):
        raise Refusal(_("This Markdown file is too long. Split it, or save it as CSV."))
    has_quotes = text.count("\n>") + text.count(" > ") > 1
    lines = [""] * len(source)
    grids: list[list[Row]] = []
    in_table, last = False, 0
    for n, (line, below) in enumerate(zip(source, [*source[1:], ""], strict=True)):
        is_header = "|" in line and "|" in below and is_horizontal_rule(below)
        in_table = is_header or (in_table and "|" in line)
        if is_header:
            grids.append([])
        if in_table:
            parts = escapedSplit(line.strip().removeprefix("|"))
            if not is_horizontal_rule(line) and (
                cells := trimmed(plain_text(_formatted_spans(p)) for p in parts)
            ):
                # Markdown demands a header, so a deck's first card may stand there.
                style = BOLD if is_header and len(cells) < 4 else ""
                grids[-1].append(Row(n + 1, cells, style))
        elif has_quotes and line.lstrip().startswith(">"):
            # A quotation under each word is its translation or its meaning.
            quoted = plain_text(_formatted_spans(line.lstrip("> \t")))
            sign = " " if "\t" in lines[last] else "\t"
            lines[last] = lines[last].removeprefix(HEADING_START)[:2000] + sign + quoted
        elif line.strip("-*_= ") and not line.startswith("```"):
            lines[n], last = _plain_line(line.removeprefix("> ")), n
    return documents.document_tables(lines, grids, N_("line {n}"))


def _plain_line(line: str) -> str:
    text = line.lstrip()
    if text.startswith("#") and text.lstrip("#").startswith(" "):
        return HEADING_START + plain_text(_formatted_spans(text.strip("# "))).strip()
    if _SIGNS.isdisjoint(text):
        return line
    start = line.removesuffix(text) + bullet_of(text)
    plain = documents.plain_line(_formatted_spans(line.removeprefix(start)))
    return start + plain.replace("\n", ", ").rstrip(", ")


def _formatted_spans(text: str) -> list[Span]:
    if len(text) > _LONGEST_MARKED or _SIGNS.isdisjoint(text):
        return [(text, "plain")]
    spans: list[Span] = []
    formats: list[Format] = ["plain"]
    for token in _PARSER.inline.parse(text.strip(), _PARSER, {}, []):
        if token.tag in _FORMATS and token.nesting > 0:
            formats.append("bold" if "bold" in formats else _FORMATS[token.tag])
        elif token.tag in _FORMATS:
            formats.pop()
        elif token.type == "code_inline":
            spans.append((token.content, "code"))
        elif token.type.startswith("text") and token.content:
            spans.append((re.sub(r"<br ?/?>", "\n", token.content), formats[-1]))
    return spans
