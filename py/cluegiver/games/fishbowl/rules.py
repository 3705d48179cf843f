"""The rules of Fishbowl."""

from dataclasses import replace
from random import Random

from cluegiver.cards.card import Card
from cluegiver.games import card_turn
from cluegiver.games.card_turn import (
    ChangeMark,
    Clueing,
    Confirm,
    Deal,
    Handover,
    Mark,
    Over,
    Review,
    RunDry,
    StartTurn,
    Turn,
    end_early,
    play_card,
    scoring_moves,
    turns_by_side,
    turns_so_far,
)
from cluegiver.games.card_turn import awaits_chance as awaits_chance
from cluegiver.games.card_turn import between_turns as between_turns
from cluegiver.games.fishbowl.state import ROUNDS, AddCards, Move, Setup, State
from cluegiver.games.protocol import (
    MAX_TEAMS,
    EndNow,
    FinishRound,
    IllegalMove,
    Outcome,
    Player,
    ScoreLine,
    leaders,
    totals,
)
from cluegiver.games.teams import (
    ChangePlayers,
    PlayerChanges,
    can_play,
    change_players,
    due_givers,
    early_winners,
    givers,
)


def start(setup: Setup) -> State:
    if len(setup.teams) > MAX_TEAMS or not can_play(setup.mode, setup.teams):
        raise ValueError("Fishbowl needs two to six teams, each of two or more with a giver")
    if not 0 < len(set(setup.cards)) == len(setup.cards):
        raise ValueError("the bowl needs cards, and none twice")
    return State(setup, Handover(), player_changes=PlayerChanges(setup.carried))


def eligible_givers(state: State) -> list[Player]:
    """Seconds that are carried over stay with their giver, unless that player has left."""
    team = state.setup.teams[state.playing_team]
    if state.carried_seconds:
        same = [player for player in givers(team) if player.id == state.turns[-1].giver.id]
        return same or due_givers(state, team)
    return due_givers(state, team)


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case Handover():
            return [StartTurn(player.id) for player in eligible_givers(state)]
        case Clueing(turn, Card()):
            return [*scoring_moves(turn)]
        case Review(turn):
            guessed = [index for index, each in enumerate(turn.cards) if each.mark is Mark.GUESSED]
            mark_changes = [ChangeMark(index, Mark.UNSCORED) for index in guessed]
            if (last := len(turn.cards) - 1) not in guessed:
                mark_changes.append(ChangeMark(last, Mark.GUESSED))
            return [Confirm(), *mark_changes]
    return []


def chance(state: State, random: Random, seconds_left: int) -> Move:
    cards = _next_cards(state)
    return Deal(random.choice(cards)) if cards else RunDry(seconds_left)


def apply(state: State, move: Move) -> State:
    if isinstance(move, EndNow | FinishRound):
        after = end_early(state, move)
    elif isinstance(move, AddCards):
        after = _add_cards(state, move.cards)
    else:
        after = _deal(state, move) if awaits_chance(state) else _play(state, move)
    if after is None:
        raise IllegalMove(f"{move} during {type(state.phase).__name__}")
    return after


def time_limit(state: State) -> int | None:
    if not isinstance(state.phase, Clueing):
        return None
    return state.carried_seconds or state.setup.seconds


def points(state: State, turn: Turn) -> tuple[int, ...]:
    sides = range(len(state.setup.teams))
    return tuple(turn.count(Mark.GUESSED) if side == turn.team else 0 for side in sides)


def score_sheet(state: State) -> list[ScoreLine]:
    return [
        ScoreLine(turn.round, turn.team, turn.giver, points(state, turn)) for turn in state.turns
    ]


def scores(state: State) -> tuple[int, ...]:
    return totals(len(state.setup.teams), [points(state, turn) for turn in turns_so_far(state)])


def outcome(state: State) -> Outcome | None:
    """If the bowl is empty the leaders win, however many turns each team has had."""
    if not isinstance(state.phase, Over):
        return None
    if not state.bowl or (state.turns and state.opens_round):
        return Outcome(leaders(scores(state)), state.phase.early)
    turns = turns_by_side(state.turns, range(len(state.setup.teams)))
    return Outcome(early_winners(scores(state), turns), early=True)


def _next_cards(state: State) -> list[Card]:
    """The cards that may come next: those unseen in this turn, or else the earliest passed."""
    assert isinstance(state.phase, Clueing)
    seen, bowl = state.phase.turn.cards, state.bowl
    last_seen = {card: index for index, (card, _mark) in enumerate(seen)}
    if unseen := [card for card in bowl if card not in last_seen]:
        return unseen
    fouled = {card for card, mark in seen if mark is Mark.TABOO}
    return sorted((card for card in bowl if card not in fouled), key=last_seen.__getitem__)[:1]


def _add_cards(state: State, added: tuple[Card, ...]) -> State | None:
    cards = (*state.setup.cards, *added)
    if not (added and state.takes_more_cards and len(set(cards)) == len(cards)):
        return None
    return replace(state, setup=replace(state.setup, cards=cards))


def _deal(state: State, move: card_turn.Move) -> State | None:
    match state.phase, move:
        case Clueing(turn), Deal(card) if card in _next_cards(state):
            return replace(state, phase=Clueing(turn, card))
        case Clueing(turn), RunDry(seconds) if not _next_cards(state):
            # Time is carried over only by emptying the bowl in play, and not in the review.
            turn = replace(turn, ran_dry=True, seconds_left=0 if state.bowl else seconds)
            return replace(state, phase=Review(turn))
    return None


def _play(state: State, move: card_turn.Move) -> State | None:
    match state.phase, move:
        case Handover(), ChangePlayers() as change:
            return change_players(state, change)
        case _ if move not in legal_moves(state):
            return None
        case Handover(), StartTurn(player_id):
            giver = next(each for each in eligible_givers(state) if each.id == player_id)
            team, continued = state.playing_team, state.carried_seconds > 0
            turn = Turn(state.round, team, state.watching_team, giver, team, continued=continued)
            return replace(state, phase=Clueing(turn))
        case Review(turn), Confirm():
            return _next_turn(replace(state, phase=Handover(), turns=(*state.turns, turn)))
    return replace(state, phase=play_card(state.phase, move))


def _next_turn(state: State) -> State:
    if state.bowl:
        return state
    if state.round == ROUNDS or state.last_round:
        return replace(state, phase=Over(early=state.round < ROUNDS))
    return replace(state, round=state.round + 1)
