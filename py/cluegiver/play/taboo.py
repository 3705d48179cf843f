"""Midnight Taboo as the play layer sees it."""

from cluegiver.games.protocol import TimeUp
from cluegiver.games.taboo import rules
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
from cluegiver.games.taboo.state import Clueing, Mark, Setup, State
from cluegiver.play.game import Game, dump_teams, load_teams
from cluegiver.play.shapes import Damaged, Document, as_card, as_int, dump_card

_BARE: dict[str, Move] = {
    "reshuffle": Reshuffle(),
    "dry": RunDry(),
    "time": TimeUp(),
    "confirm": Confirm(),
}


def _dump_setup(setup: Setup) -> Document:
    return {"teams": dump_teams(setup.teams), "seconds": setup.seconds}


def _load_setup(document: Document) -> Setup:
    return Setup(load_teams(document.get("teams")), as_int(document.get("seconds"), 1))


def _dump_move(move: Move) -> list[object]:
    match move:
        case StartTurn(giver):
            return ["start", giver]
        case Deal(card):
            return ["deal", dump_card(card)]
        case Score(mark):
            return ["score", mark.value]
        case Remark(index, mark):
            return ["remark", index, mark.value]
    return [name for name, bare in _BARE.items() if bare == move]


def _load_move(entry: list[object]) -> Move:
    match entry:
        case ["start", giver]:
            return StartTurn(as_int(giver))
        case ["deal", card]:
            return Deal(as_card(card))
        case ["score", mark]:
            return Score(Mark(mark))
        case ["remark", index, mark]:
            return Remark(as_int(index), Mark(mark))
        case [str(name)] if name in _BARE:
            return _BARE[name]
    raise Damaged("unknown move")


def _time_limit(state: State) -> int | None:
    return state.setup.seconds if isinstance(state.phase, Clueing) else None


TABOO: Game[Setup, State, Move] = Game(
    "taboo",
    rules,
    _dump_setup,
    _load_setup,
    _dump_move,
    _load_move,
    _time_limit,
    # Taking back the start or the end of a turn would give time back.
    sealed=(StartTurn, TimeUp, RunDry),
)
