"""Midnight Taboo as the play layer sees it."""

from typing import NamedTuple

from cluegiver.cards.builtin import DEFAULT_DECK
from cluegiver.games.protocol import TimeUp
from cluegiver.games.seating import Reseat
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
from cluegiver.games.taboo.state import Clueing, HouseRules, Mark, Setup, State
from cluegiver.play.game import Game, dump_teams, load_teams
from cluegiver.play.shapes import (
    Damaged,
    Document,
    as_bool,
    as_card,
    as_dict,
    as_int,
    as_limit,
    as_list,
    as_strs,
    dump_card,
)

CHOICES_KEY = "setup:taboo"

_BARE: dict[str, Move] = {
    "reshuffle": Reshuffle(),
    "dry": RunDry(),
    "time": TimeUp(),
    "confirm": Confirm(),
}


class Choices(NamedTuple):
    """What setup remembers for the next game."""

    house: HouseRules = HouseRules()
    decks: tuple[str, ...] = (DEFAULT_DECK,)
    together: bool = False


def dump_choices(choices: Choices) -> Document:
    house = _dump_house(choices.house)
    return {"house": house, "decks": choices.decks, "together": choices.together}


def load_choices(document: Document) -> Choices:
    return Choices(
        _load_house(as_dict(document.get("house"))),
        as_strs(document.get("decks")),
        as_bool(document.get("together")),
    )


def _dump_house(house: HouseRules) -> Document:
    return {
        "seconds": house.seconds,
        "turns-each": house.turns_each,
        "free-passes": house.free_passes,
        "forbidden": house.forbidden,
        "hints": house.hints,
    }


def _load_house(document: Document) -> HouseRules:
    first, second = map(as_limit, as_list(document.get("forbidden")))
    return HouseRules(
        as_limit(document.get("seconds"), 15, 180),
        as_int(document.get("turns-each"), 1, 5),
        as_limit(document.get("free-passes"), 0, 3),
        (first, second),
        as_bool(document.get("hints")),
    )


def _dump_setup(setup: Setup) -> Document:
    return {"teams": dump_teams(setup.teams), "house": _dump_house(setup.house)}


def _load_setup(document: Document) -> Setup:
    return Setup(load_teams(document.get("teams")), _load_house(as_dict(document.get("house"))))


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
        case Reseat(teams):
            return ["reseat", dump_teams(teams)]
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
        case ["reseat", teams]:
            return Reseat(load_teams(teams))
        case [str(name)] if name in _BARE:
            return _BARE[name]
    raise Damaged("unknown move")


def _time_limit(state: State) -> int | None:
    return state.setup.house.seconds if isinstance(state.phase, Clueing) else None


TABOO: Game[Setup, State, Move] = Game(
    "taboo",
    rules,
    _dump_setup,
    _load_setup,
    _dump_move,
    _load_move,
    _time_limit,
    # Taking it back would give time back, and show the first card to another giver.
    sealed=(StartTurn,),
)
