"""Color Combo's hand-over."""

from functools import partial

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.schedule import eligible_givers
from cluegiver.games.color_combo.state import Handover, RoundKind, TurnPlan
from cluegiver.games.protocol import Player
from cluegiver.games.teams import Mode
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.players.names import player_name
from cluegiver.text import _
from cluegiver.ui.color_combo.swatches import chips
from cluegiver.ui.color_combo.texts import guesser_name, special_rules
from cluegiver.ui.common.game.ending import describe_stakes
from cluegiver.ui.common.game.handover import Briefing, Job, other_givers
from cluegiver.ui.common.game.phones import SCAN_THE_CODE
from cluegiver.ui.kit.parts import ELEMENT, with_element


def briefing(match: ColorMatch, plan: TurnPlan, givers: list[Player]) -> Briefing:
    """`givers` holds the giver, and for the auction the rival too."""
    state, (giver, *rivals) = match.state, givers
    on_phones = match.log.phones.on
    if rivals and on_phones:
        instruction = _(
            "{giver} and {rival} both scan the code, then bid.",
            giver=player_name(giver),
            rival=player_name(rivals[0]),
        )
    elif on_phones:
        # Translators: {team} is a team's name or a player's.
        instruction = _("{team} will guess.", team=guesser_name(match, plan, giver))
    elif rivals:
        instruction = _(
            "{giver} and {rival} both look at the colors. Then each says how many words they need.",
            giver=player_name(giver),
            rival=player_name(rivals[0]),
        )
    else:
        instruction = _(
            "{guesser} will guess. Don’t let anyone else see the screen.",
            guesser=guesser_name(match, plan, giver),
        )
    undrawn = isinstance(state.phase, Handover)
    choose = partial(match.choose_giver, plan)
    others = undrawn and [
        other_givers(choice, offered, choose, named=bool(rivals))
        for choice, offered in zip(eligible_givers(state, plan), givers, strict=True)
    ]
    return Briefing(
        giver=player_name(giver),
        instruction=instruction,
        stakes=describe_stakes(match, plan.side),
        jobs=_jobs(match),
        choices=[others, not state.turns and not on_phones and _example_clue()],
        notes=[*_stage_notes(match, plan), *special_rules(state, plan.side)],
    )


def _jobs(match: ColorMatch) -> list[Job]:
    guessers = Job("ear", _("Guessers"), _("After each clue, tap the colors you think it means."))
    if match.log.phones.on:
        scan = Job("smartphone", _("Clue-giver"), _(SCAN_THE_CODE))
        return [scan, guessers] if match.in_first_turns_on_phones else []
    if len(match.state.turns) >= 2:
        return []
    clue = _("Describe your two secret colors in as few words as you can.")
    jobs = [Job("message-circle", _("Clue-giver"), clue), guessers]
    if match.state.setup.mode is Mode.TEAMS:
        jobs.append(Job("eye", _("Other team"), _("If they miss, you can steal a point.")))
    return jobs


def _example_clue() -> Node:
    sentence = _("For {colors} you might say “Zebra!”", colors=ELEMENT)
    return h.p(".first-example")[with_element(sentence, chips(("Black", "White")))]


def _stage_notes(match: ColorMatch, plan: TurnPlan) -> list[str]:
    state = match.state
    if plan.round_kind is RoundKind.FINAL:
        return [_("This time there are three colors, and points count double.")]
    if plan.round_kind is RoundKind.AUCTION:
        return [_("It’s a tie! One last pair of colors decides the game.")]
    if not state.turns and state.setup.mode is Mode.TEAMS:
        return [_("{team} won the coin toss.", team=match.sides.labels[state.first])]
    return []
