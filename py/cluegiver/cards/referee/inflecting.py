"""What Spanish, German and Turkish share. The file lists words, and rules take off endings."""

from collections.abc import Iterable, Iterator, Mapping

from cluegiver.cards.referee.entries import DOUBTFUL, READING, SURE, Link
from cluegiver.cards.referee.lexicon import Lexicon

Suffixes = Mapping[str, tuple[str, int]]
"""For each group of suffixes, what they replace (- is nothing) and the shortest sure stem."""


class Inflecting(Lexicon):
    suffixes: Suffixes

    def _is_word(self, word: str) -> bool:
        """Whether a dictionary would list it, as it does not inflected forms."""
        return self._is(word, "NVA")

    def _derived(self, word: str) -> Iterator[Link]:
        """The bases of a word that a suffix has made. Short stems often fit by chance."""
        for suffixes, (replaced, shortest) in self.suffixes.items():
            for suffix in filter(word.endswith, suffixes.split()):
                stem = word.removesuffix(suffix)
                made = (
                    each + old.strip("-")
                    for each in self._unchanged(stem)
                    for old in replaced.split()
                )
                bases = [base for base in made if len(stem) > 2 and self._is_base(base)]
                if len(stem) >= shortest or not self._is_word(word):
                    yield from ranked(bases)
                else:
                    yield from ((DOUBTFUL, base) for base in bases)

    def _is_base(self, word: str) -> bool:
        return self._is_word(word) and word not in self.little

    def _unchanged(self, stem: str) -> list[str]:
        """What the stem may have been before it took a suffix."""
        return [stem]


def ranked(bases: Iterable[str]) -> Iterator[Link]:
    """The first is taken for the base, and the rest are other readings."""
    return ((READING if index else SURE, base) for index, base in enumerate(bases))


def joined(*parts: str) -> frozenset[str]:
    """Every way to take one piece from each part in turn. A hyphen is the empty piece."""
    found = {""}
    for part in parts:
        found = {start + piece.strip("-") for start in found for piece in part.split()}
    return frozenset(found)
