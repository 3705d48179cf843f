"""Makes cards, from what is typed or from a table's rows, noting all that is skipped or changed."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files.cells import at_commas
from cluegiver.cards.deck_files.layout import Deck
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, MAX_LENGTH, Note, Refusal, shortened
from cluegiver.cards.deck_files.table import Row
from cluegiver.text import N_, _

# The two joiners stay, because Persian and emoji are spelled with them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# What spreadsheets and databases leave in a cell that has no word.
_JUNK = {"-", "–", "—", "NULL", "NaN", "#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!"}


def tidy(text: str) -> str:
    """Drop stray spaces and invisible characters, and join accents to their letters."""
    text = " ".join((text if text.isprintable() else _INVISIBLE.sub("", text)).split())
    # Normalizing a long run of accents takes quadratic time, and no card is this long.
    return text if len(text) > 4 * MAX_LENGTH else unicodedata.normalize("NFC", text)


def typed_entries(box: str, whole: Collection[str] = ()) -> list[str]:
    """The words typed on lines or between commas. A line that is in `whole` is not cut."""
    entries: list[str] = []
    for line in box.splitlines():
        parts = (cut for part in re.split("[;\t，、،]", line) for cut in at_commas(part))
        entries += [line] if line in whole else parts
    return list(filter(None, map(tidy, entries)))


def make_card(word: str, forbidden: str | Sequence[str]) -> Card:
    """Tidy and check a typed card, whose forbidden words are a list or a typed box."""
    entries = typed_entries(forbidden) if isinstance(forbidden, str) else map(tidy, forbidden)
    card = Card(tidy(word), tuple(filter(None, entries)))
    if not card.word:
        raise Refusal(_("A card needs a word to guess."))
    if len(card.forbidden) > MAX_FORBIDDEN:
        raise Refusal(_("A card can have at most {n} forbidden words.", n=MAX_FORBIDDEN))
    seen = set()
    for entry in (card.word, *card.forbidden):
        key, text = entry.casefold(), shortened(entry)
        if len(entry) > MAX_LENGTH:
            raise Refusal(_("“{text}” is longer than {n} characters.", text=text, n=MAX_LENGTH))
        if key in seen and key == card.key:
            raise Refusal(_("“{text}” is the word to guess, and so already forbidden.", text=text))
        if key in seen:
            raise Refusal(_("“{text}” is on the card twice.", text=text))
        seen.add(key)
    return card


def card_in(deck: Deck, row: Row, places: dict[str, str]) -> Iterator[Card | Note]:
    """A row's card and the notes on it. `places` has the guess words so far, and gains this one."""
    word, entries = deck.plan.words(row)
    junk = () if deck.table.exported else _JUNK
    word = "" if word in junk and word[0] == "#" else tidy(word)
    kept: dict[str, str] = {}
    faults = []
    for text in filter(None, map(tidy, entries)):
        if (key := text.casefold()) == word.casefold():
            faults.append((N_("“{word}” forbids its own word, so that entry was dropped."), text))
        elif key in kept:
            faults.append((N_("“{word}” forbids “{text}” twice, so that entry was dropped."), text))
        elif text in junk:
            faults.append((N_("“{text}” is no word, so it was dropped from “{word}”."), text))
        elif len(text) > MAX_LENGTH:
            faults.append((N_("“{text}” is too long, so it was dropped from “{word}”."), text))
        else:
            kept[key] = text
    card = Card(word, tuple(kept.values()))
    if not word:
        faults = [(N_("“{word}” has no word to guess, so it was skipped."), "")]
    elif len(word) > MAX_LENGTH:
        faults = [(N_("“{word}” is too long for a card, so it was skipped."), "")]
    elif len(kept) > MAX_FORBIDDEN:
        faults = [(N_("“{word}” has more than {n} forbidden words, so it was skipped."), "")]
    elif card.key in places:
        faults = [(N_("“{word}” repeats {place}, so it was skipped."), "")]
    else:
        places[card.key] = row.place
        yield card
        if not kept and deck.plan.forbidden and not deck.table.exported:
            faults.append((N_("“{word}” has no forbidden words, and was kept without any."), ""))
    for message, text in faults:
        values = {"word": shortened(word) or row.text, "text": shortened(text), "n": MAX_FORBIDDEN}
        yield Note(row.place, _(message, place=places.get(card.key), **values))
