"""The preview of an import, and the corrections that it offers."""

import htpy as h
from htpy import Node

from cluegiver.cards.deck_files import ENCODINGS, Options, Reading
from cluegiver.ui.controls import Handler, choice, counted, problem, switch
from cluegiver.ui.decks.shared import PAGE, pager
from cluegiver.ui.taboo.card import card_face

SHOWN_CARDS = 6


def count(reading: Reading) -> str:
    return counted(len(reading.cards), "{} card found", "{} cards found")


def cards(reading: Reading) -> Node:
    return [
        h.h2[count(reading)],
        map(problem, reading.doubts),
        h.div(".samples.side-0")[
            (
                h.div(".slot")[h.div(".card")[card_face(card)]]
                for card in reading.cards[:SHOWN_CARDS]
            )
        ],
    ]


def notes(reading: Reading, start: int, handler: Handler) -> Node:
    if not reading.notes:
        return h.p(".hint")["Nothing was skipped or changed."]
    return [
        h.h3["Skipped or changed"],
        pager(start, len(reading.notes), handler),
        h.ul(".import-notes")[(h.li[str(note)] for note in reading.notes[start : start + PAGE])],
    ]


def _in_force(asked: Options, reading: Reading) -> Options:
    """What was asked for, and otherwise what the reader chose."""
    given = {name: value for name, value in asked._asdict().items() if value is not None}
    return reading.options._replace(**given)


def corrected(asked: Options, reading: Reading, correction: str) -> Options:
    """Apply a control's value, such as `word 2`."""
    now = _in_force(asked, reading)
    forbidden = set(now.forbidden_columns or ())
    match correction.split():
        case ["encoding", encoding]:
            return asked._replace(encoding=encoding)
        case ["direction", "rows" | "columns" as direction]:
            # The columns and the header mean something else in the other direction.
            return Options(asked.encoding, direction="rows" if direction == "rows" else "columns")
        case ["header"]:
            return asked._replace(header=not now.header)
        case ["word", column]:
            # The two columns change places, so that no words are dropped unasked.
            if int(column) in forbidden and now.word_column is not None:
                forbidden ^= {int(column), now.word_column}
            return asked._replace(
                word_column=int(column), forbidden_columns=tuple(sorted(forbidden))
            )
        case ["forbidden", column]:
            columns = tuple(sorted(forbidden ^ {int(column)}))
            return asked._replace(word_column=now.word_column, forbidden_columns=columns)
    return asked


def corrections(reading: Reading, asked: Options, handler: Handler) -> Node:
    """Only the choices that this kind of file has."""
    now = _in_force(asked, reading)
    encodings = {f"encoding {codec}": name for codec, name in ENCODINGS.items()}
    directions = {"direction rows": "Along the rows", "direction columns": "Down the columns"}
    columns = {f"word {number}": label for number, label in enumerate(reading.columns)}
    ticks = [
        switch(label, handler, f"forbidden {number}", on=number in (now.forbidden_columns or ()))
        for number, label in enumerate(reading.columns)
        if number != now.word_column
    ]
    return now != Options() and [
        h.h3["Not what you expected?"],
        h.div(".choices.naming")[
            now.encoding and choice("Encoding", handler, encodings, f"encoding {now.encoding}"),
            now.direction
            and choice("Cards run", handler, directions, f"direction {now.direction}"),
            bool(columns)
            and choice("Guess word column", handler, columns, f"word {now.word_column}"),
            now.header is not None and switch("It has a header", handler, "header", on=now.header),
        ],
        ticks and h.fieldset(".choices")[h.legend["Columns of forbidden words"], ticks],
    ]
