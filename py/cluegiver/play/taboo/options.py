"""What Taboo's setup remembers for the next game."""

from typing import NamedTuple

from cluegiver.games.taboo.state import HouseRules
from cluegiver.play.taboo.codec import dump_house, house_for_six_teams, load_house
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import Fields, as_bool
from cluegiver.text import N_


class SetupOptions(NamedTuple):
    house: HouseRules = HouseRules()
    together: bool = False


def _dump(options: SetupOptions) -> Fields:
    return {"house": dump_house(options.house), "together": options.together}


def _load(fields: Fields) -> SetupOptions:
    return SetupOptions(load_house(fields.get("house")), as_bool(fields.get("together")))


def _from_version_2(fields: Fields) -> Fields:
    """The decks and their language have moved to `DECK_CHOICE`."""
    return {"house": fields["house"], "together": fields["together"]}


SETUP_OPTIONS = Document(
    "setup:taboo",
    N_("Midnight Taboo’s house rules"),
    SetupOptions(),
    _load,
    _dump,
    (house_for_six_teams, _from_version_2),
)
