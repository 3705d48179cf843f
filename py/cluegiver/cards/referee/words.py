"""Splits typed text into words, in any script."""

import re
import unicodedata


def split(text: str) -> list[str]:
    """The words in their own case. T.V. is one word, and a hyphen parts two."""
    text = unicodedata.normalize("NFKC", straighten(text))
    text = re.sub(r"\b[^\W\d](?:[.&][^\W\d]\b)+", lambda run: run[0][::2], text)
    text = re.sub(r"(?i)(?<=\w)'(?:s|re|ve|ll|d|m)\b|'(?=t\b)", "", text)
    # Not \w, which leaves out the vowel signs of Indian scripts.
    runs = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    # A dead key leaves an accent with no letter under it.
    return [run for run in runs if any(map(str.isalnum, run))]


def straighten(text: str) -> str:
    """Makes an apostrophe of all that people type for one."""
    return re.sub("[’´`]", "'", text)


def fold(word: str) -> str:
    """Casefolding alone would part Turkish words from their capitals."""
    return word.casefold().replace("i\u0307", "i").replace("ı", "i")


def plain(word: str) -> str:
    """With no capitals or accents: CAFÉ is cafe."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.casefold()))


def is_unspaced(word: str) -> bool:
    """Whether the script, such as Chinese or Thai, runs its words together."""
    return bool(re.search("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]", word))
