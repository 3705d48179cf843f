"""How a game of Color Combo, and the options of its setup, are saved."""

from typing import NamedTuple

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
from cluegiver.play.game import TEAM_MOVES, Game, add_all_must_give, upgrade_version_1_save
from cluegiver.players.codec import TEAMS
from cluegiver.storage.codec import (
    BOOL,
    INLINE,
    INT,
    INTS,
    STR,
    STRS,
    Codec,
    between,
    record,
    tagged,
    tuple_of,
    variant,
)
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_dict, as_int, as_list, as_str
from cluegiver.text import N_


class SetupOptions(NamedTuple):
    """What the setup remembers for the next game."""

    house: HouseRules = HouseRules()
    # The handicap for two or three players, which is kept apart from the teams'.
    without_teams: Handicap = Handicap()
    phones: bool = False

    def in_force(self, *, in_teams: bool) -> HouseRules:
        if in_teams:
            return self.house
        return self.house._replace(handicaps=(self.without_teams, Handicap()))


def _load_color(stored: object) -> tuple[str, int]:
    color, copies = as_list(stored)
    return as_str(color), as_int(copies, 1, 50)


COLOR_DECK = tuple_of(Codec(_load_color))
_HANDICAP = record(Handicap, {"no-sports": BOOL, "single-words": BOOL})
_HOUSE_RULES = record(
    HouseRules, {"harder": tuple_of(_HANDICAP), "own": STR, "rounds": between(SHORT_ROUNDS, ROUNDS)}
).where(lambda house: len(house.handicaps) == 2, "not a handicap for each team")
_SETUP = record(
    Setup,
    {"teams": TEAMS, "deck": COLOR_DECK, "house": _HOUSE_RULES, "names": STRS, "carried": INTS},
    left_out_if_empty={"carried"},
)

# Guess the colors has these too.
HAND_MOVES = (
    variant("deal", Deal, STR),
    variant("reshuffle", Reshuffle),
    variant("guess", Guess, INT, STRS),
    variant("next", Next),
)
_MOVES = tagged(
    variant("toss", Toss, INT),
    variant("draw", Draw, INTS),
    variant("one-color", OneColor),
    variant("hide", Hide),
    variant("steal", Steal, STRS),
    variant("bid", Bid, INT),
    variant("go", GoForIt),
    *HAND_MOVES,
    *TEAM_MOVES,
)


def _add_team_names(save: Fields) -> Fields:
    return upgrade_version_1_save(save, as_dict(save["setup"]))


def _add_handicap_without_teams(fields: Fields) -> Fields:
    """In version 1 two or three players used Team A's handicap. They get what both teams had."""
    shared = Handicap(*map(all, zip(*_HOUSE_RULES.load(fields).handicaps, strict=True)))
    return fields | {"without-teams": _HANDICAP.dump(shared)}


def _add_phones(fields: Fields) -> Fields:
    return fields | {"phones": False}


SETUP_OPTIONS = Document(
    "setup:color-combo",
    N_("Color Combo’s house rules"),
    SetupOptions(),
    record(SetupOptions, {INLINE: _HOUSE_RULES, "without-teams": _HANDICAP, "phones": BOOL}),
    (_add_handicap_without_teams, _add_phones),
)

COLOR_COMBO: Game[Setup, State, Move] = Game(
    "color-combo",
    N_("Saved game of Color Combo"),
    rules,
    _SETUP,
    _MOVES,
    (_add_team_names, add_all_must_give),
    draw_moves=(Draw,),
    # A giver may announce a double on a peek, with an answer half tapped in.
    moves_keeping_pending=(*Game.moves_keeping_pending, OneColor),
)
