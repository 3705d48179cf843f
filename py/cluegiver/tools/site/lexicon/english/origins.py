"""Decides, from WordNet's evidence, what each word is made from."""

from collections.abc import Iterator

from cluegiver.cards.referee.entries import DOUBTFUL, SURE, Link
from cluegiver.cards.referee.spelling import possible_american, stems
from cluegiver.tools.site.lexicon.builder import common_prefix_length
from cluegiver.tools.site.lexicon.english.definitions import Definitions
from cluegiver.tools.site.lexicon.english.splits import (
    SUFFIX_DOUBTS,
    Split,
    affix_splits,
    compound_splits,
)
from cluegiver.tools.site.lexicon.english.wordnet import WordNet

PARTICLES = frozenset(["up", "down", "out", "over", "under", "off", "in", "on", "by", "after"])
# The parts of speech that an ending can follow.
PARTS_OF_SPEECH_BEFORE = {
    "ing": "vn",
    "ed": "vn",
    "est": "a",
    "ness": "anr",
    "able": "vn",
    "ment": "va",
}
# An affix is likelier to be real if it turns the first part of speech into the second.
PART_OF_SPEECH_CHANGES = {
    "en": "av", "y": "na", "er": "aa", "est": "aa", "ive": "va", "able": "va", "ly": "ar",
    "or": "vn", "ion": "vn", "ance": "vn", "ity": "an", "ous": "na", "teen": "an", "en-": "av",
    "re-": "vv", "dis-": "vv", "in-": "aa", "im-": "aa",
}  # fmt: skip


class Origins:
    def __init__(self, wordnet: WordNet, definitions: Definitions, more_words: set[str]) -> None:
        self._wordnet = wordnet
        self._definitions = definitions
        self._more_words = more_words

    def links_of(self, word: str) -> list[Link]:
        links = [*self._pointer_links(word), *self._synonym_links(word)]
        doubted = {base for mark, base in links if mark == DOUBTFUL}
        found = (link for split in affix_splits(word) for link in self._affix_links(word, split))
        links += (link for link in found if link[1] not in doubted)
        explained = any(mark == SURE and len(word) - len(base) < 5 for mark, base in links)
        return [*links, *self._compound_links(word, explained)]

    def _pointer_links(self, word: str) -> Iterator[Link]:
        """WordNet's pointers have no direction, so the shorter word is taken for the base."""
        wordnet = self._wordnet
        senses: dict[str, set[str]] = {}
        for sense in wordnet.senses[word]:
            synset = wordnet.synsets[sense]
            for symbol, target, source, place in synset.pointers:
                if symbol in "+\\<" and source and synset.names[source - 1].lower() == word:
                    base = wordnet.synsets[target].names[place - 1].lower()
                    alike = common_prefix_length(word, base) >= (2 if symbol == "+" else 3)
                    if alike and base.isalpha() and (len(base), base) < (len(word), word):
                        senses.setdefault(base, set()).add(sense)
        for base, linked in senses.items():
            # A LETTER is seldom one who lets.
            unused = not any(wordnet.uses[word, sense] for sense in linked)
            is_doer = len(base) < 5 and base in stems(word, "er")
            rare = is_doer and unused and wordnet.use_count(word) > 4
            yield DOUBTFUL if rare else SURE, base

    def _synonym_links(self, word: str) -> Iterator[Link]:
        """Other spellings, and clippings such as EXAM and PHONE."""
        spellings = possible_american(word)
        for sense in self._wordnet.senses[word]:
            for name in self._wordnet.synsets[sense].names:
                is_end = word.startswith(name) or word.endswith(name)
                if name in spellings or (is_end and 2 < len(name) < len(word)):
                    yield SURE, name

    def _affix_links(self, word: str, split: Split) -> Iterator[Link]:
        definitions, wordnet = self._definitions, self._wordnet
        takes = set(PARTS_OF_SPEECH_BEFORE.get(split.affix, "nvar"))
        bases = [base for base in split.bases if base in wordnet.ordinary]
        bases = [base for base in bases if len(base) > 2 or base in ("do", "go")]
        bases = [base for base in bases if base != word and takes & wordnet.parts_of_speech(base)]
        if not bases:
            return
        base = max(bases, key=lambda b: (definitions.closeness(word, b), definitions.is_common(b)))
        # Long words seldom sit inside others by chance, and short ones often do.
        common = definitions.is_common(base)
        change = PART_OF_SPEECH_CHANGES.get(split.affix)
        fits = bool(
            change
            and change[0] in wordnet.parts_of_speech(base)
            and change[1] in wordnet.parts_of_speech(word)
        )
        in_favour = [common and len(base) > 4, len(base) > 6, common and fits]
        needed = split.doubt + (1 if len(base) < 4 else 0) - in_favour.count(True)
        if split.affix in ("ing", "ed") and "v" not in wordnet.parts_of_speech(base):
            needed = max(needed, 1)
        elif split.affix in ("s", "ing", "ed", "ness", "less", "ful", "un-") and common:
            needed = 0
        if definitions.closeness(word, base) >= min(needed, 2):
            yield SURE, base
        elif needed < 2 and common and base in word:
            yield DOUBTFUL, base

    def _compound_links(self, word: str, explained: bool) -> Iterator[Link]:
        best: tuple[int, list[Link]] = (0, [])
        for parts in compound_splits(word):
            head, tail = map(self._dictionary_form, parts)
            if not head or not tail:
                continue
            # A WARSHIP is a ship, and a FRIENDSHIP is not.
            if SUFFIX_DOUBTS.get(parts[1]) == 0 and self._definitions.closeness(word, tail) < 2:
                continue
            weights = [self._compound_weight(word, part) for part in (head, tail)]
            score = sum(weights) - [explained, "".join(parts) != word].count(True)
            if parts[1] in SUFFIX_DOUBTS:
                score -= 2
            familiar = all(
                self._definitions.frequency(p) > 9 or p in self._more_words for p in parts
            )
            if familiar and not explained:
                score += 1
            if score > max(best[0], 2 if min(map(len, parts)) > 3 else 3):
                best = score, [(SURE if score > 3 else DOUBTFUL, part) for part in (head, tail)]
        yield from best[1]

    def _dictionary_form(self, part: str) -> str | None:
        if part in PARTICLES or (len(part) > 2 and self._is_word(part)):
            return part
        forms = (stem for end in ("s", "ed", "ing", "er") for stem in stems(part, end))
        return next((s for s in forms if len(s) > 2 and self._definitions.is_common(s)), None)

    def _is_word(self, part: str) -> bool:
        return part in self._wordnet.ordinary or part in self._more_words

    def _compound_weight(self, word: str, part: str) -> int:
        """How strongly the part suggests a compound. Two parts need 4 between them."""
        if part in PARTICLES:
            return {"in": 0, "on": 1}.get(part, 3)
        common = self._definitions.is_common(part) or part in self._more_words
        closeness = self._definitions.closeness(word, part)
        return (1 if len(part) > 3 else 0) + (1 if common else -1) + closeness
