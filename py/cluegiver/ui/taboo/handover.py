"""Taboo's hand-over."""

from htpy import Node

from cluegiver.games.protocol import Player
from cluegiver.games.taboo.schedule import eligible_givers, past_regular_turns, regular_turns
from cluegiver.games.taboo.state import State
from cluegiver.ui.controls import primary
from cluegiver.ui.handover import handover, offered, other_givers, players_button
from cluegiver.ui.sides import TEAM_NAMES, TOGETHER
from cluegiver.ui.taboo import house_rules


def handover_view(state: State, chosen: list[int], to_beat: int | None) -> Node:
    side = state.playing_team
    givers = eligible_givers(state)
    giver = offered(givers, chosen)
    progress = f"Turn {len(state.turns) + 1} of {regular_turns(state)}"
    notes = house_rules.named(state.setup.house, len(state.teams))
    if past_regular_turns(state):
        progress = "Tie-break"
        notes.insert(0, "It was a tie, so each team plays one more turn.")
    team = TEAM_NAMES[side]
    instruction = f"{team} guesses. Someone from {TEAM_NAMES[1 - side]} watches the card."
    if state.together:
        (team,) = TOGETHER
        instruction = "Everyone else guesses."
        notes.insert(0, "Set a score to beat." if to_beat is None else f"Score to beat: {to_beat}")
    return handover(
        progress=progress,
        giver=giver.name or _someone(state, giver, team),
        side=side,
        team=team,
        instruction=instruction,
        choices=other_givers([player for player in givers if player.name], giver),
        notes=notes,
        actions=[players_button(), primary("Start turn", "start_turn", giver.id, symbol="play")],
    )


def _someone(state: State, giver: Player, team: str) -> str:
    again = any(turn.giver.id == giver.id for turn in state.turns)
    if state.together:
        return "someone who has had the fewest turns" if again else "someone who hasn't had a turn"
    if past_regular_turns(state):
        return f"the best clue-giver on {team}"
    if again:
        return f"someone on {team} who has had the fewest turns"
    return f"someone on {team} who hasn't had a turn"
