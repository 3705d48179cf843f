"""How a game of Color Combo is saved."""

from cluegiver.cards.colors import ColorDeck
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
from cluegiver.games.color_combo.state import (
    ROUNDS,
    SHORT_ROUNDS,
    Handicap,
    HouseRules,
    Setup,
    State,
)
from cluegiver.games.protocol import EndNow, FinishRound
from cluegiver.games.teams import ChangePlayers
from cluegiver.play.game import (
    Game,
    add_all_must_give,
    dump_shared_move,
    load_shared_move,
    upgrade_first_save,
)
from cluegiver.players.codec import dump_teams, load_teams
from cluegiver.storage.json_fields import (
    Fields,
    as_bool,
    as_dict,
    as_int,
    as_ints,
    as_list,
    as_lists,
    as_str,
    as_strs,
)
from cluegiver.text import N_

_PLAIN_MOVES: dict[str, Move] = {
    "reshuffle": Reshuffle(),
    "one-color": OneColor(),
    "hide": Hide(),
    "next": Next(),
    "go": GoForIt(),
}


def dump_handicap(handicap: Handicap) -> Fields:
    return {"no-sports": handicap.no_sports, "single-words": handicap.single_words}


def load_handicap(value: object) -> Handicap:
    fields = as_dict(value)
    return Handicap(as_bool(fields.get("no-sports")), as_bool(fields.get("single-words")))


def dump_house_rules(house: HouseRules) -> Fields:
    handicaps = list(map(dump_handicap, house.handicaps))
    return {"harder": handicaps, "own": house.own, "rounds": house.rounds}


def load_house_rules(fields: Fields) -> HouseRules:
    first, second = map(load_handicap, as_list(fields.get("harder")))
    rounds = as_int(fields.get("rounds"), SHORT_ROUNDS, ROUNDS)
    return HouseRules((first, second), as_str(fields.get("own")), rounds)


def _dump_setup(setup: Setup) -> Fields:
    teams, house = dump_teams(setup.teams), dump_house_rules(setup.house)
    fields: Fields = {"teams": teams, "deck": setup.deck, "house": house, "names": setup.team_names}
    return fields | {"carried": setup.carried} if setup.carried else fields


def load_deck(setup: Fields) -> ColorDeck:
    deck = as_lists(setup.get("deck"))
    return tuple((as_str(color), as_int(copies, 1, 50)) for color, copies in deck)


def _load_setup(fields: Fields) -> Setup:
    return Setup(
        load_teams(fields.get("teams")),
        load_deck(fields),
        load_house_rules(as_dict(fields.get("house"))),
        as_strs(fields.get("names")),
        as_ints(fields.get("carried", [])),
    )


def _name_the_teams(save: Fields) -> Fields:
    return upgrade_first_save(save, as_dict(save["setup"]))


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
        case ChangePlayers() | EndNow() | FinishRound():
            return dump_shared_move(move)
    return [name for name, plain in _PLAIN_MOVES.items() if plain == move]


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
        case [str(name)] if name in _PLAIN_MOVES:
            return _PLAIN_MOVES[name]
    return load_shared_move(entry)


COLOR_COMBO: Game[Setup, State, Move] = Game(
    "color-combo",
    N_("Saved game of Color Combo"),
    rules,
    _dump_setup,
    _load_setup,
    _dump_move,
    _load_move,
    (_name_the_teams, add_all_must_give),
    draw_moves=(Draw,),
    # A giver may announce a double on a peek, with an answer half tapped in.
    side_moves=(ChangePlayers, EndNow, FinishRound, OneColor),
)
