"""The review after a turn, where any card can be re-marked."""

from collections.abc import Container

import htpy as h
from htpy import Node

from cluegiver.games.taboo import rules
from cluegiver.games.taboo.state import Mark, Played, State, Turn
from cluegiver.ui.controls import button, note, pressed, primary
from cluegiver.ui.sides import gains, side_class
from cluegiver.ui.taboo.marks import MARK_ICONS, MARK_NAMES
from cluegiver.ui.taboo.turn import RESHUFFLED


def review_view(state: State, turn: Turn, names: tuple[str, ...], hidden: Container[str]) -> Node:
    heading = "Time’s up!" if state.setup.house.seconds else "Turn over"
    rows = (
        _row(index, Played(state.as_shown(card, turn.team), mark), hidden=card.key in hidden)
        for index, (card, mark) in enumerate(turn.cards)
    )
    return h.section(class_=["review", side_class(turn.team)])[
        h.div(".verdict")[
            h.h1["No cards left" if turn.ran_dry else heading],
            gains(names, rules.points(state, turn)),
            h.p(".hint")["Check the cards together. Tap a result to change it."],
            turn.reshuffled and note(RESHUFFLED, "shuffle"),
        ],
        h.ol(".played.scroll")[rows],
        h.div(".row.actions")[primary("Confirm", "confirm", symbol="check")],
    ]


def _row(index: int, played: Played, *, hidden: bool) -> Node:
    card = played.card
    return h.li(class_=played.mark.value)[
        h.div(".played-card")[
            h.strong(dir="auto")[card.word], h.span(dir="auto")[", ".join(card.forbidden)]
        ],
        h.div(".marks", role="group", aria_label=card.word)[
            (
                button(
                    MARK_NAMES[mark],
                    "remark",
                    f"{index} {mark.value}",
                    look=f"mark {mark.value}",
                    symbol=MARK_ICONS[mark],
                    aria_pressed=pressed(mark is played.mark),
                )
                for mark in Mark
            ),
            button(
                "Referee",
                "referee",
                index,
                look="mark aside",
                symbol="gavel",
                aria_label=f"Ask the referee about {card.word}",
            ),
            button(
                "Hidden" if hidden else "Hide",
                "hide_card",
                index,
                look="mark aside",
                symbol="eye-off",
                aria_label=f"Hide {card.word} for good",
                aria_pressed=pressed(hidden),
            ),
        ],
    ]
