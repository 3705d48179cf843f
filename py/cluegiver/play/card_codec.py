"""How the moves of a turn of cards are saved."""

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
from cluegiver.games.protocol import TimeUp
from cluegiver.storage.codec import CARD, INT, Codec, Variant, row, variant

_MARK = Codec(Mark, lambda mark: mark.value)
_DEAL = Codec(lambda items: Deal(CARD.load(items)), lambda deal: CARD.dump(deal.card))
# The seconds are left out if there are none.
_RUN_DRY = Codec(
    lambda items: row(RunDry, INT).load(items or [0]),
    lambda move: [move.seconds_left] if move.seconds_left else [],
)

CARD_MOVES = (
    variant("start", StartTurn, INT),
    Variant("deal", Deal, _DEAL),
    variant("reshuffle", Reshuffle),
    Variant("dry", RunDry, _RUN_DRY),
    variant("score", Score, _MARK),
    variant("late-buzz", LateBuzz),
    variant("time", TimeUp),
    variant("remark", ChangeMark, INT, _MARK),
    variant("confirm", Confirm),
)
