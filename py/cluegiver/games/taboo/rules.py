"""The rules of Midnight Taboo."""

from collections.abc import Callable
from dataclasses import replace

from cluegiver.cards.card import Card
from cluegiver.games.protocol import (
    MIN_TEAM,
    IllegalMove,
    Line,
    Outcome,
    TimeUp,
    leaders,
    totals,
)
from cluegiver.games.seating import Reseat, can_reseat, reseated
from cluegiver.games.taboo.moves import (
    Confirm,
    Deal,
    Move,
    Remark,
    Reshuffle,
    RunDry,
    Score,
    StartTurn,
)
from cluegiver.games.taboo.schedule import eligible_givers, past_regular_turns
from cluegiver.games.taboo.state import (
    Clueing,
    Handover,
    Mark,
    Over,
    Played,
    Review,
    Setup,
    State,
    Turn,
)

# Takes the keys that are out of the pile; gives a card of the pile, or None if it is empty.
Draw = Callable[[frozenset[str]], Card | None]


def start(setup: Setup) -> State:
    if len(setup.teams) not in (1, 2) or min(map(len, setup.teams)) < MIN_TEAM:
        raise ValueError("Taboo needs one or two teams of two or more")
    return State(setup, Handover())


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case Handover():
            return [StartTurn(player.id) for player in eligible_givers(state)]
        case Clueing(card=Card()):
            return [Score(Mark.GUESSED), Score(Mark.PASSED), Score(Mark.TABOO), TimeUp()]
        case Review(turn):
            remarks = [
                Remark(index, mark)
                for index, played in enumerate(turn.cards)
                for mark in Mark
                if mark is not played.mark
            ]
            return [Confirm(), *remarks]
    return []


def awaits_chance(state: State) -> bool:
    return isinstance(state.phase, Clueing) and state.phase.card is None


def chance(state: State, draw: Draw) -> Move:
    """The deck's move: a card if there is one, else the discards, else the end of the turn."""
    if card := draw(state.dealt):
        return Deal(card)
    return Reshuffle() if _discards(state) else RunDry()


def apply(state: State, move: Move) -> State:
    match state.phase, move:
        case Clueing(turn, None), Deal(card) if card.key not in state.dealt:
            return replace(state, phase=Clueing(turn, card), dealt=state.dealt | {card.key})
        case Clueing(turn, None), Reshuffle() if discards := _discards(state):
            phase = Clueing(replace(turn, reshuffled=True))
            return replace(state, phase=phase, dealt=state.dealt - discards)
        case Clueing(turn, None), RunDry() if not _discards(state):
            return replace(state, phase=Review(replace(turn, ran_dry=True)))
        case Handover(), Reseat(teams) if can_reseat(state.teams, teams):
            return _next_turn(reseated(state, teams))
        case _ if move not in legal_moves(state):
            pass
        case Handover(), StartTurn(giver):
            player = next(each for each in eligible_givers(state) if each.id == giver)
            turn = Turn(state.playing_team, player, tie_break=past_regular_turns(state))
            return replace(state, phase=Clueing(turn))
        case Clueing(turn, Card() as card), Score(mark):
            return replace(state, phase=Clueing(_with_card(turn, card, mark)))
        case Clueing(turn, Card() as card), TimeUp():
            return replace(state, phase=Review(_with_card(turn, card, Mark.UNSCORED)))
        case Review(turn), Remark(index, mark):
            remarked = turn.cards[index]._replace(mark=mark)
            cards = (*turn.cards[:index], remarked, *turn.cards[index + 1 :])
            return replace(state, phase=Review(replace(turn, cards=cards)))
        case Review(turn), Confirm():
            return _next_turn(replace(state, phase=Handover(), turns=(*state.turns, turn)))
    raise IllegalMove(f"{move} during {type(state.phase).__name__}")


def between_turns(state: State) -> bool:
    return isinstance(state.phase, Handover)


def points(state: State, turn: Turn) -> tuple[int, ...]:
    """A turn's points for each team. A penalty goes to the others; nothing is subtracted."""
    free = state.setup.house.free_passes
    paid_passes = 0 if free is None else max(0, turn.count(Mark.PASSED) - free)
    penalties = paid_passes + turn.count(Mark.TABOO)
    return tuple(
        turn.count(Mark.GUESSED) if side == turn.team else penalties
        for side in range(len(state.teams))
    )


def score_sheet(state: State) -> list[Line]:
    return [
        Line(number // len(state.teams) + 1, turn.team, turn.giver, points(state, turn))
        for number, turn in enumerate(state.turns)
    ]


def scores(state: State) -> tuple[int, ...]:
    turns = state.turns
    if isinstance(state.phase, Clueing | Review):
        turns += (state.phase.turn,)
    return totals(len(state.teams), [points(state, turn) for turn in turns])


def outcome(state: State) -> Outcome | None:
    if not isinstance(state.phase, Over):
        return None
    return Outcome(() if state.together else leaders(scores(state)))


def _with_card(turn: Turn, card: Card, mark: Mark) -> Turn:
    return replace(turn, cards=(*turn.cards, Played(card, mark)))


def _discards(state: State) -> frozenset[str]:
    """The cards that a reshuffle would bring back: all but this turn's."""
    cards = state.phase.turn.cards if isinstance(state.phase, Clueing) else ()
    return state.dealt - {played.card.key for played in cards}


def _next_turn(state: State) -> State:
    level_on_turns = state.playing_team == 0
    if level_on_turns and past_regular_turns(state) and len(leaders(scores(state))) == 1:
        return replace(state, phase=Over())
    return state
