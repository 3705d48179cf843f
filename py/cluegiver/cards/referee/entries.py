"""Reads a lexicon's file, a line at a time. tools/site/lexicon writes it."""

import re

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


class Entries:
    """The words of a lexicon's file. A word that it lacks has no flags and no links."""

    def __init__(self, text: str) -> None:
        self._lines: dict[str, str] = dict(re.findall(r"(?m)^([^\d\n]+)(.*)", text))
        self._unpacked: dict[str, tuple[str, str]] = {}

    def __contains__(self, word: str) -> bool:
        last = word[:LINE_PREFIX_LENGTH]
        if line := self._lines.pop(last, ""):
            for kept, rest, flags, links in re.findall(r"(\d)([^\WA-Z]*)([A-Z]*)([^ ]*)", line):
                last = last[: int(kept)] + rest
                self._unpacked[last] = flags, links
        return word in self._unpacked

    def flags(self, word: str) -> str:
        """N, V and A for noun, verb and adjective, and C if the word is common."""
        return self._unpacked[word][0] if word in self else ""

    def links(self, word: str) -> list[Link]:
        codes = re.findall(r"(\W)([\w-]+)", self._unpacked[word][1]) if word in self else ()
        return [(mark, _decode_linked_word(word, code)) for mark, code in codes]


def _decode_linked_word(word: str, code: str) -> str:
    if code[0] == "-":
        return word[int(code[1]) :]
    return (word[: -int(code[0])] if code[0] != "0" else "") + code[1:]
