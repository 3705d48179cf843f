"""How a game of Fishbowl, and the options of its setup, are saved."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import StartTurn
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import AddCards, Move, Setup, State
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


def _dump_cards(cards: tuple[Card, ...]) -> list[object]:
    return [[dump_card(card), card.language] for card in cards]


def _load_cards(value: object) -> tuple[Card, ...]:
    return tuple(as_card(card, language) for card, language in as_lists(value))


def _dump_move(move: Move) -> list[object]:
    return ["add", _dump_cards(move.cards)] if isinstance(move, AddCards) else dump_card_move(move)


def _load_move(entry: list[object]) -> Move:
    match entry:
        case ["add", cards]:
            return AddCards(_load_cards(cards))
    return load_card_move(entry)


def _dump_setup(setup: Setup) -> Fields:
    fields: Fields = {
        "teams": dump_teams(setup.teams),
        "cards": _dump_cards(setup.cards),
        "seconds": setup.seconds,
        "names": setup.team_names,
    }
    return fields | {"carried": setup.carried} if setup.carried else fields


def _load_setup(fields: Fields) -> Setup:
    cards = _load_cards(fields.get("cards"))
    teams, names = load_teams(fields.get("teams")), as_strs(fields.get("names"))
    return Setup(teams, cards, _load_seconds(fields), names, as_ints(fields.get("carried", [])))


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
    _dump_move,
    _load_move,
    time_limit=rules.time_limit,
    undo_barriers=(StartTurn, AddCards),
    side_moves=(*Game.side_moves, AddCards),
)
