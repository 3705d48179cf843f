"""Whose turn it is. Games for two, for three and for teams each have their own order."""

from cluegiver.games.color_combo.scoring import last_leader, scores
from cluegiver.games.color_combo.state import SHORT_ROUNDS, RoundKind, Setup, State, TurnPlan
from cluegiver.games.protocol import Player, leaders
from cluegiver.games.teams import TRIO_PAIRINGS, Mode, givers, is_newcomer, turns_given


def regular_turns(setup: Setup) -> int:
    """The number of turns before any auction."""
    if setup.mode is Mode.TRIO:
        # Every five rounds of the other modes make one pass through the six pairings.
        return len(TRIO_PAIRINGS) * (setup.rounds // SHORT_ROUNDS)
    return final_round(setup) * setup.side_count


def final_round(setup: Setup) -> int:
    """The final's round number, or 0 where there is no final."""
    return 0 if setup.mode is Mode.TRIO else setup.rounds + 1


def left_in_round(state: State) -> int:
    """The turns, the next included, until every side has had as many as the others."""
    return state.setup.side_count - len(state.turns) % state.setup.side_count


def next_turn_plan(state: State) -> TurnPlan | None:
    """The turn to be played next, or None if the game is over."""
    played, setup = len(state.turns), state.setup
    number = played // setup.side_count + 1
    if played >= regular_turns(setup):
        if setup.mode is Mode.TEAMS and len(leaders(scores(state))) > 1:
            opener = last_leader(state)
            return TurnPlan(RoundKind.AUCTION, number, opener, opener)
        return None
    if setup.mode is Mode.TRIO:
        return TurnPlan(RoundKind.ROUND, played + 1, *TRIO_PAIRINGS[played % len(TRIO_PAIRINGS)])
    side = (state.first + played) % setup.side_count
    return TurnPlan(
        RoundKind.ROUND if number <= setup.rounds else RoundKind.FINAL, number, side, side
    )


def eligible_givers(state: State, plan: TurnPlan) -> list[list[Player]]:
    """For each giver that the turn needs, the players who may give, with the default first."""
    if state.setup.mode is Mode.TRIO:
        return [[state.teams[0][plan.side]]]
    given = turns_given(state)
    last_gave = {turn.giver.id: number for number, turn in enumerate(state.turns)}
    rotations = [
        sorted(givers(team), key=lambda player: (given[player.id], last_gave.get(player.id, -1)))
        for team in state.teams
    ]
    if plan.round_kind is RoundKind.AUCTION:
        return [rotations[plan.side], rotations[1 - plan.side]]
    if plan.round_kind is RoundKind.FINAL and state.setup.mode is Mode.TEAMS:
        return [rotations[plan.side]]
    due, *others = rotations[plan.side]
    if is_newcomer(state, due):
        return [[due]]
    return [[*(each for each in others if is_newcomer(state, each)), due]]
