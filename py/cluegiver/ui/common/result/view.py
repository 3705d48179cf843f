"""The end of a game."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.common.game.score_bar import score_tiles
from cluegiver.ui.common.result.texts import (
    ResultTexts,
    best_turn_text,
    is_celebrated,
    winners_names,
)
from cluegiver.ui.common.sides import side_class
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import scroller

_CONFETTI_PIECES = 28


def confetti() -> Node:
    return h.div(".confetti", aria_hidden="true")[
        (h.i(style=f"--x:{n * 37 % 100};--d:{n * 7 % 11}") for n in range(_CONFETTI_PIECES))
    ]


def medal() -> Node:
    return h.span(".medal")[icon("trophy")]


def result_view(texts: ResultTexts, actions: Node) -> Node:
    result = texts.result
    names, best_turn = winners_names(result), best_turn_text(result)
    winners = result.outcome.winners if is_celebrated(result) else ()
    # Each is a block, so that no line ends in the middle of a score.
    round_scores = [
        [bool(at) and " · ", h.span(style="display:inline-block")[each]]
        for at, each in enumerate(texts.round_scores)
    ]
    return h.section(class_=["result", side_class(next(iter(result.outcome.winners), 0))])[
        is_celebrated(result) and confetti(),
        scroller(
            _("Result"),
            is_celebrated(result) and medal(),
            h.div(".winner", data_testid="winner")[
                h.h1(dir="auto", style=fit_style(texts.headline))[texts.headline],
                names and [" ", h.p(dir="auto", style=fit_style(names))[names]],
            ],
            h.div(class_=f"final-scores sides-{len(result.scores)}")[
                score_tiles(result.sides, result.scores, winners)
            ],
            round_scores and h.p(".instruction")[round_scores],
            texts.remark and h.p(".instruction")[texts.remark],
            best_turn
            and h.div(".best-turn")[
                h.h2[icon("award"), h.span[best_turn]],
                h.ul[(h.li[h.bdi[word]] for word in texts.best_words)],
            ],
            css_class="winner-panel",
        ),
        h.div(".result-actions")[actions],
    ]


class DetailsDialog(Dialog):
    css_class = "wide"

    def __init__(self, navigator: Navigator, details: Callable[[], Node]) -> None:
        super().__init__(navigator, _("Game details"))
        self._details = details

    def body(self) -> Node:
        return scroller(self.title, self._details(), css_class="form details")
