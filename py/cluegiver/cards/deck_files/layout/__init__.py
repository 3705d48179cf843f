"""Decides which tables hold cards, and where in each row the words are."""

from typing import NamedTuple

from cluegiver.cards.deck_files.export import unguarded
from cluegiver.cards.deck_files.layout import checks, directions, headers, repairs, word_lists
from cluegiver.cards.deck_files.layout.plan import Plan, make_plan
from cluegiver.cards.deck_files.layout.stacks import unstack
from cluegiver.cards.deck_files.model import Note, Options, Refusal
from cluegiver.cards.deck_files.table import Table
from cluegiver.text import _

# How much a table is like a deck.
_NO_DECK, _PLAIN_LIST, _DOUBTFUL, _LIKELY = range(4)


class Deck(NamedTuple):
    table: Table  # With one row for each card.
    plan: Plan
    options: Options  # Those that were used.


def find_decks(tables: list[Table], options: Options) -> tuple[list[Deck], list[Note]]:
    """The tables that hold cards, and a note on each of the others."""
    notes = [note for table in tables if not table.rows for note in table.notes]
    tables = [table for table in tables if table.rows]
    if not tables:
        raise Refusal(str(notes[0]) if notes else _("This is empty, so there are no cards in it."))
    if len(tables) == 1:
        return [_lay_out(tables[0], options)], notes

    found = [_deck_or_refusal(table, Options()) for table in tables]
    main = max(range(len(tables)), key=lambda n: (_rating(found[n]), len(tables[n].rows)))
    if options != Options():
        # Corrections are made to the largest deck, and suit only the tables laid out like it.
        layouts = [isinstance(f, Deck) and (f.options[:4], f.plan.is_evident) for f in found]
        for n, layout in enumerate(layouts):
            if layout == layouts[main]:
                found[n] = _deck_or_refusal(tables[n], options)
    if isinstance(best := found[main], Refusal):
        raise best

    # Beside a clear deck, a doubtful table is more likely its scores or its categories.
    is_clear = any(isinstance(f, Deck) and f.plan.is_evident and not f.table.doubts for f in found)
    least = min(_rating(best), _LIKELY if is_clear else _DOUBTFUL)
    decks = []
    for table, each in zip(tables, found, strict=True):
        is_small = len(table.rows) < 3
        is_part = table.in_document and not (is_small or is_clear)
        if isinstance(each, Deck) and (_rating(each) >= least or is_part):
            decks.append(each)
        elif not (table.code_length and is_small):  # A program's short lists need no note.
            reason = (
                each if isinstance(each, Refusal) else _("It doesn’t look like the other cards.")
            )
            # Translators: "it" is a sheet or a table of a file. {reason} is a whole sentence.
            notes.append(Note(table.label, _("It was skipped. {reason}", reason=reason)))
    return decks, notes


def _rating(found: Deck | Refusal) -> int:
    if isinstance(found, Refusal):
        return _NO_DECK
    if not (found.plan.forbidden or found.plan.meaning):
        return _PLAIN_LIST
    is_likely = found.plan.is_evident or not found.table.doubts or len(found.plan.forbidden) > 2
    return _LIKELY if is_likely else _DOUBTFUL


def _deck_or_refusal(table: Table, options: Options) -> Deck | Refusal:
    try:
        return _lay_out(table, options)
    except Refusal as refusal:
        return refusal


def _lay_out(source: Table, options: Options) -> Deck:
    """Brings a copy of the table to one row for each card, and plans its columns."""
    table = source.copy()
    used = _arrange_rows(table, options)
    used = used._replace(header=headers.take_header(table, options.header))
    if table.is_export:  # Nothing in it is left to infer.
        table.rows = [row._replace(cells=list(map(unguarded, row.cells))) for row in table.rows]
        used = used._replace(word_list=None)
    elif table.rows:
        repairs.repair_rows(table)
        headers.drop_non_cards(table)
    if not table.rows:
        raise Refusal(_("This has a header, but no cards under it."))
    if options.word_list and table.names and options.forbidden_columns is None:
        options = options._replace(forbidden_columns=())
    plan = make_plan(table, options)
    if not table.is_export:
        checks.check(table, plan, may_refuse=options.forbidden_columns is None)
    forbidden = tuple(column.number for column in plan.forbidden)
    return Deck(
        table, plan, used._replace(word_column=plan.word.number, forbidden_columns=forbidden)
    )


def _arrange_rows(table: Table, options: Options) -> Options:
    """Takes out the title, and groups, splits or turns the rows. Returns the choices made."""
    if table.shape == "stack":
        used = unstack(table, options)
        headers.take_title(table)
        return used
    headers.take_title(table)
    if word_lists.spread_if_list(table, options):
        return Options(word_list=True)
    direction = directions.orient(table, options.direction) if table.shape == "grid" else None
    return Options(direction=direction, word_list=False)
