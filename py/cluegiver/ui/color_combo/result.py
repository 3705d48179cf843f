"""The end of a game of Color Combo."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.schedule import final_round
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.games.color_combo.state import Over, State, Turn
from cluegiver.games.protocol import Outcome
from cluegiver.games.teams import Mode
from cluegiver.players.names import player_name
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.hand import how_it_went
from cluegiver.ui.color_combo.swatches import chips
from cluegiver.ui.common.result.score_sheet import score_table
from cluegiver.ui.common.result.view import high_score_text, result
from cluegiver.ui.common.sides import winner_text


def result_view(
    state: State, sides: Sides, to_beat: int | None, actions: Node, *, saw_answers: bool = False
) -> Node:
    score_sheet, scores, setup = rules.score_sheet(state), rules.scores(state), state.setup
    outcome = rules.outcome(state) or Outcome(())
    auction = state.phase.auction if isinstance(state.phase, Over) else None
    headline = winner_text(sides, outcome, scores)
    if setup.mode is not Mode.TOGETHER:
        subline = _("The auction decided it.") if auction else _("Well played, everyone.")
    else:
        subline = high_score_text(scores[0], to_beat, saw_answers=saw_answers)
        if not outcome.early:
            perfect = perfect_score(setup.rounds)
            headline = _("{score} out of {perfect}", score=scores[0], perfect=perfect)
    return result(
        headline=headline,
        subline=subline,
        sides=sides,
        outcome=outcome,
        score_sheet=score_sheet,
        details=[
            auction is not None and _auction(sides, auction),
            score_table(sides, score_sheet, final_round(setup)),
        ],
        actions=actions,
        final=final_round(setup),
    )


def _auction(sides: Sides, turn: Turn) -> Node:
    bid = ngettext(
        "{name} bid {n} word in the auction.",
        "{name} bid {n} words in the auction.",
        turn.budget,
        name=player_name(turn.giver),
    )
    return h.p(".wrong")[bid, " ", chips(turn.hand), " ", h.strong[how_it_went(sides, turn)]]
