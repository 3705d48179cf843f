"""Putting right how a file was read."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.deck_files import ENCODINGS, Options, Reading
from cluegiver.cards.deck_files.model import Direction
from cluegiver.text import _
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import drop_down, switch


class Corrections:
    """A form with only the choices that this kind of file has. Each reads the file again."""

    def __init__(
        self, reading: Reading, asked: Options, read: Callable[[Options], HandlerResult]
    ) -> None:
        self._columns, self._asked, self._read = reading.columns, asked, read
        # What was asked for, and otherwise what the reader chose.
        given = {name: value for name, value in asked._asdict().items() if value is not None}
        self._now = reading.options._replace(**given)
        self._forbidden = set(self._now.forbidden_columns or ())

    def encoding(self, encoding: str) -> HandlerResult:
        return self._read(self._asked._replace(encoding=encoding))

    def direction(self, direction: Direction) -> HandlerResult:
        # The columns and the header mean something else in the other direction.
        return self._read(Options(self._asked.encoding, direction=direction))

    def header(self, header: bool) -> HandlerResult:
        return self._read(self._asked._replace(header=header))

    def word_column(self, column: int | None) -> HandlerResult:
        # The two columns change places, so that no words are dropped unasked.
        old = self._now.word_column
        swapped = (old if each == column else each for each in self._forbidden)
        return self._with_columns(column, {each for each in swapped if each is not None})

    def forbidden_column(self, column: int) -> HandlerResult:
        return self._with_columns(self._now.word_column, self._forbidden ^ {column})

    def _with_columns(self, word: int | None, forbidden: set[int]) -> HandlerResult:
        columns = tuple(sorted(forbidden))
        return self._read(self._asked._replace(word_column=word, forbidden_columns=columns))

    def view(self) -> Node:
        now = self._now
        encodings = {codec: _(name) for codec, name in ENCODINGS.items()}
        directions: dict[Direction, str] = {
            "rows": _("Along the rows"),
            "columns": _("Down the columns"),
        }
        columns: dict[int | None, str] = dict(enumerate(self._columns))
        ticks = [
            switch(label, self.forbidden_column, column, on=column in self._forbidden)
            for column, label in enumerate(self._columns)
            if column != now.word_column
        ]
        return (
            now != Options()
            and h.section("#corrections.panel")[
                h.h2[_("Not what you expected?")],
                h.div(".choices.corrections")[
                    # Translators: how a file stores its letters, such as UTF-8.
                    now.encoding
                    and drop_down(_("Encoding"), self.encoding, encodings, now.encoding),
                    now.direction
                    # Translators: followed by "Along the rows" or "Down the columns".
                    and drop_down(_("Cards run"), self.direction, directions, now.direction),
                    bool(columns)
                    and drop_down(
                        _("Guess word column"), self.word_column, columns, now.word_column
                    ),
                    now.header is not None
                    and switch(_("It has a header"), self.header, not now.header, on=now.header),
                ],
                ticks and h.fieldset(".choices")[h.legend[_("Columns of forbidden words")], ticks],
            ]
        )
