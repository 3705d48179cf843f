"""From a file or pasted text to cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from cluegiver.cards.deck_files import columns, grids, headers, programs
from cluegiver.cards.deck_files.blocks import WORD_LIST
from cluegiver.cards.deck_files.building import Builder
from cluegiver.cards.deck_files.checking import tidy
from cluegiver.cards.deck_files.export import is_export_header
from cluegiver.cards.deck_files.limits import (
    MAX_CARDS,
    MAX_COLUMNS,
    MAX_LENGTH,
    OverLimit,
    too_many_cards,
)
from cluegiver.cards.deck_files.model import Note, Options, Reading, Refusal
from cluegiver.cards.deck_files.sources import EMPTY, Source, open_source
from cluegiver.cards.deck_files.table import PARSED, Steps, Table
from cluegiver.cards.deck_files.text import CODE
from cluegiver.cards.deck_files.vetting import vet

_INFER = Options()
_UNLIKE = Refusal("It does not look like the other cards.")


class _Deck(NamedTuple):
    table: Table
    plan: columns.Plan
    options: Options


def read_deck(source: bytes | str, options: Options = _INFER) -> Reading:
    """Read a file's bytes or pasted text. Raises `Refusal`."""
    return next(step for step in read_in_steps(source, options) if isinstance(step, Reading))


def read_in_steps(source: bytes | str, options: Options = _INFER) -> Iterator[float | Reading]:
    """Yield the progress from 0 to 1, and last the reading. Raises `Refusal`."""
    done = 0.0
    try:
        for step in _read(source, options):
            if isinstance(step, Reading):
                yield step
            else:
                yield (done := max(done, step))
    except Refusal:
        raise
    except MemoryError:
        raise Refusal("This device has too little memory to read this deck.") from None
    except Exception as error:
        raise Refusal("This is laid out in a way that cannot be read. Save it as CSV.") from error


def _read(data: bytes | str, options: Options) -> Iterator[float | Reading]:
    yield 0.0
    source = yield from open_source(data, options.encoding)
    decks, left_out = yield from _decks(source, options)
    total = sum(len(deck.table.rows) for deck in decks)
    if (
        total > MAX_CARDS
        and sum(len(r.filled) > 1 for d in decks for r in d.table.rows) > MAX_CARDS
    ):
        raise too_many_cards()
    builder = Builder()
    done = 0
    for deck in decks:
        for count in builder.add(deck.table, deck.plan):
            yield PARSED + (1 - PARSED) * (done + count) / total
        done += len(deck.table.rows)
    if not builder.cards:
        raise Refusal(" ".join(["No row holds a card.", *map(str, builder.notes[-1:])]))
    main = max(decks, key=lambda deck: len(deck.table.rows))
    doubts = [*source.doubts, *(doubt for deck in decks for doubt in deck.table.doubts)]
    yield Reading(
        tuple(builder.cards),
        (*builder.notes, *left_out),
        tuple(dict.fromkeys(doubts)),
        main.options._replace(encoding=source.encoding),
        tuple(column.label for column in main.plan.columns),
        tidy(main.table.title[:MAX_LENGTH]),
    )


def _decks(source: Source, options: Options) -> Steps[tuple[list[_Deck], list[Note]]]:
    """The tables that hold cards, and a note on each of the others."""
    decks = []
    refused: list[tuple[Table, Refusal]] = []
    notes = [note for table in source.tables if not table.rows for note in table.notes]
    asked = _options_for_each(source.tables, options)
    for table, own in zip(source.tables, asked, strict=True):
        yield PARSED
        try:
            if table.rows:
                decks.append(_arrange(table, own))
        except OverLimit:
            raise
        except Refusal as refusal:
            refused.append((table, refusal))
    if source.code_length:
        # A program's other lists are not worth a note, unless they are long.
        kept = [programs.is_deck(deck.table, deck.plan, source.code_length) for deck in decks]
        if any(kept):
            refused += [(d.table, _UNLIKE) for d, keep in zip(decks, kept, strict=True) if not keep]
            refused = [pair for pair in refused if len(pair[0].rows) > 2]
            decks = list(compress(decks, kept))
        elif options._replace(encoding=None) == _INFER:
            raise Refusal(CODE)
    if not decks:
        raise max(refused, key=lambda pair: len(pair[0].rows))[1] if refused else Refusal(EMPTY)
    return _without_asides(decks, refused, notes)


def _without_asides(
    decks: list[_Deck], refused: list[tuple[Table, Refusal]], notes: list[Note]
) -> tuple[list[_Deck], list[Note]]:
    # Beside a clear deck, a doubtful table is more likely its scores or its categories.
    if any(deck.plan.is_evident and not deck.table.doubts for deck in decks):
        refused += [(d.table, _UNLIKE) for d in decks if _is_aside(d)]
        decks = [deck for deck in decks if not _is_aside(deck)]
    notes += [Note(table.label, f"It was skipped. {refusal}") for table, refusal in refused]
    return decks, notes


def _options_for_each(tables: list[Table], options: Options) -> list[Options]:
    """Corrections are made to the largest deck, and suit only the tables laid out like it."""
    if len(tables) == 1 or options._replace(encoding=None) == _INFER:
        return [options] * len(tables)
    layouts: list[object] = []
    for table in tables:
        rows = [row._replace(cells=[*row.cells]) for row in table.rows[:200]]
        try:
            deck = (
                _arrange(replace(table, rows=rows, notes=[], doubts=[]), _INFER) if rows else None
            )
        except Refusal:
            deck = None
        layouts.append(deck and (deck.options[:4], deck.plan.is_evident))
    _, main = max(
        zip(tables, layouts, strict=True), key=lambda pair: (bool(pair[1]), len(pair[0].rows))
    )
    return [options if layout == main else _INFER for layout in layouts]


def _is_aside(deck: _Deck) -> bool:
    return bool(deck.table.doubts) and not deck.plan.is_evident and len(deck.plan.forbidden) < 3


def _arrange(table: Table, options: Options) -> _Deck:
    direction = header = None
    if not table.names:
        headers.take_title(table)
    if table.shape == "grid":
        is_export = is_export_header(table.rows[0].cells[:MAX_COLUMNS])
        direction = grids.orient(table, options.direction or ("rows" if is_export else None))
    if all(len(row.filled) < 2 for row in table.rows):
        raise Refusal(WORD_LIST)
    if table.shape != "list":
        header = headers.take_header(table, options.header)
    if not table.exported and not table.label:
        headers.take_comments(table)
    if not table.rows:
        raise Refusal("This has a header, but no cards under it.")
    if table.shape == "grid" and not table.exported:
        grids.split_heads(table)
        grids.gather(table)
    plan = columns.plan(table, options)
    if not table.exported:
        vet(table, plan, is_chosen=options.forbidden_columns is not None)
    forbidden = tuple(column.number for column in plan.forbidden)
    return _Deck(table, plan, Options(None, header, direction, plan.word.number, forbidden))
