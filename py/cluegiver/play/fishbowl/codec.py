"""How a game of Fishbowl, and the options of its setup, are saved."""

from typing import NamedTuple

from cluegiver.games.card_turn import Move, StartTurn
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import Setup, State
from cluegiver.play.card_codec import dump_card_move, load_card_move
from cluegiver.play.game import Game
from cluegiver.players.codec import dump_teams, load_teams
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import (
    Fields,
    as_card,
    as_int,
    as_ints,
    as_lists,
    as_strs,
    dump_card,
)
from cluegiver.text import N_

TURN_SECONDS = (15, 20, 30, 45, 60, 75, 90, 120)


class SetupOptions(NamedTuple):
    seconds: int = 60
    # The decks that top up the bowl. None until one is ticked or unticked in Fishbowl's setup.
    decks: tuple[str, ...] | None = None


def _load_seconds(fields: Fields) -> int:
    return as_int(fields.get("seconds"), min(TURN_SECONDS), max(TURN_SECONDS))


def _load_options(fields: Fields) -> SetupOptions:
    decks = fields.get("decks")
    return SetupOptions(_load_seconds(fields), None if decks is None else as_strs(decks))


def _dump_setup(setup: Setup) -> Fields:
    return {
        "teams": dump_teams(setup.teams),
        "cards": [[dump_card(card), card.language] for card in setup.cards],
        "seconds": setup.seconds,
        "names": setup.team_names,
        "carried": setup.carried,
    }


def _load_setup(fields: Fields) -> Setup:
    cards = tuple(as_card(card, language) for card, language in as_lists(fields.get("cards")))
    teams, names = load_teams(fields.get("teams")), as_strs(fields.get("names"))
    return Setup(teams, cards, _load_seconds(fields), names, as_ints(fields.get("carried")))


SETUP_OPTIONS = Document(
    "setup:fishbowl",
    N_("Fishbowl’s decks and house rules"),
    SetupOptions(),
    _load_options,
    lambda options: {"seconds": options.seconds, "decks": options.decks},
)

FISHBOWL: Game[Setup, State, Move] = Game(
    "fishbowl",
    N_("Saved game of Fishbowl"),
    rules,
    _dump_setup,
    _load_setup,
    dump_card_move,
    load_card_move,
    time_limit=rules.time_limit,
    undo_barriers=(StartTurn,),
)
