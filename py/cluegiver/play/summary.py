"""The part of a save that the home screen reads, without loading the game's code."""

from typing import NamedTuple

from cluegiver.play.shapes import Document, as_bool, as_dict, as_int, as_ints


class Summary(NamedTuple):
    """Where the game stood when it was saved. A replay is checked against it."""

    scores: tuple[int, ...]
    moves: int
    over: bool


def save_key(game_id: str) -> str:
    return f"game:{game_id}"


def dump_summary(summary: Summary) -> Document:
    return {"scores": summary.scores, "moves": summary.moves, "over": summary.over}


def load_summary(save: Document) -> Summary:
    summary = as_dict(save.get("summary"))
    return Summary(
        as_ints(summary.get("scores")), as_int(summary.get("moves")), as_bool(summary.get("over"))
    )
