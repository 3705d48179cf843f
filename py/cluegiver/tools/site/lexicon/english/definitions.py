"""Compares WordNet's definitions of two words that look related."""

import re
from collections import Counter

from cluegiver.tools.site.lexicon.english.wordnet import WordNet

NEIGHBOURS = frozenset(["@", "&", "!", "\\", "+", "#p", "%s", "=", "<", "^"])
TOO_COMMON = 350  # A word in more definitions than this says little about any of them.


def _stem(word: str) -> str:
    """A rough stem, which is only ever compared with others from this function."""
    return re.sub(r"(?<=...)(?:ing|ed|(?<!s)s|(?<=....)es?|ly)$", "", word)


class Definitions:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        tokens = {
            key: re.findall("[a-z]+", " ".join([*synset.names, synset.definition]).lower())
            for key, synset in wordnet.synsets.items()
        }
        self.mentions = Counter(token for each in tokens.values() for token in each)
        stems = {token: _stem(token) for token in self.mentions}
        self._stems = {key: {stems[token] for token in each} for key, each in tokens.items()}
        spread = Counter(stem for each in self._stems.values() for stem in each)
        self._too_common = {stem for stem, count in spread.items() if count > TOO_COMMON}
        self._known: dict[str, tuple[set[str], set[str]]] = {}

    def frequency(self, word: str) -> int:
        """A rough frequency, from WordNet's tagged texts and its own definitions."""
        ordinary = word in self._wordnet.ordinary
        return self._wordnet.use_count(word) + self.mentions[word] // 4 if ordinary else 0

    def is_common(self, word: str) -> bool:
        return self.frequency(word) >= (4 if len(word) < 4 else 2)

    def closeness(self, word: str, base: str) -> int:
        """2 if either is defined by the other, 1 if their definitions overlap, else 0."""
        (own, near), (base_own, _) = self._definition_stems(word), self._definition_stems(base)
        if _stem(base) in near or _stem(word) in base_own - {_stem(base)}:
            return 2
        return int(len((own & base_own) - self._too_common) >= 2)

    def _definition_stems(self, word: str) -> tuple[set[str], set[str]]:
        """The stems in the word's definitions, and those with its neighbours' names added."""
        if word not in self._known:
            senses = self._wordnet.senses.get(word, [])
            own = {stem for sense in senses for stem in self._stems[sense]}
            near = {
                _stem(part)
                for sense in senses
                for pointer in self._wordnet.synsets[sense].pointers
                if pointer.symbol in NEIGHBOURS
                for name in self._wordnet.synsets[pointer.synset].names
                for part in name.split("_")
            }
            self._known[word] = own, own | near
        return self._known[word]
