"""Splits typed text into words, in any script."""

import re
import unicodedata

# Nobody can speak a sentence without these.
LITTLE = frozenset(
    re.findall(
        r"\w+",
        "a an the of and or but to in on at by for from with as up out off over so no not if be "
        "is am are was were been it its i me my we us you your he him his she her they them this "
        "that do does did has have had",
    )
)


def split(text: str) -> list[str]:
    """The words in their own case. T.V. is one word, and a hyphen parts two."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    text = re.sub(r"\b[^\W\d](?:[.&][^\W\d]\b)+", lambda run: run[0][::2], text)
    text = re.sub(r"(?i)(?<=\w)'(?:s|re|ve|ll|d|m)\b|'(?=t\b)", "", text)
    # Not \w, which leaves out the vowel signs of Indian scripts.
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()


def fold(word: str) -> str:
    """Casefolding alone would part Turkish words from their capitals."""
    return word.casefold().replace("i\u0307", "i").replace("ı", "i")


def plain(word: str) -> str:
    """An English word as the lexicon spells it: CAFÉ is cafe."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.casefold()))


def is_unspaced(word: str) -> bool:
    """Whether the script, such as Chinese or Thai, runs its words together."""
    return bool(re.search("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]", word))
