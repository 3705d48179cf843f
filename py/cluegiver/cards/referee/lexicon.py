"""A language's words and the links between them. Each language adds its own rules."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache

from cluegiver.cards.language import fold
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
from cluegiver.cards.referee.words import ENGLISH_CONTRACTIONS
from cluegiver.cards.typed import search_key

MAX_WORD_LENGTH = 70
"""In letters. A longer word is matched whole, because splitting it is slow."""


class Lexicon(ABC):
    language: str
    own_letters = ""
    """The letters with accents that make another word. Any other accent is dropped."""
    after_apostrophe = ENGLISH_CONTRACTIONS
    """A pattern for what is no word of its own."""
    little_words: frozenset[str]
    """Articles, prepositions and the like. In a sentence they are never a foul."""
    prefixes: frozenset[str] = frozenset()
    """Words that share one of these are not related: UNDERWEAR and UNDERSTAND."""
    sound_hint: str
    """A pattern for "sounds like" and "rhymes with", in words as `normalize` gives them."""
    letter_hint: str
    """The same for "starts with". A group holds the letter."""

    def __init__(self, text: str) -> None:
        self._entries = Entries(text)
        self._links = cache(self._find_links)
        self.roots = cache(self._find_roots)

    @classmethod
    def normalize(cls, word: str) -> str:
        """Returns a typed word as the file spells it, which is how the other methods take it."""
        word = unicodedata.normalize("NFC", fold(word, cls.language))
        return re.sub(f"[^ -~{cls.own_letters}]+", lambda run: search_key(run[0]), word)

    @abstractmethod
    def _rule_links(self, word: str) -> Iterable[Link]:
        """The links that the language's rules find, beyond those in the file."""

    @abstractmethod
    def spellings(self, word: str) -> dict[str, bool]:
        """The word, and what it may stand for in another country or on a foreign keyboard.

        Each maps to whether it is sure. A respelling is unsure if the word may be right as typed.
        """

    def may_share_stem(self, one: str, other: str) -> bool:  # noqa: ARG002
        """Whether two words that the file does not link may be related all the same."""
        return False

    def possible_roots(self, word: str) -> frozenset[str]:
        """Its `roots`, and the words that it only may be made from."""
        return self.roots(word, SURE + DOUBTFUL)

    def other_readings(self, word: str) -> set[str]:
        """What the word is a form of in a less likely sense: VINO is wine, but also "came"."""
        return set(_linked_words(self._links(word), READING))

    def expansions(self, word: str) -> list[str]:
        """What the word or its singular is short for, with no spaces."""
        plural = word.endswith("s") and word not in self._entries
        return self._linked_in_file(word[:-1] if plural else word, ABBREVIATION)

    def with_accents(self, word: str) -> str:
        """The word with any accent that `normalize` takes off."""
        return next(iter(self._linked_in_file(word, ACCENTED)), word)

    def knows(self, word: str) -> bool:
        """Whether the word is of this language."""
        return any(map(self._is_word, self.roots(word)))

    def is_real_word(self, typed: str) -> bool:
        """The same as `knows`, for a word as it was typed."""
        return self.knows(self.normalize(typed))

    def is_common(self, word: str) -> bool:
        return self._has_flag(word, "C")

    def _is_word(self, word: str) -> bool:
        """Whether it is a dictionary word, and not only an inflected form."""
        return self._has_flag(word, "NVA")

    def _find_roots(self, word: str, marks: str = SURE) -> frozenset[str]:
        """The word and all the words that it is made from."""
        found: set[str] = set()
        queue = [word]
        while queue:
            if (each := queue.pop()) not in found:
                found.add(each)
                queue += _linked_words(self._links(each), marks)
        # GROUND is a form of GRIND, but PLAYGROUND is not.
        return frozenset([*found, *self._linked_in_file(word, HOMOGRAPH)])

    def _find_links(self, word: str) -> list[Link]:
        found = self._rule_links(word) if len(word) <= MAX_WORD_LENGTH else ()
        unrelated = [word, *self._linked_in_file(word, UNRELATED)]
        return [link for link in [*self._entries.links(word), *found] if link[1] not in unrelated]

    def _linked_in_file(self, word: str, marks: str) -> list[str]:
        return _linked_words(self._entries.links(word), marks)

    def _has_flag(self, word: str, flags: str) -> bool:
        return any(flag in flags for flag in self._entries.flags(word))


def _linked_words(links: list[Link], marks: str) -> list[str]:
    return [word for mark, word in links if mark in marks]


def word_set(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))
