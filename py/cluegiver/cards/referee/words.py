"""Splits typed text into words, in any script."""

import re
import unicodedata

ENGLISH_CONTRACTIONS = r"(?i)(?<=\w)'(?:s|re|ve|ll|d|m)\b|'(?=t\b)"


def split(text: str, dropped: str = ENGLISH_CONTRACTIONS) -> list[str]:
    """The words in their own case. T.V. is one word, and a hyphen separates two."""
    text = unicodedata.normalize("NFKC", re.sub("[’´`]", "'", text))
    text = re.sub(r"\b[^\W\d](?:[.&][^\W\d]\b)+", lambda run: run[0][::2], text)
    text = re.sub(dropped, "", text)
    # Not \w, which leaves out the vowel signs of Indian scripts.
    runs = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    # A dead key leaves an accent with no letter under it.
    return [run for run in runs if any(map(str.isalnum, run))]


def is_unspaced(word: str) -> bool:
    """Whether the script, such as Chinese or Thai, runs its words together."""
    return bool(re.search("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]", word))
