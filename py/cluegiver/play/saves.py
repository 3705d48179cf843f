"""Saving and loading a game, as its setup and every move."""

from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import accumulate
from typing import Any, Generic, NamedTuple

from cluegiver.games.protocol import IllegalMove, Move, State
from cluegiver.play.game import Game, Setup
from cluegiver.play.log import CardSource, Log
from cluegiver.play.phones.state import Phones, dump_phones, load_phones
from cluegiver.play.save_summary import (
    SaveSummary,
    dump_summary,
    format_scores,
    load_summary,
    save_key,
)
from cluegiver.storage.document import Document, read_fields, write_fields
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    as_card,
    as_dict,
    as_int,
    as_list,
    as_lists,
    as_optional_int,
    as_strs,
    dump_card,
    load_json,
    to_json,
)

# The moves come last, one to a line, so that a save that is cut or garbled still gives the first.
_MOVES = ',"moves":[\n'


class Saved(NamedTuple, Generic[Setup, State, Move]):
    log: Log[Setup, State, Move]
    # Milliseconds left in the turn.
    clock: int | None = None


@cache
def save_document(game: Game[Setup, State, Move]) -> Document[Saved[Setup, State, Move] | None]:
    return Document(
        save_key(game.id),
        game.save_title,
        None,
        lambda save: _replay(_unplayed(game, save), save),
        _dump,
        game.migrations,
        amount=lambda saved: format_scores(saved.log.scores) if saved else "",
        recover=partial(_recover, game),
    )


def _dump(saved: Saved[Any, Any, Any] | None) -> str:
    assert saved
    log, dump = saved.log, saved.log.game.dump_move
    changing: Fields = {
        "clock": saved.clock,
        "summary": dump_summary(_summary(log)),
        "pending": None if log.pending is None else dump(log.pending),
        "undone": list(map(dump, log.undone)),
    }
    if log.saw_answers:
        changing["forewarned"] = True
    if log.blindfold:
        changing["blindfold"] = True
    if log.phones != Phones():
        changing["phones"] = dump_phones(log.phones)
    moves = ",\n".join(log.encoded)
    return f"{_head(log)},{to_json(changing)[1:-1]}{_MOVES}{moves}\n]}}"


@lru_cache(maxsize=1)
def _head(log: Log[Any, Any, Any]) -> str:
    """The fields that no move changes, with the object left open."""
    fields: Fields = {
        "game": log.game.id,
        "started": log.started,
        "decks": log.card_source.decks,
        "cards": [[dump_card(card), card.language] for card in log.card_source.cards],
        "setup": log.game.dump_setup(log.setup),
    }
    return write_fields(fields, log.game.migrations)[:-1]


def _recover(game: Game[Setup, State, Move], text: str) -> Saved[Setup, State, Move]:
    """The game up to its last whole turn before the damage."""
    head, marker, lines = text.partition(_MOVES)
    moves = []
    with suppress(ValueError):
        for line in lines.split("\n"):
            moves.append(load_json(line.removesuffix(",")))  # noqa: PERF401 - the first ones count.
    mended = f'{head},"moves":{to_json(moves)}}}' if marker else text
    save = read_fields(mended, game.migrations)
    log = _unplayed(game, save)
    with suppress(ValueError):
        _replay(log, save)
    recovered = _unplayed(game, save)
    states = accumulate(log.moves, game.rules.apply, initial=recovered.state)
    ends = (count for count, state in enumerate(states) if game.rules.between_turns(state))
    for move in log.moves[: max(ends, default=0)]:
        recovered.append(move)
    return Saved(recovered)


def _summary(log: Log[Setup, State, Move]) -> SaveSummary:
    return SaveSummary(log.scores, len(log.moves), log.over)


def _unplayed(game: Game[Setup, State, Move], save: Fields) -> Log[Setup, State, Move]:
    cards = tuple(as_card(card, language) for card, language in as_lists(save.get("cards")))
    setup = game.load_setup(as_dict(save.get("setup")))
    log = Log(
        game, setup, as_int(save.get("started")), CardSource(as_strs(save.get("decks")), cards)
    )
    log.saw_answers = save.get("forewarned") is True
    log.blindfold = save.get("blindfold") is True
    if "phones" in save:
        log.phones = load_phones(save["phones"])
    return log


def _replay(log: Log[Setup, State, Move], save: Fields) -> Saved[Setup, State, Move]:
    load, pending = log.game.load_move, save.get("pending")
    try:
        for move in as_list(save.get("moves")):
            log.append(load(as_list(move)))
    except IllegalMove as error:
        raise Damaged("the moves do not replay") from error
    if _summary(log) != load_summary(save):
        raise Damaged("the moves do not lead to the summary")
    log.pending = None if pending is None else load(as_list(pending))
    log.undone = list(map(load, as_lists(save.get("undone"))))
    return Saved(
        log, as_optional_int(save.get("clock"), high=1000 * (log.game.time_limit(log.state) or 0))
    )
