"""Copies the decks, the color clues and the word banks into the site."""

from cluegiver.tools.site.checkout import ROOT
from cluegiver.tools.site.content.pictures import TABLE
from cluegiver.tools.site.files import Files, read_folder


def word_bank_path(language: str) -> str:
    return f"decks/word-bank/{language}.csv"


def deck_files() -> Files:
    files = {f"decks/{path}": content for path, content in read_folder(ROOT / "decks").items()}
    del files[TABLE]  # The pictures are built from it.
    return files
