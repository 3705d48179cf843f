"""Correcting how a file or pasted text was read."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.deck_files import ENCODINGS, Direction, Options, Reading
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN
from cluegiver.text import _
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import aria_bool, button, drop_down, switch


class Corrections:
    """A form with only the choices that this source has. Each one reads it again."""

    def __init__(
        self, reading: Reading, asked: Options, read: Callable[[Options], HandlerResult]
    ) -> None:
        self._columns, self._asked, self._read = reading.columns, asked, read
        # What was asked for, and otherwise what the reader chose.
        given = {name: value for name, value in asked._asdict().items() if value is not None}
        self._now = reading.options._replace(**given)
        self._forbidden = set(self._now.forbidden_columns or ())

    def word_list(self, word_list: bool) -> HandlerResult:
        return self._read(Options(self._asked.encoding, word_list=word_list))

    def encoding(self, encoding: str) -> HandlerResult:
        return self._read(self._asked._replace(encoding=encoding))

    def direction(self, direction: Direction) -> HandlerResult:
        # The columns and the header mean something else in the other direction.
        asked = self._asked
        return self._read(Options(asked.encoding, direction=direction, word_list=asked.word_list))

    def lines_per_card(self, lines: int) -> HandlerResult:
        asked = self._asked
        return self._read(Options(asked.encoding, word_list=asked.word_list, lines_per_card=lines))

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

    def list_switch(self) -> Node:
        """Where the source could be either cards or a list of words."""
        is_list = self._now.word_list
        return (
            is_list is not None
            and h.div(".row.tight")[
                h.p[_("Read this as:")],
                h.div(".segments", role="group", aria_label=_("Read this as:"))[
                    button(_("Cards"), self.word_list, False, aria_pressed=aria_bool(not is_list)),
                    button(
                        _("A list of words"), self.word_list, True, aria_pressed=aria_bool(is_list)
                    ),
                ],
            ]
        )

    @property
    def has_form(self) -> bool:
        return self._now._replace(word_list=None) != Options()

    def form(self) -> Node:
        now = self._now
        encodings = {codec: _(name) for codec, name in ENCODINGS.items()}
        directions: dict[Direction, str] = {"rows": _("A row"), "columns": _("A column")}
        heights = {lines: str(lines) for lines in range(2, MAX_FORBIDDEN + 2)}
        columns: dict[int | None, str] = dict(enumerate(self._columns))
        other_header = self._asked._replace(header=not now.header)
        ticks = [
            switch(label, self.forbidden_column, column, on=column in self._forbidden)
            for column, label in enumerate(self._columns)
            if column != now.word_column
        ]
        return [
            h.div(".choices.corrections")[
                # Translators: how a file stores its letters, such as UTF-8.
                now.encoding and drop_down(_("Encoding"), self.encoding, encodings, now.encoding),
                now.direction
                # Translators: followed by "A row" or "A column".
                and drop_down(_("Each card is"), self.direction, directions, now.direction),
                now.lines_per_card is not None
                and drop_down(
                    _("Lines for each card"), self.lines_per_card, heights, now.lines_per_card
                ),
                len(columns) > 1
                and drop_down(
                    _("Column of words to guess"), self.word_column, columns, now.word_column
                ),
                now.header is not None
                # Translators: a switch. A header is the line that names a file's columns.
                and switch(_("It has a header"), self._read, other_header, on=now.header),
            ],
            ticks and h.fieldset(".choices")[h.legend[_("Columns of forbidden words")], ticks],
        ]
