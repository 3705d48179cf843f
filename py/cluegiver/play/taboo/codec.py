"""How a game of Midnight Taboo is saved."""

from cluegiver.cards.language import ENGLISH
from cluegiver.games.protocol import MAX_TEAMS, EndNow, FinishRound, TimeUp
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.moves import (
    Confirm,
    Deal,
    LateBuzz,
    Move,
    Remark,
    Reshuffle,
    RunDry,
    Score,
    StartTurn,
)
from cluegiver.games.taboo.schedule import PAIR_TURNS
from cluegiver.games.taboo.state import MAX_TURNS_EACH, Clueing, HouseRules, Mark, Setup, State
from cluegiver.games.teams import ChangePlayers
from cluegiver.library.deck_choice import name_english_decks
from cluegiver.play.game import (
    Game,
    add_all_must_give,
    dump_shared_move,
    extend_moves,
    load_shared_move,
    upgrade_first_save,
)
from cluegiver.players.codec import dump_teams, load_teams
from cluegiver.storage.shapes import (
    Damaged,
    Fields,
    as_bool,
    as_card,
    as_dict,
    as_int,
    as_ints,
    as_limit,
    as_list,
    as_strs,
    dump_card,
)
from cluegiver.text import N_

_BARE: dict[str, Move] = {
    "reshuffle": Reshuffle(),
    "dry": RunDry(),
    "late-buzz": LateBuzz(),
    "time": TimeUp(),
    "confirm": Confirm(),
}


def dump_house(house: HouseRules) -> Fields:
    return {
        "seconds": house.seconds,
        "turns-each": house.turns_each,
        "free-passes": house.free_passes,
        "forbidden": house.forbidden,
        "hints": house.hints,
        "rounds": house.rounds,
        "pictures": house.pictures,
        "hot-seat": house.hot_seat,
    }


def load_house(value: object) -> HouseRules:
    fields = as_dict(value)
    forbidden = tuple(map(as_limit, as_list(fields.get("forbidden"))))
    if len(forbidden) != MAX_TEAMS:
        raise Damaged("not a number of forbidden words for each team")
    return HouseRules(
        as_limit(fields.get("seconds"), 15, 180),
        as_int(fields.get("turns-each"), 1, MAX_TURNS_EACH),
        as_limit(fields.get("free-passes"), 0, 3),
        forbidden,
        as_bool(fields.get("hints")),
        as_limit(fields.get("rounds"), 1, MAX_TURNS_EACH * PAIR_TURNS),
        as_bool(fields.get("pictures")),
        as_bool(fields.get("hot-seat")),
    )


def house_for_six_teams(fields: Fields) -> Fields:
    """From version 1, which had two teams, and neither fixed rounds nor pictures."""
    house = as_dict(fields["house"])
    forbidden = [*as_list(house["forbidden"]), None, None, None, None]
    return fields | {"house": house | {"forbidden": forbidden, "rounds": None, "pictures": False}}


def add_hot_seat(fields: Fields) -> Fields:
    return fields | {"house": as_dict(fields["house"]) | {"hot-seat": False}}


def _add_teams_and_languages(save: Fields) -> Fields:
    setup = house_for_six_teams(as_dict(save["setup"])) | {"carried": []}
    return extend_moves(upgrade_first_save(save, setup), {"deal": ENGLISH})


def _from_version_2(save: Fields) -> Fields:
    setup = add_hot_seat(as_dict(save["setup"])) | {"trio": False}
    return add_all_must_give(name_english_decks(save)) | {"setup": setup}


def _dump_setup(setup: Setup) -> Fields:
    return {
        "teams": dump_teams(setup.teams),
        "house": dump_house(setup.house),
        "names": setup.team_names,
        "carried": setup.carried,
        "trio": setup.trio,
    }


def _load_setup(fields: Fields) -> Setup:
    return Setup(
        load_teams(fields.get("teams")),
        load_house(fields.get("house")),
        as_strs(fields.get("names")),
        as_ints(fields.get("carried")),
        as_bool(fields.get("trio")),
    )


def _dump_move(move: Move) -> list[object]:
    match move:
        case Deal(card):
            return ["deal", dump_card(card), card.language]
        case Score(mark):
            return ["score", mark.value]
        case StartTurn(giver):
            return ["start", giver]
        case Remark(index, mark):
            return ["remark", index, mark.value]
        case ChangePlayers() | EndNow() | FinishRound():
            return dump_shared_move(move)
    return [name for name, bare in _BARE.items() if bare == move]


def _load_move(entry: list[object]) -> Move:
    match entry:
        case ["deal", card, language]:
            return Deal(as_card(card, language))
        case ["score", mark]:
            return Score(Mark(mark))
        case ["start", giver]:
            return StartTurn(as_int(giver))
        case ["remark", index, mark]:
            return Remark(as_int(index), Mark(mark))
        case [str(name)] if name in _BARE:
            return _BARE[name]
    return load_shared_move(entry)


def _time_limit(state: State) -> int | None:
    return state.setup.house.seconds if isinstance(state.phase, Clueing) else None


TABOO: Game[Setup, State, Move] = Game(
    "taboo",
    N_("Saved game of Midnight Taboo"),
    rules,
    _dump_setup,
    _load_setup,
    _dump_move,
    _load_move,
    (_add_teams_and_languages, _from_version_2),
    _time_limit,
    # Taking it back would give time back, and show the first card to another giver.
    undo_barriers=(StartTurn,),
)
