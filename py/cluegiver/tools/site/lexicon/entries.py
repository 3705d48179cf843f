"""Joins what WordNet shows and the written lists into the lexicon's entries."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from cluegiver.cards.irregular_verbs import HOMOGRAPHS, IRREGULAR
from cluegiver.cards.referee.entries import ABBREVIATION, DOUBTFUL, HOMOGRAPH, SURE, Entry, Link
from cluegiver.tools.site.lexicon.definitions import Definitions
from cluegiver.tools.site.lexicon.lists import pairs
from cluegiver.tools.site.lexicon.origins import Origins
from cluegiver.tools.site.lexicon.wordnet import WordNet


def entries(wordnet: WordNet) -> dict[str, Entry]:
    definitions = Definitions(wordnet)
    grammar = {word for word, _ in _listed("grammar")}
    origins = Origins(wordnet, definitions, grammar | {form for _, form in _listed("irregular")})
    # Most names are of people and genera that nobody will say.
    words = {
        word
        for word in wordnet.senses
        if word in wordnet.ordinary or definitions.mentions[word] > 2 or wordnet.count(word)
    }
    links: dict[str, set[Link]] = defaultdict(set, {word: set() for word in grammar})
    for word in words - grammar:
        links[word].update(origins.of(word))
    for base, word in _listed("unrelated"):
        links[word] -= {(SURE, base), (DOUBTFUL, base)}
    for mark, name in ((SURE, "irregular"), (SURE, "derived"), (HOMOGRAPH, "homographs")):
        for base, word in _listed(name):
            links[word].add((mark, base))
    for form, word in list(_inherited_forms(links)):
        links[form].add((SURE, word))
    for short, full in [*_listed("abbreviations"), *_abbreviations(wordnet)]:
        links[short].add((ABBREVIATION, full.replace("_", "")))
    result = {}
    for word, found in links.items():
        kinds = {"A" if kind == "r" else kind.upper() for kind in wordnet.kinds(word)}
        if definitions.is_common(word) or word in grammar:
            kinds.add("C")
        result[word] = Entry("".join(sorted(kinds)), _without_repeats(found))
    return result


def _inherited_forms(links: dict[str, set[Link]]) -> Iterator[tuple[str, str]]:
    """A word inflects as its last part does: OVERSLEPT is a form of OVERSLEEP."""
    forms = defaultdict(list)
    for base, form in [*_listed("irregular"), *_listed("homographs")]:
        if base != "be":
            forms[base].append(form)
    for word, found in links.items():
        for mark, base in found:
            if mark == SURE and word.endswith(base):
                made = (word.removesuffix(base) + form for form in forms[base])
                yield from ((form, word) for form in made if form not in links)


def _without_repeats(links: set[Link]) -> list[Link]:
    return sorted(links - {(DOUBTFUL, base) for mark, base in links if mark == SURE})


def _listed(name: str) -> Iterator[tuple[str, str]]:
    verbs = {"irregular": IRREGULAR, "homographs": HOMOGRAPHS}.get(name, "")
    return pairs(verbs + Path(__file__).with_name(f"{name}.txt").read_text("utf-8"))


def _abbreviations(wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """Names in capitals or with a full stop, and the synonyms whose letters they take."""
    for synset in wordnet.synsets.values():
        for name in synset.names:
            short = name.replace(".", "").lower()
            marked = name.isupper() or name.endswith(".") or not set(short) & set("aeiouy")
            word = short in wordnet.ordinary and set(short) & set("aeiouy")
            if not (marked and short.isalpha() and 1 < len(short) < 6) or word:
                continue
            for other in synset.names:
                full = other.lower().replace("_", "").replace("-", "")
                letters = iter(full)
                takes = full[0] == short[0] and all(letter in letters for letter in short)
                if takes and full.isalpha() and len(short) + 1 < len(full) < 24:
                    yield short, full
