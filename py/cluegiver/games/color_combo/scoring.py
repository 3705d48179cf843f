"""What turns are worth."""

from cluegiver.games.color_combo.state import WORDS_PER_TURN, Reveal, State, Turn, TurnPlan
from cluegiver.games.protocol import ScoreLine, leaders, totals


def points_at_stake(plan: TurnPlan, words: int) -> int:
    """The points for finding the hand with this many words in all."""
    return (WORDS_PER_TURN + 1 - words) * plan.multiplier


def points(state: State, turn: Turn) -> tuple[int, ...]:
    plan = turn.plan
    won = {}
    if turn.stolen:
        won = {1 - plan.side: plan.multiplier}
    elif not turn.unfound_colors:
        won = dict.fromkeys((plan.side, plan.guessing_side), points_at_stake(plan, turn.words_used))
    return tuple(won.get(side, 0) for side in range(state.setup.side_count))


def score_sheet(state: State) -> list[ScoreLine]:
    turns = (*state.turns, state.phase.turn) if isinstance(state.phase, Reveal) else state.turns
    return [
        ScoreLine(turn.plan.round, turn.plan.side, turn.giver, points(state, turn), turn.stolen)
        for turn in turns
    ]


def scores(state: State) -> tuple[int, ...]:
    return totals(state.setup.side_count, [line.points for line in score_sheet(state)])


def perfect_score(rounds: int) -> int:
    return (rounds + 2) * WORDS_PER_TURN


def last_leader(state: State) -> int:
    """The team that last led after any turn, or the starting team if neither ever did."""
    won = [line.points for line in score_sheet(state)]
    for turns in range(len(won), 0, -1):
        ahead = leaders(totals(2, won[:turns]))
        if len(ahead) == 1:
            return ahead[0]
    return state.first
