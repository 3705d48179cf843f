"""A last look at what a plan makes of a table. Only its content can speak against it."""

import re

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_data, is_list, is_sentence
from cluegiver.cards.deck_files.layout.columns import MAYBE, NO_DECK, PROSE, Plan
from cluegiver.cards.deck_files.model import Refusal, shortened
from cluegiver.cards.deck_files.sources.signatures import CODE
from cluegiver.cards.deck_files.table import Table, share, usual
from cluegiver.text import N_, _

_CODE = re.compile(r"[{}\[\]=\\;]|\w\(|[a-z]\.[a-z]{2}|^[./#$@]\D|\*\*?/|__|::|--|^sha\d+-")
_CONTACT = re.compile(r"[\w.+-]+@\w[\w.-]+|[+0](?:[ ()-]{0,2}\d){9,13}|\(?\d{3}\)?[ -]\d{3}-\d{4}")
_DAMAGE = re.compile(r"\ufffd|[ÃÄÅÐÑ×ØÙ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-™]|â€|\w\?+\w|\?{3}")
_DAMAGED = N_("Some letters look damaged, as in “{text}”. Try another encoding, or save as UTF-8.")


def vet(table: Table, plan: Plan, *, is_chosen: bool) -> None:
    """Refuse or doubt. Columns that a person chose are not refused."""
    cards = [(word, found[:20]) for word, found in map(plan.words, table.sample) if word]
    words = [card[0][:200] for card in cards]
    others = [text[:200] for card in cards for text in card[1] if text]
    size, alike = usual((len(card[1]) for card in cards if card[1]), 0)
    name = "".join(column.name for column in plan.forbidden[:1])
    is_named, is_regular = names.says_forbidden(name), alike > 0.7 and len(cards) > 2
    code = max(share(map(_CODE.search, words)), share(map(_CODE.search, others)))
    # In source code it takes full cards that are named as such, are many, or are most of it.
    length = len("".join(words + others)) * len(table.rows) / len(table.sample)
    is_much = length > table.code_length / 4 or (size > 2 and is_regular and len(cards) >= 20)
    is_deck = size > 1 and code <= 0.1 and (is_much or (is_named and len(cards) > 1))
    long = share(text.count(" ") > 2 for text in (words + others if size > 1 else words))
    is_long = long > (0.6 if is_regular and size > 2 else 0.3)
    is_cut = share(len(row.filled) > 1 for row in table.sample) > 0.5  # A list may hold phrases.
    is_prose = share(map(is_sentence, words)) > 0.5 or (is_long and is_cut)
    is_brief = share(len("".join(row.cells)) <= 40 for row in table.sample) > 0.8
    samples = [column.values[:40] for column in plan.columns if column.is_full and not is_named]
    causes = {
        N_("This is not a deck: it lists e-mail addresses or phone numbers."): any(
            share(_CONTACT.fullmatch(value[:200]) for value in values) > 0.8 for values in samples
        ),
        CODE: code > (0.6 if is_regular else 0.3) or (table.code_length and not is_deck),
        NO_DECK: min(share(map(is_data, others)), share(map(is_data, words))) > 0.6,
        PROSE: is_prose and not is_brief,  # Short sentences may be a phrase book.
    }
    for cause in (cause for cause, holds in causes.items() if holds and not is_chosen):
        raise Refusal(_(cause))
    if is_prose and not is_chosen and not names.says_gloss(name):
        table.doubts.append(_(PROSE))
    elif size == 1 and not names.says_gloss(name) and not (table.names and plan.is_evident):
        table.doubts.append(_("Most cards have one forbidden word, so this may be a glossary."))
    elif len(set(words)) < 0.75 * len({(w, *found) for w, found in cards}) and len(cards) > 11:
        table.doubts.append(_("Many guess words repeat. Check the direction and the columns."))
    elif share(map(is_list, words)) >= 0.5:
        table.doubts.append(_("Many guess words hold lists, so the layout may have been misread."))
    elif size == 2 and not is_named and others.count(usual(others, "")[0]) >= len(cards) > 2:
        table.doubts.append(_(MAYBE))  # Every key takes the same value, as settings do.
    if size > 2 and is_regular:  # A short first or last row may be a caption.
        ends = (table.rows[0], table.rows[-1])
        table.doubts += [row.doubted() for row in ends if len(plan.words(row)[1]) == 1]
    if damaged := next(filter(_DAMAGE.search, words + others), None):
        table.doubts.append(_(_DAMAGED, text=shortened(damaged)))
