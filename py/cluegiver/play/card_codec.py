"""How the moves of a turn of cards are saved."""

from cluegiver.games.card_turn import (
    ChangeMark,
    Confirm,
    Deal,
    LateBuzz,
    Mark,
    Move,
    Reshuffle,
    RunDry,
    Score,
    StartTurn,
)
from cluegiver.games.protocol import EndNow, FinishRound, TimeUp
from cluegiver.games.teams import ChangePlayers
from cluegiver.play.game import dump_shared_move, load_shared_move
from cluegiver.storage.json_fields import as_card, as_int, dump_card

_PLAIN_MOVES: dict[str, Move] = {
    "reshuffle": Reshuffle(),
    "dry": RunDry(),
    "late-buzz": LateBuzz(),
    "time": TimeUp(),
    "confirm": Confirm(),
}


def dump_card_move(move: Move) -> list[object]:
    match move:
        case Deal(card):
            return ["deal", dump_card(card), card.language]
        case Score(mark):
            return ["score", mark.value]
        case StartTurn(giver):
            return ["start", giver]
        case ChangeMark(index, mark):
            return ["remark", index, mark.value]
        case RunDry(seconds_left) if seconds_left:
            return ["dry", seconds_left]
        case ChangePlayers() | EndNow() | FinishRound():
            return dump_shared_move(move)
    return [name for name, plain in _PLAIN_MOVES.items() if plain == move]


def load_card_move(entry: list[object]) -> Move:
    match entry:
        case ["deal", card, language]:
            return Deal(as_card(card, language))
        case ["score", mark]:
            return Score(Mark(mark))
        case ["start", giver]:
            return StartTurn(as_int(giver))
        case ["remark", index, mark]:
            return ChangeMark(as_int(index), Mark(mark))
        case ["dry", seconds_left]:
            return RunDry(as_int(seconds_left))
        case [str(name)] if name in _PLAIN_MOVES:
            return _PLAIN_MOVES[name]
    return load_shared_move(entry)
