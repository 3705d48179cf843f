"""Whether a typed answer names a card's word."""

import re
from collections.abc import Callable, Iterable
from itertools import product
from unicodedata import category, normalize

from cluegiver.cards.british import american
from cluegiver.cards.card import Card
from cluegiver.cards.headword import headwords, wordings
from cluegiver.cards.language import ENGLISH
from cluegiver.cards.plurals import singulars
from cluegiver.games.five_clues.numbers import spelled_out

# In a shorter word, one typo too often makes another word.
MIN_LETTERS_FOR_A_TYPO = 6

# Accents, the optional vowels of Hebrew and Arabic, and emoji styles. Other marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670\ufe0f]")
_APOSTROPHES = re.compile("['’‘`´ʼ]")
_PLAIN = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"}) | {
    katakana: chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)
}
_WITH_E = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_AND = {"es": " y ", "de": " und ", "tr": " ve "}

# Says whether a typed word is a real word of the card's language.
WordCheck = Callable[[str], bool]


def is_right(answer: str, card: Card, is_word: WordCheck | None = None) -> bool:
    """Accepts one typo, unless `is_word` is given and says that it makes another real word."""
    if is_exact(answer, card):
        return True
    if not is_typo(answer, card):
        return False
    on_card = _spellings(_split_words(card.word), card.language)
    typed = _split_words(headwords(answer, card.language)[0])
    changed = (word for word in typed if not _spellings([word], card.language) & on_card)
    return is_word is None or not all(map(is_word, changed))


def is_exact(answer: str, card: Card) -> bool:
    """Ignores case, accents, spacing, plurals, British spelling, digits, articles and notes."""
    language = card.language
    wanted = wordings(card.word, language)
    sides = headwords(answer, language)
    if len(sides) == 1:
        return _any_match(wordings(answer, language), wanted, language)
    # Every side of a slash must match, or "cat / dog" would be two guesses.
    return _any_match([answer], wanted, language) or all(
        _any_match([side], wanted, language) for side in sides
    )


def is_typo(answer: str, card: Card) -> bool:
    """Whether the answer is one typo away from a long enough word, and is none of its clues."""
    language = card.language
    # HOTEL is a clue for HOSTEL, so it does not count as a typo.
    if len(headwords(answer, language)) > 1 or _any_match([answer], card.forbidden, language):
        return False
    long_words = [
        word
        for word in headwords(card.word, language)
        if len("".join(_split_words(word))) >= MIN_LETTERS_FOR_A_TYPO
    ]
    if not long_words:
        return False
    typed = _spellings(wordings(answer, language), language)
    wanted = _spellings([card.word, *long_words], language)
    pairs = [
        *product(_without_spaces(typed), _without_spaces(wanted | _singulars(wanted, language))),
        *product(_without_spaces(_singulars(typed, language)), _without_spaces(wanted)),
    ]
    return any(
        len(word) >= MIN_LETTERS_FOR_A_TYPO and _one_typo_apart(each, word) for each, word in pairs
    )


def _any_match(typed: Iterable[str], wanted: Iterable[str], language: str) -> bool:
    """Whether one of each is the same, or a plural of the other."""
    one, other = _spellings(typed, language), _spellings(wanted, language)
    return bool(
        _without_spaces(one) & _without_spaces(other | _singulars(other, language))
        or _without_spaces(other) & _without_spaces(_singulars(one, language))
    )


def _spellings(texts: Iterable[str], language: str) -> set[str]:
    """The texts in lower case, without accents or punctuation. Ä gives both A and AE."""
    found = set()
    for text in texts:
        folded = normalize("NFKC", text).casefold()
        if folded.strip("& "):
            folded = folded.replace("&", _AND.get(language, " and "))
        for each in (folded, folded.translate(_WITH_E)):
            plain = normalize("NFC", _ACCENTS.sub("", normalize("NFD", each))).translate(_PLAIN)
            found |= spelled_out(" ".join(_split_words(plain)), language)
    if language == ENGLISH:
        found |= set(map(american, found))
    return found - {""}


def _split_words(text: str) -> list[str]:
    text = _APOSTROPHES.sub("", text)
    letters = "".join(each if category(each)[0] in "LMN" else " " for each in text)
    # A word of symbols alone has to be typed as it is.
    return letters.split() or text.split()


def _singulars(spellings: set[str], language: str) -> set[str]:
    return {singular for each in spellings for singular in singulars(each, language)}


def _without_spaces(spellings: set[str]) -> set[str]:
    return {each.replace(" ", "") for each in spellings}


def _one_typo_apart(one: str, other: str) -> bool:
    """Whether one letter was added, dropped or changed, or two swapped. Digits must match."""
    if abs(len(one) - len(other)) > 1 or re.findall(r"\d", one) != re.findall(r"\d", other):
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
