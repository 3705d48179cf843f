"""Reads a lexicon's file, a line at a time. tools/site/lexicon writes it."""

import re
from typing import NamedTuple

LINE_PREFIX_LENGTH = 3
"""A line holds all words that begin with the same letters, this many."""

# A link's mark says what a word is to the word that it links to.
SURE = "<"  # Made from it.
DOUBTFUL = "?"  # Perhaps made from it.
HOMOGRAPH = "!"  # A word of its own and also a form of it, as GROUND is of GRIND.
READING = "~"  # A form of it in a less likely sense.
ABBREVIATION = "="  # Its abbreviation.
STEM = ">"  # A changed stem of it.
UNRELATED = "/"  # Unrelated to it, whatever the rules say.
ACCENTED = "*"  # The same word, without its accent.

Link = tuple[str, str]
"""A mark and a word."""


class Entry(NamedTuple):
    kinds: str
    """N, V and A for noun, verb and adjective, and C if the word is common."""
    links: list[Link]


class Entries:
    def __init__(self, text: str) -> None:
        self._lines: dict[str, str] = dict(re.findall(r"(?m)^([^\d\n]+)(.*)", text))
        self._codes: dict[str, str] = {}

    def get(self, word: str) -> Entry | None:
        last = word[:LINE_PREFIX_LENGTH]
        if line := self._lines.pop(last, ""):
            for kept, rest, code in re.findall(r"(\d)([^\WA-Z]*)([^ ]*)", line):
                last = last[: int(kept)] + rest
                self._codes[last] = code
        if (code := self._codes.get(word)) is None:
            return None
        kinds, *coded = re.split(r"([^\w-])", code)
        others = (_linked(word, each) for each in coded[1::2])
        return Entry(kinds, list(zip(coded[::2], others, strict=True)))


def _linked(word: str, code: str) -> str:
    if code[0] == "-":
        return word[int(code[1]) :]
    return (word[: -int(code[0])] if code[0] != "0" else "") + code[1:]
