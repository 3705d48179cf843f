"""Which suffixes may follow a Turkish stem, in which order, and how each is then spelt."""

import re
from functools import cache

VOWELS = "aeıioöuü"
FRONT = "eiöü"
HIGH_VOWEL_AFTER = dict(zip("aıeiouöü", "ııiiuuüü", strict=True))
# For each point in a word, the suffixes that may come there and the point that they lead to.
# A hyphen is no suffix. Capitals change with the sounds before them, and a letter in brackets
# separates two vowels or two consonants.
CHAINS = {
    "noun": {
        "plural": "- lAr",
        "noun": "lI sIz lIk lIğ CI CIk CIğ CA sAl (I)ncI",
        "verb": "lA lAn lAş",
    },
    "plural": {"possessive": "- (I)m (I)n (I)mIz (I)nIz", "third": "(s)I"},
    "possessive": {"end": "(y)I", "place": "DA (n)In", "copula": "- (y)A DAn (y)lA"},
    "third": {"end": "nI ncA", "place": "ndA nIn", "copula": "- nA ndAn (y)lA"},
    "place": {"third": "ki", "plural": "kiler", "copula": "-"},
    "copula": {
        "end": "- (y)ken CAsInA",
        "copula": "(y)Im sIn (y)Iz sInIz lAr DIr (y)mIş",
        "person": "(y)DI (y)sA",
    },
    "person": {"end": "- m n k nIz", "person": "lAr (y)DI (y)sA (y)mIş"},
    "verb": {
        "verb": "Il (I)n (I)ş DIr Ir t (y)Abil (y)Iver",
        "negative": "mA (y)AmA",
        "tense": "-",
    },
    "negative": {"noun": "z", "end": "m yIz", "tense": "-", "verb": "yAbil"},
    "tense": {
        "person": "DI sA",
        "copula": "(I)yor mAlI",
        "noun": "mIş (y)AcAk (y)AcAğ (y)An DIk DIğ mA mAk (y)Iş (y)IcI (A)r (I)r",
        "end": "- (y)ArAk (y)Ip (y)IncA (y)IncAyA (y)AlI (y)AlIm (y)AyIm sIn sInlAr (y)In "
        "(y)InIz (y)A mAksIzIn",
    },
}


def can_follow(stem: str, rest: str, start: str, *, fronted: bool = False) -> bool:
    """Whether `rest` is all suffixes. A fronted loan word takes front vowels: SAATLER."""
    vowel = _last_vowel(stem, "e")
    if fronted:
        vowel = vowel.translate(str.maketrans("aıou", "eiöü"))
    word = stem + rest
    queue = [(start, len(stem), vowel)]
    seen = set(queue)
    while queue:
        point, at, vowel = queue.pop()
        if point == "end":
            if at == len(word):
                return True
            continue
        for suffix, after in _suffixes(point, vowel, _letter_class(word[at - 1])):
            if word.startswith(suffix, at):
                step = after, at + len(suffix), _last_vowel(suffix, vowel)
                if step not in seen:
                    seen.add(step)
                    queue.append(step)
    return False


def _last_vowel(text: str, otherwise: str) -> str:
    return next((letter for letter in reversed(text) if letter in VOWELS), otherwise)


def _letter_class(letter: str) -> str:
    """What a suffix sees in the letter: "a" for a vowel, "t" if it is voiceless, else "l"."""
    return "a" if letter in VOWELS else "t" if letter in "çfhkpsşt" else "l"


@cache
def _suffixes(point: str, vowel: str, letter_class: str) -> list[tuple[str, str]]:
    return [
        (_spell_suffix(suffix.strip("-"), vowel, letter_class), after)
        for after, suffixes in CHAINS[point].items()
        for suffix in suffixes.split()
    ]


def _spell_suffix(suffix: str, vowel: str, letter_class: str) -> str:
    if buffer := re.match(r"\((.)\)", suffix):
        needed = (buffer[1] in "AI") != (letter_class == "a")
        suffix = buffer[1] + suffix[3:] if needed else suffix[3:]
    spelled = ""
    for letter in suffix:
        changing = {
            "A": "e" if vowel in FRONT else "a",
            "I": HIGH_VOWEL_AFTER[vowel],
            "D": "t" if letter_class == "t" else "d",
            "C": "ç" if letter_class == "t" else "c",
        }
        spelled += changing.get(letter, letter)
        vowel, letter_class = _last_vowel(spelled, vowel), _letter_class(spelled[-1])
    return spelled
