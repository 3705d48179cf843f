"""The tablet on the table: reference card, referee and score pad."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.scoring import worth
from cluegiver.games.color_combo.state import Stage, State, Turn
from cluegiver.play.roster import label
from cluegiver.ui.color_combo.swatches import chips, color_card, face_down, paint
from cluegiver.ui.color_combo.words import guesser, side_names, special_rules
from cluegiver.ui.controls import button, counted, note, pressed, problem, taps
from cluegiver.ui.icons import icon
from cluegiver.ui.sides import side_class


class Draft(NamedTuple):
    """The answer being tapped in."""

    words: int = 1
    colors: tuple[str, ...] = ()
    too_many: bool = False


def guess_view(state: State, turn: Turn, draft: Draft) -> Node:
    stake = worth(turn.slot, turn.words_used + draft.words)
    prize = counted(stake, "{} point at stake", "{} points at stake")
    if turn.slot.stage is Stage.AUCTION:
        prize = counted(turn.words_left, "{} word left to win", "{} words left to win")
    who = guesser(state, turn.slot, turn.giver)
    return h.section(class_=["board", side_class(turn.slot.side)])[
        h.header(".board-head")[
            h.h1[f"{label(turn.giver)} gives a clue. {who} taps the colors."],
            h.strong(".stake")[prize],
        ],
        _status(turn, special_rules(state, turn.slot.side)),
        _clue_size(state, turn, draft.words),
        _palette(state, turn, draft),
        h.div(".board-actions")[
            button("Peek", "peek", look="quiet", symbol="eye"),
            button("Don't know", "dont_know"),
            button("Guess", "answer", look="primary", disabled=not draft.colors),
        ],
    ]


def steal_view(state: State, turn: Turn, draft: Draft) -> Node:
    side = 1 - turn.slot.side
    prize = counted(
        turn.slot.multiplier,
        "Name every hidden color in one answer for {} point.",
        "Name every hidden color in one answer for {} points.",
    )
    return h.section(class_=["board", "stealing", side_class(side)])[
        h.header(".board-head")[
            h.div[h.h1[f"{side_names(state)[side]} can steal!"], h.p[prize]],
            button("Don't know", "dont_know"),
        ],
        _status(turn, []),
        _palette(state, turn, draft),
        h.div(".board-actions")[
            button("Steal", "answer", look="primary", disabled=not draft.colors)
        ],
    ]


def _status(turn: Turn, notes: list[str]) -> Node:
    # Found cards come first, so that their places say nothing of the hidden ones.
    found = [color for color in turn.named if color in turn.hand]
    wrong = [color for color in turn.named if color not in turn.hand]
    return h.div(".status")[
        h.div(".hand")[
            map(color_card, found), (face_down() for _ in range(len(turn.hand) - len(found)))
        ],
        h.div(".facts.scroll", tabindex=0, role="group", aria_label="This hand")[
            turn.one_color and h.strong(".announced")["One color only"],
            wrong and h.p(".wrong")["Wrong so far: ", chips(wrong)],
            map(note, notes),
        ],
    ]


def _clue_size(state: State, turn: Turn, chosen: int) -> Node:
    left = counted(turn.words_left, "{} word left.", "{} words left.")
    return h.fieldset(".clue-size")[
        h.legend[left, " ", "This clue used:"],
        (
            h.label[
                h.input(taps("words", n), type="radio", name="words", checked=n == chosen),
                h.span[counted(n, "{} word", "{} words")],
            ]
            for n in rules.clue_sizes(state, turn)
        ),
    ]


def _palette(state: State, turn: Turn, draft: Draft) -> Node:
    limit = f"An answer names at most {turn.slot.hand_size} colors. Tap one to put it back."
    swatches = h.div(".palette", role="group", aria_label="Colors")[
        (
            h.div(class_=["swatch", paint(color), {"chosen": color in draft.colors}])[
                h.button(
                    taps("color", color),
                    type="button",
                    aria_describedby=f"copies-{number}",
                    aria_pressed=pressed(color in draft.colors),
                )[color, color in draft.colors and icon("check")],
                h.small(id=f"copies-{number}")[counted(copies, "{} card", "{} cards")],
            ]
            for number, (color, copies) in enumerate(state.setup.deck)
        ),
    ]
    return [swatches, draft.too_many and problem(limit)]
