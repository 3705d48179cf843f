"""Hides a guess word's letters, on its own and inside its meaning."""

import re
from unicodedata import bidirectional, category, normalize

from cluegiver.cards.card import Card
from cluegiver.cards.headword import headwords, is_list_of_forms, lookup_keys, without_notes
from cluegiver.cards.irregular_verbs import infinitives, irregular_forms
from cluegiver.cards.language import ENGLISH
from cluegiver.cards.typed import search_key

BLANK = "_"
# Blanks have no direction of their own, so those of a right-to-left word start with this mark.
RIGHT_TO_LEFT = "\u200f"

# What a word may lose or change at its end when it takes an ending: BAKE and BAKING.
_CHANGING_END = {
    "en": "[ey]$",
    "es": "([aei]r|[aeo]s?|z)$",
    "de": "(e?n|e)$",
    "tr": "(m[ae]k|(?<=...)[pckt])$",
}
# The only endings that a short stem may take, since CAR also begins CARPET.
_ENDINGS = {
    "en": r"([^aeiou]?(e[drs]|ing|ers|est|y)|s|e|ie[drs]|iest)?",
    "es": r"([aeo][sn]?|[aei](mos|r|d[oa]s?|ndo|ba|ron)|iendo|i[oa]?)?",
    "de": r"(e[mnrs]?|e?s?t|e?ten?|n|s|ern)?",
    "tr": r"[bcgkpt]?((l[ae]r|[dtmnys][aeiu]|[iu]?yor|[ae]c[ae]|[aeiu][mnr])\w*|[aeiu])",
}
_SHORTEST_FREE_STEM = 5
# The words of a phrase that may still be read on their own.
_LITTLE_WORD = r"(?i)..?|the|and|for|de[lmnrs]|die|das|ein|und|l[ao]s|una|con|por|bir|ile"


def blanks(word: str) -> str:
    """Returns a blank for each letter, digit or symbol. Spaces and punctuation stay."""
    signs = [each for each in normalize("NFC", word) if category(each) not in ("Mn", "Me", "Cf")]
    pattern = "".join(each if category(each)[0] in "PZ" else BLANK for each in signs)
    directions = (each for each in map(bidirectional, signs) if each in ("L", "R", "AL"))
    mark = "" if next(directions, "L") == "L" else RIGHT_TO_LEFT
    # A word that is all punctuation would give itself away.
    return mark + (pattern if BLANK in pattern else BLANK * len(signs))


def word_blanks(card: Card) -> str:
    """The blanks of the card's word. Notes such as "(n)" have none, as nobody types them."""
    return blanks(without_notes(card.word, card.language))


def blanked_meaning(card: Card) -> str:
    """The card's meaning, with blanks for its word and for that word's forms."""
    language, meaning = card.language, card.meaning
    words = []
    for phrase in headwords(card.word, language):
        # A script with no capitals, such as Chinese, may have no spaces around the word.
        edge = "" if phrase.lower() == phrase.upper() else r"\b"
        meaning = re.sub(f"(?i){edge}{re.escape(phrase)}{edge}", _blanks_for_match, meaning)
        parts = re.findall(r"\w+", phrase)
        words += [part for part in parts if len(parts) == 1 or not re.fullmatch(_LITTLE_WORD, part)]
    keys = {search_key(key) for word in words for key in lookup_keys(word, language)}
    irregular: set[str] = set()
    if language == ENGLISH:
        keys |= {verb for key in keys for verb in infinitives(key)}
        irregular = {form for key in keys for form in irregular_forms(key)}
    elif is_list_of_forms(card.word):
        irregular = set(re.findall(r"\w{4,}", card.word.lower())) - {"sich"}

    def blank_form(word: re.Match[str]) -> str:
        forms = map(search_key, lookup_keys(word[0], language))
        is_form = any(_is_form_of(form, key, language) for form in forms for key in keys)
        return _blanks_for_match(word) if is_form or word[0].lower() in irregular else word[0]

    return re.sub(r"[^\W_]+", blank_form, meaning)


def _blanks_for_match(match: re.Match[str]) -> str:
    return blanks(match[0]).removeprefix(RIGHT_TO_LEFT)


def _is_form_of(form: str, word: str, language: str) -> bool:
    stem = re.sub(_CHANGING_END.get(language, "$"), "", word)
    if len(stem) >= _SHORTEST_FREE_STEM:
        return stem in form
    if form == word or len(stem) < 2:
        return form == word
    if language == "de":
        form = form if form.startswith(stem) else form.removeprefix("ge")
    # CAR is no form of CARE.
    is_bare_stem = form == stem and language in ("en", "es")
    ending = _ENDINGS.get(language, "s?")
    return not is_bare_stem and bool(re.fullmatch(f"{re.escape(stem)}(?:{ending})", form))
