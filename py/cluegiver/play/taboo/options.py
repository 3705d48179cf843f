"""What Taboo's setup remembers for the next game."""

from typing import NamedTuple

from cluegiver.games.taboo.schedule import with_pair_length
from cluegiver.games.taboo.state import HouseRules, Setup
from cluegiver.games.teams import Mode, can_play, mode_for
from cluegiver.play.taboo.codec import (
    add_hot_seat,
    dump_house_rules,
    house_for_six_teams,
    load_house_rules,
)
from cluegiver.players.roster import Roster
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_bool
from cluegiver.text import N_


class SetupOptions(NamedTuple):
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
        return with_pair_length(setup)


def _dump(options: SetupOptions) -> Fields:
    return {
        "house": dump_house_rules(options.house),
        "together": options.together,
        "phones": options.phones,
    }


def _load(fields: Fields) -> SetupOptions:
    together, phones = as_bool(fields.get("together")), as_bool(fields.get("phones"))
    return SetupOptions(load_house_rules(fields.get("house")), together, phones)


def _from_version_2(fields: Fields) -> Fields:
    """The decks and their language have moved to `DECK_CHOICE`."""
    return add_hot_seat({"house": fields["house"], "together": fields["together"], "phones": False})


SETUP_OPTIONS = Document(
    "setup:taboo",
    N_("Midnight Taboo’s house rules"),
    SetupOptions(),
    _load,
    _dump,
    (house_for_six_teams, _from_version_2),
)
