"""Tidying, comparing and shortening the names and words that people type."""

import re
import unicodedata

# Letters and symbols by category, which draw nothing all the same.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Control, zero-width and direction marks that come along with pasted text. The two joiners stay,
# because Persian and emoji are spelled with them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
# Normalizing a long run of accents takes quadratic time, and no name or card is this long.
_LONGEST_NORMALIZED = 400


def tidy(text: str) -> str:
    """With single spaces and accents joined to their letters. Empty if none of it can be seen."""
    text = " ".join((text if text.isprintable() else _INVISIBLE.sub("", text)).split())
    if text.isascii() or len(text) > _LONGEST_NORMALIZED:
        return text
    text = unicodedata.normalize("NFC", text)
    seen = (unicodedata.category(each)[0] not in "CMZ" and each not in _BLANKS for each in text)
    return text if any(seen) else ""


def shortened(text: str, length: int = 40) -> str:
    """Tidied, and cut with an ellipsis if it is longer than `length`."""
    text = tidy(text[: 4 * length])
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def name_key(name: str) -> str:
    """The same for one name in any case, Turkish included."""
    return name.casefold().replace("i\u0307", "i").replace("ı", "i")


def search_key(text: str) -> str:
    """The same whatever the case, the accents and the kind of apostrophe."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(text))).replace("’", "'")
