"""The rules of Midnight Taboo."""

from collections.abc import Callable
from dataclasses import replace

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import (
    ChangeMark,
    Clueing,
    Confirm,
    Deal,
    Handover,
    Mark,
    Move,
    Over,
    Reshuffle,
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
from cluegiver.games.protocol import Outcome, leaders
from cluegiver.games.taboo.schedule import eligible_givers, regular_turns_are_over
from cluegiver.games.taboo.state import Setup, State
from cluegiver.games.teams import (
    ChangePlayers,
    PlayerChanges,
    can_play,
    change_players,
    split_into_sides,
)

# Takes the keys of the cards already dealt. Returns another card, or None if none is left.
Draw = Callable[[frozenset[str]], Card | None]


def start(setup: Setup) -> State:
    if not can_play(setup.mode, setup.teams):
        raise ValueError("Taboo needs up to six teams, each of two or more with a giver")
    sides = range(len(split_into_sides(setup.mode, setup.teams)))
    # Where everyone gives, the last game's turns excuse nobody. They only set the order.
    changes = PlayerChanges(setup.carried_turns if setup.house.rounds else ())
    return State(setup, Handover(), tuple(sides), player_changes=changes)


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case Handover():
            return [StartTurn(player.id) for player in eligible_givers(state)]
        case Clueing(turn, Card()):
            return scoring_moves(turn)
        case Review(turn):
            mark_changes = [
                ChangeMark(index, mark)
                for index, played in enumerate(turn.cards)
                for mark in Mark
                if mark is not played.mark
            ]
            return [Confirm(), *mark_changes]
    return []


def chance(state: State, draw: Draw) -> Move:
    """Deals a card if there is one. Otherwise reshuffles the discards, or ends the turn."""
    if card := draw(state.dealt):
        return Deal(card)
    return Reshuffle() if _discards(state) else RunDry()


def apply(state: State, move: Move) -> State:
    match state.phase, move:
        case Handover(), StartTurn(giver) if move in legal_moves(state):
            return replace(state, phase=Clueing(_new_turn(state, giver)))
        case Handover(), ChangePlayers() as change:
            after = change_players(state, change)
            return after if after.played_this_round else _open_round(after)
        case Clueing(turn, None), Deal(card) if card.key not in state.dealt:
            return replace(state, phase=Clueing(turn, card), dealt=state.dealt | {card.key})
        case Clueing(turn, None), Reshuffle() if discards := _discards(state):
            phase = Clueing(replace(turn, reshuffled=True))
            return replace(state, phase=phase, dealt=state.dealt - discards)
        # Also with cards left in the deck, since a phone holds only so many.
        case Clueing(turn, None), RunDry(0):
            return replace(state, phase=Review(replace(turn, ran_dry=True)))
        case Review(turn), ChangeMark(index, mark) if move in legal_moves(state):
            return replace(state, phase=Review(turn.with_mark(index, mark)))
        case Review(turn), Confirm():
            return _end_round_if_all_played(
                replace(state, phase=Handover(), turns=(*state.turns, turn))
            )
    return apply_shared_move(state, move)


def time_limit(state: State) -> int | None:
    return state.setup.house.seconds if isinstance(state.phase, Clueing) else None


def outcome(state: State) -> Outcome | None:
    if not isinstance(state.phase, Over):
        return None
    if state.together:
        return Outcome((), state.phase.early)
    if state.phase.early:
        return early_outcome(state, state.contenders)
    return Outcome(leaders(scores(state)))


def _new_turn(state: State, giver_id: int) -> Turn:
    giver = next(each for each in eligible_givers(state) if each.id == giver_id)
    sides = state.playing_team, state.watching_team
    return Turn(state.round, *sides, giver, state.guessing_team, regular_turns_are_over(state))


def _discards(state: State) -> frozenset[str]:
    """The cards that a reshuffle would bring back: all but this turn's."""
    cards = state.phase.turn.cards if isinstance(state.phase, Clueing) else ()
    return state.dealt - {played.card.key for played in cards}


def _end_round_if_all_played(state: State) -> State:
    if state.played_this_round < len(state.contenders):
        return state
    after = _open_round(replace(state, round=state.round + 1))
    if state.last_round and not isinstance(after.phase, Over):
        return replace(after, phase=Over(early=True))
    return after


def _open_round(state: State) -> State:
    """All teams play until the regular turns are over, and from then on only the tied leaders."""
    if not regular_turns_are_over(state):
        return replace(state, contenders=tuple(range(len(state.sides))))
    level = leaders(scores(state))
    if len(level) > 1 and not state.setup.trio:
        return replace(state, contenders=level)
    return replace(state, phase=Over())
