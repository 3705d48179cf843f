"""Reduces simplemma's tables of forms to dictionary words and what rules cannot work out."""

import gc
import re
from pathlib import Path

from cluegiver.cards.referee.entries import NOT, READING, SHORT, STEM, SURE, Entry
from cluegiver.cards.referee.loading import LEXICONS
from cluegiver.tools.site.lexicon.inflected import german, spanish, turkish
from cluegiver.tools.site.lexicon.inflected.draft import Draft, paradigms
from cluegiver.tools.site.lexicon.lists import pairs

REDUCERS = {"es": spanish.reduce, "de": german.reduce, "tr": turkish.reduce}
MARKS = {"derived": SURE, "homographs": READING, "stems": STEM, "unrelated": NOT}


def reduced(language: str) -> dict[str, Entry]:
    spell = LEXICONS[language].spell
    draft = Draft()
    gc.disable()  # It would search a million forms for cycles again and again.
    try:
        REDUCERS[language](paradigms(language, spell), draft)
    finally:
        gc.enable()
    written = Path(__file__).with_name(f"{language}.txt").read_text("utf-8")
    for section, text in re.findall(r"\[(\w+)\]([^[]*)", written):
        for first, other in pairs(text):
            base, word = spell(first), spell(other)
            if section == "abbreviations":
                draft.link(base, SHORT, word.replace("_", ""))
            elif section == "common":
                draft.kinds[word].add("C")
            else:
                draft.link(word, MARKS[section], base)
    return draft.entries()
