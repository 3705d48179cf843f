"""The rules of Five Clues."""

from collections.abc import Callable

from cluegiver.cards.card import Card
from cluegiver.games.five_clues.moves import AnotherClue, Answer, Deal, GiveUp, Move, Next, RunDry
from cluegiver.games.five_clues.state import CARDS, Setup, State, Turn, has_enough_clues
from cluegiver.games.protocol import EndNow, IllegalMove, Outcome, Player, ScoreLine

_APP = Player(0)


def start(setup: Setup) -> State:
    if not 1 <= setup.cards <= CARDS:
        raise ValueError(f"a game has 1 to {CARDS} cards")
    return State(setup)


def legal_moves(state: State) -> list[Move]:
    """One right and one wrong answer stand for all that could be typed."""
    if turn := state.guessing:
        answers = Answer(turn.card.word, right=True), Answer("?", right=False)
        return [*answers, *([AnotherClue()] if turn.has_more_clues else []), GiveUp()]
    return [Next()] if state.revealed else []


def awaits_chance(state: State) -> bool:
    return not (state.guessing or state.revealed or outcome(state))


def chance(state: State, draw: Callable[[frozenset[str]], Card | None]) -> Move:
    """`draw` takes the keys of the cards that must not come again."""
    card = draw(frozenset(turn.card.key for turn in state.turns))
    return Deal(card) if card else RunDry()


def can_end_early(state: State) -> bool:
    return state.revealed and len(state.turns) < state.setup.cards


def apply(state: State, move: Move) -> State:
    turn = state.guessing
    match move:
        case Deal(card) if awaits_chance(state) and has_enough_clues(card):
            return state._replace(guessing=Turn(card))
        case RunDry() if awaits_chance(state):
            return state._replace(early=True)
        case Answer(right=True) if turn:
            return _reveal(state, turn._replace(found=True))
        case Answer(text) if turn:
            turn = turn._replace(wrong=(*turn.wrong, text))
            return _give_clue(state, turn) if turn.has_more_clues else _reveal(state, turn)
        case AnotherClue() if turn and turn.has_more_clues:
            return _give_clue(state, turn)
        case GiveUp() if turn:
            return _reveal(state, turn)
        case Next() if state.revealed:
            return state._replace(revealed=False)
        case EndNow() if can_end_early(state):
            return state._replace(revealed=False, early=True)
    raise IllegalMove(f"{move} after {len(state.turns)} cards")


def between_turns(state: State) -> bool:
    return state.guessing is None


def score_sheet(state: State) -> list[ScoreLine]:
    return [
        ScoreLine(number, 0, _APP, (turn.points,)) for number, turn in enumerate(state.turns, 1)
    ]


def scores(state: State) -> tuple[int, ...]:
    return (sum(turn.points for turn in state.turns),)


def outcome(state: State) -> Outcome | None:
    played_out = len(state.turns) == state.setup.cards and not state.revealed
    return Outcome((), state.early) if played_out or state.early else None


def _give_clue(state: State, turn: Turn) -> State:
    return state._replace(guessing=turn._replace(clues_given=turn.clues_given + 1))


def _reveal(state: State, turn: Turn) -> State:
    return state._replace(turns=(*state.turns, turn), guessing=None, revealed=True)
