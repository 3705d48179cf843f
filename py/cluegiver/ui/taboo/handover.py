"""Taboo's hand-over."""

from htpy import Node

from cluegiver.games.protocol import Player
from cluegiver.games.taboo.schedule import eligible_givers, past_regular_turns, regular_turns
from cluegiver.games.taboo.state import State
from cluegiver.play.roster import label
from cluegiver.ui.controls import primary
from cluegiver.ui.handover import handover, offered, other_givers
from cluegiver.ui.sides import TEAM_NAMES


def handover_view(state: State, chosen: list[int]) -> Node:
    side = state.playing_team
    team = TEAM_NAMES[side]
    givers = eligible_givers(state)
    giver = offered(givers, chosen)
    named = any(player.name for player in state.teams[side])
    tie_break = past_regular_turns(state)
    return handover(
        progress=(
            "Tie-break" if tie_break else f"Turn {len(state.turns) + 1} of {regular_turns(state)}"
        ),
        giver=label(giver) if named else _someone(state, giver, team),
        side=side,
        team=team,
        instruction=f"{team} guesses. Someone from {TEAM_NAMES[1 - side]} watches the card.",
        choices=named and other_givers(givers, giver),
        notes=["It was a tie, so each team plays one more turn."] if tie_break else [],
        actions=primary("Start turn", "start_turn", giver.id, symbol="play"),
    )


def _someone(state: State, giver: Player, team: str) -> str:
    if past_regular_turns(state):
        return f"the best clue-giver on {team}"
    if any(turn.giver.id == giver.id for turn in state.turns):
        return f"someone on {team} who has had the fewest turns"
    return f"someone on {team} who hasn't had a turn"
