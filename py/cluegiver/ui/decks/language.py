"""A deck's language: guessing it, and choosing it."""

from collections.abc import Callable, Sequence

from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH, LANGUAGES, OTHER
from cluegiver.cards.referee import Lexicon
from cluegiver.text import _
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import drop_down

SAMPLE = 100
# Other languages share some words with English, and English decks hold names.
SURELY_ENGLISH = 0.6
PERHAPS_ENGLISH = 0.3
# Of the letters beyond A to Z. The rest may be in names and borrowed words.
OWN_LETTERS = 0.9
# Those letters in each language: the ones that give it away, and the others.
_LETTERS = {"es": ("ñáíóú", "éü"), "de": ("äß", "öü"), "tr": ("ğış", "çöüâîû")}


def guess_language(cards: Sequence[Card], english: Lexicon | None, in_use: Sequence[str]) -> str:
    """It needs no lexicon but the English one, so that no other language is downloaded for it."""
    sample = cards[:: max(1, len(cards) // SAMPLE)]
    # A glossary's one or two translations are in another language than its words.
    entries = ((card.word, *card.forbidden * (len(card.forbidden) > 2)) for card in sample)
    text = " ".join(map(" ".join, entries))
    known = PERHAPS_ENGLISH
    if english and (words := english.split(text)):
        known = sum(english.knows(english.spell(word)) for word in words) / len(words)
    if known >= SURELY_ENGLISH:
        return ENGLISH
    letters = [each for each in text.lower() if each.isalpha() and not each.isascii()]
    fitting = [
        language
        for language, (telling, others) in _LETTERS.items()
        if sum(each in telling + others for each in letters) >= OWN_LETTERS * len(letters)
    ]
    given_away = [each for each in fitting if set(_LETTERS[each][0]) & set(letters)]
    fallback = ENGLISH if known >= PERHAPS_ENGLISH and not letters else OTHER
    return next((each for each in (*in_use, *given_away) if each in fitting), fallback)


def listed_language(language: str) -> str:
    """A newer release may know languages that this one does not."""
    return language if language in LANGUAGES else OTHER


def language_choice(choose: Callable[[str], HandlerResult], language: str) -> Node:
    options = LANGUAGES | {OTHER: _("Another language")}
    return drop_down(_("Language of the deck"), choose, options, listed_language(language))
