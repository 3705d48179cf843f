"""Color Combo as the play layer sees it."""

from cluegiver.games.color_combo import rules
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
from cluegiver.games.color_combo.state import ROUNDS, SHORT_ROUNDS, Harder, HouseRules, Setup, State
from cluegiver.games.seating import Reseat
from cluegiver.play.game import Game, dump_teams, load_teams
from cluegiver.play.shapes import (
    Damaged,
    Document,
    as_bool,
    as_dict,
    as_int,
    as_ints,
    as_list,
    as_str,
    as_strs,
)

CHOICES_KEY = "setup:color-combo"

_BARE: dict[str, Move] = {
    "reshuffle": Reshuffle(),
    "one-color": OneColor(),
    "hide": Hide(),
    "next": Next(),
    "go": GoForIt(),
}


def dump_choices(house: HouseRules) -> Document:
    """The house rules are all that setup remembers."""
    harder = [
        {"no-sports": each.no_sports, "single-words": each.single_words} for each in house.harder
    ]
    return {"harder": harder, "own": house.own, "rounds": house.rounds}


def load_choices(document: Document) -> HouseRules:
    first, second = (
        Harder(as_bool(each.get("no-sports")), as_bool(each.get("single-words")))
        for each in map(as_dict, as_list(document.get("harder")))
    )
    rounds = as_int(document.get("rounds"), SHORT_ROUNDS, ROUNDS)
    return HouseRules((first, second), as_str(document.get("own")), rounds)


def _dump_setup(setup: Setup) -> Document:
    house = dump_choices(setup.house)
    return {"teams": dump_teams(setup.teams), "deck": setup.deck, "house": house}


def _load_setup(document: Document) -> Setup:
    deck = map(as_list, as_list(document.get("deck")))
    return Setup(
        load_teams(document.get("teams")),
        tuple((as_str(color), as_int(copies, 1, 50)) for color, copies in deck),
        load_choices(as_dict(document.get("house"))),
    )


def _dump_move(move: Move) -> list[object]:
    match move:
        case Toss(first):
            return ["toss", first]
        case Draw(givers):
            return ["draw", givers]
        case Deal(color):
            return ["deal", color]
        case Guess(words, colors):
            return ["guess", words, colors]
        case Steal(colors):
            return ["steal", colors]
        case Bid(words):
            return ["bid", words]
        case Reseat(teams):
            return ["reseat", dump_teams(teams)]
    return [name for name, bare in _BARE.items() if bare == move]


def _load_move(entry: list[object]) -> Move:
    match entry:
        case ["toss", first]:
            return Toss(as_int(first))
        case ["draw", givers]:
            return Draw(as_ints(givers))
        case ["deal", color]:
            return Deal(as_str(color))
        case ["guess", words, colors]:
            return Guess(as_int(words), as_strs(colors))
        case ["steal", colors]:
            return Steal(as_strs(colors))
        case ["bid", words]:
            return Bid(as_int(words))
        case ["reseat", teams]:
            return Reseat(load_teams(teams))
        case [str(name)] if name in _BARE:
            return _BARE[name]
    raise Damaged("unknown move")


COLOR_COMBO: Game[Setup, State, Move] = Game(
    "color-combo", rules, _dump_setup, _load_setup, _dump_move, _load_move
)
