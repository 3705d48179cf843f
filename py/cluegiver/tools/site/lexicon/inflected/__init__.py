"""Reduces a language's data to its dictionary words and the forms that no rule can work out."""

import gc
import re
from pathlib import Path

from cluegiver.cards.referee.entries import ABBREVIATION, READING, STEM, SURE, UNRELATED, Entry
from cluegiver.cards.referee.loading import LEXICONS
from cluegiver.tools.site.lexicon.inflected import german, spanish, turkish
from cluegiver.tools.site.lexicon.inflected.builder import EntryBuilder
from cluegiver.tools.site.lexicon.lists import pairs

ENTRY_SOURCES = {"es": spanish.add_entries, "de": german.add_entries, "tr": turkish.add_entries}
MARKS = {"derived": SURE, "homographs": READING, "stems": STEM, "unrelated": UNRELATED}


def inflected_entries(language: str) -> dict[str, Entry]:
    normalize = LEXICONS[language].normalize
    builder = EntryBuilder()
    gc.disable()  # It would search a million forms for cycles again and again.
    try:
        ENTRY_SOURCES[language](builder)
    finally:
        gc.enable()
    written = Path(__file__).with_name(f"{language}.txt").read_text("utf-8")
    for section, text in re.findall(r"\[(\w+)\]([^[]*)", written):
        for first, other in pairs(text):
            base, word = normalize(first), normalize(other)
            if section == "abbreviations":
                builder.link(base, ABBREVIATION, word.replace("_", ""))
            elif section == "common":
                builder.kinds[word].add("C")
            else:
                builder.link(word, MARKS[section], base)
    return builder.entries()
