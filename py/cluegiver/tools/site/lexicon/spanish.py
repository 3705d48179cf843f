"""Spanish: the dictionary words, the verbs' changed stems, and forms that follow no rule."""

from cluegiver.cards.referee.entries import ACCENTED, READING, STEM, SURE
from cluegiver.cards.referee.spanish import CONJUGATIONS, Spanish, masculines, singulars
from cluegiver.tools.site.lexicon.builder import Builder
from cluegiver.tools.site.lexicon.paradigms import read_paradigms, stem_of


def add_entries(builder: Builder) -> None:
    paradigms = read_paradigms(Spanish)
    normalized = {lemma: Spanish.normalize(lemma) for lemma in paradigms}
    words = set(normalized.values())
    for lemma, forms in paradigms.items():
        word = normalized[lemma]
        if word[-2:] in CONJUGATIONS and len(forms) > 8:
            builder.flags[word].add("V")
            irregular = _add_changed_stems(word, forms, builder)
        else:
            builder.flags[word].add("A" if f"{word[:-1]}a" in forms - {word} else "N")
            irregular = [
                form for form in forms - {word, f"{word}s"} if not _is_declined(form, word)
            ]
        for form in irregular:
            builder.link(form, READING if form in words else SURE, word)
        if word not in paradigms and word != lemma.lower():
            builder.link(word, ACCENTED, lemma.lower())
        if len(word) < 4:  # Only so that it is not taken for initials.
            builder.flags[word].add("C")


def _add_changed_stems(verb: str, forms: set[str], builder: Builder) -> list[str]:
    """Notes the verb's other stems, such as TUV for TENER, and returns the forms still left."""
    endings = CONJUGATIONS[verb[-2:]]
    regular = {verb[:-2] + ending for ending in endings} if len(verb) > 3 else set()
    irregular = []
    for form in forms - regular:
        if stem := stem_of(form, endings):
            builder.link(stem, STEM, verb)
        else:
            irregular.append(form)
    return irregular


def _is_declined(form: str, word: str) -> bool:
    return any(word in (each, *masculines(each)) for each in (form, *singulars(form)))
