"""Refuses or doubts a table whose cards, as planned, do not look like cards."""

import re
from collections.abc import Iterator

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.layout.plan import NO_WORDS, PROSE, Plan
from cluegiver.cards.deck_files.model import Refusal
from cluegiver.cards.deck_files.shares import (
    FEW,
    HALF,
    LARGE_MAJORITY,
    MAJORITY,
    MANY,
    commonest,
    most,
    nearly_all,
    share,
)
from cluegiver.cards.deck_files.sources.signatures import CODE
from cluegiver.cards.deck_files.table import Table
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

_CODE = r"[{}\[\]=\\;]|\w\(|[a-z]\.[a-z]{2}|^[./#$@]\D|\*\*?/|__|::|--|^sha\d+-"
_CONTACT = r"[\w.+-]+@\w[\w.-]+|[+0](?:[ ()-]{0,2}\d){9,13}|\(?\d{3}\)?[ -]\d{3}-\d{4}"
_GARBLED = r"\ufffd|[ÃÄÅÐÑ×ØÙ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-™]|â€|\w\?+\w|\?{3}"
_GARBLED_LETTERS = frozenset("\ufffdÃÄÅÐÑ×ØÙ€?")
_DAMAGED = N_("Some letters look wrong, as in “{text}”. Try another encoding, or save as UTF-8.")


class _Sample:
    """Some of a table's cards, and what they have in common."""

    def __init__(self, table: Table, plan: Plan) -> None:
        rows = map(plan.read, table.sample)
        self.cards = [(word[:200], tuple(entries[:20])) for word, entries, _meaning in rows if word]
        self.words = [word for word, _entries in self.cards]
        self.entries = [text[:200] for _word, entries in self.cards for text in entries if text]
        sizes = (len(entries) for _word, entries in self.cards if entries)
        self.usual_size, agreement = commonest(sizes, 0)
        self.is_regular = agreement > LARGE_MAJORITY and len(self.cards) > 2
        self.forbidden_name = plan.forbidden[0].name if plan.forbidden else ""
        self.is_named = names.says_forbidden(self.forbidden_name)


def check(table: Table, plan: Plan, *, may_refuse: bool) -> None:
    """Adds the table's doubts, or raises `Refusal`."""
    sample = _Sample(table, plan)
    is_prose = may_refuse and _is_prose(table, sample)
    if may_refuse and (cause := next(_refusals(table, plan, sample, is_prose), None)):
        raise Refusal(cause)
    if doubt := next(_doubts(table, plan, sample, is_prose), None):
        table.doubts.append(doubt)
    if sample.usual_size > 2 and sample.is_regular:  # A short first or last row may be a caption.
        ends = (table.rows[0], table.rows[-1])
        table.doubts += [row.odd_doubt() for row in ends if len(plan.read(row)[1]) == 1]
    suspects = (t for t in sample.words + sample.entries if not _GARBLED_LETTERS.isdisjoint(t))
    if garbled := next((text for text in suspects if re.search(_GARBLED, text)), None):
        table.doubts.append(_(_DAMAGED, text=shortened(garbled)))


def _refusals(table: Table, plan: Plan, sample: _Sample, is_prose: bool) -> Iterator[str]:
    columns = [c.values[:40] for c in plan.columns if c.is_full and not sample.is_named]
    if any(nearly_all(map(_is_contact, values)) for values in columns):
        yield _("This is not a deck. It lists e-mail addresses or phone numbers.")
    if _is_program(table, sample):
        yield _(CODE)
    if min(share(map(is_data, sample.entries)), share(map(is_data, sample.words))) > MAJORITY:
        yield _(NO_WORDS)
    # Short sentences may be a phrase book.
    if is_prose and not nearly_all(len("".join(row.cells)) <= 40 for row in table.sample):
        yield _(PROSE)


def _doubts(table: Table, plan: Plan, sample: _Sample, is_prose: bool) -> Iterator[str]:
    is_translated = names.says_translation(sample.forbidden_name)
    if is_prose and not is_translated:
        yield _(PROSE)
    if sample.usual_size == 1 and not is_translated and not (table.names and plan.is_evident):
        yield _(
            "Most cards have only one forbidden word, so this may be a list of words and meanings."
        )
    if len(sample.cards) > 11 and len(set(sample.words)) < LARGE_MAJORITY * len(set(sample.cards)):
        yield _(
            "Many words to guess are repeated. Check that they come from the right row or column."
        )
    if share(map(is_list, sample.words)) >= HALF:
        yield _("Many words to guess look like lists. Check that the cards look right.")


def _is_contact(text: str) -> bool:
    return ("@" in text or text[-1].isdigit()) and bool(re.fullmatch(_CONTACT, text[:200]))


def _is_code(text: str) -> bool:
    return not text.replace(" ", "").isalnum() and bool(re.search(_CODE, text))


def _is_program(table: Table, sample: _Sample) -> bool:
    code = max(share(map(_is_code, sample.words)), share(map(_is_code, sample.entries)))
    if not table.code_length:
        return code > (MAJORITY if sample.is_regular else MANY)
    # In source code it takes full cards that are named as such, are many, or are much of it.
    length = len("".join(sample.words + sample.entries)) * len(table.rows) / len(table.sample)
    are_many = sample.usual_size > 2 and sample.is_regular and len(sample.cards) >= 20
    are_named = sample.is_named and len(sample.cards) > 1
    is_deck = are_named or are_many or length > table.code_length / 4
    return sample.usual_size < 2 or code > FEW or not is_deck


def _is_prose(table: Table, sample: _Sample) -> bool:
    if most(map(is_sentence, sample.words)):
        return True
    if sample.usual_size < 2 and table.delimiter != ",":
        return False  # Idioms with their translations or definitions.
    texts = sample.words + sample.entries if sample.usual_size > 1 else sample.words
    most_phrases = MAJORITY if sample.is_regular and sample.usual_size > 2 else MANY
    is_split = most(len(row.filled) > 1 for row in table.sample)  # A plain list may hold phrases.
    return is_split and share(text.count(" ") > 2 for text in texts) > most_phrases
