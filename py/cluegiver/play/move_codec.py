"""How the moves that several games share are saved, and the migrations that they share."""

from cluegiver.games.card_turn import (
    ChangeMark,
    Confirm,
    Deal,
    LateBuzz,
    Mark,
    Reshuffle,
    RunDry,
    Score,
    StartTurn,
)
from cluegiver.games.protocol import EndNow, FinishRound, TimeUp
from cluegiver.games.teams import ChangePlayers
from cluegiver.players.codec import TEAMS
from cluegiver.storage.codec import BOOL, CARD, INT, STRS, Codec, Variant, row, variant
from cluegiver.storage.json_fields import Fields, as_list, as_lists

_MARK = Codec(Mark, lambda mark: mark.value)
_DEAL = Codec(lambda items: Deal(CARD.load(items)), lambda deal: CARD.dump(deal.card))
# The seconds are left out if there are none.
_RUN_DRY = Codec(
    lambda items: row(RunDry, INT).load(items or [0]),
    lambda move: [move.seconds_left] if move.seconds_left else [],
)

END_NOW = variant("end", EndNow)
DEAL_CARD = Variant("deal", Deal, _DEAL)
RUN_DRY = Variant("dry", RunDry, _RUN_DRY)
TEAM_MOVES = (
    variant("reseat", ChangePlayers, TEAMS, STRS, BOOL),
    variant("last-round", FinishRound),
    END_NOW,
)
CARD_MOVES = (
    variant("start", StartTurn, INT),
    DEAL_CARD,
    variant("reshuffle", Reshuffle),
    RUN_DRY,
    variant("score", Score, _MARK),
    variant("late-buzz", LateBuzz),
    variant("time", TimeUp),
    variant("remark", ChangeMark, INT, _MARK),
    variant("confirm", Confirm),
)


def extend_moves(save: Fields, added: dict[str, object]) -> Fields:
    """For migrations. `added` holds the value that each kind of move gains at its end."""
    moves = [
        [*move, added[move[0]]] if isinstance(move[0], str) and move[0] in added else move
        for move in as_lists([each for each in as_list(save["moves"]) if each])
    ]
    return save | {"moves": moves}


def upgrade_first_save(save: Fields, setup: Fields) -> Fields:
    """Adds the fields that version 1 of Taboo's and Color Combo's saves lacked."""
    added: Fields = {"cards": [], "pending": None, "undone": [], "setup": setup | {"names": []}}
    return extend_moves(save, {"reseat": []}) | added


def add_all_must_give(save: Fields) -> Fields:
    """Up to version 2 a game could end before a newcomer's turn, and must replay that way."""
    return extend_moves(save, {"reseat": False})
