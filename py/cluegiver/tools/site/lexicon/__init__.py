"""Makes the referee's lexicons: from WordNet (en), simplemma (es, de) and Zemberek (tr)."""

import gc
from importlib.metadata import version

from cluegiver.cards.language import ENGLISH
from cluegiver.cards.referee import LEXICONS
from cluegiver.cards.referee.entries import ABBREVIATION, READING, STEM, SURE, UNRELATED
from cluegiver.tools.paths import TOOLS
from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.files import read_folder
from cluegiver.tools.site.lexicon import english, german, spanish, turkish
from cluegiver.tools.site.lexicon.builder import Builder, read_corrections

LANGUAGE_MODULES = {"en": english, "es": spanish, "de": german, "tr": turkish}
MARKS = {"derived": SURE, "homographs": READING, "stems": STEM, "unrelated": UNRELATED}
# A file holds what the referee's rules cannot work out, so it changes with them too.
INPUTS = (
    "tools/site/lexicon/**/*.py",
    "cards/referee/*.py",
    "cards/irregular_verbs.py",
    "cards/language.py",
    "cards/typed.py",
)


def lexicon_text(language: str) -> str:
    patterns = (*INPUTS, f"tools/site/lexicon/corrections/{language}.txt")
    inputs = [file for each in patterns for file in read_folder(TOOLS.parent, each).values()]
    inputs += (version(package).encode() for package in ("simplemma", turkish.PACKAGE))
    return cached(f"lexicon-{language}", inputs, lambda: _build(language).encode()).decode()


def _build(language: str) -> str:
    builder = Builder()
    gc.disable()  # It would search a million forms for cycles again and again.
    try:
        LANGUAGE_MODULES[language].add_entries(builder)
    finally:
        gc.enable()
    if language != ENGLISH:  # The English module applies its corrections itself.
        _apply_corrections(builder, language)
    return builder.text()


def _apply_corrections(builder: Builder, language: str) -> None:
    for name, listed in read_corrections(language).items():
        for pair in listed:
            first, other = map(LEXICONS[language].normalize, pair)
            if name == "abbreviations":
                builder.link(first, ABBREVIATION, other.replace("_", ""))
            elif name == "common":
                builder.flags[other].add("C")
            else:
                builder.link(other, MARKS[name], first)
