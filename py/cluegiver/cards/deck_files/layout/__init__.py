"""From rows to a plan: which tables hold cards, and where in each row the words are."""

from dataclasses import replace
from typing import NamedTuple

from cluegiver.cards.deck_files.export import unguarded
from cluegiver.cards.deck_files.layout import columns, directions, headers, mending, vetting
from cluegiver.cards.deck_files.model import Note, Options, Refusal
from cluegiver.cards.deck_files.table import Table
from cluegiver.text import _


class Deck(NamedTuple):
    table: Table
    plan: columns.Plan
    options: Options


def find_decks(tables: list[Table], options: Options) -> tuple[list[Deck], list[Note]]:
    """The tables that hold cards, and a note on each of the others."""
    notes = [note for table in tables if not table.rows for note in table.notes]
    if not (tables := [table for table in tables if table.rows]):
        raise Refusal(str(notes[0]) if notes else _("This is empty, so there are no cards in it."))
    found = [_arranged(table, Options() if tables[1:] else options) for table in tables]
    main = max(range(len(tables)), key=lambda n: (_weight(found[n]), len(tables[n].rows)))
    # Corrections are made to the largest deck, and suit only the tables laid out like it.
    layouts = [isinstance(f, Deck) and (f.options[:4], f.plan.is_evident) for f in found]
    for n, layout in enumerate(layouts if tables[1:] and options != Options() else ()):
        found[n] = _arranged(tables[n], options) if layout == layouts[main] else found[n]
    if isinstance(best := found[main], Refusal):
        raise best
    # Beside a clear deck, a doubtful table is more likely its scores or its categories.
    is_clear = any(isinstance(f, Deck) and f.plan.is_evident and not f.table.doubts for f in found)
    decks, least = [], min(_weight(best), 2 + is_clear)
    for table, each in zip(tables, found, strict=True):
        if isinstance(each, Deck) and _weight(each) >= least:
            decks.append(each)
        elif not table.code_length or table.rows[2:]:  # A program's short lists need no note.
            reason = each if isinstance(each, Refusal) else _("It is not like the other cards.")
            notes.append(Note(table.label, _("It was skipped. {reason}", reason=reason)))
    return decks, notes


def _weight(found: Deck | Refusal) -> int:
    """From no deck, through a plain list and a doubtful deck, to a likely one."""
    if isinstance(found, Refusal) or not found.plan.forbidden:
        return isinstance(found, Deck)
    return 2 + (found.plan.is_evident or not found.table.doubts or len(found.plan.forbidden) > 2)


def _arranged(source: Table, options: Options) -> Deck | Refusal:
    table = replace(source, notes=[*source.notes], doubts=[*source.doubts])
    try:
        if table.shape == "stack":
            directions.unstack(table, options.direction)
        headers.take_title(table)
        if table.shape == "grid":
            directions.orient(table, options.direction)
        has_header = headers.take_header(table, options.header)
        if table.exported:  # Nothing in it is left to infer.
            table.rows = [r._replace(cells=list(map(unguarded, r.cells))) for r in table.rows]
        else:
            mending.mend(table)
            headers.take_asides(table)
        if not table.rows:
            raise Refusal(_("This has a header, but no cards under it."))
        plan = columns.plan(table, options)
        if not table.exported:
            vetting.vet(table, plan, is_chosen=options.forbidden_columns is not None)
    except Refusal as refusal:
        return refusal
    used = plan.word.number, tuple(column.number for column in plan.forbidden)
    return Deck(table, plan, Options(None, has_header, table.direction, *used))
