"""A language's words and the links between them. Each language adds its own rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from cluegiver.cards.referee.entries import (
    ABBREVIATION,
    ACCENTED,
    DOUBTFUL,
    HOMOGRAPH,
    READING,
    SURE,
    UNRELATED,
    Entries,
    Link,
)
from cluegiver.cards.referee.words import split

MAX_WORD_LENGTH = 70
"""In letters. A longer word is matched whole, because splitting it is slow."""


class Respelling(NamedTuple):
    word: str
    is_sure: bool
    """False if the word may also be right as it was typed."""


class Lexicon(ABC):
    language: str
    little_words: frozenset[str]
    """Articles, prepositions and the like. In a sentence they are never a foul."""
    prefixes: frozenset[str] = frozenset()
    """Words that share one of these are not related: UNDERWEAR and UNDERSTAND."""
    sound_hint: str
    """A pattern for "sounds like" and "rhymes with", in words as `normalize` gives them."""
    letter_hint: str
    """The same for "starts with". A group holds the letter."""

    def __init__(self, text: str) -> None:
        self._entry = Entries(text).get
        self._known_links: dict[str, list[Link]] = {}
        self._roots: dict[tuple[str, bool], frozenset[str]] = {}

    @staticmethod
    @abstractmethod
    def normalize(word: str) -> str:
        """Returns a typed word as the file spells it, which is how the other methods take it."""

    @abstractmethod
    def _rule_links(self, word: str) -> Iterable[Link]:
        """The links that the language's rules find, beyond those in the file."""

    @abstractmethod
    def respellings(self, word: str) -> list[Respelling]:
        """What the word may stand for, in another country's spelling or on a foreign keyboard."""

    def may_share_stem(self, one: str, other: str) -> bool:  # noqa: ARG002
        """Whether two words that the file does not link may be related all the same."""
        return False

    def split(self, text: str) -> list[str]:
        return split(text)

    def roots(self, word: str, *, doubtful: bool = False) -> frozenset[str]:
        """The word and all the words that it is made from."""
        if (word, doubtful) not in self._roots:
            found: set[str] = set()
            queue = [word]
            while queue:
                if (each := queue.pop()) not in found:
                    found.add(each)
                    queue += _marked(self._links(each), SURE + DOUBTFUL if doubtful else SURE)
            # GROUND is a form of GRIND, but PLAYGROUND is not.
            self._roots[word, doubtful] = frozenset([*found, *self._listed(word, HOMOGRAPH)])
        return self._roots[word, doubtful]

    def readings(self, word: str) -> set[str]:
        """What the word is a form of in a less likely sense: VINO is wine, but also "came"."""
        return set(_marked(self._links(word), READING))

    def expansions(self, word: str) -> list[str]:
        """What the word or its singular is short for, with no spaces."""
        plural = word.endswith("s") and not self._entry(word)
        return self._listed(word[:-1] if plural else word, ABBREVIATION)

    def with_accents(self, word: str) -> str:
        """The word with any accent that `normalize` takes off."""
        return next(iter(self._listed(word, ACCENTED)), word)

    def knows(self, word: str) -> bool:
        """Whether the word is of this language."""
        return any(self._has_flag(root, "NVA") for root in self.roots(word))

    def is_real_word(self, typed: str) -> bool:
        """The same as `knows`, for a word as it was typed."""
        return self.knows(self.normalize(typed))

    def is_common(self, word: str) -> bool:
        return self._has_flag(word, "C")

    def _links(self, word: str) -> list[Link]:
        if word not in self._known_links:
            entry = self._entry(word)
            found = self._rule_links(word) if len(word) <= MAX_WORD_LENGTH else ()
            unrelated = [word, *self._listed(word, UNRELATED)]
            links = [*(entry.links if entry else ()), *found]
            self._known_links[word] = [link for link in links if link[1] not in unrelated]
        return self._known_links[word]

    def _listed(self, word: str, marks: str) -> list[str]:
        entry = self._entry(word)
        return _marked(entry.links, marks) if entry else []

    def _has_flag(self, word: str, kinds: str) -> bool:
        entry = self._entry(word)
        return entry is not None and any(kind in entry.kinds for kind in kinds)


def _marked(links: list[Link], marks: str) -> list[str]:
    return [word for mark, word in links if mark in marks]


def word_set(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))
