"""The end of a game of Five Clues."""

import htpy as h
from htpy import Node

from cluegiver.games.five_clues.state import Turn
from cluegiver.games.protocol import Outcome
from cluegiver.play.five_clues import FiveCluesMatch, marked
from cluegiver.text import _
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.view import high_score_text, result
from cluegiver.ui.common.sides import winner_text
from cluegiver.ui.kit.parts import note


def result_view(match: FiveCluesMatch, outcome: Outcome, offers: Node, actions: Node) -> Node:
    turns = match.state.turns
    return result(
        headline=winner_text(match.sides, outcome, match.scores),
        subline=high_score_text(match.scores[0], match.to_beat, saw_answers=match.log.saw_answers),
        sides=match.sides,
        outcome=outcome,
        # The cards say more than a chart would.
        score_sheet=(),
        details=[
            match.ran_dry and note(_("This game’s deck has no more cards to play.")),
            offers,
            bool(turns) and [h.h2[_("The cards")], h.ol(".clue-results")[map(_card, turns)]],
        ],
        actions=actions,
    )


def _card(turn: Turn) -> Node:
    return h.li[
        marked_words([marked(turn)]),
        h.strong[f"+{turn.points}"],
        h.small(dir="auto", lang=turn.card.language)[" · ".join(turn.clues)],
    ]
