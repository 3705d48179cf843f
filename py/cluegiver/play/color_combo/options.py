"""What Color Combo's setup remembers for the next game."""

from typing import NamedTuple

from cluegiver.games.color_combo.state import Harder, HouseRules
from cluegiver.play.color_combo.codec import dump_harder, dump_house, load_harder, load_house
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import Fields
from cluegiver.text import N_


class SetupOptions(NamedTuple):
    house: HouseRules = HouseRules()
    # The harder play of two or three players, which is no team's.
    without_teams: Harder = Harder()

    def in_force(self, *, in_teams: bool) -> HouseRules:
        return (
            self.house if in_teams else self.house._replace(harder=(self.without_teams, Harder()))
        )


def _set_small_games_apart(fields: Fields) -> Fields:
    """Version 1 gave them Team A's harder play. They keep what both teams had."""
    shared = Harder(*map(all, zip(*load_house(fields).harder, strict=True)))
    return fields | {"without-teams": dump_harder(shared)}


SETUP_OPTIONS = Document(
    "setup:color-combo",
    N_("Color Combo’s house rules"),
    SetupOptions(),
    lambda fields: SetupOptions(load_house(fields), load_harder(fields.get("without-teams"))),
    lambda choices: (
        dump_house(choices.house) | {"without-teams": dump_harder(choices.without_teams)}
    ),
    (_set_small_games_apart,),
)
