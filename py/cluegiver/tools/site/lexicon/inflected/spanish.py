"""Spanish: the dictionary words, the verbs' changed stems, and forms that follow no rule."""

from cluegiver.cards.referee.entries import READING, SPELT, STEM, SURE
from cluegiver.cards.referee.spanish import CONJUGATIONS, Spanish, masculines, singulars
from cluegiver.tools.site.lexicon.inflected.draft import Draft, Paradigms, stem_of


def reduce(paradigms: Paradigms, draft: Draft) -> None:
    spelt = {lemma: Spanish.spell(lemma) for lemma in paradigms}
    words = set(spelt.values())
    for lemma, forms in paradigms.items():
        word = spelt[lemma]
        if word[-2:] in CONJUGATIONS and len(forms) > 8:
            draft.kinds[word].add("V")
            odd = _unconjugated(word, forms, draft)
        else:
            draft.kinds[word].add("A" if f"{word[:-1]}a" in forms - {word} else "N")
            odd = [form for form in forms - {word, f"{word}s"} if not _is_declined(form, word)]
        for form in odd:
            draft.link(form, READING if form in words else SURE, word)
        if word not in paradigms and word != lemma.lower():
            draft.link(word, SPELT, lemma.lower())
        if len(word) < 4:  # Only so that it is not taken for initials.
            draft.kinds[word].add("C")


def _unconjugated(verb: str, forms: set[str], draft: Draft) -> list[str]:
    """Notes the verb's other stems, such as TUV for TENER, and returns the forms still left."""
    endings = CONJUGATIONS[verb[-2:]]
    regular = {verb[:-2] + ending for ending in endings} if len(verb) > 3 else set()
    odd = []
    for form in forms - regular:
        if stem := stem_of(form, endings):
            draft.link(stem, STEM, verb)
        else:
            odd.append(form)
    return odd


def _is_declined(form: str, word: str) -> bool:
    return any(word in (each, *masculines(each)) for each in (form, *singulars(form)))
