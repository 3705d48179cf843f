"""How an English word's spelling changes before an ending, and from British to American."""

import re
from collections.abc import Iterator

AMERICAN = (
    (r"(?<=..)our", "or"),
    (r"(?<=..[iy])s(?=e|ing|a)", "z"),
    (r"(?<=[btg])re(?=s?$)", "er"),
    (r"(?<=..)ence", "ense"),
    (r"(?<=..)ogue", "og"),
    (r"[ao]e(?=..)", "e"),
    (r"(?<=...)ll", "l"),
)


def possible_american(word: str) -> set[str]:
    """Looser guesses than `cards.british`, for callers that check them against WordNet."""
    return {re.sub(british, other, word) for british, other in AMERICAN} - {word}


def stems(word: str, suffix: str) -> Iterator[str]:
    """What might have taken the suffix to give this word, likeliest first."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    if stem[-1] == "i" and suffix != "s":
        yield stem[:-1] + "y"
    if suffix[0] not in "aeiouy":
        yield stem
        return
    # HOP would have doubled its P, so HOPING comes from HOPE alone.
    short = re.fullmatch("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]", stem)
    if suffix == "es":
        if re.search("[sxzho]$", stem):
            yield stem
    elif not short and stem[-1] != "e":
        yield stem
    yield stem + "e"
    if stem[-1] == stem[-2] or stem.endswith("ick"):
        yield stem[:-1]
    if stem[-1] == "y" and suffix == "ing":
        yield stem[:-1] + "ie"
    if stem[-1] == "e" and suffix[0] != "e":
        yield stem
