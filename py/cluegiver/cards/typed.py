"""Names and words as people type them."""

import re
import unicodedata

# Letters and symbols by category, which draw nothing all the same.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Zero-width and direction marks that come along with pasted text. The joiners have their uses.
_STRAYS = re.compile("[\0-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


def tidy(text: str) -> str:
    """With single spaces, and empty if none of it can be seen."""
    text = " ".join(unicodedata.normalize("NFC", _STRAYS.sub("", text)).split())
    seen = (unicodedata.category(each)[0] not in "CMZ" and each not in _BLANKS for each in text)
    return text if any(seen) else ""


def name_key(name: str) -> str:
    """The same for one name in any case, Turkish included."""
    return name.casefold().replace("i\u0307", "i").replace("ı", "i")
