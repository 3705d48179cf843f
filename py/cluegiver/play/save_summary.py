"""The part of a save that the home screen reads, without loading the game's code."""

from typing import NamedTuple

from cluegiver.storage.json_fields import Fields, as_bool, as_dict, as_int, as_ints, load_json


class SaveSummary(NamedTuple):
    """Where the game stood when it was saved. A replay is checked against it."""

    scores: tuple[int, ...]
    moves: int
    over: bool


def save_key(game_id: str) -> str:
    return f"game:{game_id}"


def format_scores(scores: tuple[int, ...]) -> str:
    return "–".join(map(str, scores))


def dump_summary(summary: SaveSummary) -> Fields:
    return {"scores": summary.scores, "moves": summary.moves, "over": summary.over}


def load_summary(save: Fields) -> SaveSummary:
    summary = as_dict(save.get("summary"))
    return SaveSummary(
        as_ints(summary.get("scores")), as_int(summary.get("moves")), as_bool(summary.get("over"))
    )


def read_summary(text: str) -> SaveSummary:
    """Raises `ValueError`."""
    return load_summary(as_dict(load_json(text)))
