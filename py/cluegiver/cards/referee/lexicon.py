"""Which English words come from which. tools/site/lexicon writes the file."""

import re
from typing import NamedTuple

from cluegiver.cards.referee.spelling import american, stems

# Affixes for words that the file lacks, each with the parts of speech that take it.
ENDINGS = {
    "s": "NV",
    "es": "NV",
    "ed": "VN",
    "ing": "VN",
    "er": "VAN",
    "est": "A",
    **dict.fromkeys(re.findall(r"\w+", "ly ness less ful ish able y ment ist ism ize"), "NVA"),
    **dict.fromkeys(re.findall(r"\w+", "ity ation al or ie ify like hood ship wise"), "NVA"),
}
BEGINNINGS = re.findall(r"\w+", "un re non pre mis dis de anti co sub semi mini mega multi inter")


class Entry(NamedTuple):
    kinds: str
    """N, V and A for noun, verb and adjective, and C if the word is common."""
    links: list[tuple[str, str]]
    """A mark and a word: `<` made from, `?` perhaps so, `!` also a form of, `=` short for."""


class Lexicon:
    def __init__(self, text: str) -> None:
        # A line holds all words with the same first two letters, and is unpacked when needed.
        self._lines = {line[:2]: line[2:] for line in text.splitlines()}
        self._entries: dict[str, Entry] = {}
        self._roots: dict[tuple[str, bool], frozenset[str]] = {}

    def roots(self, word: str, *, doubtful: bool = False) -> frozenset[str]:
        """The word and all that it is made from."""
        if (word, doubtful) not in self._roots:
            found: set[str] = set()
            queue = [word]
            while queue:
                if (each := queue.pop()) not in found:
                    found.add(each)
                    queue += self._bases(each, "<?" if doubtful else "<")
            # GROUND is a form of GRIND, but PLAYGROUND is not.
            self._roots[word, doubtful] = frozenset([*found, *self._linked(word, "!")])
        return self._roots[word, doubtful]

    def expansions(self, word: str) -> list[str]:
        """What the word or its singular is short for, with no spaces."""
        plural = word.endswith("s") and not self._entry(word)
        return self._linked(word[:-1] if plural else word, "=")

    def knows(self, word: str) -> bool:
        return bool(self._entry(word) or self._entry(word.removesuffix("s")))

    def is_common(self, word: str) -> bool:
        return self._is(word, "C")

    def _bases(self, word: str, marks: str) -> list[str]:
        if self._is(word, "NVAC") or self._linked(word, "<!"):
            return self._linked(word, marks)
        return self._guess(word)

    def _linked(self, word: str, marks: str) -> list[str]:
        entry = self._entry(word)
        return [other for mark, other in entry.links if mark in marks] if entry else []

    def _is(self, word: str, kinds: str) -> bool:
        entry = self._entry(word)
        return entry is not None and any(kind in entry.kinds for kind in kinds)

    def _guess(self, word: str, depth: int = 2) -> list[str]:
        """The bases of a word that the file lacks, as it does regular inflections."""
        ended = [(stem, end) for end in ENDINGS for stem in stems(word, end)]
        fitting = [
            (stem, end)
            for stem, end in ended
            if self._is(stem, ENDINGS[end]) and (len(stem) > 2 or self._is(stem, "V"))
        ]
        if fitting:
            # The first ending that fits wins: PLANES is PLANE with S.
            bases = [stem for stem, end in fitting if end == fitting[0][1]]
            return [stem for stem in bases if self.is_common(stem)][:1] or bases[:1]
        rests = [word.removeprefix(start) for start in BEGINNINGS if word.startswith(start)]
        known = [each for each in [*sorted(american(word)), *rests] if self._is(each, "NVA")]
        if known := [each for each in known if len(each) > 2]:
            return known[:1]
        for cut in range(3, min(len(word) - 2, 16)):
            if self.is_common(word[:cut]) and self.is_common(word[cut:]):
                return [word[:cut], word[cut:]]
        for each in [*(stem for stem, _ in ended), *rests] if depth else []:
            if len(each) > 3 and self._guess(each, depth - 1):
                return [each]
        # Nothing is known of EMOJIS, but it is surely a form of EMOJI.
        inflected = [stem for stem, end in ended if end in ("s", "es", "ed", "ing")]
        return [stem for stem in inflected if len(stem) > 3] if depth == 2 else []

    def _entry(self, word: str) -> Entry | None:
        last = word[:2]
        line = self._lines.pop(last, "")
        for kept, rest, kinds, links in re.findall(r"(\d)([a-z]*)([A-Z]*)([^ ]*)", line):
            last = last[: int(kept)] + rest
            coded = re.findall(r"([<?!=])(-?)(\d)([a-z]*)", links)
            self._entries[last] = Entry(
                kinds,
                [
                    (mark, last[int(n) :] if tail else (last[: -int(n)] if n != "0" else "") + new)
                    for mark, tail, n, new in coded
                ],
            )
        return self._entries.get(word)
