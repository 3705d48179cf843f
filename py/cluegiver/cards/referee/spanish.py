"""Spanish: conjugation, gender and number, attached pronouns, suffixes and compounds."""

import re
import unicodedata
from collections.abc import Iterator

from cluegiver.cards.referee.entries import DOUBTFUL, READING, STEM, SURE, Link
from cluegiver.cards.referee.inflecting import Inflecting, Suffixes, concatenations, ranked_links
from cluegiver.cards.referee.lexicon import word_set

PERSONS = "- s mos is n"
FUTURE = "e as a emos eis an ia ias iamos iais ian"
SECOND = concatenations("a e ia iera iese iere", PERSONS) | concatenations("id", "o a os as")
SECOND |= word_set("o i iste io imos isteis ieron iendo")
CONJUGATIONS = {
    "ar": concatenations("a e aba ara ase are", PERSONS)
    | concatenations("ad", "- o a os as")
    | concatenations("ar", f"- {FUTURE}")
    | word_set("o aste asteis aron ando"),
    "er": SECOND | concatenations("er", f"- {FUTURE}") | {"ed"},
    "ir": SECOND | concatenations("ir", f"- {FUTURE}") | {"id", "is"},
}
PRONOUNS = concatenations("- me te se nos os", "- me te nos le les lo la los las") - {""}
PLURALS = (("(?<!s)s", ""), ("(?<=[^aeo])es", ""), ("ces", "z"))
NOUN, VERB = "a o e -", "ar er ir"
SUFFIXES: Suffixes = {
    "mente": ("-", 4),
    "amente": ("o", 3),
    "isimo isima": ("o e -", 3),
    "ito cito ecito": ("o e - a", 4),
    "ita cita ecita": ("a e - o", 4),
    "illo illa azo aza ote on": (NOUN, 5),
    "acion ador adora amiento able ante adero adura anza ancia ativo atorio": ("ar", 4),
    "icion idor idora edor edora imiento ible iente ente encia": ("er ir", 4),
    "ero era eria ista ismo oso ario": (f"{NOUN} ar", 4),
    "idad edad dad eza ura ez": ("o e -", 4),
    "al ico ano eño ense aje izar ear ificar": (f"{NOUN} ia", 5),
    "bilidad": ("ble", 3),
    "ncia": ("nte", 4),
    "cion": ("to tar tor", 5),
}
PREFIXES = {"des anti super contra sobre auto micro mini semi multi": 5, "in im re pre sub": 7}
LOOSE_SUFFIXES = (
    "((?:[aei]|[aei]?c)?(ion|d|t|nt|nc|nz|bl|bil|mient|ment|dor|tor|dur|dad|tiv|tud|tur)|s?(ion|iv|or)"
    "|[aeiu](l|r|n|z|j|ñ|ll)|i[cgs]|is[mt]|ific|isim|e?c?it|ec|es|os|ot|on|ud|ism|ari|ori|o?(log|graf)|e|i|u){0,4}"
    "(a?mente|[aeo]s?|[aei]r(se)?|is)?"
)
# The letters that alternate in one stem: CUENTO and CONTAR, DEFENDER and DEFENSA.
STEM_CHANGES = (
    ("ue", "o"),
    ("ie", "e"),
    ("(qu|z)$", "c"),
    ("(gu|j)$", "g"),
    ("(?<=n)s$", "d"),
    ("(?<=scri)p$", "b"),
    ("(?<=fu)s$", "nd"),
    ("(?<=cur)s$", "r"),
)


def singulars(word: str) -> list[str]:
    found = [re.sub(f"{plural}$", singular, word) for plural, singular in PLURALS]
    return [each for each in found if each != word and len(each) > 1]


def masculines(word: str) -> list[str]:
    found = [re.sub("(?<=..(?:or|es|on|an|in|ol|uz))a$", "", word), re.sub("a$", "o", word)]
    return [each for each in found if each != word and len(each) > 2]


class Spanish(Inflecting):
    language = "es"
    # Accents come and go with a word's endings, and people leave them out.
    own_letters = "ñ"
    little_words = word_set(
        "el la los las lo un una uno unos unas de del a al en con por para sin sobre entre y e o "
        "u ni que pero si no se me te nos le les mi mis tu tus su sus yo ella es son ser era esta "
        "este esto estan ese esa eso hay ha han he como muy mas"
    )
    suffixes = SUFFIXES
    loose_suffixes = LOOSE_SUFFIXES
    loose_prefixes = (
        "a ar ante anti auto co com con contra de des dis em en entre ex extra i im in inter ir "
        "pre re sobre sub super tele trans tras"
    )
    sound_hint = (
        r"rim(a|an|ar|aba|aria|e|ando) (\w+ )?con|(que|palabra) rima|homofon[oa]s?"
        r"|(suena|suenan|sonar|suene|se pronuncia) (\w+ ){0,2}?(como|igual|parecido|similar)"
        r"|suena a(?= (?!veces|menudo|diario|medianoche|mediodia)\w+$)"
    )
    letter_hint = (
        r"(?:(?:empie[zc]|empez|comien[zc]|comenz|inici)\w* (?:por|con)|primera letra|inicial)"
        r"(?: (?:la|una|letra|es))* (?:([^\Waeouy])|(\w)$|([bcdgpt])e$|e([flmnrs])e$)"
    )

    @classmethod
    def normalize(cls, word: str) -> str:
        is_tea = unicodedata.normalize("NFC", word.casefold()) == "té"  # Not the pronoun TE.
        return "té" if is_tea else super().normalize(word)

    def _accented_spellings(self, word: str) -> Iterator[str]:
        for typed in re.finditer("n[hy]?(?=[aeiou])", word):
            yield f"{word[: typed.start()]}ñ{word[typed.end() :]}"

    def _stem_key(self, stem: str) -> str:
        for changed, usual in STEM_CHANGES:
            stem = re.sub(changed, usual, stem)
        return stem

    def _rule_links(self, word: str) -> Iterator[Link]:
        verbs = self._infinitives(word)
        if self._is_word(word):
            yield from self._dictionary_word_links(word, verbs)
            return
        numbers = singulars(word)
        genders = [each for form in (word, *numbers) for each in masculines(form)]
        nouns = [each for each in (*numbers, *genders) if self._has_flag(each, "NA")]
        if nouns:
            # CASAS is a form of CASA and perhaps of CASAR, but not of CASO.
            others = (each for each in nouns if each in numbers or self._has_feminine(each))
            yield from ranked_links([nouns[0], *others, *verbs])
        elif verbs := verbs + self._verbs_before_pronouns(word):
            yield from ((SURE, verb) for verb in verbs)
        elif not self._linked_in_file(word, SURE):
            yield from self._derivation_links(word)
            yield from ((SURE, each) for each in numbers[:1] if len(each) > 3)
        if not nouns:
            yield from ((READING, each) for each in (*numbers, *genders) if len(each) > 3)

    def _dictionary_word_links(self, word: str, verbs: list[str]) -> Iterator[Link]:
        """Of a word that a dictionary lists. TRABAJO is from TRABAJAR, but CASA not from CASAR."""
        for verb in verbs:
            sure = len(word) > 5 and re.fullmatch(f"{verb[:-2]}([oae]|[ai]d[oa])", word)
            yield SURE if sure else READING, verb
        yield from ((READING, each) for each in singulars(word) if len(each) > 2)
        for each in filter(self._is_word, masculines(word)):
            yield READING if self._has_feminine(each) else DOUBTFUL, each
        if word.endswith("rse"):
            yield SURE, word[:-2]
        yield from self._derivation_links(word)

    def _has_feminine(self, word: str) -> bool:
        """HUMANA is the feminine of HUMANO, but PUERTA is not that of PUERTO."""
        return self._has_flag(word, "A") or bool(
            re.search("[^o]$|...(ic|an|iv|os|im)o$|.{7}", word)
        )

    def _infinitives(self, word: str) -> list[str]:
        """The verbs that have this form."""
        found: list[str] = []
        for cut in range(len(word) - 1, 1, -1):
            stem, ending = word[:cut], word[cut:]
            if fitting := [each for each, endings in CONJUGATIONS.items() if ending in endings]:
                found += (stem + each for each in fitting if self._has_flag(stem + each, "V"))
                found += (verb for verb in self._linked_in_file(stem, STEM) if verb[-2:] in fitting)
        return [verb for verb in found if verb != word]

    def _verbs_before_pronouns(self, word: str) -> list[str]:
        """DÁMELO is DA with ME and LO."""
        found = []
        for form in (word[:cut] for cut in range(2, len(word)) if word[cut:] in PRONOUNS):
            if self._has_flag(form, "V"):
                found.append(form)
            elif re.search("(ndo|[aei][nd]?|mos|z|[oa]n|al)$", form):
                listed = self._linked_in_file(form, SURE + READING)
                found += self._infinitives(form)
                found += (each for each in listed if self._has_flag(each, "V"))
        return found

    def _derivation_links(self, word: str) -> Iterator[Link]:
        yield from self._suffix_links(word)
        for prefixes, shortest in PREFIXES.items():
            for rest in (word.removeprefix(prefix) for prefix in prefixes.split()):
                if rest != word and len(rest) > 3 and self._is_base(rest):
                    yield SURE if len(rest) >= shortest else DOUBTFUL, rest
        # A SACACORCHOS pulls corks.
        for cut in range(4, len(word) - 4):
            head, tail = word[:cut], word[cut:]
            if (
                head[-1] in "ae"
                and (verbs := self._infinitives(head))
                and not self._infinitives(word)
            ):
                nouns = [each for each in singulars(tail) if self._has_flag(each, "N")]
                if nouns and not any(map(self._is_word, singulars(word))):
                    yield from ((SURE, verbs[0]), (SURE, nouns[0]))

    def _stems_before_suffix(self, stem: str) -> list[str]:
        return [stem, re.sub("qu$", "c", re.sub("gu$", "g", re.sub("c$", "z", stem)))]
