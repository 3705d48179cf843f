"""German: declension, conjugation, separable verbs, suffixes and compounds."""

import re
from collections.abc import Iterator

from cluegiver.cards.referee.entries import DOUBTFUL, READING, STEM, SURE, Link
from cluegiver.cards.referee.inflecting import Inflecting, Suffixes, concatenations, ranked_links
from cluegiver.cards.referee.lexicon import MAX_WORD_LENGTH, word_set
from cluegiver.cards.typed import search_key

DECLINED = "- e em en er es"
PARTICIPLES = concatenations("t et en", "- er est st", DECLINED)
ENDINGS = {
    "N": word_set("e en n s es er ern ns ens se sen ses nen"),
    "A": concatenations("- er st est", DECLINED) | word_set("m n r s"),
    "V": concatenations("- e st est t et n en")
    | concatenations("te ete", "- st n t")
    | concatenations("t et end nd", DECLINED),
}
STRONG = concatenations("- e st est t et") | concatenations("en", DECLINED)
PARTICLES = word_set(
    "ab an auf aus bei dar durch ein entgegen fort gegen her heran heraus herein herum herunter "
    "hervor hin hinaus hinein hinter hinzu los mit nach nieder raus rein rück um unter vor voran "
    "voraus vorbei weg weiter wieder zu zurück zusammen über"
)
INSEPARABLE = word_set("be emp ent er ge miss ver zer")
JOINTS = ("s", "n", "en", "es", "e", "er")
# These are words too, but as the start or end of another they are nearly always something else.
NOT_HEADS = INSEPARABLE | word_set("des dis gen inter kom kon par per prä pro sch spa sub tra")
NOT_TAILS = word_set(
    "ade age ale ant anten ate bar chen den ell ende ent ente enten ern ette gen ger haft heit ien "
    "ier ieren ige ine innen ion ist keit lein ler lich ling los mus ner nis ren rin sal sam "
    "schaft sche sen stag sten ster ten ter tion tum tur ung ver"
)
SUFFIXES: Suffixes = {
    "in": ("- e", 5),
    "chen lein": ("- e en", 4),
    "ung bar": ("en n", 4),
    "lung": ("eln", 3),
    "er": ("en n - e", 5),
    "ler": ("- eln", 5),
    "heit keit igkeit schaft tum": ("- e", 3),
    "lich ig isch los slos haft sam nis": ("- e en", 4),
    "ität ist ismus ieren isieren": ("- e", 5),
    "ation": ("ieren", 4),
    "ei": ("-", 5),
}
LOOSE_SUFFIXES = (
    "(e?n?t?lich|e?n?schaft|e?n?tum|e?n?haft|e?[ns]?los|er?n?weise|heit|keit|ung|ling|chen|lein|bar"
    "|sam|nis|ig|isch|ier|is|ist|ismus|it[äa]t|at|ion|ik|iv|al|ar|är|an|ant|ent|anz|enz|ell|or|ur"
    "|eur|ös|ie|ei|in|er|el|ler|ner|end|o?(log|graf)|st|t|i){0,4}(e[mnrs]?|ens|n|s|a|o|um|us)?"
)
# What a split must score to make a compound. A word with another explanation needs most.
SCORE_FOR_NEW_WORD, SCORE_FOR_LISTED_WORD, SCORE_FOR_EXPLAINED_WORD = 6, 7, 9
UMLAUTS = {"a": "ä", "o": "ö", "u": "ü"}


def verb_stem(verb: str) -> str:
    return re.sub("e?n$", "", verb)


def without_umlaut(stem: str) -> str:
    return re.sub("[äöü](?=[^äöü]*$)", lambda vowel: search_key(vowel[0]), stem)


def _link_mark(word: str, kind: str, base: str) -> str:
    """How a word that a dictionary lists is linked to one that it could be a form of."""
    if not word.startswith(base):  # ZÄHNE has its umlaut by no chance.
        return SURE if kind == "N" else READING
    # REISE is no form of REIS, but FRAGEN is one of FRAGE.
    return DOUBTFUL if kind != "V" and len(base) < 5 and word != f"{base}n" else READING


class German(Inflecting):
    language = "de"
    own_letters = "äöü"
    little_words = word_set(
        "der die das den dem des ein eine einen einem einer eines und oder aber in im ins an am "
        "auf aus bei beim mit nach von vom vor zu zum zur für um über unter als wie so nicht ist "
        "sind war sein hat haben wird werden ich du er sie es wir ihr man sich mein dein was dass"
    )
    prefixes = PARTICLES
    suffixes = SUFFIXES
    loose_suffixes = LOOSE_SUFFIXES
    loose_prefixes = " ".join([*PARTICLES, *INSEPARABLE, "un", "ur"])
    sound_hint = (
        r"reim(t|en|te) (\w+ ){0,3}?(auf|mit)|reimt sich|sich (\w+ ){1,4}?reim(t|en)"
        r"|reim(wort)? (auf|zu|von)|kling(t|en) (\w+ ){0,3}?(wie|ähnlich)|kling(t|en) nach"
        r"|wie (\w+ ){1,2}?(klingt|ausgesprochen|anhört)|hör(t|en) sich (\w+ ){0,4}?wie"
        r"|(aus)?gesprochen wie|spricht (man|sich) (\w+ ){0,2}?wie|homophon"
    )
    letter_hint = (
        r"(?:(?:f[äa]ng|beginn|start|geht)\w* (?:\w+ ){0,2}?mit|anfangsbuchstaben?"
        r"|erste[nr]? buchstaben?)(?: (?:dem|einem|ein|buchstaben|ist|das))* (\w)"
        r"|mit (?:einem )?(\w) (?:anfängt|beginnt|am anfang)"
    )

    def _accented_spellings(self, word: str) -> Iterator[str]:
        yield re.sub("([aou])e", lambda typed: UMLAUTS[typed[1]], word)
        for typed in re.finditer("([aou])e?", word):
            yield word[: typed.start()] + UMLAUTS[typed[1]] + word[typed.end() :]

    def _possible_parts(self, word: str) -> set[str]:
        parts = super()._possible_parts(word) | self.other_readings(word)
        for cut in range(3, min(len(word), MAX_WORD_LENGTH) - 2):
            heads, tail = self._head_words(word[:cut]), word[cut:]
            if heads and (tails := self._tail_words(word, tail)):
                parts.update(self.roots(heads[0]), self.roots(tails[0]))
        # GANG is a stem of GEHEN.
        return parts | {verb for part in parts for verb in self._linked_in_file(part, STEM)}

    def _stem_key(self, stem: str) -> str:
        # TEILNAHME and TEILNEHMEN.
        return re.sub("nahm$", "nehm", re.sub("gab$", "geb", search_key(stem)))

    def _rule_links(self, word: str) -> Iterator[Link]:
        forms = list(self._inflection_bases(word))
        if self._is_word(word):
            yield from ((_link_mark(word, kind, base), base) for kind, base in forms)
            inflected = any(kind != "N" for kind, _base in forms)
            yield from self._derivation_links(word, inflected=inflected)
        elif forms:
            yield from ranked_links(base for _kind, base in forms)
        elif not self._linked_in_file(word, SURE):
            yield from self._derivation_links(word, inflected=False)
        for particle, verb in self._separable_verbs(word):
            # AUFHÖREN and ZUHÖREN are each made from HÖREN, and have little to do with each other.
            yield READING, verb
            yield READING if forms or self._is_word(word) else SURE, particle + verb
        stems = (word.removesuffix(ending) for ending in ("e", "em", "en", "er", "es", "n", "s"))
        unknown = not forms and not self._is_word(word)
        yield from ((READING, stem) for stem in stems if len(stem) > (3 if unknown else 5))

    def _inflection_bases(self, word: str) -> Iterator[tuple[str, str]]:
        """The words that have this form, each with its kind. The longest stem comes first."""
        for cut in range(len(word), max(1, len(word) - 8), -1):
            for kind, base in self._candidate_bases(word[:cut], word[cut:]):
                if base != word and self._has_flag(base, kind):
                    yield kind, base

    def _candidate_bases(self, stem: str, ending: str) -> Iterator[tuple[str, str]]:
        yield from ((kind, stem) for kind in "NA" if ending in ENDINGS[kind])
        if ending in ENDINGS["V"]:
            yield from (("V", f"{stem}en"), ("V", f"{stem}n"))
        if ending in PARTICIPLES and stem.startswith("ge"):
            verbs = [f"{stem[2:]}en", f"{stem[2:]}n", *self._linked_in_file(stem[2:], STEM)]
            yield from (("V", verb) for verb in verbs)
        for base in self._linked_in_file(stem, STEM):
            if not self._has_flag(base, "V"):
                yield from ((kind, base) for kind in "NA" if not ending or ending in ENDINGS[kind])
            elif ending in STRONG or (len(stem) > 5 and ending in ENDINGS["A"]):
                # GESTANDEN is the participle of both GESTEHEN and STEHEN.
                yield from (("V", base), ("V", base.removeprefix("ge")))

    def _bases(self, word: str) -> list[str]:
        """The word if a dictionary lists it, and all that it is a form of."""
        found = [
            word,
            *(b for _kind, b in self._inflection_bases(word)),
            *self._linked_in_file(word, SURE + READING),
        ]
        return [*filter(self._is_word, found)]

    def _separable_verbs(self, word: str) -> Iterator[tuple[str, str]]:
        """The particle and the verb of AUFSTEHEN, AUFGESTANDEN or AUFZUSTEHEN."""
        for particle in sorted(filter(word.startswith, PARTICLES)):
            rest = word.removeprefix(particle)
            for form in dict.fromkeys([rest, rest.removeprefix("zu")]):
                verbs = [base for base in self._bases(form) if self._has_flag(base, "V")]
                yield from ((particle, verb) for verb in verbs if len(form) > 2)

    def _derivation_links(self, word: str, *, inflected: bool) -> Iterator[Link]:
        links = list(self._suffix_links(word))
        prefixed = any(self._separable_verbs(word))
        for cut in range(2, min(len(word) - 3, 9)):
            start, rest = word[:cut], word[cut:]
            if start in PARTICLES and self._has_flag(rest, "NA") and self.is_common(rest):
                links.append((READING, rest))
            elif start == "un" and self._has_flag(rest, "A"):
                links.append((SURE, rest))
            elif start in INSEPARABLE and self._has_flag(rest, "V"):
                links.append((DOUBTFUL, rest))
                prefixed = True
        yield from links
        # BETREIBEN has a prefix, and no BET in it.
        if not prefixed:
            explained = inflected or any(mark == SURE for mark, _base in links)
            yield from self._compound_links(word, explained=explained)

    def _compound_links(self, word: str, *, explained: bool) -> Iterator[Link]:
        """The likeliest split. A word that a dictionary lists needs better parts."""
        listed = self._is_word(word)
        splits = []
        for cut in range(3, len(word) - 2):
            head, tail = word[:cut], word[cut:]
            if (starts := self._head_words(head)) and (ends := self._tail_words(word, tail)):
                yield from ((READING, head + end) for end in ends)
                score = self._part_score(starts[0]) + self._part_score(ends[0])
                splits.append((score + 1 if head in starts else score, starts, ends))
        score, starts, ends = max(splits, default=(0, [], []))
        needed = SCORE_FOR_NEW_WORD
        if listed:
            is_explained = explained or self._has_flag(word, "V")
            needed = SCORE_FOR_EXPLAINED_WORD if is_explained else SCORE_FOR_LISTED_WORD
        if score >= needed:
            yield from (*ranked_links(starts), *ranked_links(ends))
        elif score == needed - 1:
            yield from ((DOUBTFUL, starts[0]), (DOUBTFUL, ends[0]))

    def _head_words(self, head: str) -> list[str]:
        """The words that a compound's first part may stand for: SONNEN, SCHUL and SCHREIB."""
        if head in NOT_HEADS or head in PARTICLES:
            return []
        found = [head, *(head.removesuffix(joint) for joint in JOINTS), f"{head}e", f"{head}en"]
        words = [each for each in dict.fromkeys(found) if self._is_base(each)]
        words = [each for each in words if each not in NOT_HEADS and (each[2:] or head == "eier")]
        return sorted(
            words, key=lambda each: (not self.is_common(each), not self._has_flag(each, "NA"))
        )

    def _tail_words(self, word: str, tail: str) -> list[str]:
        if tail in NOT_TAILS:
            return []
        if self._is_word(word):  # A compound is of its last part's kind: ROMANTISCH is no TISCH.
            is_same_kind = any(
                self._has_flag(word, kind) and self._has_flag(tail, kind) for kind in "NVA"
            )
            return [tail] if is_same_kind else []
        if bases := self._bases(tail):
            return bases
        is_compound = len(tail) > 7 and len(self.roots(tail)) > 2
        return [tail] if is_compound else []

    def _part_score(self, part: str) -> int:
        """How unlikely a word is to be part of another by chance."""
        return min(len(part), 6) // 2 + (2 if self.is_common(part) else 0)

    def _stems_before_suffix(self, stem: str) -> list[str]:
        return [stem, without_umlaut(stem)]
