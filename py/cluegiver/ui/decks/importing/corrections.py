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
        self._columns, self._asked, self._read_with = reading.columns, asked, read
        # What was asked for, and otherwise what the reader chose.
        given = {name: value for name, value in asked._asdict().items() if value is not None}
        self._current = reading.options._replace(**given)
        self._forbidden = set(self._current.forbidden_columns or ())

    def set_word_list(self, word_list: bool) -> HandlerResult:
        return self._read_with(Options(self._asked.encoding, word_list=word_list))

    def set_encoding(self, encoding: str) -> HandlerResult:
        return self._read_with(self._asked._replace(encoding=encoding))

    def set_direction(self, direction: Direction) -> HandlerResult:
        # The columns and the header mean something else in the other direction.
        asked = self._asked
        return self._read_with(
            Options(asked.encoding, direction=direction, word_list=asked.word_list)
        )

    def set_lines_per_card(self, lines: int) -> HandlerResult:
        asked = self._asked
        return self._read_with(
            Options(asked.encoding, word_list=asked.word_list, lines_per_card=lines)
        )

    def set_word_column(self, column: int | None) -> HandlerResult:
        # The two columns change places, so that no words are dropped unasked.
        old = self._current.word_column
        swapped = (old if each == column else each for each in self._forbidden)
        return self._set_columns(column, {each for each in swapped if each is not None})

    def toggle_forbidden_column(self, column: int) -> HandlerResult:
        return self._set_columns(self._current.word_column, self._forbidden ^ {column})

    def _set_columns(self, word: int | None, forbidden: set[int]) -> HandlerResult:
        columns = tuple(sorted(forbidden))
        return self._read_with(self._asked._replace(word_column=word, forbidden_columns=columns))

    def word_list_switch(self) -> Node:
        """Where the source could be either cards or a list of words."""
        is_list = self._current.word_list
        return (
            is_list is not None
            and h.div(".row.tight")[
                h.p[_("Read this as:")],
                h.div(".segments", role="group", aria_label=_("Read this as:"))[
                    button(
                        _("Cards"), self.set_word_list, False, aria_pressed=aria_bool(not is_list)
                    ),
                    button(
                        _("A list of words"),
                        self.set_word_list,
                        True,
                        aria_pressed=aria_bool(is_list),
                    ),
                ],
            ]
        )

    @property
    def has_form(self) -> bool:
        return self._current._replace(word_list=None) != Options()

    def form(self) -> Node:
        current = self._current
        encodings = {codec: _(name) for codec, name in ENCODINGS.items()}
        directions: dict[Direction, str] = {"rows": _("A row"), "columns": _("A column")}
        heights = {lines: str(lines) for lines in range(2, MAX_FORBIDDEN + 2)}
        columns: dict[int | None, str] = dict(enumerate(self._columns))
        other_header = self._asked._replace(header=not current.header)
        ticks = [
            switch(label, self.toggle_forbidden_column, column, on=column in self._forbidden)
            for column, label in enumerate(self._columns)
            if column != current.word_column
        ]
        return [
            h.div(".choices.corrections")[
                # Translators: how a file stores its letters, such as UTF-8.
                current.encoding
                and drop_down(_("Encoding"), self.set_encoding, encodings, current.encoding),
                current.direction
                # Translators: followed by "A row" or "A column".
                and drop_down(_("Each card is"), self.set_direction, directions, current.direction),
                current.lines_per_card is not None
                and drop_down(
                    _("Lines for each card"),
                    self.set_lines_per_card,
                    heights,
                    current.lines_per_card,
                ),
                len(columns) > 1
                and drop_down(
                    _("Column of words to guess"),
                    self.set_word_column,
                    columns,
                    current.word_column,
                ),
                current.header is not None
                # Translators: a switch. A header is the line that names a file's columns.
                and switch(_("It has a header"), self._read_with, other_header, on=current.header),
            ],
            ticks and h.fieldset(".choices")[h.legend[_("Columns of forbidden words")], ticks],
        ]
