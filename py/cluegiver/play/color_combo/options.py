"""What Color Combo's setup remembers for the next game."""

from typing import NamedTuple

from cluegiver.games.color_combo.state import Harder, HouseRules
from cluegiver.play.color_combo.codec import dump_harder, dump_house, load_harder, load_house
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import Fields, as_bool
from cluegiver.text import N_


class SetupOptions(NamedTuple):
    house: HouseRules = HouseRules()
    # The harder play of two or three players, which is no team's.
    without_teams: Harder = Harder()
    phones: bool = False

    def in_force(self, *, in_teams: bool) -> HouseRules:
        return (
            self.house if in_teams else self.house._replace(harder=(self.without_teams, Harder()))
        )


def _set_small_games_apart(fields: Fields) -> Fields:
    """Version 1 gave them Team A's harder play. They keep what both teams had."""
    shared = Harder(*map(all, zip(*load_house(fields).harder, strict=True)))
    return fields | {"without-teams": dump_harder(shared)}


def _add_phones(fields: Fields) -> Fields:
    return fields | {"phones": False}


def _load(fields: Fields) -> SetupOptions:
    without_teams = load_harder(fields.get("without-teams"))
    return SetupOptions(load_house(fields), without_teams, as_bool(fields.get("phones")))


def _dump(options: SetupOptions) -> Fields:
    without_teams = dump_harder(options.without_teams)
    return dump_house(options.house) | {"without-teams": without_teams, "phones": options.phones}


SETUP_OPTIONS = Document(
    "setup:color-combo",
    N_("Color Combo’s house rules"),
    SetupOptions(),
    _load,
    _dump,
    (_set_small_games_apart, _add_phones),
)
