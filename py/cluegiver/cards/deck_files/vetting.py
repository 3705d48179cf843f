"""A last look at what a plan would make of a table: are these cards at all?"""

import re
from collections import Counter

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.building import RowReader
from cluegiver.cards.deck_files.cells import is_code, is_data, is_sentence
from cluegiver.cards.deck_files.columns import Plan
from cluegiver.cards.deck_files.decoding import looks_damaged
from cluegiver.cards.deck_files.limits import MAX_FORBIDDEN
from cluegiver.cards.deck_files.model import Refusal, quoted, skipped
from cluegiver.cards.deck_files.table import Table, share, spread
from cluegiver.cards.deck_files.text import CODE, PROSE

_CONTACT = re.compile(r"[\w.+-]+@\w[\w.-]+|[+0](?:[ ()-]{0,2}\d){9,13}|\(?\d{3}\)?[ -]\d{3}-\d{4}")
_PACKAGE = re.compile(r"sha\d+-\S+|\S+\.(?:tgz|whl|tar\.gz)")


def vet(table: Table, plan: Plan, *, is_chosen: bool) -> None:
    """Refuse or doubt. Columns that a person chose are not refused."""
    reader = RowReader(table, plan)
    rows = [reader.words(row) for row in spread(table.rows)]
    cards = [(word, others) for word, found in rows if word and (others := [*filter(None, found)])]
    if not cards:
        return
    words = [word for word, _ in cards]
    forbidden = [text for _, others in cards for text in others[:MAX_FORBIDDEN]]
    sizes = Counter(len(others) for _, others in cards)
    usual, count = sizes.most_common(1)[0]
    if not is_chosen and not names.says_forbidden(plan.forbidden[0].name):
        _refuse_records(table, plan, forbidden, usual)
    if not is_chosen:
        _refuse_others(words, forbidden, usual, is_regular=count > max(2, 0.7 * len(cards)))
        if usual == 1 and len(cards) < 0.7 * len(rows) and len(rows) > 4 and not table.names:
            raise Refusal(
                "Too few of these lines hold a word and its forbidden words to be a deck."
            )
    if usual == 1 and not (table.names and plan.is_evident):
        table.doubts.append(
            "Most cards have only one forbidden word, so this may be a glossary and not a deck. "
            "Check the cards."
        )
    elif len(cards) < 0.6 * len(rows) and len(rows) > 4:
        table.doubts.append("Many rows hold no card, so the layout may have been misread.")
    elif (
        len(set(words)) < 0.75 * len({(word, *others) for word, others in cards})
        and len(words) > 11
    ):
        table.doubts.append("Many guess words repeat. Check the direction and the columns.")
    if usual > 2 and count >= len(cards) * 0.6 and len(cards) > 2:
        _check_ends(table, reader)
    if damaged := next(filter(looks_damaged, words + forbidden), None):
        table.doubts.append(
            f"Some letters look damaged, as in {quoted(damaged)}. "
            "Choose another encoding, or save the file again as UTF-8."
        )


def _refuse_records(table: Table, plan: Plan, forbidden: list[str], usual: int) -> None:
    """Where no name speaks for a deck, what stands beside the words may speak against it."""
    for column in plan.columns:
        values = [value[:200] for value in column.values[:40]] if column.fill > 0.5 else []
        if share(map(_CONTACT.fullmatch, values)) > 0.8:
            raise Refusal("This is not a deck: it lists e-mail addresses or phone numbers.")
        if share(map(_PACKAGE.fullmatch, values)) > 0.8:
            raise Refusal(CODE)
    if usual == 1 and table.shape == "pairs" and share(map(is_data, forbidden)) > 0.1:
        raise Refusal(CODE)
    # A short map whose keys all take the same few values holds settings.
    is_short_map = plan.word.name == "" and table.shape == "list" and 2 < len(table.rows) < 200
    if is_short_map and usual < 3 and Counter(forbidden).most_common(1)[0][1] >= len(table.rows):
        raise Refusal(CODE)


def _refuse_others(words: list[str], forbidden: list[str], usual: int, *, is_regular: bool) -> None:
    if max(share(map(is_code, words)), share(map(is_code, forbidden))) > (
        0.6 if is_regular else 0.3
    ):
        raise Refusal(CODE)
    if share(map(is_data, forbidden)) > 0.6:
        raise Refusal("This holds numbers or other data, not words with their forbidden words.")
    long = share(text.count(" ") > 2 for text in words + forbidden)
    if share(map(is_sentence, words)) > 0.5 or long > (0.6 if is_regular and usual > 2 else 0.3):
        raise Refusal(PROSE)


def _check_ends(table: Table, reader: RowReader) -> None:
    """Among full cards, a first or last row with one entry may be a caption or a total."""
    for index in (-1, 0):
        row = table.rows[index]
        word, found = reader.words(row)
        if not word or len(others := [*filter(None, found)]) != 1:
            continue
        if is_data(others[0]):
            table.notes.append(skipped(row.place, f"{word} {others[0]}", "is not a card"))
            del table.rows[index]
        else:
            table.doubts.append(
                f"{quoted(word)} on {row.place} has only one forbidden word, "
                "so it may be a caption and not a card."
            )
