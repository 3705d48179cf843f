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
    end_early,
    play_card,
    scoring_moves,
    turns_by_side,
    turns_so_far,
)
from cluegiver.games.card_turn import awaits_chance as awaits_chance
from cluegiver.games.card_turn import between_turns as between_turns
from cluegiver.games.protocol import (
    MAX_TEAMS,
    EndNow,
    FinishRound,
    IllegalMove,
    Outcome,
    ScoreLine,
    leaders,
    totals,
)
from cluegiver.games.taboo.schedule import eligible_givers, past_regular_turns
from cluegiver.games.taboo.state import Setup, State
from cluegiver.games.teams import (
    ChangePlayers,
    PlayerChanges,
    can_play,
    change_players,
    early_winners,
    split_into_sides,
)

# Takes the keys that are out of the pile; gives a card of the pile, or None if it is empty.
Draw = Callable[[frozenset[str]], Card | None]


def start(setup: Setup) -> State:
    if len(setup.teams) > MAX_TEAMS or not can_play(setup.mode, setup.teams):
        raise ValueError("Taboo needs up to six teams, each of two or more with a giver")
    sides = range(len(split_into_sides(setup.mode, setup.teams)))
    # Where everyone gives, the last game's turns excuse nobody. They only set the order.
    changes = PlayerChanges(setup.carried if setup.house.rounds else ())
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
    if isinstance(move, EndNow | FinishRound):
        after = end_early(state, move)
    elif isinstance(state.phase, Handover):
        after = _between_turns(state, move)
    else:
        after = _deal(state, move) if awaits_chance(state) else _play(state, move)
    if after is None:
        raise IllegalMove(f"{move} during {type(state.phase).__name__}")
    return after


def points(state: State, turn: Turn) -> tuple[int, ...]:
    """A turn's points for each team. A penalty goes to the watchers; nothing is subtracted."""
    free = state.setup.house.free_passes
    paid_passes = 0 if free is None else max(0, turn.count(Mark.PASSED) - free)
    penalties = paid_passes + turn.count(Mark.TABOO)
    guessed = turn.count(Mark.GUESSED)
    won = {turn.watchers: penalties, turn.team: guessed, turn.guessers: guessed}
    return tuple(won.get(side, 0) for side in range(len(state.sides)))


def score_sheet(state: State) -> list[ScoreLine]:
    return [
        ScoreLine(turn.round, turn.team, turn.giver, points(state, turn)) for turn in state.turns
    ]


def scores(state: State) -> tuple[int, ...]:
    turns = turns_so_far(state)
    return totals(len(state.sides), [points(state, turn) for turn in turns])


def outcome(state: State) -> Outcome | None:
    if not isinstance(state.phase, Over):
        return None
    if state.together or not state.phase.early:
        return Outcome(() if state.together else leaders(scores(state)), state.phase.early)
    turns = turns_by_side(state.turns, state.contenders)
    return Outcome(early_winners(scores(state), turns), early=True)


def _between_turns(state: State, move: Move) -> State | None:
    match move:
        case StartTurn(giver) if move in legal_moves(state):
            player = next(each for each in eligible_givers(state) if each.id == giver)
            sides = state.playing_team, state.watching_team
            turn = Turn(state.round, *sides, player, state.guessing_team, past_regular_turns(state))
            return replace(state, phase=Clueing(turn))
        case ChangePlayers() if after := change_players(state, move):
            return after if after.played_this_round else _open_round(after)
    return None


def _deal(state: State, move: Move) -> State | None:
    match state.phase, move:
        case Clueing(turn), Deal(card) if card.key not in state.dealt:
            return replace(state, phase=Clueing(turn, card), dealt=state.dealt | {card.key})
        case Clueing(turn), Reshuffle() if discards := _discards(state):
            phase = Clueing(replace(turn, reshuffled=True))
            return replace(state, phase=phase, dealt=state.dealt - discards)
        # Also with cards left in the deck, since a phone holds only so many.
        case Clueing(turn), RunDry(0):
            return replace(state, phase=Review(replace(turn, ran_dry=True)))
    return None


def _play(state: State, move: Move) -> State | None:
    if move not in legal_moves(state):
        return None
    if isinstance(state.phase, Review) and isinstance(move, Confirm):
        return _next_turn(replace(state, phase=Handover(), turns=(*state.turns, state.phase.turn)))
    return replace(state, phase=play_card(state.phase, move))


def _discards(state: State) -> frozenset[str]:
    """The cards that a reshuffle would bring back: all but this turn's."""
    cards = state.phase.turn.cards if isinstance(state.phase, Clueing) else ()
    return state.dealt - {played.card.key for played in cards}


def _next_turn(state: State) -> State:
    if state.played_this_round < len(state.contenders):
        return state
    after = _open_round(replace(state, round=state.round + 1))
    if state.last_round and not isinstance(after.phase, Over):
        return replace(after, phase=Over(early=True))
    return after


def _open_round(state: State) -> State:
    """All teams play until the regular turns are over, and from then on only the tied leaders."""
    if not past_regular_turns(state):
        return replace(state, contenders=tuple(range(len(state.sides))))
    level = leaders(scores(state))
    if len(level) > 1 and not state.setup.trio:
        return replace(state, contenders=level)
    return replace(state, phase=Over())
