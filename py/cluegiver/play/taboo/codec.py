"""How a game of Midnight Taboo, and the options of its setup, are saved."""

import re
from typing import NamedTuple

from cluegiver.cards.language import ENGLISH, fold
from cluegiver.games.card_turn import Move, StartTurn
from cluegiver.games.protocol import MAX_TEAMS
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import PAIR_TURNS, with_rounds_for_a_pair
from cluegiver.games.taboo.state import MAX_TURNS_EACH, HouseRules, Setup, State
from cluegiver.games.teams import Mode, can_play, mode_for
from cluegiver.library.deck_choice import name_english_decks
from cluegiver.play.card_codec import CARD_MOVES
from cluegiver.play.game import (
    TEAM_MOVES,
    Game,
    add_all_must_give,
    add_field_to_moves,
    upgrade_version_1_save,
)
from cluegiver.players.codec import TEAMS
from cluegiver.players.roster import Roster
from cluegiver.storage.codec import (
    BOOL,
    INT,
    INTS,
    STRS,
    between,
    optional,
    record,
    tagged,
    tuple_of,
)
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_dict, as_list
from cluegiver.text import N_


class SetupOptions(NamedTuple):
    """What the setup remembers for the next game."""

    house: HouseRules = HouseRules()
    together: bool = False
    phones: bool = False

    def mode_for(self, roster: Roster) -> Mode:
        """Three players also play together if one of them only guesses."""
        mode = Mode.TOGETHER if self.together else mode_for(len(roster.players))
        if mode is Mode.TRIO and not can_play(mode, (roster.players,)):
            return Mode.TOGETHER
        return mode

    def setup_for(self, roster: Roster) -> Setup:
        mode = self.mode_for(roster)
        teams, team_names = roster.for_game(mode)
        setup = Setup(teams, self.house, team_names, roster.turns_ahead, trio=mode is Mode.TRIO)
        return with_rounds_for_a_pair(setup)


_HOUSE_RULES = record(
    HouseRules,
    {
        "seconds": optional(between(15, 180)),
        "turns-each": between(1, MAX_TURNS_EACH),
        "free-passes": optional(between(0, 3)),
        "forbidden": tuple_of(optional(INT)),
        "hints": BOOL,
        "rounds": optional(between(1, MAX_TURNS_EACH * PAIR_TURNS)),
        "pictures": BOOL,
        "hot-seat": BOOL,
    },
).where(lambda house: len(house.forbidden) == MAX_TEAMS, "not a limit for each team")
_SETUP = record(
    Setup, {"teams": TEAMS, "house": _HOUSE_RULES, "names": STRS, "carried": INTS, "trio": BOOL}
)


def _house_rules_from_version_1(fields: Fields) -> Fields:
    """Migrates version 1, which had two teams, and neither fixed rounds nor pictures."""
    house = as_dict(fields["house"])
    forbidden = [*as_list(house["forbidden"]), None, None, None, None]
    return fields | {"house": house | {"forbidden": forbidden, "rounds": None, "pictures": False}}


def _add_hot_seat(fields: Fields) -> Fields:
    return fields | {"house": as_dict(fields["house"]) | {"hot-seat": False}}


def _save_from_version_1(save: Fields) -> Fields:
    setup = _house_rules_from_version_1(as_dict(save["setup"])) | {"carried": []}
    return add_field_to_moves(upgrade_version_1_save(save, setup), {"deal": ENGLISH})


def _keep_apostrophe_variants_apart(save: Fields) -> Fields:
    """Up to version 2, a word could be dealt once with each shape of apostrophe.

    Each later spelling gets an invisible word joiner, so that the game still replays.
    """
    spellings: dict[str, list[str]] = {}

    def apart(move: object) -> object:
        match move:
            case ["deal", [str(word), *forbidden], str(language)]:
                seen = spellings.setdefault(fold(word, language), [])
                shapes = re.sub("[^'’‘ʼ´]", "", word)
                if shapes not in seen:
                    seen.append(shapes)
                return ["deal", [word + "\u2060" * seen.index(shapes), *forbidden], language]
        return move

    return save | {name: list(map(apart, as_list(save[name]))) for name in ("moves", "undone")}


def _save_from_version_2(save: Fields) -> Fields:
    setup = _add_hot_seat(as_dict(save["setup"])) | {"trio": False}
    return add_all_must_give(name_english_decks(_keep_apostrophe_variants_apart(save))) | {
        "setup": setup
    }


def _options_from_version_2(fields: Fields) -> Fields:
    """The decks and their language have moved to `DECK_CHOICE`."""
    return _add_hot_seat(fields) | {"phones": False}


SETUP_OPTIONS = Document(
    "setup:taboo",
    N_("Midnight Taboo’s house rules"),
    SetupOptions(),
    record(SetupOptions, {"house": _HOUSE_RULES, "together": BOOL, "phones": BOOL}),
    (_house_rules_from_version_1, _options_from_version_2),
)

TABOO: Game[Setup, State, Move] = Game(
    "taboo",
    N_("Saved game of Midnight Taboo"),
    rules,
    _SETUP,
    tagged(*CARD_MOVES, *TEAM_MOVES),
    (_save_from_version_1, _save_from_version_2),
    rules.time_limit,
    # Taking it back would give time back, and show the first card to another giver.
    undo_barriers=(StartTurn,),
)
