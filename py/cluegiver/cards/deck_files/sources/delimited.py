"""Rows of cells: CSV, TSV, Markdown tables and Anki's exports."""

import csv
import re
from collections.abc import Iterator
from html import unescape
from itertools import takewhile

from cluegiver.cards.deck_files.cells import at_commas, rejoined, unwrapped
from cluegiver.cards.deck_files.table import Row, Table, line, share, trimmed
from cluegiver.text import _

_TALLEST = 200  # Lines that the cells of one row may span.
_SETTING = re.compile(r"#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")


def rows(lines: list[str], mark: str, *, is_exact: bool = False) -> Iterator[Row | str]:
    # Where a space follows each comma, one without a space belongs to a number.
    is_typed = mark == "," and share(text.count(", ") > 1 for text in lines[:40] if text) > 0.5
    at = gap = 0
    while at < len(lines):
        text, first = lines[at], at
        at += 1
        if '"' in text:
            ahead = (lines[n] + "\n" for n in range(first, min(first + _TALLEST, len(lines))))
            reader = csv.reader(ahead, delimiter=mark, skipinitialspace=True, strict=True)
            try:
                cells, at = next(reader), first + reader.line_num
            except csv.Error:  # A stray quote spoils its own line, not those after it.
                cells = text.split(mark)
                if text.count('"') % 2:
                    yield _("A quotation mark on {place} is never closed.", place=line(at))
                else:
                    cells = list(map(unwrapped, rejoined(trimmed(cells), f"{mark} ")))
        else:
            cells = at_commas(text) if is_typed and not is_exact else text.rstrip(mark).split(mark)
        if cells := trimmed(cells):
            is_cut = cells[-1].endswith(("}", "]")) and not is_exact  # As `word,{a,b,c}` is.
            yield Row(line(first + 1), rejoined(cells, ",") if is_cut else cells, gap)
        gap = 0 if cells else gap + 1


def anki(lines: list[str]) -> Table | None:
    """Its first lines give the separator, Anki's own columns, and whether fields hold HTML."""
    found = list(takewhile(bool, map(_SETTING.fullmatch, lines[:20])))
    settings = {match[1]: match[2] for match in found if match}
    if not settings.keys() - {"deck", "tags"}:
        return None
    name = settings.get("separator", "tab")
    mark = _SEPARATORS.get(name.strip(" \t,;").lower(), name[:1] or "\t")
    own = {value.strip(" \t,;") for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").lower().startswith("true")

    def fields(cells: list[str]) -> list[str]:
        kept = (cell for number, cell in enumerate(cells, 1) if str(number) not in own)
        return trimmed(unescape(_TAG.sub("", _BREAK.sub("\n", c))) if is_html else c for c in kept)

    every = rows([""] * len(found) + lines[len(found) :], mark, is_exact=True)
    notes = (r if isinstance(r, str) else Row(r.place, fields(r.cells)) for r in every)
    stream = (r for r in notes if isinstance(r, str) or r.cells)
    return Table(stream, "cards", fields(settings.get("columns", "").split(mark)))
