"""What Color Combo's screens call things."""

from cluegiver.games.color_combo.schedule import trio_turns
from cluegiver.games.color_combo.state import Mode, Slot, Stage, State
from cluegiver.games.protocol import Player
from cluegiver.play.roster import label
from cluegiver.ui.sides import TEAM_NAMES, TOGETHER

NO_SPORTS = "No clues about sports teams"
SINGLE_WORDS = "Single-word clues only"
RESHUFFLED = "The deck ran out, so the discards were reshuffled."
MODE_NAMES = {Mode.PAIR: "Two-player game", Mode.TRIO: "Three-player game", Mode.TEAMS: "Team game"}


def side_names(state: State) -> tuple[str, ...]:
    if state.setup.mode is Mode.TRIO:
        return tuple(map(label, state.teams[0]))
    return TEAM_NAMES if state.setup.mode is Mode.TEAMS else TOGETHER


def guesser(state: State, slot: Slot, giver: Player) -> str:
    if state.setup.mode is Mode.PAIR:
        return next(label(player) for player in state.teams[0] if player.id != giver.id)
    return side_names(state)[slot.guessing_side]


def progress(state: State, slot: Slot) -> str:
    if state.setup.mode is Mode.TRIO:
        return f"Turn {slot.round} of {trio_turns(state.setup)}"
    return {
        Stage.ROUND: f"Round {slot.round} of {state.setup.rounds}",
        Stage.FINAL: "The final",
        Stage.AUCTION: "Tie-break auction",
    }[slot.stage]


def special_rules(state: State, side: int) -> list[str]:
    harder = state.setup.harder_for(side)
    rules = [NO_SPORTS * harder.no_sports, SINGLE_WORDS * harder.single_words]
    return [rule for rule in (*rules, state.setup.house.own) if rule.strip()]
