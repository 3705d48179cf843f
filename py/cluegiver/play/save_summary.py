"""The part of a save that the home screen reads, without loading the game's code."""

from typing import NamedTuple

from cluegiver.storage.codec import BOOL, INT, INTS, record, under
from cluegiver.storage.json_fields import load_json


class SaveSummary(NamedTuple):
    """Where the game stood when it was saved. A replay is checked against it."""

    scores: tuple[int, ...]
    moves: int
    over: bool


SUMMARY = under("summary", record(SaveSummary, {"scores": INTS, "moves": INT, "over": BOOL}))


def save_key(game_id: str) -> str:
    return f"game:{game_id}"


def format_scores(scores: tuple[int, ...]) -> str:
    return "–".join(map(str, scores))


def read_summary(text: str) -> SaveSummary:
    """Raises `ValueError`."""
    return SUMMARY.load(load_json(text))
