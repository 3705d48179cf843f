"""Turkish: the stems, whether each is a noun or a verb, and those that change before a vowel."""

from cluegiver.cards.referee.entries import STEM
from cluegiver.cards.referee.inflecting import joined
from cluegiver.cards.referee.turkish import Turkish
from cluegiver.tools.site.lexicon.inflected.draft import Draft, Paradigms

# The forms come from running text, so a word that has many is a common one.
COMMON = 25
PART = 50  # Of a compound.
VERBAL = joined("mak mek mayı meyi")
NOMINAL = joined("lar ler", "ı i da de ın in") | joined("d t", "a e", "- n")
SOFTENED = str.maketrans("pçt", "bcd")


def reduce(paradigms: Paradigms, draft: Draft) -> None:
    for lemma, forms in paradigms.items():
        word = Turkish.spell(lemma)
        rests = {form[len(word) :] for form in forms if form.startswith(word)}
        if len(word) < 4 and len(forms) < 3:  # Mostly initials, and they would fit anywhere.
            continue
        kinds = draft.kinds[word]
        if rests & VERBAL:
            kinds.add("V")
        if len(rests & NOMINAL) > 1 or "V" not in kinds:
            kinds.add("N")
        if len(forms) >= COMMON:
            kinds.add("C")
        if len(forms) >= PART and "N" in kinds and len(word) > 2:
            kinds.add("P")
        if rests & {"ler", "i", "ü", "in", "ün"} and set(word[-3:]) & set("aıou"):
            kinds.add("F")
        for stem in _changed(word):
            vowels = {form[len(stem) :][:1] for form in forms if form.startswith(stem)}
            if vowels & set("ıiuü"):
                draft.link(stem, STEM, word)
                if "i" in vowels and set(stem[-3:]) & set("aıou"):
                    kinds.add("F")


def _changed(word: str) -> set[str]:
    """AĞIZ drops a vowel, KAYIT softens too, UÇ only softens, and HAK doubles its K."""
    last, soft = word[-1], word[-1].translate(SOFTENED)
    changed = {word + last, word[:-1] + soft * 2}
    if len(word) < 4 and (softer := word[:-1] + soft.replace("k", "ğ")) != word:
        changed.add(softer)
    if len(word) > 3 and word[-2] in "ıiuü":
        changed |= {word[:-2] + last, word[:-2] + soft}
    return changed
