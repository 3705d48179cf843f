"""What Color Combo's setup remembers for the next game."""

from typing import NamedTuple

from cluegiver.games.color_combo.state import Handicap, HouseRules
from cluegiver.play.color_combo.codec import (
    dump_handicap,
    dump_house_rules,
    load_handicap,
    load_house_rules,
)
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_bool
from cluegiver.text import N_


class SetupOptions(NamedTuple):
    house: HouseRules = HouseRules()
    # The handicap for two or three players, which is kept apart from the teams'.
    without_teams: Handicap = Handicap()
    phones: bool = False

    def in_force(self, *, in_teams: bool) -> HouseRules:
        return (
            self.house
            if in_teams
            else self.house._replace(handicaps=(self.without_teams, Handicap()))
        )


def _set_small_games_apart(fields: Fields) -> Fields:
    """In version 1 two or three players used Team A's handicap. They get what both teams had."""
    shared = Handicap(*map(all, zip(*load_house_rules(fields).handicaps, strict=True)))
    return fields | {"without-teams": dump_handicap(shared)}


def _add_phones(fields: Fields) -> Fields:
    return fields | {"phones": False}


def _load(fields: Fields) -> SetupOptions:
    without_teams = load_handicap(fields.get("without-teams"))
    return SetupOptions(load_house_rules(fields), without_teams, as_bool(fields.get("phones")))


def _dump(options: SetupOptions) -> Fields:
    without_teams = dump_handicap(options.without_teams)
    return dump_house_rules(options.house) | {
        "without-teams": without_teams,
        "phones": options.phones,
    }


SETUP_OPTIONS = Document(
    "setup:color-combo",
    N_("Color Combo’s house rules"),
    SetupOptions(),
    _load,
    _dump,
    (_set_small_games_apart, _add_phones),
)
