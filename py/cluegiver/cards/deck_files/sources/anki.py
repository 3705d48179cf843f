"""Reads Anki's "Notes in Plain Text", whose first lines say how it is laid out."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import takewhile

from cluegiver.cards.deck_files.model import check_card_count
from cluegiver.cards.deck_files.sources import delimited
from cluegiver.cards.deck_files.table import Row, Table, trimmed

_SETTING = re.compile(r"#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")
# The hidden word, and perhaps a hint: {{c1::word::hint}}.
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{1,200}?)(?:::[^{}]{0,200})?\}\}")


def read_anki(lines: list[str]) -> Table:
    check_card_count(sum(line.count("{{c") for line in lines))
    found = list(takewhile(bool, map(_SETTING.fullmatch, lines[:20])))
    settings = {match[1]: match[2] for match in found if match}
    name = settings.get("separator", "tab")
    delimiter = _SEPARATORS.get(name.strip(" \t,;").lower(), name[:1].strip('"') or "\t")
    own_columns = {v.strip(" \t,;") for key, v in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").lower().startswith("true")

    def fields(cells: list[str]) -> list[str]:
        kept = [cell for number, cell in enumerate(cells, 1) if str(number) not in own_columns]
        return trimmed(unescape(_TAG.sub("", _BREAK.sub("\n", c))) if is_html else c for c in kept)

    def cards() -> Iterator[Row]:
        body = [""] * len(found) + lines[len(found) :]
        for row in delimited.read_rows(table, body, delimiter, is_exact=True):
            if cells := fields(row.cells):
                text = cells[0][:2000]
                sentence = _CLOZE.sub(r"\1", text)
                hidden = [Row(row.number, [w], meaning=sentence) for w in _CLOZE.findall(text)]
                yield from hidden or [Row(row.number, cells)]

    table = Table()
    table.shape, table.stream = "cards", cards()
    table.column_names = fields(settings.get("columns", "").split(delimiter))
    return table
