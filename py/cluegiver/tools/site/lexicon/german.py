"""German: the dictionary words but for plain compounds, and the stems with a changed vowel."""

import re
from collections import Counter

from cluegiver.cards.referee.entries import READING, STEM, SURE
from cluegiver.cards.referee.german import (
    ENDINGS,
    NOT_HEADS,
    NOT_TAILS,
    PARTICIPLES,
    PARTICLES,
    German,
    verb_stem,
)
from cluegiver.tools.site.lexicon.builder import Builder
from cluegiver.tools.site.lexicon.paradigms import read_paradigms, stem_of

# A word is common if it is part of this many others. Short ones often seem to be by chance.
COMMON = {3: 40, 4: 12}
COMMON_IF_LONGER = 4


def add_entries(builder: Builder) -> None:
    paradigms = read_paradigms(German)
    # A capitalised word with no plural is mostly a name, initials or a slip.
    lemmas = [
        (word, _part_of_speech(lemma, word, forms), forms)
        for lemma, forms in paradigms.items()
        if len(forms) > 1 or lemma.islower() or f"{lemma}n" in paradigms
        for word in [German.normalize(lemma)]
    ]
    words = {word for word, _kind, _forms in lemmas}
    verbs = {word for word, kind, _forms in lemmas if kind == "V"}
    splits = {word: _compound_splits(word, words) for word in words}
    uses = Counter(part for each in splits.values() for split in each for part in split)
    common = {word for word, n in uses.items() if n >= COMMON.get(len(word), COMMON_IF_LONGER)}
    for word, kind, forms in lemmas:
        # The referee takes these apart, with all their forms, as it does new ones.
        compound = any(len(min(s, key=len)) > 3 and common.issuperset(s) for s in splits[word])
        separable = kind == "V" and any(
            word[:cut] in PARTICLES and word[cut:] in verbs for cut in range(2, 9)
        )
        if word in common or not (compound or separable):
            builder.flags[word].update(f"{kind}C" if word in common else kind)
            _add_forms(word, kind, forms, words, builder)


def _part_of_speech(lemma: str, word: str, forms: set[str]) -> str:
    if not lemma.islower():
        return "N"
    declined = f"{word}em" in forms or f"{word}es" in forms
    return "V" if word.endswith("n") and len(forms) > 3 and not declined else "A"


def _compound_splits(word: str, words: set[str]) -> list[tuple[str, str]]:
    found = []
    for cut in range(3, len(word) - 2):
        if (tail := word[cut:]) in words and tail not in NOT_TAILS:
            head = word[:cut]
            linked = (head, head.removesuffix("s"), head.removesuffix("n"), head.removesuffix("en"))
            found += [(h, tail) for h in linked if h in words and h not in NOT_HEADS][:1]
    return found


def _add_forms(word: str, kind: str, forms: set[str], words: set[str], builder: Builder) -> None:
    base = verb_stem(word) if kind == "V" else word
    endings = ENDINGS[kind] | {""}
    for form in forms - {word}:
        if form.startswith(base) and form[len(base) :] in endings:
            if form in words:  # The rules would take it for a word that only looks like a form.
                builder.link(form, READING, word)
        elif kind != "V" or form.removeprefix(f"ge{base}") not in PARTICIPLES:
            stem = _strong_stem(form, forms) if kind == "V" else stem_of(form, endings)
            if stem and not base.startswith(stem):
                builder.link(stem, STEM, word)
            else:
                builder.link(form, READING if form in words else SURE, word)


def _strong_stem(form: str, forms: set[str]) -> str:
    """The T of SPRACHT is an ending, and that of TRAT is not."""
    short = re.sub("s?t$", "", form)
    return short if short in forms else re.sub("(?<=...)e(n(e[mnrs]?)?|st|t)?$", "", form)
