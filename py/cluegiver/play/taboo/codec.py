"""How a game of Midnight Taboo is saved."""

import re

from cluegiver.cards.language import ENGLISH, fold
from cluegiver.games.card_turn import (
    Clueing,
    Move,
    StartTurn,
)
from cluegiver.games.protocol import MAX_TEAMS
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import PAIR_TURNS
from cluegiver.games.taboo.state import MAX_TURNS_EACH, HouseRules, Setup, State
from cluegiver.library.deck_choice import name_english_decks
from cluegiver.play.card_codec import dump_card_move, load_card_move
from cluegiver.play.game import (
    Game,
    add_all_must_give,
    extend_moves,
    upgrade_first_save,
)
from cluegiver.players.codec import dump_teams, load_teams
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    as_bool,
    as_dict,
    as_int,
    as_ints,
    as_list,
    as_optional_int,
    as_strs,
)
from cluegiver.text import N_


def dump_house_rules(house: HouseRules) -> Fields:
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


def load_house_rules(value: object) -> HouseRules:
    fields = as_dict(value)
    forbidden = tuple(map(as_optional_int, as_list(fields.get("forbidden"))))
    if len(forbidden) != MAX_TEAMS:
        raise Damaged("not a number of forbidden words for each team")
    return HouseRules(
        as_optional_int(fields.get("seconds"), 15, 180),
        as_int(fields.get("turns-each"), 1, MAX_TURNS_EACH),
        as_optional_int(fields.get("free-passes"), 0, 3),
        forbidden,
        as_bool(fields.get("hints")),
        as_optional_int(fields.get("rounds"), 1, MAX_TURNS_EACH * PAIR_TURNS),
        as_bool(fields.get("pictures")),
        as_bool(fields.get("hot-seat")),
    )


def house_for_six_teams(fields: Fields) -> Fields:
    """Migrates version 1, which had two teams, and neither fixed rounds nor pictures."""
    house = as_dict(fields["house"])
    forbidden = [*as_list(house["forbidden"]), None, None, None, None]
    return fields | {"house": house | {"forbidden": forbidden, "rounds": None, "pictures": False}}


def add_hot_seat(fields: Fields) -> Fields:
    return fields | {"house": as_dict(fields["house"]) | {"hot-seat": False}}


def _add_teams_and_languages(save: Fields) -> Fields:
    setup = house_for_six_teams(as_dict(save["setup"])) | {"carried": []}
    return extend_moves(upgrade_first_save(save, setup), {"deal": ENGLISH})


def _keep_twins_apart(save: Fields) -> Fields:
    """Up to version 2, a word could be dealt once with each shape of apostrophe.

    Each later spelling gets an invisible word joiner, so that the game still replays.
    """
    spellings: dict[str, list[str]] = {}

    def apart(move: object) -> object:
        match move:
            case ["deal", [str(word), *forbidden], str(language)]:
                seen, shapes = (
                    spellings.setdefault(fold(word, language), []),
                    re.sub("[^'’‘ʼ´]", "", word),
                )
                if shapes not in seen:
                    seen.append(shapes)
                return ["deal", [word + "\u2060" * seen.index(shapes), *forbidden], language]
        return move

    return save | {name: list(map(apart, as_list(save[name]))) for name in ("moves", "undone")}


def _from_version_2(save: Fields) -> Fields:
    setup = add_hot_seat(as_dict(save["setup"])) | {"trio": False}
    return add_all_must_give(name_english_decks(_keep_twins_apart(save))) | {"setup": setup}


def _dump_setup(setup: Setup) -> Fields:
    return {
        "teams": dump_teams(setup.teams),
        "house": dump_house_rules(setup.house),
        "names": setup.team_names,
        "carried": setup.carried,
        "trio": setup.trio,
    }


def _load_setup(fields: Fields) -> Setup:
    return Setup(
        load_teams(fields.get("teams")),
        load_house_rules(fields.get("house")),
        as_strs(fields.get("names")),
        as_ints(fields.get("carried")),
        as_bool(fields.get("trio")),
    )


def _time_limit(state: State) -> int | None:
    return state.setup.house.seconds if isinstance(state.phase, Clueing) else None


TABOO: Game[Setup, State, Move] = Game(
    "taboo",
    N_("Saved game of Midnight Taboo"),
    rules,
    _dump_setup,
    _load_setup,
    dump_card_move,
    load_card_move,
    (_add_teams_and_languages, _from_version_2),
    _time_limit,
    # Taking it back would give time back, and show the first card to another giver.
    undo_barriers=(StartTurn,),
)
