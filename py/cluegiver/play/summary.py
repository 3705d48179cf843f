"""The part of a save that the home screen reads, without loading the game's code."""

from contextlib import suppress
from typing import NamedTuple

from cluegiver.storage.shapes import Fields, as_bool, as_dict, as_int, as_ints, load_json

# The moves come last, one to a line, so that a save that is cut or garbled still gives the first.
MOVES = ',"moves":[\n'


class Summary(NamedTuple):
    """Where the game stood when it was saved. A replay is checked against it."""

    scores: tuple[int, ...]
    moves: int
    over: bool


def save_key(game_id: str) -> str:
    return f"game:{game_id}"


def score_line(scores: tuple[int, ...]) -> str:
    return "–".join(map(str, scores))


def dump_summary(summary: Summary) -> Fields:
    return {"scores": summary.scores, "moves": summary.moves, "over": summary.over}


def load_summary(save: Fields) -> Summary:
    summary = as_dict(save.get("summary"))
    return Summary(
        as_ints(summary.get("scores")), as_int(summary.get("moves")), as_bool(summary.get("over"))
    )


def salvage(text: str) -> tuple[Fields, bool]:
    """A save with the moves before any damage, and whether that is all. Raises `ValueError`."""
    try:
        return as_dict(load_json(text)), True
    except ValueError:
        head, _, lines = text.partition(MOVES)
    moves = []
    with suppress(ValueError):
        for line in lines.split("\n"):
            moves.append(load_json(line.removesuffix(",")))  # noqa: PERF401 (the first ones count)
    return as_dict(load_json(head + "}")) | {"moves": moves}, False


def unfinished(text: str | None) -> tuple[int, ...] | None:
    """A resumable game's scores: none if it is damaged, but can be recovered. Otherwise None.

    Raises `ValueError` if nothing of it can be read.
    """
    if text is None:
        return None
    save, intact = salvage(text)
    as_dict(save.get("setup"))
    with suppress(ValueError):
        if intact:
            summary = load_summary(save)
            return None if summary.over else summary.scores
    return ()
