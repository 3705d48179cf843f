"""Makes the referee's lexicons: from WordNet (en), simplemma (es, de) and Zemberek (tr)."""

from importlib.metadata import version
from pathlib import Path

from cluegiver.cards import referee
from cluegiver.cards.irregular_verbs import HOMOGRAPHS, IRREGULAR
from cluegiver.cards.language import ENGLISH
from cluegiver.cards.referee import spelling
from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.files import read_folder
from cluegiver.tools.site.lexicon.entries import entries
from cluegiver.tools.site.lexicon.inflected import inflected_entries, turkish
from cluegiver.tools.site.lexicon.packing import pack
from cluegiver.tools.site.lexicon.wordnet import WordNet


def lexicon_text(language: str) -> str:
    here, rules = Path(__file__).parent, Path(referee.__file__).parent
    inputs = [*read_folder(here, "*").values(), (rules / "entries.py").read_bytes()]
    if language == ENGLISH:
        inputs += [Path(spelling.__file__).read_bytes(), IRREGULAR.encode(), HOMOGRAPHS.encode()]
    else:
        # The file holds what the referee's rules cannot work out, so it changes with them.
        inputs += [
            *read_folder(here / "inflected", "*").values(),
            *read_folder(rules, "*").values(),
        ]
        inputs += [version(package).encode() for package in ("simplemma", turkish.PACKAGE)]

    def make() -> bytes:
        return pack(
            entries(WordNet()) if language == ENGLISH else inflected_entries(language)
        ).encode()

    return cached(f"lexicon-{language}", inputs, make).decode()
