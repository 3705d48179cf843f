"""The part of a save that the home screen reads, without loading the game's code."""

from contextlib import suppress
from typing import NamedTuple

from cluegiver.play.shapes import (
    Document,
    TooNew,
    as_bool,
    as_dict,
    as_int,
    as_ints,
    load_document,
    load_json,
)
from cluegiver.play.store import Store

# The moves come last, one to a line, so that a save that is cut or garbled still gives the first.
MOVES = ',"moves":[\n'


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


def salvage(text: str) -> tuple[Document, bool]:
    """A save with the moves before any damage, and whether that is all. Raises `ValueError`."""
    try:
        return load_document(text), True
    except TooNew:
        raise
    except ValueError:
        head, _, lines = text.partition(MOVES)
    moves = []
    with suppress(ValueError):
        for line in lines.split("\n"):
            moves.append(load_json(line.removesuffix(",")))  # noqa: PERF401 (the first ones count)
    return load_document(head + "}") | {"moves": moves}, False


def unfinished(store: Store, game_id: str) -> tuple[int, ...] | None:
    """A resumable game's scores: none if it is damaged, but can be recovered. Otherwise None."""
    if summary := store.read(save_key(game_id), load_summary):
        return None if summary.over else summary.scores
    with suppress(ValueError):
        if "setup" in salvage(store.get(save_key(game_id)) or "")[0]:
            return ()
    return None
