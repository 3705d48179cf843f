"""Taboo's hand-over."""

from collections.abc import Callable

from htpy import Node

from cluegiver.games.protocol import Player, Role
from cluegiver.games.seating import turns_given
from cluegiver.games.taboo.schedule import eligible_givers, next_watcher, past_regular_turns
from cluegiver.games.taboo.state import State
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.players.sides import label
from cluegiver.text import _
from cluegiver.ui.common.game.handover import handover, other_givers
from cluegiver.ui.taboo import house_rules


def handover_view(
    match: TabooMatch, choose: Callable[[int], None], start: Node, tools: Node, notes: list[str]
) -> Node:
    state, giver, names = match.state, match.giver, match.sides.labels
    givers, team = eligible_givers(state), names[state.playing_team]
    tie_break = past_regular_turns(state)
    if tie_break:
        notes = [_("It was a tie, so each team in the lead plays one more turn."), *notes]
    if match.log.card_source.cards:
        notes = [_("Only the missed cards are dealt, until all are guessed."), *notes]
    elif giver.role is Role.WITH_PICTURES:
        notes = [_("This turn’s cards are pictures, with no forbidden words."), *notes]
    if state.together:
        to_beat = match.to_beat
        notes.append(
            _("Set a score to beat.") if to_beat is None else _("Score to beat: {n}", n=to_beat)
        )
    # Unnamed players need no choosing while they are all alike.
    alike = not tie_break and not any(each.name or each.role is not Role.GIVES for each in givers)
    anyone = not giver.name and not match.log.pending and giver.role is Role.GIVES
    return handover(
        progress=match.progress,
        giver=_someone(state, giver, team) if anyone else label(giver),
        side=state.playing_team,
        team=team,
        instruction=_instruction(state, names),
        start=start,
        choices=not alike and other_givers(givers, giver, choose),
        notes=[*notes, *house_rules.named(state.setup.house, match.sides)],
        tools=tools,
    )


def _instruction(state: State, names: tuple[str, ...]) -> str:
    watcher, watchers = next_watcher(state), state.watching_team
    if watcher is None or watchers is None:
        return _("Everyone else guesses.")
    team, other = names[state.playing_team], names[watchers]
    if watcher.name:
        return _(
            "{team} will guess. {watcher} of {other} watches the card.",
            team=team,
            watcher=watcher.name,
            other=other,
        )
    return _("{team} will guess. Someone from {other} watches the card.", team=team, other=other)


def _someone(state: State, giver: Player, team: str) -> str:
    again = turns_given(state)[giver.id] > 0
    if state.together:
        return (
            _("someone who has had the fewest turns")
            if again
            else _("someone who hasn't had a turn")
        )
    if past_regular_turns(state):
        return _("the best clue-giver on {team}", team=team)
    if again:
        return _("someone on {team} who has had the fewest turns", team=team)
    return _("someone on {team} who hasn't had a turn", team=team)
