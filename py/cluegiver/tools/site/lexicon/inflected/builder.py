"""Reads simplemma's tables of forms, and collects a lexicon's entries."""

from collections import defaultdict
from collections.abc import Callable, Collection

from cluegiver.cards.referee.entries import STEM, Entry, Link

Paradigms = dict[str, set[str]]
"""Each dictionary word as it is written, with its forms as the lexicon spells them."""


def read_paradigms(language: str, normalize: Callable[[str], str]) -> Paradigms:
    # Imported here, as a build whose lexicons are cached has no use for it.
    from simplemma.strategies import DefaultDictionaryFactory

    forms = defaultdict(list)
    for form, lemma in DefaultDictionaryFactory().get_dictionary(language).items():
        if form.isalpha():
            forms[lemma].append(form)
    # Spelling a million forms one by one would take most of the build's time.
    return {
        lemma: set(normalize(" ".join(each)).split())
        for lemma, each in sorted(forms.items())
        if lemma.isalpha() and max(lemma) < "\u0180"
    }


class EntryBuilder:
    def __init__(self) -> None:
        self.kinds: dict[str, set[str]] = defaultdict(set)
        self._links: dict[str, set[Link]] = defaultdict(set)

    def link(self, word: str, mark: str, other: str) -> None:
        if word != other or mark == STEM:
            self._links[word].add((mark, other))

    def entries(self) -> dict[str, Entry]:
        return {
            word: Entry("".join(sorted(self.kinds.get(word, ()))), sorted(self._links[word]))
            for word in self.kinds.keys() | self._links.keys()
        }


def stem_of(form: str, endings: Collection[str]) -> str | None:
    """What the longest ending leaves, if that is long enough to be told from other words."""
    return next((form[:cut] for cut in range(3, len(form) + 1) if form[cut:] in endings), None)
