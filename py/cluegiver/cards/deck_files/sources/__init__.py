"""From bytes or pasted text to rows."""

import re
from dataclasses import replace

from cluegiver.cards.deck_files.export import export_delimiter
from cluegiver.cards.deck_files.model import MAX_BYTES, Refusal
from cluegiver.cards.deck_files.sources import delimited, literals, signatures, trees
from cluegiver.cards.deck_files.sources.decoding import decode
from cluegiver.cards.deck_files.sources.text import read_text
from cluegiver.cards.deck_files.table import Table, line, share
from cluegiver.text import _

_BULLET = re.compile(r"[o•·▪§]?|\w{1,3}[.)]")  # Pasting an outline gives these a cell of their own.


def open_source(
    source: bytes | str, codec: str | None
) -> tuple[list[Table], str | None, list[str]]:
    """Its tables, still unread; its encoding, if it has one; and doubts about all of it."""
    data = source[: MAX_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise Refusal(_("This is larger than {n} MB, the limit for a deck.", n=MAX_BYTES // 2**20))
    if isinstance(source, str):
        return _in_text(source), None, []
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from cluegiver.cards.deck_files.sources.workbook import read_workbook

        return read_workbook(data), None, []
    signatures.refuse_known(data)
    text, encoding, doubts = decode(data, codec)
    return _in_text(text), encoding, doubts


def _in_text(text: str) -> list[Table]:
    signatures.refuse_known(text[:4000].lstrip("\ufeff \r\n").encode(errors="replace"))
    text = re.sub("[\ufeff\0]", "", re.sub("[\xa0\x1f]", " ", text)).rstrip("\x1a")
    lines = text.replace("\r\r\n", "\n").splitlines()
    if mark := export_delimiter(text):
        return [Table(delimited.rows(lines, mark, is_exact=True), "grid")]
    if text.lstrip().startswith("```"):  # As a chat program hands it over.
        lines = ["" if each.startswith("```") else each for each in lines]
    if anki := delimited.anki(lines):
        return [anki]
    if not literals.looks_like_data(text := "\n".join(lines)):
        return [read_text(lines)]
    value, is_code, doubts = literals.parse(text)
    if not (tables := trees.find_tables(value)):
        if not (strings := trees.loose_strings(value)):
            raise Refusal(_(signatures.CODE) if is_code else _("This JSON holds no cards."))
        tables = [read_text(strings)]
    length = is_code * (len(text) - sum(map(text.count, " \t\n")))
    return [replace(table, code_length=length, doubts=[*doubts]) for table in tables]


def as_text(table: Table) -> Table | None:
    """A grid with one cell on each row is really text: a word, or a whole card, on each line."""
    rows = table.rows
    befores = ("".join(row.cells[:-1]) for row in rows)
    is_column = table.shape == "grid" and rows and all(map(_BULLET.fullmatch, befores))
    if not is_column or share("\n" in row.cells[-1] for row in rows[:40]) > 0.5:
        return None
    lines, places = [], {}
    for row in rows:
        text = "\t".join(row.filled).replace("\n", " ")
        lines += [""] * min(row.gap, 9)
        lines.append("  " * row.cells.count("") + (f"**{text}**" if row.look else text))
        places[line(len(lines))] = row.place
    new = read_text(lines)
    stream = (f if isinstance(f, str) else f._replace(place=places[f.place]) for f in new.stream)
    return replace(table, stream=stream, shape=new.shape, names=new.names, rows=[])
