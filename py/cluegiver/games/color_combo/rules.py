"""The rules of Color Combo."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

from cluegiver.games.color_combo.moves import (
    Bid,
    Deal,
    Draw,
    GoForIt,
    Guess,
    Hide,
    Move,
    Next,
    OneColor,
    Reshuffle,
    Steal,
    Toss,
)
from cluegiver.games.color_combo.schedule import eligible_givers, left_in_round, next_turn_plan
from cluegiver.games.color_combo.scoring import score_sheet as score_sheet
from cluegiver.games.color_combo.scoring import scores as scores
from cluegiver.games.color_combo.state import (
    WORDS_PER_TURN,
    Bidding,
    Guessing,
    Handover,
    Looking,
    Over,
    Phase,
    Reveal,
    RoundKind,
    Setup,
    State,
    Stealing,
    Tossing,
    Turn,
)
from cluegiver.games.protocol import EndNow, FinishRound, IllegalMove, Outcome, Teams, leaders
from cluegiver.games.teams import (
    ChangePlayers,
    Mode,
    PlayerChanges,
    can_play,
    change_players,
    early_winners,
    mode_for,
)


def start(setup: Setup) -> State:
    if not can_play_mode(setup.mode, setup.teams):
        raise ValueError("Color Combo needs two or three players, or two teams of two or more")
    pile = tuple(color for color, copies in setup.deck for _ in range(copies))
    if len(set(pile)) < 3:
        raise ValueError("the final needs three colors")
    if setup.mode is not Mode.TEAMS:
        return State(setup, Handover(), pile)
    return State(setup, Tossing(), pile, player_changes=PlayerChanges(setup.carried_turns))


def can_play_mode(mode: Mode, teams: Teams) -> bool:
    """Whether these players can play this mode. Their number decides it."""
    return mode_for(sum(map(len, teams))) is mode and len(teams) <= 2 and can_play(mode, teams)


def clue_sizes(state: State, turn: Turn) -> range:
    single = state.setup.handicap_for(turn.plan.side).single_words
    return range(1, (1 if single else turn.words_left) + 1)


def legal_bids(bidding: Bidding) -> range:
    return range(1, bidding.turn.budget if bidding.opened else WORDS_PER_TURN + 1)


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case _ if awaits_chance(state):
            return []
        case Handover() if plan := next_turn_plan(state):
            choices = product(*eligible_givers(state, plan))
            return [Draw(tuple(player.id for player in choice)) for choice in choices]
        case Bidding(opened=opened) as bidding:
            return [*map(Bid, legal_bids(bidding)), *([GoForIt()] if opened else [])]
        case Looking(turn):
            return [Hide(), *_one_color_moves(turn)]
        case Guessing(turn):
            guesses = product(clue_sizes(state, turn), _legal_answers(state, turn))
            return [*(Guess(*guess) for guess in guesses), *_one_color_moves(turn)]
        case Stealing(turn):
            return [*map(Steal, _legal_answers(state, turn))]
        case Reveal():
            return [Next()]
    return []


def awaits_chance(state: State) -> bool:
    match state.phase:
        case Looking(turn) | Bidding(turn):
            return len(turn.hand) < turn.plan.hand_size
    return isinstance(state.phase, Tossing)


def chance(state: State, random: Random) -> Move:
    if isinstance(state.phase, Tossing):
        return Toss(random.randrange(2))
    return Deal(random.choice(state.pile)) if state.pile else Reshuffle()


def apply(state: State, move: Move) -> State:
    after: State | Phase | None
    if isinstance(state.phase, Handover):
        after = _apply_between_turns(state, move)
    else:
        after = _apply_chance(state, move) if awaits_chance(state) else _apply_in_turn(state, move)
    if after is None:
        raise IllegalMove(f"{move} during {type(state.phase).__name__}")
    return after if isinstance(after, State) else replace(state, phase=after)


def between_turns(state: State) -> bool:
    return isinstance(state.phase, Handover)


def outcome(state: State) -> Outcome | None:
    match state.phase:
        case Over(Turn() as auction):
            side = auction.plan.side
            return Outcome((1 - side if auction.unfound_colors else side,))
        case Over(early=early) if state.setup.mode is Mode.TOGETHER:
            return Outcome((), early)
        case Over(early=True):
            plans = [turn.plan for turn in state.turns]
            turns = {
                side: sum(side in (plan.side, plan.guessing_side) for plan in plans)
                for side in range(state.setup.side_count)
            }
            return Outcome(early_winners(scores(state), turns), early=True)
        case Over():
            return Outcome(leaders(scores(state)))
    return None


def _apply_chance(state: State, move: Move) -> State | None:
    match state.phase, move:
        case Tossing(), Toss(0 | 1 as first):
            return replace(state, phase=Handover(), first=first)
        case Looking() | Bidding() as phase, Reshuffle() if not state.pile:
            phase = replace(phase, turn=replace(phase.turn, reshuffled=True))
            return replace(state, phase=phase, pile=state.discards, discards=())
        case Looking(turn) | Bidding(turn) as phase, Deal(color) if color in state.pile:
            place = state.pile.index(color)
            state = replace(state, pile=state.pile[:place] + state.pile[place + 1 :])
            if turn.plan.round_kind is RoundKind.FINAL and color in turn.hand:
                return replace(state, discards=(*state.discards, color))
            turn = replace(turn, hand=(*turn.hand, color))
            return replace(state, phase=replace(phase, turn=turn))
    return None


def _apply_between_turns(state: State, move: Move) -> State | Phase | None:
    match move:
        case Draw(drawing) if move in legal_moves(state) and (plan := next_turn_plan(state)):
            players = {player.id: player for team in state.teams for player in team}
            turn = Turn(plan, players[drawing[0]])
            return Bidding(turn, players[drawing[1]]) if drawing[1:] else Looking(turn)
        case ChangePlayers(teams) if can_play_mode(state.setup.mode, teams):
            return change_players(state, move)
        case EndNow():
            return Over(early=True)
        case FinishRound() if not state.last_round:
            return replace(state, last_round=True)
    return None


def _apply_in_turn(state: State, move: Move) -> State | Phase | None:
    match state.phase, move:
        case Bidding() as bidding, Bid(words) if words in legal_bids(bidding):
            return _phase_after_bid(bidding, words)
        case Bidding(turn, opened=True), GoForIt():
            return Looking(turn)
        case Looking(turn) | Guessing(turn) as phase, OneColor() if turn.is_double:
            return replace(phase, turn=replace(turn, one_color=not turn.one_color))
        case Looking(turn), Hide():
            return Guessing(turn)
        case Guessing(turn), Guess(words, colors) as guess if words in clue_sizes(state, turn):
            turn = replace(turn, answers=(*turn.answers, guess))
            return (
                _phase_after_guess(state, turn) if _is_legal_answer(state, turn, colors) else None
            )
        case Stealing(turn), Steal(colors) if _is_legal_answer(state, turn, colors):
            return Reveal(replace(turn, steal=colors))
        case Reveal(turn), Next():
            return _finish_turn(state, turn)
    return None


def _finish_turn(state: State, turn: Turn) -> State:
    stop = state.last_round and left_in_round(state) == 1
    discards = state.discards + turn.hand
    state = replace(state, phase=Handover(), turns=(*state.turns, turn), discards=discards)
    if not next_turn_plan(state):
        return replace(state, phase=Over())
    return replace(state, phase=Over(early=True)) if stop else state


def _phase_after_bid(bidding: Bidding, words: int) -> Phase:
    side, bidder = bidding.to_bid
    plan = bidding.turn.plan._replace(side=side, guessing_side=side)
    turn = replace(bidding.turn, plan=plan, giver=bidder, budget=words)
    rival = bidding.turn.giver if bidding.opened else bidding.rival
    return Looking(turn) if words == 1 else Bidding(turn, rival, opened=True)


def _phase_after_guess(state: State, turn: Turn) -> Phase:
    if turn.unfound_colors and turn.words_left:
        return Guessing(turn)
    if turn.plan.round_kind is RoundKind.AUCTION:
        return Over(turn)
    return (
        Stealing(turn) if turn.unfound_colors and state.setup.mode is Mode.TEAMS else Reveal(turn)
    )


def _one_color_moves(turn: Turn) -> list[Move]:
    return [OneColor()] if turn.is_double else []


def _legal_answers(state: State, turn: Turn) -> list[tuple[str, ...]]:
    colors = [color for color, _ in state.setup.deck]
    sizes = range(turn.plan.hand_size + 1)
    return [answer for size in sizes for answer in combinations(colors, size)]


def _is_legal_answer(state: State, turn: Turn, colors: tuple[str, ...]) -> bool:
    known = set(colors) & dict(state.setup.deck).keys()
    return len(known) == len(colors) <= turn.plan.hand_size
