"""What the referee knows of a language: which words come from which, and how hints are put."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable

from cluegiver.cards.referee.entries import (
    ALSO,
    DOUBTFUL,
    NOT,
    READING,
    SHORT,
    SPELT,
    SURE,
    Entries,
    Link,
)
from cluegiver.cards.referee.words import split

MAX_WORD = 70
"""Letters. A longer run of them is no word, and is slow to take apart."""


class Lexicon(ABC):
    language: str
    little: frozenset[str]
    """Nobody can speak a sentence without these."""
    prefixes: frozenset[str] = frozenset()
    """Words that do not relate the words that they begin: UNDERWEAR is no form of UNDERSTAND."""
    sound_hint: str
    """A pattern for "sounds like" and "rhymes with", in words as `spell` gives them."""
    letter_hint: str
    """The same for "starts with". A group holds the letter."""

    def __init__(self, text: str) -> None:
        self._entry = Entries(text).get
        self._known_links: dict[str, list[Link]] = {}
        self._roots: dict[tuple[str, bool], frozenset[str]] = {}

    @staticmethod
    @abstractmethod
    def spell(word: str) -> str:
        """A typed word as the file has it. The other methods take words in this spelling."""

    @abstractmethod
    def _analyse(self, word: str) -> Iterable[Link]:
        """The links that the language's rules find, beyond those in the file."""

    def split(self, text: str) -> list[str]:
        return split(text)

    def roots(self, word: str, *, doubtful: bool = False) -> frozenset[str]:
        """The word and all that it is made from."""
        if (word, doubtful) not in self._roots:
            found: set[str] = set()
            queue = [word]
            while queue:
                if (each := queue.pop()) not in found:
                    found.add(each)
                    queue += _marked(self._links(each), SURE + DOUBTFUL if doubtful else SURE)
            # GROUND is a form of GRIND, but PLAYGROUND is not.
            self._roots[word, doubtful] = frozenset([*found, *self._listed(word, ALSO)])
        return self._roots[word, doubtful]

    def readings(self, word: str) -> set[str]:
        """What the word is a form of in a less likely sense: VINO is wine, but also "came"."""
        return set(_marked(self._links(word), READING))

    def expansions(self, word: str) -> list[str]:
        """What the word or its singular is short for, with no spaces."""
        plural = word.endswith("s") and not self._entry(word)
        return self._listed(word[:-1] if plural else word, SHORT)

    def written(self, word: str) -> str:
        """The word with any accent that `spell` takes off."""
        return next(iter(self._listed(word, SPELT)), word)

    def knows(self, word: str) -> bool:
        """Whether the word is of this language."""
        return any(self._is(root, "NVA") for root in self.roots(word))

    def is_real_word(self, typed: str) -> bool:
        """The same as `knows`, for a word as it was typed."""
        return self.knows(self.spell(typed))

    def is_common(self, word: str) -> bool:
        return self._is(word, "C")

    def _links(self, word: str) -> list[Link]:
        if word not in self._known_links:
            entry = self._entry(word)
            found = self._analyse(word) if len(word) <= MAX_WORD else ()
            unrelated = [word, *self._listed(word, NOT)]
            links = [*(entry.links if entry else ()), *found]
            self._known_links[word] = [link for link in links if link[1] not in unrelated]
        return self._known_links[word]

    def _listed(self, word: str, marks: str) -> list[str]:
        entry = self._entry(word)
        return _marked(entry.links, marks) if entry else []

    def _is(self, word: str, kinds: str) -> bool:
        entry = self._entry(word)
        return entry is not None and any(kind in entry.kinds for kind in kinds)


def _marked(links: list[Link], marks: str) -> list[str]:
    return [word for mark, word in links if mark in marks]


def word_set(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))
