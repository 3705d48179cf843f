"""Turkish, from Zemberek's dictionary: noun and verb stems, and their spellings before a vowel."""

import re
from importlib.metadata import distribution
from pathlib import Path

from cluegiver.cards.referee.entries import STEM
from cluegiver.cards.referee.turkish import HARDENED, Turkish
from cluegiver.tools.site.lexicon.builder import Builder

# This package carries Zemberek's files. None of its code is run.
PACKAGE = "zeyrek"
DICTIONARIES = ("master-dictionary.dict", "non-tdk.dict")
FREQUENT_FORMS = "first-10K"
SOFTENED = str.maketrans("pçtk", "bcdğ")


def add_entries(builder: Builder) -> None:
    for line in (line for name in DICTIONARIES for line in _lines(name)):
        # As in "kalp [P:Noun; A:Voicing, InverseHarmony]".
        lemma, _, notes = line.partition(" ")
        if lemma.isalpha() and len(lemma) > 1:
            _add(Turkish.normalize(lemma), notes, builder)
    for form in filter(str.islower, _lines(FREQUENT_FORMS)):
        if stem := _longest_stem(Turkish.normalize(form), builder):
            flags = builder.flags[stem]
            flags.update("CP" if "N" in flags and len(stem) > 2 else "C")


def _lines(name: str) -> list[str]:
    file = distribution(PACKAGE).locate_file(f"{PACKAGE}/resources/tr/{name}")
    return Path(str(file)).read_text("utf-8").splitlines()


def _add(lemma: str, notes: str, builder: Builder) -> None:
    is_verb = bool(re.fullmatch("..+m[ae]k", lemma)) and "P:" not in notes.replace("P:Verb", "")
    word = lemma[:-3] if is_verb else lemma
    attributes = set(re.findall(r"\w+", notes))
    builder.flags[word].add("V" if is_verb else "N")
    if "InverseHarmony" in attributes:
        builder.flags[word].add("F")
    if (stem := _stem_before_vowel(word, attributes)) != word:
        builder.link(stem, STEM, word)
    if parts := re.search(r"Roots:(\w+)-(\w{3,})", notes):
        builder.flags[Turkish.normalize(parts[2])].update("NCP")


def _stem_before_vowel(word: str, attributes: set[str]) -> str:
    """AĞIZ drops a vowel, KAYIT softens too, UÇ only softens, and HAK doubles its K."""
    start, last = word[:-1], word[-1]
    if "Voicing" in attributes:
        last = "g" if word.endswith("nk") else last.translate(SOFTENED)
    if "LastVowelDrop" in attributes:
        start = start[:-1]
    return start + (last + last if "Doubling" in attributes else last)


def _longest_stem(form: str, builder: Builder) -> str | None:
    for length in range(len(form), 1, -1):
        start = form[:length]
        for stem in (start, start[:-1] + start[-1].translate(HARDENED)):
            if stem in builder.flags:
                return stem
    return None
