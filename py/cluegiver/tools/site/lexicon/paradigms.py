"""Reads simplemma's tables of forms."""

from collections import defaultdict
from collections.abc import Collection

from cluegiver.cards.referee import Lexicon


def read_paradigms(lexicon: type[Lexicon]) -> dict[str, set[str]]:
    """Each dictionary word as it is written, with its forms as the lexicon spells them."""
    # Imported here, as a build whose lexicons are cached has no use for it.
    from simplemma.strategies import DefaultDictionaryFactory

    forms = defaultdict(list)
    for form, lemma in DefaultDictionaryFactory().get_dictionary(lexicon.language).items():
        if form.isalpha():
            forms[lemma].append(form)
    # Spelling a million forms one by one would take most of the build's time.
    return {
        lemma: set(lexicon.normalize(" ".join(each)).split())
        for lemma, each in sorted(forms.items())
        if lemma.isalpha() and max(lemma) < "\u0180"
    }


def stem_of(form: str, endings: Collection[str]) -> str | None:
    """What the longest ending leaves, if that is long enough to be told from other words."""
    return next((form[:cut] for cut in range(3, len(form) + 1) if form[cut:] in endings), None)
