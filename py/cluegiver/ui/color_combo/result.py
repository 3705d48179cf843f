"""The end of a game of Color Combo."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.schedule import final_round
from cluegiver.games.color_combo.scoring import perfect_score, score_sheet, scores
from cluegiver.games.color_combo.state import Mode, Over, State
from cluegiver.ui.color_combo.hand import how_it_went
from cluegiver.ui.color_combo.swatches import chips
from cluegiver.ui.color_combo.words import side_names
from cluegiver.ui.result import against_record, result, sheet_table, verdict


def result_view(state: State, winners: tuple[int, ...], to_beat: int | None) -> Node:
    names, sheet, setup = side_names(state), score_sheet(state), state.setup
    auction = state.phase.auction if isinstance(state.phase, Over) else None
    if setup.mode is Mode.PAIR:
        headline = f"{scores(state)[0]} out of {perfect_score(setup.rounds)}"
        subline = against_record(scores(state)[0], to_beat)
    else:
        headline = verdict(names, winners)
        subline = "The auction decided it." if auction else "Well played, everyone."
    return result(
        headline=headline,
        subline=subline,
        side=winners[0] if winners else 0,
        names=names,
        sheet=sheet,
        details=[
            auction is not None
            and h.p(".wrong")[
                h.strong["The auction:"], chips(auction.hand), how_it_went(names, auction)
            ],
            sheet_table(names, sheet, final_round(setup)),
        ],
    )
