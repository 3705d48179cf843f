"""Color Combo's hand-over."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.state import Handover, Mode, Slot, Stage, State
from cluegiver.games.protocol import Player
from cluegiver.play.roster import label
from cluegiver.ui.color_combo.words import guesser, progress, side_names, special_rules
from cluegiver.ui.controls import counted, primary
from cluegiver.ui.handover import handover, offered, other_givers, players_button


def handover_view(state: State, slot: Slot, choices: list[list[Player]], chosen: list[int]) -> Node:
    """`choices` holds the choice of giver, and for the auction the rival's too."""
    givers = [offered(choice, chosen) for choice in choices]
    names = side_names(state)
    undrawn = isinstance(state.phase, Handover)
    instruction = f"{guesser(state, slot, givers[0])} guesses. Nobody else may see the screen."
    if givers[1:]:
        instruction = f"{label(givers[0])} and {label(givers[1])} look together, then bid."
    others = [
        other_givers(*pair, named=len(givers) > 1) for pair in zip(choices, givers, strict=True)
    ]
    return handover(
        progress=progress(state, slot),
        giver=label(givers[0]),
        side=slot.side,
        team=names[slot.side],
        instruction=instruction,
        choices=h.div(".row.others")[others, undrawn and _piles(state)],
        notes=[*_stage_notes(state, slot), *special_rules(state, slot.side)],
        actions=[
            undrawn and players_button(),
            primary(
                "Show my colors", "show", " ".join(str(giver.id) for giver in givers), symbol="eye"
            ),
        ],
    )


def _stage_notes(state: State, slot: Slot) -> list[str]:
    if slot.stage is Stage.FINAL:
        return ["Three different colors, for double points."]
    if slot.stage is Stage.AUCTION:
        return ["It is a tie, so one combo decides the game."]
    if not state.turns and state.setup.mode is Mode.TEAMS:
        return [f"{side_names(state)[state.first]} won the toss."]
    return []


def _piles(state: State) -> Node:
    """Only before a draw: afterwards the count would tell of a discarded duplicate."""
    left = len(state.pile)
    return h.p(".piles")[
        h.i(aria_hidden="true")[(left + 1) // 2],
        h.i(aria_hidden="true")[left // 2],
        counted(left, "{} card left to draw", "{} cards left to draw"),
    ]
