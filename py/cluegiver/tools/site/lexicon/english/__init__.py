"""English: what WordNet shows, joined with the written lists."""

from collections import defaultdict
from collections.abc import Iterator

from cluegiver.cards.irregular_verbs import HOMOGRAPHS, IRREGULAR
from cluegiver.cards.referee.entries import ABBREVIATION, DOUBTFUL, HOMOGRAPH, SURE, Link
from cluegiver.tools.site.lexicon.builder import Builder, Pairs, parse_pairs, read_corrections
from cluegiver.tools.site.lexicon.english.definitions import Definitions
from cluegiver.tools.site.lexicon.english.origins import Origins
from cluegiver.tools.site.lexicon.english.wordnet import WordNet


def add_entries(builder: Builder) -> None:
    wordnet, listed, links = WordNet(), read_corrections("en"), builder.links
    definitions = Definitions(wordnet)
    grammar = {word for word, _ in listed["grammar"]}
    irregular = parse_pairs(IRREGULAR) + listed["irregular"]
    homographs = parse_pairs(HOMOGRAPHS) + listed["homographs"]
    origins = Origins(wordnet, definitions, grammar | {form for _, form in irregular})
    for word in wordnet.senses:
        # Most names are of people and genera that nobody will say.
        if word in wordnet.ordinary or definitions.mentions[word] > 2 or wordnet.use_count(word):
            links[word] = set(origins.links_of(word))
    links |= {word: set() for word in grammar}
    for base, word in listed["unrelated"]:
        links[word] -= {(SURE, base), (DOUBTFUL, base)}
    for base, word in irregular + listed["derived"]:
        links[word].add((SURE, base))
    for base, word in homographs:
        links[word].add((HOMOGRAPH, base))
    for form, word in list(_inherited_forms(links, irregular + homographs)):
        links[form].add((SURE, word))
    for short, full in [*listed["abbreviations"], *_abbreviations(wordnet)]:
        links[short].add((ABBREVIATION, full.replace("_", "")))
    for word, found in links.items():
        found.difference_update([(DOUBTFUL, base) for mark, base in found if mark == SURE])
        builder.flags[word] = {
            "A" if kind == "r" else kind.upper() for kind in wordnet.parts_of_speech(word)
        }
        if definitions.is_common(word) or word in grammar:
            builder.flags[word].add("C")


def _inherited_forms(links: dict[str, set[Link]], irregular: Pairs) -> Iterator[tuple[str, str]]:
    """A word inflects as its last part does: OVERSLEPT is a form of OVERSLEEP."""
    forms = defaultdict(list)
    for base, form in irregular:
        if base != "be":
            forms[base].append(form)
    for word, found in links.items():
        for mark, base in found:
            if mark == SURE and word.endswith(base):
                made = (word.removesuffix(base) + form for form in forms[base])
                yield from ((form, word) for form in made if form not in links)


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
