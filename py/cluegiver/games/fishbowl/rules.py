"""The rules of Fishbowl."""

from dataclasses import replace
from random import Random

from cluegiver.cards.card import Card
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
    apply_shared_move,
    early_outcome,
    scoring_moves,
)
from cluegiver.games.card_turn import awaits_chance as awaits_chance
from cluegiver.games.card_turn import between_turns as between_turns
from cluegiver.games.card_turn import score_sheet as score_sheet
from cluegiver.games.card_turn import scores as scores
from cluegiver.games.fishbowl.state import ROUNDS, AddCards, Move, Setup, State
from cluegiver.games.protocol import Outcome, Player, leaders
from cluegiver.games.teams import (
    ChangePlayers,
    PlayerChanges,
    can_play,
    change_players,
    due_givers,
    givers,
)


def start(setup: Setup) -> State:
    if not can_play(setup.mode, setup.teams):
        raise ValueError("Fishbowl needs two to six teams, each of two or more with a giver")
    if not _are_distinct(setup.cards):
        raise ValueError("the bowl needs cards, and none twice")
    return State(setup, Handover(), player_changes=PlayerChanges(setup.carried_turns))


def eligible_givers(state: State) -> list[Player]:
    """Seconds that are carried over stay with their giver, unless that player has left."""
    team = state.teams[state.playing_team]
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
    match state.phase, move:
        case Handover(), StartTurn(giver) if move in legal_moves(state):
            return replace(state, phase=Clueing(_new_turn(state, giver)))
        case Handover(), ChangePlayers() as change:
            return change_players(state, change)
        case Handover(), AddCards(added) if added and state.takes_more_cards:
            cards = (*state.setup.cards, *added)
            if _are_distinct(cards):
                return replace(state, setup=replace(state.setup, cards=cards))
        case Clueing(turn, None), Deal(card) if card in _next_cards(state):
            return replace(state, phase=Clueing(turn, card))
        case Clueing(turn, None), RunDry(seconds) if not _next_cards(state):
            # Time is carried over only by emptying the bowl in play, and not in the review.
            turn = replace(turn, ran_dry=True, seconds_left=0 if state.bowl else seconds)
            return replace(state, phase=Review(turn))
        case Review(turn), ChangeMark(index, mark) if move in legal_moves(state):
            return replace(state, phase=Review(turn.with_mark(index, mark)))
        case Review(turn), Confirm():
            return _end_round_if_bowl_empty(
                replace(state, phase=Handover(), turns=(*state.turns, turn))
            )
    return apply_shared_move(state, move)


def time_limit(state: State) -> int | None:
    if not isinstance(state.phase, Clueing):
        return None
    return state.carried_seconds or state.setup.seconds


def outcome(state: State) -> Outcome | None:
    """If the bowl is empty the leaders win, however many turns each team has had."""
    if not isinstance(state.phase, Over):
        return None
    if not state.bowl or (state.turns and state.opens_round):
        return Outcome(leaders(scores(state)), state.phase.early)
    return early_outcome(state, range(len(state.teams)))


def _are_distinct(cards: tuple[Card, ...]) -> bool:
    return 0 < len(set(cards)) == len(cards)


def _new_turn(state: State, giver_id: int) -> Turn:
    giver = next(each for each in eligible_givers(state) if each.id == giver_id)
    team, continued = state.playing_team, state.carried_seconds > 0
    return Turn(state.round, team, state.watching_team, giver, team, continued=continued)


def _next_cards(state: State) -> list[Card]:
    """The cards that may come next: those unseen in this turn, or else the earliest passed."""
    assert isinstance(state.phase, Clueing)
    seen, bowl = state.phase.turn.cards, state.bowl
    last_seen = {card: index for index, (card, _mark) in enumerate(seen)}
    if unseen := [card for card in bowl if card not in last_seen]:
        return unseen
    fouled = {card for card, mark in seen if mark is Mark.TABOO}
    return sorted((card for card in bowl if card not in fouled), key=last_seen.__getitem__)[:1]


def _end_round_if_bowl_empty(state: State) -> State:
    if state.bowl:
        return state
    if state.round == ROUNDS or state.last_round:
        return replace(state, phase=Over(early=state.round < ROUNDS))
    return replace(state, round=state.round + 1)
