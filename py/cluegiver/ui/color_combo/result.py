"""The end of a game of Color Combo."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.schedule import final_round
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.games.color_combo.state import Over, State, Turn
from cluegiver.games.teams import Mode
from cluegiver.players.names import player_name
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.color_names import color_name
from cluegiver.ui.color_combo.hand import turn_result_text
from cluegiver.ui.color_combo.swatches import chips
from cluegiver.ui.common.result.score_sheet import score_table
from cluegiver.ui.common.result.texts import ResultTexts


def color_result_texts(texts: ResultTexts, state: State) -> ResultTexts:
    """Adds the best turn's colors, and compares a shared score with the perfect one."""
    result = texts.result
    if result.best_turn is not None and result.sides.kind != "alone":
        texts = texts._replace(best_words=list(map(color_name, state.turns[result.best_turn].hand)))
    if state.setup.mode is not Mode.TOGETHER or result.outcome.early:
        return texts
    perfect = perfect_score(state.setup.rounds)
    return texts._replace(
        headline=_("{score} out of {perfect}", score=result.scores[0], perfect=perfect)
    )


def details(state: State, sides: Sides) -> Node:
    auction = state.phase.auction if isinstance(state.phase, Over) else None
    return [
        auction is not None and _auction_summary(sides, auction),
        score_table(sides, rules.score_sheet(state), final_round(state.setup)),
    ]


def _auction_summary(sides: Sides, turn: Turn) -> Node:
    bid = ngettext(
        "{name} bid {n} word in the auction.",
        "{name} bid {n} words in the auction.",
        turn.budget,
        name=player_name(turn.giver),
    )
    return h.p(".wrong")[bid, " ", chips(turn.hand), " ", h.strong[turn_result_text(sides, turn)]]
