"""The end of a game of Taboo."""

import htpy as h
from htpy import Node

from cluegiver.games.card_turn import Mark, Turn
from cluegiver.games.protocol import Outcome, ShownItem
from cluegiver.games.taboo import rules
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.players.names import player_name
from cluegiver.text import _, ngettext
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.view import high_score_text, result
from cluegiver.ui.common.sides import badge, winner_text


def result_view(match: TabooMatch, missed: Node, actions: Node) -> Node:
    state, scores, outcome = match.state, match.scores, match.outcome or Outcome(())
    # Someone who changed teams stands under each.
    by_giver: dict[tuple[int, int], list[Turn]] = {}
    for turn in state.turns:
        by_giver.setdefault((turn.giver.id, turn.team), []).append(turn)
    if state.together:
        subline = high_score_text(scores[0], match.to_beat, saw_answers=match.log.saw_answers)
    else:
        first, second, *_rest = sorted(scores, reverse=True)
        subline = ngettext("Won by {n} point.", "Won by {n} points.", first - second)
    return result(
        headline=winner_text(match.sides, outcome, scores),
        subline=subline,
        sides=match.sides,
        outcome=outcome,
        score_sheet=rules.score_sheet(state),
        details=[missed, h.h2[_("The clue-givers")], map(_giver, by_giver.values())],
        actions=actions,
    )


def _giver(turns: list[Turn]) -> Node:
    guessed = sum(turn.count(Mark.GUESSED) for turn in turns)
    played = (each for turn in turns for each in turn.cards if each.mark is not Mark.UNSCORED)
    return h.div(".giver-cards")[
        h.h3[
            badge(turns[0].team, player_name(turns[-1].giver)),
            h.span[ngettext("{n} card guessed", "{n} cards guessed", guessed)],
        ],
        marked_words(ShownItem(mark.value, card.word) for card, mark in played),
    ]
