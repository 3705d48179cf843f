"""The details of a finished game of Five Clues: each card with its clues."""

import htpy as h
from htpy import Node

from cluegiver.games.five_clues.state import Turn
from cluegiver.play.five_clues import FiveCluesMatch, marked_word
from cluegiver.ui.common.marks import marked_words


def cards_played(match: FiveCluesMatch) -> Node:
    return h.ol(".clue-results")[map(_card, match.state.turns)]


def _card(turn: Turn) -> Node:
    return h.li[
        marked_words([marked_word(turn)]),
        h.strong[f"+{turn.points}"],
        h.small(dir="auto", lang=turn.card.language)[" · ".join(turn.clues)],
    ]
