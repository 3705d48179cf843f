"""The rules of Guess the colors: Color Combo's rules, with the app making the giver's moves."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cluegiver.cards.color_clues import ColorClues, best_clue
from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo import rules as combo_rules
from cluegiver.games.color_combo.moves import Deal, Guess, Hide, Next, OneColor, Reshuffle
from cluegiver.games.color_combo.state import (
    Guessing,
    Handicap,
    Handover,
    HouseRules,
    Looking,
    Over,
    Reveal,
    Setup,
    Turn,
)
from cluegiver.games.color_combo.state import State as ComboState
from cluegiver.games.guess_colors.state import Clue, Move, State
from cluegiver.games.protocol import EndNow, IllegalMove, Outcome, Player, Role, ScoreLine

_APP_AND_GUESSER = (Player(1), Player(2, role=Role.GUESSES_ONLY))
# After this many, a clue points at one color, so that a hand is not lost to five hard clues.
_WHOLE_HAND_CLUES = 2
_ONE_WORD_CLUES = HouseRules((Handicap(single_words=True), Handicap()))


def start(deck: ColorDeck) -> State:
    setup = Setup((_APP_AND_GUESSER,), deck, _ONE_WORD_CLUES)
    return State(_make_givers_moves(combo_rules.start(setup)))


def legal_moves(state: State) -> list[Move]:
    moves = [] if awaits_chance(state) else combo_rules.legal_moves(state.combo)
    return [move for move in moves if isinstance(move, Guess | Next)]


def awaits_chance(state: State) -> bool:
    return combo_rules.awaits_chance(state.combo) or _turn_needing_a_clue(state) is not None


def chance(state: State, random: Random, clues: ColorClues, earlier: Sequence[str] = ()) -> Move:
    """`earlier` holds the clues of past games, the oldest first."""
    if turn := _turn_needing_a_clue(state):
        aim = turn.unfound_colors
        if len(state.clues) >= _WHOLE_HAND_CLUES:
            aim = frozenset([random.choice(sorted(aim))])
        return Clue(*best_clue(clues, aim, random, state.used_words, earlier))
    deal = combo_rules.chance(state.combo, random)
    return deal if isinstance(deal, Deal) else Reshuffle()


def apply(state: State, move: Move) -> State:
    turn = _turn_needing_a_clue(state)
    match move:
        case Clue(_, colors) if turn and colors and colors <= turn.unfound_colors:
            return replace(state, clues=(*state.clues, move))
        case Deal() | Reshuffle() | Guess() if not turn:
            return replace(state, combo=_make_givers_moves(combo_rules.apply(state.combo, move)))
        case Next():
            return State(
                _make_givers_moves(combo_rules.apply(state.combo, move)), earlier=state.used_words
            )
        case EndNow() if not awaits_chance(state) and not outcome(state):
            return State(_end_early(state.combo))
    raise IllegalMove(f"{move} during {type(state.combo.phase).__name__}")


def between_turns(state: State) -> bool:
    return isinstance(state.combo.phase, Looking) and not state.combo.phase.turn.hand


def score_sheet(state: State) -> list[ScoreLine]:
    return combo_rules.score_sheet(state.combo)


def scores(state: State) -> tuple[int, ...]:
    return combo_rules.scores(state.combo)


def outcome(state: State) -> Outcome | None:
    return combo_rules.outcome(state.combo)


def _turn_needing_a_clue(state: State) -> Turn | None:
    match state.combo.phase:
        case Guessing(turn) if len(state.clues) == len(turn.answers):
            return turn
    return None


def _make_givers_moves(combo: ComboState) -> ComboState:
    """The app draws, announces a double and lays the hand down, as soon as it can."""
    match combo.phase:
        case Handover():
            return combo_rules.apply(combo, combo_rules.legal_moves(combo)[0])
        case Looking(turn) if not combo_rules.awaits_chance(combo):
            announced = combo_rules.apply(combo, OneColor()) if turn.is_double else combo
            return combo_rules.apply(announced, Hide())
    return combo


def _end_early(combo: ComboState) -> ComboState:
    """There is no hand-over to stop at, so a hand that is still being guessed is dropped."""
    if isinstance(combo.phase, Reveal):
        combo = combo_rules.apply(combo, Next())
    return combo if combo_rules.outcome(combo) else replace(combo, phase=Over(early=True))
