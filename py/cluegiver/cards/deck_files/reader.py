"""From a file or pasted text to cards."""

import csv
import io
from collections.abc import Iterator

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files.checking import make_card
from cluegiver.cards.deck_files.export import unguarded
from cluegiver.cards.deck_files.limits import MAX_BYTES
from cluegiver.cards.deck_files.model import Note, Options, Reading, Refusal

_INFER = Options()


def read_deck(source: bytes | str, options: Options = _INFER) -> Reading:
    return next(step for step in read_in_steps(source, options) if isinstance(step, Reading))


def read_in_steps(source: bytes | str, options: Options = _INFER) -> Iterator[float | Reading]:
    if len(source) > MAX_BYTES:
        raise Refusal("This is larger than 10 MB.")
    encoding = None if isinstance(source, str) else options.encoding or "utf-8"
    text = source if isinstance(source, str) else source.decode(encoding or "", "replace")
    text = text.lstrip("\ufeff").replace(": ", ",")
    rows = [row for row in csv.reader(io.StringIO(text, newline=None)) if row] or [[""]]
    header = "word" in rows[0][0].lower() if options.header is None else options.header
    word = options.word_column or 0
    others = options.forbidden_columns or tuple(i for i in range(len(rows[0])) if i != word)
    cards: dict[str, Card] = {}
    notes = []
    for line, row in enumerate(rows[header:], 1 + header):
        cells = [*map(unguarded, row), *[""] * len(rows[0])]
        try:
            card = make_card(cells[word], [cells[i] for i in others])
            if cards.setdefault(card.key, card) is not card:
                notes.append(Note(f"line {line}", f"“{card.word}” repeats, so it was skipped."))
        except Refusal as refusal:
            notes.append(Note(f"line {line}", str(refusal)))
        if line % 300 == 0:
            yield line / len(rows)
    if not cards:
        raise Refusal("No cards were found.")
    columns = tuple(f"{i}: {cell}" for i, cell in enumerate(rows[0], 1))
    used = Options(encoding, header, "rows", word, others)
    yield Reading(tuple(cards.values()), tuple(notes), (), used, columns, "")
