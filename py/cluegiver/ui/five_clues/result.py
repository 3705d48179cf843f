"""The end of a game of Five Clues."""

import htpy as h
from htpy import Node

from cluegiver.games.five_clues.state import Turn
from cluegiver.games.protocol import Outcome
from cluegiver.play.five_clues import FiveCluesMatch, marked
from cluegiver.text import _
from cluegiver.ui.kit.parts import note
from cluegiver.ui.table.marks import marked_words
from cluegiver.ui.table.result import against_record, result
from cluegiver.ui.table.sides import verdict


def result_view(match: FiveCluesMatch, outcome: Outcome, offers: Node, actions: Node) -> Node:
    turns = match.state.turns
    return result(
        headline=verdict(match.sides, outcome, match.scores),
        subline=against_record(match.scores[0], match.to_beat, forewarned=match.log.forewarned),
        sides=match.sides,
        outcome=outcome,
        # The cards say more than a chart would.
        sheet=(),
        details=[
            match.ran_dry and note(_("This game’s deck has no more cards to play.")),
            offers,
            bool(turns) and [h.h2[_("The cards")], h.ol(".clue-sheet")[map(_card, turns)]],
        ],
        actions=actions,
    )


def _card(turn: Turn) -> Node:
    return h.li[
        marked_words([marked(turn)]),
        h.strong[f"+{turn.points}"],
        h.small(dir="auto", lang=turn.card.language)[" · ".join(turn.clues)],
    ]
