"""Reads a file or pasted text in three steps: its rows, their layout, then the cards."""

from collections.abc import Iterator
from itertools import count

from cluegiver.cards.deck_files.building import CardBuilder
from cluegiver.cards.deck_files.layout import find_decks
from cluegiver.cards.deck_files.model import (
    MAX_CARD_LINES,
    MAX_LENGTH,
    Options,
    Reading,
    Refusal,
    check_card_count,
)
from cluegiver.cards.deck_files.sources import open_source, reread_as_text
from cluegiver.cards.deck_files.table import Table
from cluegiver.cards.typed import shortened
from cluegiver.text import _

_NO_CORRECTIONS = Options()
_MAX_DOUBTS = 3  # A source could doubt every row.
_ROWS_PER_STEP = 256
_SPARE_ROWS = 1000  # For titles and headers, which are counted before they are told from cards.
_WIDE_ROW = 24  # A row of more cells counts as several cards.


def read_deck(source: bytes | str, options: Options = _NO_CORRECTIONS) -> Reading:
    """Reads a file's bytes or pasted text. Raises `Refusal`."""
    return next(step for step in read_in_steps(source, options) if isinstance(step, Reading))


def read_in_steps(
    source: bytes | str, options: Options = _NO_CORRECTIONS
) -> Iterator[float | Reading]:
    """Yields the progress from 0 to 1, and last the reading. Raises `Refusal`."""
    try:
        yield from _read(source, options)
    except MemoryError:
        raise Refusal(_("This device doesn’t have enough memory to read this deck.")) from None


def _read(source: bytes | str, options: Options) -> Iterator[float | Reading]:
    yield 0
    tables, encoding, doubts = open_source(source, options.encoding)
    # The number of rows is not known until they are read, so the first half slows as it goes.
    progress = (step / (2 * step + 40) for step in count(1))
    for table in tables:
        yield from _collect_rows(table, progress)
        if reread_as_text(table):
            yield from _collect_rows(table, progress)

    decks, skipped_tables = find_decks(tables, options._replace(encoding=None))
    total = sum(len(deck.table.rows) for deck in decks)
    check_card_count(total)
    builder = CardBuilder(decks)
    done = count(1)
    for deck in decks:
        builder.notes += deck.table.notes
        doubts += deck.table.doubts
        for row, number in zip(deck.table.rows, done, strict=False):
            builder.add(deck, row)
            if number % _ROWS_PER_STEP == 0:
                yield (1 + number / total) / 2
    if not builder.cards:
        raise Refusal(_("No cards were found. {reason}", reason=builder.notes[-1]))

    main = max(decks, key=lambda deck: len(deck.table.rows))
    yield Reading(
        cards=tuple(builder.cards),
        notes=(*builder.notes, *skipped_tables),
        doubts=tuple(dict.fromkeys(doubts)),
        options=main.options._replace(encoding=encoding),
        columns=tuple(column.label for column in main.plan.columns),
        title=shortened(decks[0].table.title, MAX_LENGTH),
        plain_list=not any(card.forbidden for card in builder.cards),
        from_export=main.table.is_export,
        meaning_column=main.plan.meaning.number if main.plan.meaning else None,
    )


def _collect_rows(table: Table, progress: Iterator[float]) -> Iterator[float]:
    """Runs a table's stream to its end, or until it has too many cards."""
    table.rows, gap = [], 0
    fewest_cards: float = -_SPARE_ROWS
    for row in table.stream:
        if not row.cells:
            gap += 1
            continue
        table.rows.append(row._replace(gap=gap) if gap else row)
        gap = 0
        is_one_word = not any(row.cells[:-1])
        fewest_cards += 1 / MAX_CARD_LINES if is_one_word else len(row.cells) // _WIDE_ROW or 1
        if len(table.rows) % _ROWS_PER_STEP == 0:
            check_card_count(fewest_cards)
            yield next(progress)
    check_card_count(fewest_cards)
    del table.doubts[_MAX_DOUBTS:]
