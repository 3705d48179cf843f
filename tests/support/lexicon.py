"""The English lexicon, on CPython and in the shipped Pyodide alike."""

import sys
from functools import cache
from pathlib import Path

from cluegiver.cards.referee import LEXICON_PATH, Lexicon


@cache
def lexicon_text() -> str:
    if sys.platform == "emscripten":  # There are no tools here, but run.mjs mounts the site.
        return Path("/site", LEXICON_PATH).read_text("utf-8")
    from cluegiver.tools.site import lexicon as built

    return built.lexicon_text()


@cache
def lexicon() -> Lexicon:
    return Lexicon(lexicon_text())
