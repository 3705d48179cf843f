"""Decides which tables hold cards, and where in each row the words are."""

from typing import NamedTuple

from cluegiver.cards.deck_files.export import without_formula_guard
from cluegiver.cards.deck_files.layout import checks, directions, headers, repairs, word_lists
from cluegiver.cards.deck_files.layout.plan import Plan, make_plan
from cluegiver.cards.deck_files.model import Note, Options, Refusal
from cluegiver.cards.deck_files.table import Table
from cluegiver.text import N_, _

_UNLIKE = N_("It doesn’t look like the other cards.")


class DeckTable(NamedTuple):
    table: Table  # With one row for each card.
    plan: Plan
    options: Options  # Those that were used.


def find_decks(tables: list[Table], options: Options) -> tuple[list[DeckTable], list[Note]]:
    """The tables that hold cards, and a note on each of the others."""
    notes = [note for table in tables if not table.rows for note in table.notes]
    tables = [table for table in tables if table.rows]
    if not tables:
        raise Refusal(str(notes[0]) if notes else _("This is empty, so there are no cards in it."))
    if len(tables) == 1:
        return [_lay_out(tables[0], options)], notes

    found = [_deck_or_refusal(table, Options()) for table in tables]
    main = max(range(len(tables)), key=lambda n: (_deck_likeness(found[n]), len(tables[n].rows)))
    if options != Options():
        # Corrections are made to the largest deck, and suit only the tables laid out like it.
        layouts = [isinstance(f, DeckTable) and (f.options[:4], f.plan.is_evident) for f in found]
        for n, layout in enumerate(layouts):
            if layout == layouts[main]:
                found[n] = _deck_or_refusal(tables[n], options)
    if isinstance(best := found[main], Refusal):
        raise best

    decks = []
    for table, each in zip(tables, found, strict=True):
        # Beside a clear deck, a doubtful table is more likely its scores or its categories.
        is_part = table.in_document and len(table.rows) > 2 and not best.plan.is_evident
        if isinstance(each, DeckTable) and (
            _deck_likeness(each) >= _deck_likeness(best) or is_part
        ):
            decks.append(each)
        else:
            reason = each if isinstance(each, Refusal) else _(_UNLIKE)
            # Translators: "it" is a sheet or a table of a file. {reason} is a whole sentence.
            notes.append(Note(table.label, _("It was skipped. {reason}", reason=reason)))
    return decks, notes


def _deck_likeness(found: DeckTable | Refusal) -> int:
    """How much it is like a deck: 0 if refused, 1 for a plain list, 2 for a glossary, or 3."""
    if isinstance(found, Refusal):
        return 0
    plan = found.plan
    is_clear = plan.is_evident or len(plan.forbidden) > 2
    return 3 if is_clear else 2 if plan.forbidden or plan.meaning else 1


def _deck_or_refusal(table: Table, options: Options) -> DeckTable | Refusal:
    try:
        return _lay_out(table, options)
    except Refusal as refusal:
        return refusal


def _lay_out(source: Table, options: Options) -> DeckTable:
    """Brings a copy of the table to one row for each card, and plans its columns."""
    table = source.copy()
    if table.shape == "stack":
        used = word_lists.group_stacked_words(table, options)
        headers.take_title(table)
    else:
        headers.take_title(table)
        used = Options(word_list=word_lists.split_if_word_list(table, options))
        if table.shape == "grid" and not used.word_list:
            used = used._replace(direction=directions.orient(table, options.direction))
    used = used._replace(header=headers.take_header(table, options.header))
    if table.is_export:  # Nothing in it is left to infer.
        table.rows = [
            row._replace(cells=list(map(without_formula_guard, row.cells))) for row in table.rows
        ]
        used = used._replace(word_list=None)
    elif table.rows:
        repairs.repair_rows(table)
        if table.shape != "records":
            headers.drop_non_cards(table)
    if not table.rows:
        raise Refusal(_("This has a header, but no cards under it."))
    if options.word_list and table.column_names and options.forbidden_columns is None:
        options = options._replace(forbidden_columns=())
    plan = make_plan(table, options)
    if not table.is_export:
        checks.check_cards(table, plan, may_refuse=options.forbidden_columns is None)
    numbers = tuple(column.number for column in plan.forbidden)
    return DeckTable(
        table, plan, used._replace(word_column=plan.word.number, forbidden_columns=numbers)
    )
