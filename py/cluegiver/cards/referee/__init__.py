"""Decides whether a clue was allowed. See docs/referee.md."""

from cluegiver.cards.referee.lexicon import Lexicon
from cluegiver.cards.referee.loading import lexicon_path, load_lexicon
from cluegiver.cards.referee.rulings import MAX_CLUE, Ruling, Verdict, judge, wasted

__all__ = [
    "MAX_CLUE",
    "Lexicon",
    "Ruling",
    "Verdict",
    "judge",
    "lexicon_path",
    "load_lexicon",
    "wasted",
]
