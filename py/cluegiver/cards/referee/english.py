"""English. The file links the words that WordNet has, and rules guess at the rest."""

import re

from cluegiver.cards.british import american
from cluegiver.cards.referee.entries import HOMOGRAPH, SURE, Link
from cluegiver.cards.referee.lexicon import Lexicon, word_set
from cluegiver.cards.referee.spelling import possible_american, stems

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
INFLECTIONS = ("s", "es", "ed", "ing")
BEGINNINGS = re.findall(r"\w+", "un re non pre mis dis de anti co sub semi mini mega multi inter")


class English(Lexicon):
    language = "en"
    little_words = word_set(
        "a an the of and or but to in on at by for from with as up out off over so no not if be "
        "is am are was were been it its i me my we us you your he him his she her they them this "
        "that do does did has have had"
    )
    prefixes = word_set("under down after fore super micro ultra extra auto")
    sound_hint = (
        r"sound(s|ed|ing)? (\w+ ){0,3}?(like|similar to|same as)|rhym(e|es|ed|ing) (\w+ )?with"
        r"|rhymes? (for|of)|(it|that|this|which|word) rhymes|pronounced like|homophone"
    )
    letter_hint = (
        r"(?:(?:start|begin)\w* with|first letter|initial)(?: (?:the|letter|an?|is))* (\w)\b(?! \w)"
    )

    def knows(self, word: str) -> bool:
        inflected = (
            self._has_flag(stem, ENDINGS[end]) for end in INFLECTIONS for stem in stems(word, end)
        )
        return word in self._entries or any(inflected)

    def spellings(self, word: str) -> dict[str, bool]:
        return {word: True, american(word): True}

    def _rule_links(self, word: str) -> list[Link]:
        if self._has_flag(word, "NVAC") or self._linked_in_file(word, SURE + HOMOGRAPH):
            return []
        return [(SURE, base) for base in self._guess_bases(word)]

    def _guess_bases(self, word: str, depth: int = 2) -> list[str]:
        """The bases of a word that the file lacks, as it does regular inflections."""
        ended = [(stem, end) for end in ENDINGS for stem in stems(word, end)]
        fitting = [
            (stem, end)
            for stem, end in ended
            if self._has_flag(stem, ENDINGS[end]) and (len(stem) > 2 or self._has_flag(stem, "V"))
        ]
        if fitting:
            # The first ending that fits wins: PLANES is PLANE with S.
            bases = [stem for stem, end in fitting if end == fitting[0][1]]
            return [stem for stem in bases if self.is_common(stem)][:1] or bases[:1]
        rests = [word.removeprefix(start) for start in BEGINNINGS if word.startswith(start)]
        others = [*sorted(possible_american(word)), *rests]
        if known := [each for each in others if len(each) > 2 and self._is_word(each)]:
            return known[:1]
        for cut in range(3, min(len(word) - 2, 16)):
            if self.is_common(word[:cut]) and self.is_common(word[cut:]):
                return [word[:cut], word[cut:]]
        for each in [*(stem for stem, _ in ended), *rests] if depth else []:
            if len(each) > 3 and self._guess_bases(each, depth - 1):
                return [each]
        # Nothing is known of EMOJIS, but it is surely a form of EMOJI.
        inflected = [stem for stem, end in ended if end in INFLECTIONS]
        return [stem for stem in inflected if len(stem) > 3] if depth == 2 else []
