"""The lexicons, on CPython and in the shipped Pyodide alike."""

import sys
from functools import cache
from pathlib import Path

from cluegiver.cards.language import ENGLISH
from cluegiver.cards.referee import Lexicon, lexicon_path, load_lexicon


@cache
def lexicon_text(language: str = ENGLISH) -> str:
    if sys.platform == "emscripten":  # There are no tools here, but run.mjs mounts the site.
        return Path("/site", lexicon_path(language)).read_text("utf-8")
    from cluegiver.tools.site import lexicon as built

    return built.lexicon_text(language)


@cache
def lexicon(language: str = ENGLISH) -> Lexicon:
    return load_lexicon(language, lexicon_text(language))
