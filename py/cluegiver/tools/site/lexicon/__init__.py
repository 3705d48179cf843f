"""Reduces WordNet to the referee's lexicon."""

from pathlib import Path

from cluegiver.cards.language import ENGLISH
from cluegiver.cards.referee import spelling
from cluegiver.tools.site.files import digest, read_folder
from cluegiver.tools.site.lexicon.entries import entries
from cluegiver.tools.site.lexicon.packing import pack
from cluegiver.tools.site.lexicon.wordnet import WordNet
from cluegiver.tools.site.node import cached


def lexicon_text(language: str) -> str:
    if language != ENGLISH:
        return ""
    recipe = [*read_folder(Path(__file__).parent, "*").values()]
    source = digest(*recipe, Path(spelling.__file__).read_bytes()).encode()
    return cached("lexicon", source, lambda: pack(entries(WordNet())).encode()).decode()
