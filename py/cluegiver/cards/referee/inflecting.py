"""What Spanish, German and Turkish share. The file lists words, and rules take off endings."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from operator import ne

from cluegiver.cards.referee.entries import DOUBTFUL, READING, SURE, Link
from cluegiver.cards.referee.lexicon import MAX_WORD_LENGTH, Lexicon

Suffixes = Mapping[str, tuple[str, int]]
"""For each group of suffixes, what they replace (- is nothing) and the shortest sure stem."""


# A shorter stem is in too many words by chance, unless a long suffix follows it.
SHORTEST_STEM = 4
LONG_SUFFIX = 3
LONGEST_MINIMAL_PAIR = 5


class Inflecting(Lexicon):
    suffixes: Suffixes
    # These two patterns are looser than `suffixes`, so they only ever make a clue close.
    loose_suffixes: str
    """All that may follow a stem."""
    loose_prefixes: str = ""
    """Those that may stand before one, separated by spaces."""
    shortest_first_part = 6
    """A word this long seldom begins a much longer one by chance."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._stems = cache(self._find_stems)

    @abstractmethod
    def _accented_spellings(self, word: str) -> Iterable[str]:
        """The spellings that a keyboard without the language's letters would turn into this."""

    def spellings(self, word: str) -> dict[str, bool]:
        if len(word) > MAX_WORD_LENGTH or self._is_surely_as_typed(word):
            return {word: True}
        others = (each for each in self._accented_spellings(word) if each != word)
        return {word: True} | {each: not self.knows(word) for each in others if self.knows(each)}

    def _is_surely_as_typed(self, word: str) -> bool:
        """SCHON is not taken for SCHÖN."""
        return self._is_word(word) or word in self.little_words

    def may_share_stem(self, one: str, other: str) -> bool:
        short, long = sorted((one, other), key=len)
        # SCHON and SCHÖN, or CASAS and CASOS, differ in their stems and not by a suffix.
        if len(short) == len(long) <= LONGEST_MINIMAL_PAIR and sum(map(ne, one, other)) == 1:
            return False
        is_much_longer = len(long) - len(short) >= LONG_SUFFIX
        if is_much_longer and len(short) >= self.shortest_first_part and long.startswith(short):
            return True
        # Only one word may lose a prefix, or CONTENER would be close to DETENER.
        for first, second in ((one, other), (other, one)):
            ours = self._stems(first, unprefixed=False)
            theirs = self._stems(second, unprefixed=True)
            for stem in ours.keys() & theirs.keys():
                # CONFESAR and CONFERENCIA share CONF, but neither is much like that stem.
                is_near = min(ours[stem], theirs[stem]) <= max(len(stem) - 2, 2)
                if is_near and (is_much_longer or self._is_distinctive(stem)):
                    return True
        return False

    def _is_distinctive(self, stem: str) -> bool:
        return len(stem) >= SHORTEST_STEM

    def _find_stems(self, word: str, *, unprefixed: bool) -> dict[str, int]:
        """The stems of the word and its parts, each with how many letters of suffix it lost."""
        prefixes = self.loose_prefixes.split()
        parts = self._possible_parts(word) - self.little_words - self.prefixes
        if unprefixed:
            rests = {part.removeprefix(prefix) for part in parts for prefix in prefixes}
            parts |= {rest for rest in rests if len(rest) >= SHORTEST_STEM}
        return {
            self._stem_key(part[:cut]): len(part) - cut
            # The shortest part comes last, so its count stands.
            for part in sorted(parts, key=len, reverse=True)
            for cut in range(SHORTEST_STEM - 1, min(len(part), MAX_WORD_LENGTH) + 1)
            if part[:cut] not in prefixes and self._may_follow(part[:cut], part[cut:])
        }

    def _may_follow(self, stem: str, rest: str) -> bool:  # noqa: ARG002
        return bool(re.fullmatch(self.loose_suffixes, rest))

    def _possible_parts(self, word: str) -> set[str]:
        """The word and all that it might be made from."""
        return set(self.possible_roots(word))

    def _stem_key(self, stem: str) -> str:
        """The same for the spellings that one stem has in different words."""
        return stem

    def _suffix_links(self, word: str) -> Iterator[Link]:
        """The bases of a word that a suffix has made. Short stems often fit by chance."""
        for suffixes, (replaced, shortest) in self.suffixes.items():
            for suffix in filter(word.endswith, suffixes.split()):
                stem = word.removesuffix(suffix)
                made = (
                    each + old.strip("-")
                    for each in self._stems_before_suffix(stem)
                    for old in replaced.split()
                )
                bases = [base for base in made if len(stem) > 2 and self._is_base(base)]
                if len(stem) >= shortest or not self._is_word(word):
                    yield from ranked_links(bases)
                else:
                    yield from ((DOUBTFUL, base) for base in bases)

    def _is_base(self, word: str) -> bool:
        return self._is_word(word) and word not in self.little_words

    def _stems_before_suffix(self, stem: str) -> list[str]:
        """What the stem may have been before it took a suffix."""
        return [stem]


def ranked_links(bases: Iterable[str]) -> Iterator[Link]:
    """The first is taken for the base, and the rest are other readings."""
    return ((READING if index else SURE, base) for index, base in enumerate(bases))


def concatenations(*parts: str) -> frozenset[str]:
    """Every way to take one piece from each part in turn. A hyphen is the empty piece."""
    found = {""}
    for part in parts:
        found = {start + piece.strip("-") for start in found for piece in part.split()}
    return frozenset(found)
