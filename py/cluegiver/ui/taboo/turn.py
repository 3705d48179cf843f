"""The turn, and the turn paused."""

from functools import cache

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.games.taboo.state import Mark, State, Turn
from cluegiver.ui.controls import button, note, pressed, primary, region
from cluegiver.ui.icons import icon
from cluegiver.ui.sides import TEAM_NAMES, side_class
from cluegiver.ui.taboo.card import card_face
from cluegiver.ui.taboo.marks import MARK_ICONS

LAST_SECONDS = 10
RESHUFFLED = "The deck ran out, so earlier cards were reshuffled."

_CIRCLE = h.Element("circle")(cx=50, cy=50, r=44, pathLength=1)
_RING = str(h.svg(viewBox="0 0 100 100", aria_hidden="true")[_CIRCLE, _CIRCLE])


def timer(seconds: int, limit: int) -> Node:
    return region(
        h.div(
            "#timer",
            class_=["timer", {"urgent": seconds <= LAST_SECONDS}],
            style=f"--left:{seconds / limit:.3f}",
            role="timer",
            aria_label="Seconds left",
        )[
            _RING,
            h.strong(data_testid="timer")[seconds],
        ]
    )


def turn_view(state: State, turn: Turn, card: Card | None) -> Node:
    """`card` is None under the blindfold."""
    house = state.setup.house
    timed = house.seconds is not None
    return h.section(class_=["turn", side_class(turn.team)])[
        h.h1(".sr-only")["Give clues for this card"],
        region(
            h.div("#slot.slot")[
                # A new id for each card, so that it is flipped in rather than morphed.
                h.div(".card", id=f"card-{len(turn.cards)}")[
                    card_face(state.as_shown(card, turn.team), live=True, hints=house.hints)
                ]
                if card
                else _card_back(
                    "Blindfold on. The clock is still running." if timed else "Blindfold on."
                ),
            ]
        ),
        h.div(".turn-note", role="status")[turn.reshuffled and note(RESHUFFLED, "shuffle")],
        _controls(None if state.together else 1 - turn.team, blind=card is None, timed=timed),
    ]


@cache
def _controls(watchers: int | None, *, blind: bool, timed: bool) -> Node:
    """Rendered once, since every tap and tick draws them again."""

    def scoring(label: str, mark: Mark) -> Node:
        symbol = MARK_ICONS[mark]
        return button(label, "score", mark.value, look=mark.value, symbol=symbol, disabled=blind)

    buzzer = "For a slip" if watchers is None else f"{TEAM_NAMES[watchers]} buzzes"
    controls = h.fragment[
        h.div(".pad.got")[scoring("Got it", Mark.GUESSED)],
        h.div(".pad.pass")[scoring("Pass", Mark.PASSED)],
        h.div(class_=["pad", "buzzer", side_class(watchers or 0)])[
            scoring("Taboo!", Mark.TABOO), h.p[buzzer]
        ],
        h.div(".turn-tools")[
            button(
                "Blindfold",
                "blindfold",
                symbol="eye" if blind else "eye-off",
                aria_pressed=pressed(blind),
            ),
            button("Pause", "pause", symbol="pause"),
            not timed and button("End turn", "end_turn", symbol="flag"),
        ],
    ]
    return str(controls)


def paused_view(turn: Turn) -> Node:
    return h.section(class_=["paused", side_class(turn.team)])[
        h.h1["Paused"],
        h.div(".slot")[_card_back("Hand the tablet to the clue-giver, then resume.")],
        h.div(".row.actions")[primary("Resume", "resume", symbol="play")],
    ]


def _card_back(text: str) -> Node:
    return h.div("#card-back.card.back")[icon("moon"), h.p[text]]
