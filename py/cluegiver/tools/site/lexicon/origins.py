"""Decides, from WordNet's evidence, what each word is made from."""

from collections.abc import Iterator

from cluegiver.cards.referee.entries import DOUBTFUL, SURE, Link
from cluegiver.cards.referee.spelling import american, stems
from cluegiver.tools.site.lexicon.meanings import Meanings
from cluegiver.tools.site.lexicon.packing import shared
from cluegiver.tools.site.lexicon.splits import SUFFIX_DOUBTS, Split, affixed, halves
from cluegiver.tools.site.lexicon.wordnet import WordNet

PARTICLES = frozenset(["up", "down", "out", "over", "under", "off", "in", "on", "by", "after"])
# The parts of speech that an ending can follow.
TAKES = {"ing": "vn", "ed": "vn", "est": "a", "ness": "anr", "able": "vn", "ment": "va"}
# An ending is likelier to be real if it turns the first part of speech into the second.
TURNS = {
    "en": "av", "y": "na", "er": "aa", "est": "aa", "ive": "va", "able": "va", "ly": "ar",
    "or": "vn", "ion": "vn", "ance": "vn", "ity": "an", "ous": "na", "teen": "an", "en-": "av",
    "re-": "vv", "dis-": "vv", "in-": "aa", "im-": "aa",
}  # fmt: skip


class Origins:
    def __init__(self, wordnet: WordNet, meanings: Meanings, more_words: set[str]) -> None:
        self._wordnet = wordnet
        self._meanings = meanings
        self._more_words = more_words

    def of(self, word: str) -> list[Link]:
        links = [*self._pointed(word), *self._synonyms(word)]
        doubted = {base for mark, base in links if mark == DOUBTFUL}
        found = (link for split in affixed(word) for link in self._affixed(word, split))
        links += (link for link in found if link[1] not in doubted)
        explained = any(mark == SURE and len(word) - len(base) < 5 for mark, base in links)
        return [*links, *self._compounded(word, explained)]

    def _pointed(self, word: str) -> Iterator[Link]:
        """WordNet's pointers have no direction, so the shorter word is taken for the base."""
        wordnet = self._wordnet
        senses: dict[str, set[str]] = {}
        for sense in wordnet.senses[word]:
            synset = wordnet.synsets[sense]
            for symbol, target, source, place in synset.pointers:
                if symbol in "+\\<" and source and synset.names[source - 1].lower() == word:
                    base = wordnet.synsets[target].names[place - 1].lower()
                    alike = shared(word, base) >= (2 if symbol == "+" else 3)
                    if alike and base.isalpha() and (len(base), base) < (len(word), word):
                        senses.setdefault(base, set()).add(sense)
        for base, linked in senses.items():
            # A LETTER is seldom one who lets.
            unused = not any(wordnet.uses[word, sense] for sense in linked)
            rare = (
                unused and wordnet.count(word) > 4 and len(base) < 5 and base in stems(word, "er")
            )
            yield DOUBTFUL if rare else SURE, base

    def _synonyms(self, word: str) -> Iterator[Link]:
        """Other spellings, and clippings such as EXAM and PHONE."""
        spellings = american(word)
        for sense in self._wordnet.senses[word]:
            for name in self._wordnet.synsets[sense].names:
                clipped = 2 < len(name) < len(word) and name in (
                    word[: len(name)],
                    word[-len(name) :],
                )
                if name in spellings or clipped:
                    yield SURE, name

    def _affixed(self, word: str, split: Split) -> Iterator[Link]:
        meanings, wordnet = self._meanings, self._wordnet
        takes = set(TAKES.get(split.affix, "nvar"))
        bases = [base for base in split.bases if base in wordnet.ordinary]
        bases = [base for base in bases if len(base) > 2 or base in ("do", "go")]
        bases = [base for base in bases if base != word and takes & wordnet.kinds(base)]
        if not bases:
            return
        base = max(bases, key=lambda b: (meanings.closeness(word, b), meanings.is_common(b)))
        # Long words seldom sit inside others by chance, and short ones often do.
        common = meanings.is_common(base)
        needed = split.doubt + (len(base) < 4) - (len(base) > 4 and common) - (len(base) > 6)
        if common and (turn := TURNS.get(split.affix)):
            needed -= turn[0] in wordnet.kinds(base) and turn[1] in wordnet.kinds(word)
        if split.affix in ("ing", "ed") and "v" not in wordnet.kinds(base):
            needed = max(needed, 1)
        elif split.affix in ("s", "ing", "ed", "ness", "less", "ful", "un-") and common:
            needed = 0
        if meanings.closeness(word, base) >= min(needed, 2):
            yield SURE, base
        elif needed < 2 and common and base in word:
            yield DOUBTFUL, base

    def _compounded(self, word: str, explained: bool) -> Iterator[Link]:
        best: tuple[int, list[Link]] = (0, [])
        for parts in halves(word):
            head, tail = map(self._dictionary_form, parts)
            if not head or not tail:
                continue
            # A WARSHIP is a ship, and a FRIENDSHIP is not.
            if SUFFIX_DOUBTS.get(parts[1]) == 0 and self._meanings.closeness(word, tail) < 2:
                continue
            weights = [self._weight(word, part) for part in (head, tail)]
            score = sum(weights) - 2 * (parts[1] in SUFFIX_DOUBTS) - explained
            score -= "".join(parts) != word
            familiar = all(self._meanings.use(p) > 9 or p in self._more_words for p in parts)
            score += familiar and not explained
            if score > max(best[0], 2 if min(map(len, parts)) > 3 else 3):
                best = score, [(SURE if score > 3 else DOUBTFUL, part) for part in (head, tail)]
        yield from best[1]

    def _dictionary_form(self, part: str) -> str | None:
        if part in PARTICLES or (len(part) > 2 and self._is_word(part)):
            return part
        forms = (stem for end in ("s", "ed", "ing", "er") for stem in stems(part, end))
        return next((s for s in forms if len(s) > 2 and self._meanings.is_common(s)), None)

    def _is_word(self, part: str) -> bool:
        return part in self._wordnet.ordinary or part in self._more_words

    def _weight(self, word: str, part: str) -> int:
        """How much a part speaks for the compound. Two parts need 4 between them."""
        if part in PARTICLES:
            return {"in": 0, "on": 1}.get(part, 3)
        common = self._meanings.is_common(part) or part in self._more_words
        closeness = self._meanings.closeness(word, part)
        return (len(part) > 3) + (1 if common else -1) + closeness
