"""Whether a typed answer names a card's word."""

import re
from collections.abc import Iterator
from itertools import product
from unicodedata import category, normalize

from cluegiver.cards.card import Card
from cluegiver.games.five_clues.blanks import BLANK, blanks
from cluegiver.games.five_clues.plurals import plurals

# In a shorter word, one slip too often makes another word.
LETTERS_FOR_A_SLIP = 6

# Accents, the optional vowels of Hebrew and Arabic, and emoji styles. Other marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670\ufe0f]")
_APOSTROPHES = re.compile("['’‘`´ʼ]")
_PLAIN = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"}) | {
    katakana: chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)
}
_WITH_E = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_AND = {"es": " y ", "de": " und ", "tr": " ve "}

Words = tuple[str, ...]


def names(answer: str, card: Card) -> bool:
    """Whatever its case, accents and punctuation, as a singular or a plural, and with a slip."""
    language = card.language
    spellings = _spellings(answer, language)
    # HOTEL is a clue for HOSTEL, and so no slip of it.
    is_clue = any(spellings & _spellings(clue, language) for clue in card.forbidden)
    may_slip = not is_clue and blanks(card.word).count(BLANK) >= LETTERS_FOR_A_SLIP
    return any(
        _same(typed, word, may_slip)
        or _is_plural(typed, word, language, may_slip)
        or _is_plural(word, typed, language, may_slip)
        for typed, word in product(spellings, _spellings(card.word, language))
    )


def _spellings(text: str, language: str) -> set[Words]:
    """Two for a text with an umlaut, which may be typed as A or as AE."""
    folded = normalize("NFKC", _APOSTROPHES.sub("", text)).casefold()
    if folded.strip("& "):
        folded = folded.replace("&", _AND.get(language, " and "))
    return {words for each in (folded, folded.translate(_WITH_E)) if (words := _words(each))}


def _words(text: str) -> Words:
    text = normalize("NFC", _ACCENTS.sub("", normalize("NFD", text))).translate(_PLAIN)
    letters = "".join(each if category(each)[0] in "LMN" else " " for each in text)
    # A word of symbols alone has to be typed as it is.
    return tuple(letters.split() or text.split())


def _same(one: Words, other: Words, may_slip: bool) -> bool:
    first, second = "".join(one), "".join(other)
    return first == second or (may_slip and _one_slip(first, second))


def _is_plural(plural: Words, singular: Words, language: str, may_slip: bool) -> bool:
    text = "".join(plural)
    may_slip = may_slip and len("".join(singular)) >= LETTERS_FOR_A_SLIP
    # No slip in the ending itself, or PRINCESS would pass for PRINCES.
    return any(
        _same(plural, form, may_slip and "".join(form)[-2:] == text[-2:])
        for form in _in_the_plural(singular, language)
    )


def _in_the_plural(words: Words, language: str) -> Iterator[Words]:
    """Any one word changes, or two that agree: mothers-in-law, osos polares."""
    forms = [plurals(word, language) for word in words]
    for length in (1, 2):
        for at in range(len(words) - length + 1):
            for changed in product(*forms[at : at + length]):
                yield (*words[:at], *changed, *words[at + length :])


def _one_slip(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two swapped. A wrong number is no slip."""
    if abs(len(one) - len(other)) > 1 or re.findall(r"\d", one) != re.findall(r"\d", other):
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
