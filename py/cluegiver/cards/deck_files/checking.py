"""What makes a card, whether it is typed or read from a file."""

import re
import unicodedata
from collections.abc import Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files.limits import MAX_FORBIDDEN, MAX_LENGTH
from cluegiver.cards.deck_files.model import Refusal, quoted

# The two joiners stay, because Persian and emoji are spelled with them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """Drop stray spaces and invisible characters, and join accents to their letters."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    text = " ".join(text.split())
    # Normalizing a long run of accents takes quadratic time, and no card is this long.
    return text if len(text) > 4 * MAX_LENGTH else unicodedata.normalize("NFC", text)


def make_card(word: str, forbidden: Sequence[str]) -> Card:
    """Tidy and check a typed card. Blank forbidden words are left out."""
    card = Card(tidy(word), tuple(filter(None, map(tidy, forbidden))))
    if not card.word:
        raise Refusal("A card needs a word to guess.")
    if not card.forbidden:
        raise Refusal("A card needs at least one forbidden word.")
    if len(card.forbidden) > MAX_FORBIDDEN:
        raise Refusal(f"A card can have at most {MAX_FORBIDDEN} forbidden words.")
    for text in (card.word, *card.forbidden):
        if len(text) > MAX_LENGTH:
            raise Refusal(f"{quoted(text)} is longer than {MAX_LENGTH} characters.")
    seen = set()
    for text in card.forbidden:
        key = text.casefold()
        if key == card.key:
            raise Refusal(f"{quoted(text)} is the word to guess, so it is forbidden already.")
        if key in seen:
            raise Refusal(f"{quoted(text)} is on the card twice.")
        seen.add(key)
    return card
