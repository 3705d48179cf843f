"""Finds forbidden words for a bare card, among the built-in decks and the word bank.

bank = WordBank(language, {path: read(path) for path in word_bank_sources(language)})
cards = [bank.fill(card) for card in cards]
"""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from cluegiver.cards.base_words import base_words
from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path
from cluegiver.cards.card import Card
from cluegiver.cards.headword import LONGEST_ENTRY, lookup_keys, twin_key, wordings
from cluegiver.cards.language import ENGLISH, OTHER, fold
from cluegiver.cards.plurals import singulars

FULL_CARD = 5

# Their cards are mostly names, which give a plain word such as QUEEN the wrong forbidden words.
_NAME_DECKS = ("/famous.csv", "/party.csv")
# The letters that people type in a simpler way, where that seldom makes another word.
_SIMPLER_LETTERS = {
    "en": {"é": "e", "è": "e", "ï": "i", "ñ": "n", "ç": "c"},
    "es": {"á": "a", "é": "e", "í": "i", "ó": "o", "ú": "u", "ü": "u"},
    "de": {"é": "e", "ä": "ae", "ö": "oe", "ü": "ue"},
    "tr": {"â": "a", "î": "i", "û": "u"},
}
# The letters beyond A to Z that each language writes.
_OWN_LETTERS = {"en": "é", "es": "áéíóúüñ", "de": "äöüé", "tr": "çğıöşüâîû"}
_SAMPLE_SIZE = 60
# Languages share words such as HOTEL, and a list may hold names and rare words.
_MIN_KNOWN_SHARE = 0.35
_SURE_KNOWN_SHARE = 0.7
# A glossary's card forbids only a translation or two, which are in another language.
_MOST_TRANSLATIONS = 2


def word_bank_path(language: str) -> str:
    return f"decks/word-bank/{language}.csv"


def word_bank_sources(language: str) -> list[str]:
    """The paths of the files that a language's `WordBank` is made from. After dark is not one."""
    decks = (deck for deck in BUILTIN_DECKS.values() if deck.language == language)
    return [word_bank_path(language), *(builtin_path(deck.id) for deck in decks if not deck.adult)]


class WordBank:
    """All the family cards of one language. A line is parsed only when its word is asked for."""

    def __init__(self, language: str, texts: Mapping[str, str]) -> None:
        """`texts` has the files of `word_bank_sources` by path. Any other is ignored."""
        self.language = language
        paths = [path for path in word_bank_sources(language) if path in texts]
        names = [path for path in paths if path.endswith(_NAME_DECKS)]
        self._plain = _LineIndex((texts[path] for path in paths if path not in names), language)
        self._names = _LineIndex((texts[path] for path in names), language)

    def find(self, entry: str) -> Card | None:
        """The built-in card for an entry such as "to borrow" or "die Adresse, -en"."""
        line = next(filter(None, self._matching_lines(entry)), None)
        if line is None:
            return None
        word, *forbidden = next(csv.reader([line]))
        return Card(word, tuple(filter(None, forbidden)), self.language)

    def suggestions(self, card: Card) -> tuple[str, ...]:
        """The words that would bring the card up to five. None repeats a word that it has."""
        room = FULL_CARD - len(card.forbidden)
        found = self.find(card.word) if room > 0 else None
        if not found:
            return ()
        on_card = " ".join([*wordings(card.word, self.language), *card.forbidden])
        taken = self._with_singulars(on_card)
        new = [word for word in found.forbidden if not taken & self._with_singulars(word)]
        return tuple(new[:room])

    def fill(self, card: Card) -> Card:
        """Gives its suggestions to a card that has no forbidden words, and leaves any other."""
        return card if card.forbidden else card._replace(forbidden=self.suggestions(card))

    def known_share(self, texts: Sequence[str]) -> float:
        """The share of these that the bank knows. One with a foreign letter counts against it."""
        own = _OWN_LETTERS[self.language]
        score = 0.0
        for text in texts:
            letters = fold(text, self.language)
            if any(each.isalpha() and not each.isascii() and each not in own for each in letters):
                score -= 1
            elif self.find(text):
                score += 1
            elif words := re.findall(r"[^\W\d]{3,}", twin_key(text, self.language)):
                score += sum(map(self._has_word, words)) / len(words)
        return score / len(texts) if texts else 0

    def _has_word(self, word: str) -> bool:
        """Whether any card has it, as its guess word or as a forbidden one."""
        forms = (word, *singulars(word, self.language))
        return any(self._plain.has(form) or self._names.has(form) for form in forms)

    def _matching_lines(self, entry: str) -> Iterator[str | None]:
        keys = lookup_keys(entry, self.language)
        if entry.islower():
            # "friends" is a plural before it is a title.
            yield from map(self._plain.by_key.get, keys)
        for key in keys:
            yield self._plain.by_key.get(key) or self._names.by_key.get(key)
        for key in (_loose_key(key, self.language) for key in keys):
            yield self._plain.by_loose_key.get(key) or self._names.by_loose_key.get(key)
        # The card may be the longer one: SOCKS, DUCHARSE, SICH FREUEN.
        longer = {"en": ["{}s"], "es": ["{}se", "{}s"], "de": ["sich {}"]}.get(self.language, [])
        yield from (self._plain.by_key.get(form.format(key)) for key in keys for form in longer)
        bases = (base for key in keys for base in base_words(key, self.language))
        yield from map(self._plain.by_key.get, bases)

    def _with_singulars(self, text: str) -> set[str]:
        """The text's words and their singulars. Articles and the like are too short to count."""
        words = re.findall(r"[^\W\d]{3,}", text[: FULL_CARD * LONGEST_ENTRY])
        keys = (twin_key(word, self.language) for word in words)
        return {form for key in keys for form in (key, *singulars(key, self.language))}


def guess_language(cards: Sequence[Card], banks: Iterable[WordBank]) -> str:
    """The language whose bank knows most of the list, or OTHER. In a tie, the first bank wins."""
    banks = list(banks)
    # The meanings speak for a list of rare words, such as a biology glossary.
    for texts in (_sample_words(cards), _sample([card.meaning for card in cards if card.meaning])):
        shares = {bank.language: bank.known_share(texts) for bank in banks}
        best = max(shares, key=shares.__getitem__, default=ENGLISH)
        if shares.get(best, 0) >= _MIN_KNOWN_SHARE:
            return best
    return OTHER


def is_surely_in(cards: Sequence[Card], bank: WordBank) -> bool:
    """Whether the bank knows so much of the list that no other needs to be fetched for a guess."""
    return bank.known_share(_sample_words(cards)) >= _SURE_KNOWN_SHARE


def _sample_words(cards: Sequence[Card]) -> list[str]:
    words = []
    for card in cards[:: len(cards) // _SAMPLE_SIZE + 1]:
        words.append(card.word)
        if len(card.forbidden) > _MOST_TRANSLATIONS:
            words += card.forbidden[:FULL_CARD]
    return _sample(words)


def _sample(texts: list[str]) -> list[str]:
    return [text[:LONGEST_ENTRY] for text in texts[:: len(texts) // _SAMPLE_SIZE + 1]]


class _LineIndex:
    """The lines of some deck files by their guess words. The first file that has a word wins.

    Each step works on the whole text in one call, which is far quicker than a loop over its lines.
    """

    def __init__(self, texts: Iterable[str], language: str) -> None:
        self._language = language
        self._text = "".join("\n" + text.strip().partition("\n")[2] for text in texts)

    @cached_property
    def by_key(self) -> dict[str, str]:
        return self._lines_by(self._guess_words_text)

    @cached_property
    def by_loose_key(self) -> dict[str, str]:
        return self._lines_by(_loose_key(self._guess_words_text, self._language))

    def has(self, word: str) -> bool:
        return f",{word}," in self._all_words_text

    @cached_property
    def _guess_words_text(self) -> str:
        words = "\n".join(re.findall(r'\n("[^"\n]*"|[^,\n]*)', self._text))
        return fold(words.replace('"', "").replace("’", "'"), self._language)

    @cached_property
    def _all_words_text(self) -> str:
        return fold(self._text, self._language).replace("\n", ",").replace(" ", ",") + ","

    def _lines_by(self, keys: str) -> dict[str, str]:
        lines = self._text.split("\n")[1:]
        return dict(zip(reversed(keys.split("\n")), reversed(lines), strict=False))


def _loose_key(text: str, language: str) -> str:
    """Without spaces, hyphens and optional accents."""
    for letter, simpler in _SIMPLER_LETTERS[language].items():
        text = text.replace(letter, simpler)
    return text.replace(" ", "").replace("-", "")
