"""Brings any source to tables."""

from typing import NamedTuple

from cluegiver.cards.deck_files import literals, programs, trees
from cluegiver.cards.deck_files.blocks import WORD_LIST, read_blocks
from cluegiver.cards.deck_files.decoding import Decoded, decode, ungarbled
from cluegiver.cards.deck_files.export import export_delimiter
from cluegiver.cards.deck_files.limits import MAX_BYTES, OverLimit
from cluegiver.cards.deck_files.model import Note, Refusal
from cluegiver.cards.deck_files.signatures import refuse_known_file, refuse_known_text
from cluegiver.cards.deck_files.table import Steps, Table, share
from cluegiver.cards.deck_files.text import CODE, read_text

EMPTY = "This is empty, so there are no cards in it."


class Source(NamedTuple):
    tables: list[Table]
    encoding: str | None = None
    doubts: tuple[str, ...] = ()
    code_length: int = 0  # Of source code that the tables were picked out of, without its spaces.


def open_source(source: bytes | str, encoding: str | None) -> Steps[Source]:
    is_text = isinstance(source, str)
    if len(source) > MAX_BYTES or (
        is_text and len(str(source).encode(errors="replace")) > MAX_BYTES
    ):
        raise OverLimit(
            f"This is larger than {MAX_BYTES // 2**20} MB, the most that a deck can be."
        )
    if isinstance(source, str):
        decoded = Decoded(source, None)
    elif source.startswith((b"PK\3\4", b"PK\5\6")):
        from cluegiver.cards.deck_files.workbook import read_workbook

        return Source((yield from _unstacked((yield from read_workbook(source)))))
    else:
        refuse_known_file(source)
        decoded = decode(source, encoding)
    refuse_known_text(decoded.text)
    text = _plain(decoded.text)
    if not text or text.isspace():
        raise Refusal(EMPTY)
    mended = text if export_delimiter(text) else ungarbled(text)
    found = yield from _read(mended)
    if mended != text:
        found.tables[0].notes.insert(0, Note("whole text", "Garbled accents were mended."))
    return found._replace(encoding=decoded.encoding, doubts=decoded.doubts + found.doubts)


def _plain(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for ending in "\r\v\f\x85\u2028\u2029":
        text = text.replace(ending, "\n")
    text = text.replace("\xa0", " ")
    return text.replace("\ufeff", "").replace("\0", "").replace("\x1f", " ").rstrip("\x1a")


def _read(text: str) -> Steps[Source]:
    if text.lstrip().startswith("```"):  # As a chat program hands it over.
        text = "\n".join("" if line.startswith("```") else line for line in text.split("\n"))
    is_export = bool(export_delimiter(text))
    if is_export or not literals.looks_like_data(text):
        if not is_export and programs.is_program(text):
            raise Refusal(CODE)
        return Source((yield from _unstacked([(yield from read_text(text))])))
    parsed = yield from literals.parse(text)
    tables = yield from trees.find_tables(parsed.value)
    if not tables and (lines := trees.loose_lines(parsed.value)):
        if share(line.count(",") + line.count("|") + line.count(";") for line in lines[:99]) > 0.8:
            tables = [(yield from read_text("\n".join(lines)))]
        elif not parsed.is_code and isinstance(parsed.value, list):
            raise Refusal(WORD_LIST)
    if not tables:
        raise Refusal(
            CODE if parsed.is_code else "This JSON holds no words with their forbidden words."
        )
    spaces = sum(map(text.count, " \t\n"))
    return Source(tables, None, parsed.doubts, len(text) - spaces if parsed.is_code else 0)


def _unstacked(tables: list[Table]) -> Steps[list[Table]]:
    """A grid of one column is really text: a word, or a whole card, on each row."""
    for index, table in enumerate(tables):
        rows = table.rows
        if table.shape != "grid" or not rows or any(len(row.filled) > 1 for row in rows):
            continue
        if share("\n" in row.filled[0] for row in rows[:40]) > 0.5:
            continue
        lines = [
            line for row in rows for line in (*[""] * row.gap, row.filled[0].replace("\n", " "))
        ]
        try:
            text = yield from (read_text("\n".join(lines)) if table.label else read_blocks(lines))
        except OverLimit:
            raise
        except Refusal:
            continue
        if table.label:
            prefix = rows[0].place.rpartition(" ")[0]
            text.rows = [r._replace(place=r.place.replace("line", prefix)) for r in text.rows]
        text.label = table.label
        tables[index] = text
    return tables
