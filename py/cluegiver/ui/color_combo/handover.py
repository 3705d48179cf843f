"""Color Combo's hand-over."""

from functools import partial

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.schedule import eligible_givers
from cluegiver.games.color_combo.state import Handover, Mode, Slot, Stage, State
from cluegiver.games.protocol import Player
from cluegiver.play.color_combo.match import ColorMatch, progress
from cluegiver.players.sides import label
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.swatches import chips
from cluegiver.ui.color_combo.texts import NO_COLOR_NAMES, guesser, special_rules
from cluegiver.ui.common.game.handover import handover, other_givers
from cluegiver.ui.kit.parts import ELEMENT, with_element


def handover_view(
    match: ColorMatch,
    slot: Slot,
    givers: list[Player],
    *,
    start: Node,
    tools: Node,
    notes: list[str],
) -> Node:
    """`givers` holds the giver, and for the auction the rival too."""
    state, (giver, *rivals) = match.state, givers
    if rivals:
        instruction = _(
            "{giver} and {rival} look together, then bid.",
            giver=label(giver),
            rival=label(rivals[0]),
        )
    else:
        instruction = _(
            "{guesser} guesses. Nobody else may see the screen.",
            guesser=guesser(match, slot, giver),
        )
    undrawn = isinstance(state.phase, Handover)
    choose = partial(match.choose_giver, slot)
    others = undrawn and [
        other_givers(choice, offered, choose, named=bool(rivals))
        for choice, offered in zip(eligible_givers(state, slot), givers, strict=True)
    ]
    return handover(
        progress=progress(state.setup, slot),
        giver=label(giver),
        side=slot.side,
        team=match.sides.labels[slot.side],
        instruction=instruction,
        start=start,
        choices=[others, not state.turns and _example()],
        notes=[*notes, *_stage_notes(match, slot), *special_rules(state, slot.side)],
        tools=[tools, undrawn and _piles(state)],
    )


def _example() -> Node:
    sentence = _("For {colors} you might say “Zebra!”", colors=ELEMENT)
    return h.p(".first-example")[
        with_element(sentence, chips(("Black", "White"))), " ", h.strong[_(NO_COLOR_NAMES)]
    ]


def _stage_notes(match: ColorMatch, slot: Slot) -> list[str]:
    state = match.state
    if slot.stage is Stage.FINAL:
        return [_("Three different colors, for double points.")]
    if slot.stage is Stage.AUCTION:
        return [_("It is a tie, so one combo decides the game.")]
    if not state.turns and state.setup.mode is Mode.TEAMS:
        return [_("{team} won the toss.", team=match.sides.labels[state.first])]
    return []


def _piles(state: State) -> Node:
    """Only before a draw: afterwards the count would tell of a discarded duplicate."""
    left = len(state.pile)
    return h.p(".piles")[
        h.i(aria_hidden="true")[(left + 1) // 2],
        h.i(aria_hidden="true")[left // 2],
        h.span(".sr-only")[ngettext("{n} card left to draw", "{n} cards left to draw", left)],
    ]
