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
from cluegiver.games.color_combo.schedule import eligible_givers, next_slot
from cluegiver.games.color_combo.scoring import score_sheet as score_sheet
from cluegiver.games.color_combo.scoring import scores as scores
from cluegiver.games.color_combo.state import (
    WORDS,
    Answer,
    Bidding,
    Guessing,
    Handover,
    Looking,
    Mode,
    Over,
    Phase,
    Reveal,
    Setup,
    Stage,
    State,
    Stealing,
    Tossing,
    Turn,
)
from cluegiver.games.protocol import MIN_TEAM, IllegalMove, Outcome, Teams, leaders
from cluegiver.games.seating import Reseat, can_reseat, reseated


def start(setup: Setup) -> State:
    teams = 2 if setup.mode is Mode.TEAMS else 1
    if len(setup.teams) != teams or min(map(len, setup.teams)) < MIN_TEAM:
        raise ValueError("Color Combo needs two or three players, or two teams of two or more")
    pile = tuple(color for color, copies in setup.deck for _ in range(copies))
    if len(set(pile)) < 3:
        raise ValueError("the final needs three colors")
    return State(setup, Tossing() if setup.mode is Mode.TEAMS else Handover(), pile)


def clue_sizes(state: State, turn: Turn) -> range:
    single = state.setup.harder_for(turn.slot.side).single_words
    return range(1, (1 if single else turn.words_left) + 1)


def legal_bids(bidding: Bidding) -> range:
    return range(1, bidding.turn.budget if bidding.opened else WORDS + 1)


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case _ if awaits_chance(state):
            return []
        case Handover() if slot := next_slot(state):
            choices = product(*eligible_givers(state, slot))
            return [Draw(tuple(player.id for player in givers)) for givers in choices]
        case Bidding(opened=opened) as bidding:
            return [*map(Bid, legal_bids(bidding)), *[GoForIt()] * opened]
        case Looking(turn):
            return [Hide(), *[OneColor()] * turn.double]
        case Guessing(turn):
            guesses = product(clue_sizes(state, turn), _answers(state, turn))
            return [*(Guess(*guess) for guess in guesses), *[OneColor()] * turn.double]
        case Stealing(turn):
            return [*map(Steal, _answers(state, turn))]
        case Reveal():
            return [Next()]
    return []


def awaits_chance(state: State) -> bool:
    match state.phase:
        case Looking(turn) | Bidding(turn):
            return len(turn.hand) < turn.slot.hand_size
    return isinstance(state.phase, Tossing)


def chance(state: State, random: Random) -> Move:
    if isinstance(state.phase, Tossing):
        return Toss(random.randrange(2))
    return Deal(random.choice(state.pile)) if state.pile else Reshuffle()


def apply(state: State, move: Move) -> State:
    after = _deal(state, move) if awaits_chance(state) else _play(state, move)
    if after is None:
        raise IllegalMove(f"{move} during {type(state.phase).__name__}")
    return after if isinstance(after, State) else replace(state, phase=after)


def between_turns(state: State) -> bool:
    return isinstance(state.phase, Handover)


def outcome(state: State) -> Outcome | None:
    match state.phase:
        case Over(Turn() as auction):
            side = auction.slot.side
            return Outcome((1 - side if auction.hidden else side,))
        case Over():
            return Outcome(() if state.setup.mode is Mode.PAIR else leaders(scores(state)))
    return None


def _deal(state: State, move: Move) -> State | None:
    match state.phase, move:
        case Tossing(), Toss(0 | 1 as first):
            return replace(state, phase=Handover(), first=first)
        case Looking() | Bidding() as phase, Reshuffle() if not state.pile:
            phase = replace(phase, turn=replace(phase.turn, reshuffled=True))
            return replace(state, phase=phase, pile=state.discards, discards=())
        case Looking(turn) | Bidding(turn) as phase, Deal(color) if color in state.pile:
            place = state.pile.index(color)
            state = replace(state, pile=state.pile[:place] + state.pile[place + 1 :])
            if turn.slot.stage is Stage.FINAL and color in turn.hand:
                return replace(state, discards=(*state.discards, color))
            turn = replace(turn, hand=(*turn.hand, color))
            return replace(state, phase=replace(phase, turn=turn))
    return None


def _play(state: State, move: Move) -> State | Phase | None:
    match state.phase, move:
        case Handover(), Draw(givers) if move in legal_moves(state) and (slot := next_slot(state)):
            players = {player.id: player for team in state.teams for player in team}
            turn = Turn(slot, players[givers[0]])
            return Bidding(turn, players[givers[1]]) if givers[1:] else Looking(turn)
        case Handover(), Reseat(teams) if can_reseat(state.teams, teams) and _same_mode(
            state, teams
        ):
            return reseated(state, teams)
        case Bidding() as bidding, Bid(words) if words in legal_bids(bidding):
            return _bid(bidding, words)
        case Bidding(turn, opened=True), GoForIt():
            return Looking(turn)
        case Looking(turn) | Guessing(turn) as phase, OneColor() if turn.double:
            return replace(phase, turn=replace(turn, one_color=not turn.one_color))
        case Looking(turn), Hide():
            return Guessing(turn)
        case Guessing(turn), Guess(words, colors) if words in clue_sizes(state, turn):
            turn = replace(turn, answers=(*turn.answers, Answer(words, colors)))
            return _judge(state, turn) if _is_answer(state, turn, colors) else None
        case Stealing(turn), Steal(colors) if _is_answer(state, turn, colors):
            return Reveal(replace(turn, steal=colors))
        case Reveal(turn), Next():
            discards = state.discards + turn.hand
            state = replace(state, phase=Handover(), turns=(*state.turns, turn), discards=discards)
            return state if next_slot(state) else replace(state, phase=Over())
    return None


def _same_mode(state: State, teams: Teams) -> bool:
    return replace(state.setup, teams=teams).mode is state.setup.mode


def _bid(bidding: Bidding, words: int) -> Phase:
    side, bidder = bidding.to_bid
    slot = bidding.turn.slot._replace(side=side, guessing_side=side)
    turn = replace(bidding.turn, slot=slot, giver=bidder, budget=words)
    rival = bidding.turn.giver if bidding.opened else bidding.rival
    return Looking(turn) if words == 1 else Bidding(turn, rival, opened=True)


def _judge(state: State, turn: Turn) -> Phase:
    if turn.hidden and turn.words_left:
        return Guessing(turn)
    if turn.slot.stage is Stage.AUCTION:
        return Over(turn)
    return Stealing(turn) if turn.hidden and state.setup.mode is Mode.TEAMS else Reveal(turn)


def _answers(state: State, turn: Turn) -> list[tuple[str, ...]]:
    colors = [color for color, _ in state.setup.deck]
    sizes = range(turn.slot.hand_size + 1)
    return [answer for size in sizes for answer in combinations(colors, size)]


def _is_answer(state: State, turn: Turn, colors: tuple[str, ...]) -> bool:
    known = set(colors) & dict(state.setup.deck).keys()
    return len(known) == len(colors) <= turn.slot.hand_size
