"""Collects a lexicon's entries, and writes them in the format that docs/referee.md describes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from os.path import commonprefix
from pathlib import Path

from cluegiver.cards.referee.entries import LINE_PREFIX_LENGTH, STEM, Link

Pairs = list[tuple[str, str]]


class Builder:
    def __init__(self) -> None:
        self.flags: dict[str, set[str]] = defaultdict(set)
        self.links: dict[str, set[Link]] = defaultdict(set)

    def link(self, word: str, mark: str, other: str) -> None:
        if word != other or mark == STEM:
            self.links[word].add((mark, other))

    def text(self) -> str:
        words = sorted(word for word in {*self.flags, *self.links} if len(word) > 1)
        return "".join(
            f"{start}{' '.join(self._encoded_entries(start, group))}\n"
            for start, group in groupby(words, lambda word: word[:LINE_PREFIX_LENGTH])
        )

    def _encoded_entries(self, last: str, words: Iterable[str]) -> Iterator[str]:
        for word in words:
            kept = min(9, common_prefix_length(last, word))
            links = (
                mark + _encode_relative(word, other) for mark, other in sorted(self.links[word])
            )
            yield "".join([str(kept), word[kept:], *sorted(self.flags[word]), *links])
            last = word


def common_prefix_length(word: str, other: str) -> int:
    """How many letters the two begin with alike."""
    return len(commonprefix([word, other]))  # noqa: RUF071 (these are words, not paths)


def _encode_relative(word: str, other: str) -> str:
    if word.endswith(other) and len(word) - len(other) < 10:
        return f"-{len(word) - len(other)}"
    kept = min(common_prefix_length(word, other), len(word) - 1)
    return f"{len(word) - kept}{other[kept:]}" if kept and len(word) - kept < 10 else f"0{other}"


def read_corrections(language: str) -> dict[str, Pairs]:
    """The written lists that correct the rules, by their names."""
    text = (Path(__file__).parent / f"corrections/{language}.txt").read_text("utf-8")
    return {name: parse_pairs(groups) for name, groups in re.findall(r"\[(\w+)\]([^[]*)", text)}


def parse_pairs(text: str) -> Pairs:
    """Pairs each group's first word with the rest. Commas or lines separate the groups."""
    groups = map(str.split, re.split("[,\n]", re.sub("#.*", "", text)))
    return [(words[0], word) for words in groups for word in words[1:] or words]
