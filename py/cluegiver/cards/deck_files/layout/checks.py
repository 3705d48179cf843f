"""Refuses a table, or adds a doubt to it, if the columns chosen do not look like cards."""

import re

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.layout.plan import NO_WORDS, PROSE, Plan
from cluegiver.cards.deck_files.model import Refusal
from cluegiver.cards.deck_files.shares import MAJORITY, MANY, commonest, most, nearly_all, share
from cluegiver.cards.deck_files.sources.signatures import CODE
from cluegiver.cards.deck_files.table import Table
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

_CODE = r"[{}\[\]=\\;]|\w\(|[a-z]\.[a-z]{2}|^[./#$@]\D|\*\*?/|__|::|--|^sha\d+-"
_CONTACT = r"[\w.+-]+@\w[\w.-]+|[+0](?:[ ()-]{0,2}\d){9,13}|\(?\d{3}\)?[ -]\d{3}-\d{4}"
_GARBLED = r"\ufffd|[ÃÄÅÐÑ×ØÙ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-™]|â€|\w\?+\w|\?{3}"
_GARBLED_LETTERS = frozenset("\ufffdÃÄÅÐÑ×ØÙ€?")
_DAMAGED = N_("Some letters look wrong, as in “{text}”. Try another encoding, or save as UTF-8.")
_GLOSSARY = N_(
    "Most cards have only one forbidden word, so this may be a list of words and meanings."
)
_REPEATED = N_(
    "Many words to guess are repeated. Check that they come from the right row or column."
)
_LISTS = N_("Many words to guess look like lists. Check that the cards look right.")


def check_cards(table: Table, plan: Plan, *, may_refuse: bool) -> None:
    """Adds the table's doubts, or raises `Refusal`."""
    read = map(plan.card_parts, table.sample)
    cards = [(word[:200], tuple(entries[:20])) for word, entries, _meaning in read if word]
    words = [word for word, _entries in cards]
    entries = [text[:200] for _word, texts in cards for text in texts if text]
    size, agreement = commonest((len(texts) for _word, texts in cards if texts), 0)
    is_regular = size > 2 and agreement > MAJORITY and len(cards) > 2
    name = plan.forbidden[0].name if plan.forbidden else ""
    # Commas cut prose into phrases, but a list, a glossary or a regular deck may hold them too.
    is_cut = (size > 1 or (table.delimiter == "," and not table.column_names)) and not is_regular
    phrases = share(text.count(" ") > 2 for text in (words + entries if size > 1 else words))
    is_prose = most(map(is_sentence, words)) or (is_cut and phrases > MANY)
    if may_refuse and not names.says_forbidden(name):
        _refuse_other_data(table, plan, words, entries, is_regular=is_regular)
        # Short sentences may be a phrase book.
        if is_prose and not nearly_all(len("".join(row.cells)) <= 40 for row in table.sample):
            raise Refusal(_(PROSE))

    is_named = names.says_translation(name) or (table.column_names and plan.is_evident)
    doubts = {
        PROSE: is_prose and not is_named,
        _GLOSSARY: size == 1 and len(entries) > len(cards) / 2 and not is_named,
        _REPEATED: len(cards) > 11 and len(set(words)) < MAJORITY * len(set(cards)),
        _LISTS: most(map(is_list, words)),
    }
    table.doubts += [_(message) for message, applies in doubts.items() if applies][:1]
    if is_regular:  # A short first or last row may be a caption or a total.
        for row in (table.rows[0], table.rows[-1]):
            if len(plan.card_parts(row)[1]) == 1:
                table.doubt_card(row)
    suspects = (text for text in words + entries if not _GARBLED_LETTERS.isdisjoint(text))
    if garbled := next((text for text in suspects if re.search(_GARBLED, text)), None):
        table.doubts.append(_(_DAMAGED, text=shortened(garbled)))


def _refuse_other_data(
    table: Table, plan: Plan, words: list[str], entries: list[str], *, is_regular: bool
) -> None:
    if any(nearly_all(map(_is_contact, c.values[:40])) for c in plan.columns if c.is_full):
        raise Refusal(_("This is not a deck. It lists e-mail addresses or phone numbers."))
    # In source code, the cards must be many or be much of it.
    is_little = len(words) < 20 and len("".join(words + entries)) < table.code_length / 4
    is_bare = table.code_length and len(entries) < 2 * len(words)
    code = max(share(map(_is_code, words)), share(map(_is_code, entries)))
    if is_little or is_bare or code > (MAJORITY if is_regular else MANY):
        raise Refusal(_(CODE))
    if most(map(is_data, words)) and most(map(is_data, entries)):
        raise Refusal(_(NO_WORDS))


def _is_contact(text: str) -> bool:
    return ("@" in text or text[-1].isdigit()) and bool(re.fullmatch(_CONTACT, text[:200]))


def _is_code(text: str) -> bool:
    return not text.replace(" ", "").isalnum() and bool(re.search(_CODE, text))
