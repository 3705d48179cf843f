"""One pass from a file or pasted text to cards: its rows, their layout, then the cards."""

from collections.abc import Iterator
from itertools import count

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files.building import card_in, tidy
from cluegiver.cards.deck_files.layout import find_decks
from cluegiver.cards.deck_files.model import MAX_HEIGHT, Note, Options, Reading, Refusal, cap
from cluegiver.cards.deck_files.sources import as_text, open_source
from cluegiver.cards.deck_files.table import Row, Table
from cluegiver.text import _

_INFER = Options()
_STEP = 256  # Rows between two reports of progress.


def read_deck(source: bytes | str, options: Options = _INFER) -> Reading:
    """Read a file's bytes or pasted text. Raises `Refusal`."""
    return next(step for step in read_in_steps(source, options) if isinstance(step, Reading))


def read_in_steps(source: bytes | str, options: Options = _INFER) -> Iterator[float | Reading]:
    """Yield the progress from 0 to 1, and last the reading. Raises `Refusal`."""
    try:
        yield from _read(source, options)
    except Refusal:
        raise
    except MemoryError:
        raise Refusal(_("This device has too little memory to read this deck.")) from None
    except Exception as error:
        raise Refusal(_("This is damaged, or cannot be read. Save it again as CSV.")) from error


def _read(source: bytes | str, options: Options) -> Iterator[float | Reading]:
    yield 0.0
    tables, encoding, doubts = open_source(source, options.encoding)
    # The number of rows is not known until they are read, so the first half slows as it goes.
    progress = (step / (2 * step + 40) for step in count(1))
    for index, table in enumerate(tables):
        yield from _collect(table, progress)
        if text := as_text(table):
            tables[index] = text
            yield from _collect(text, progress)
    decks, left_out = find_decks(tables, options._replace(encoding=None))
    cap(total := sum(len(deck.table.rows) for deck in decks))
    found: list[Card | Note] = []
    places: dict[str, str] = {}
    done = count(1)
    for deck in decks:
        found += deck.table.notes
        doubts += deck.table.doubts
        for row, number in zip(deck.table.rows, done, strict=False):
            found += card_in(deck, row, places)
            if number % _STEP == 0:
                yield (1 + number / total) / 2
    cards = tuple(each for each in found if isinstance(each, Card))
    if not cards:
        raise Refusal(_("No row holds a card. {reason}", reason=found[-1]))
    main = max(decks, key=lambda deck: len(deck.table.rows))
    yield Reading(
        cards,
        (*(each for each in found if isinstance(each, Note)), *left_out),
        tuple(dict.fromkeys(doubts)),
        main.options._replace(encoding=encoding),
        tuple(column.label for column in main.plan.columns),
        tidy(main.table.title[:100]),
        plain_list=not any(card.forbidden for card in cards),
    )


def _collect(table: Table, progress: Iterator[float]) -> Iterator[float]:
    """Run a table's source to its end, or to the cap."""
    size = -1000.0  # Titles and headers are not yet told from cards.
    for found in table.stream:
        if isinstance(found, Row):
            table.rows.append(found)
            size += 1 if any(found.cells[:-1]) else 1 / MAX_HEIGHT
            if len(table.rows) % _STEP == 0:
                cap(size)
                yield next(progress)
        elif isinstance(found, Note):
            table.notes.append(found)
        elif len(table.doubts) < 3:  # A source may doubt every row.
            table.doubts.append(found)
