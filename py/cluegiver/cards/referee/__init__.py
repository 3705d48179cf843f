"""Decides whether a clue was allowed. See docs/referee.md."""

from cluegiver.cards.referee.english import English
from cluegiver.cards.referee.german import German
from cluegiver.cards.referee.lexicon import Lexicon
from cluegiver.cards.referee.rulings import MAX_CLUE, judge, wasted_words
from cluegiver.cards.referee.spanish import Spanish
from cluegiver.cards.referee.turkish import Turkish

__all__ = [
    "LEXICONS",
    "MAX_CLUE",
    "Lexicon",
    "judge",
    "lexicon_path",
    "load_lexicon",
    "wasted_words",
]

LEXICONS: dict[str, type[Lexicon]] = {"en": English, "es": Spanish, "de": German, "tr": Turkish}


def lexicon_path(language: str) -> str:
    """Where the site keeps it."""
    return f"words/{language}.txt"


def load_lexicon(language: str, text: str) -> Lexicon:
    return LEXICONS[language](text)
