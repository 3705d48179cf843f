"""Settles whether a clue was allowed. docs/referee.md says how."""

from cluegiver.cards.referee.lexicon import LEXICON_PATH, Lexicon
from cluegiver.cards.referee.rulings import Ruling, Verdict, judge, wasted

__all__ = ["LEXICON_PATH", "Lexicon", "Ruling", "Verdict", "judge", "wasted"]
