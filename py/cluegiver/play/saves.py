"""Saving and loading a game, as its setup and every move."""

from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Any, Generic, NamedTuple

from cluegiver.games.protocol import Move, State
from cluegiver.play.game import Game, Setup
from cluegiver.play.log import CardSource, Log
from cluegiver.play.phones.state import PHONES, Phones
from cluegiver.play.save_summary import SUMMARY, SaveSummary, format_scores, save_key
from cluegiver.storage.codec import CARDS, INT, STRS, Codec, between, optional, tuple_of
from cluegiver.storage.document import Document, read_fields, write_fields
from cluegiver.storage.json_fields import Damaged, Fields, as_list, load_json, to_json

# The moves come last, one to a line, so that a save that is cut or garbled still gives the first.
_MOVES_START = ',"moves":[\n'


class SavedGame(NamedTuple, Generic[Setup, State, Move]):
    log: Log[Setup, State, Move]
    # Milliseconds left in the turn.
    time_left: int | None = None


@cache
def saved_game_document(
    game: Game[Setup, State, Move],
) -> Document[SavedGame[Setup, State, Move] | None]:
    return Document(
        save_key(game.id),
        game.save_title,
        None,
        Codec(partial(_replay, game), _dump),
        game.migrations,
        amount=lambda saved: format_scores(saved.log.scores) if saved else "",
        recover=partial(_recover, game),
    )


def _dump(saved: SavedGame[Any, Any, Any] | None) -> str:
    assert saved
    log, dump = saved.log, saved.log.game.move_codec.dump
    changing: Fields = {
        "clock": saved.time_left,
        **SUMMARY.dump(_summary(log)),
        "pending": None if log.pending is None else dump(log.pending),
        "undone": list(map(dump, log.undone)),
    }
    if log.saw_answers:
        changing["forewarned"] = True
    if log.blindfold:
        changing["blindfold"] = True
    if log.phones != Phones():
        changing["phones"] = PHONES.dump(log.phones)
    moves = ",\n".join(log.encoded)
    return f"{_dump_head(log)},{to_json(changing)[1:-1]}{_MOVES_START}{moves}\n]}}"


@lru_cache(maxsize=1)
def _dump_head(log: Log[Any, Any, Any]) -> str:
    """The fields that no move changes, with the object left open."""
    fields: Fields = {
        "game": log.game.id,
        "started": log.started,
        "decks": log.card_source.decks,
        "cards": CARDS.dump(log.card_source.cards),
        "setup": log.game.setup_codec.dump(log.setup),
    }
    return write_fields(fields, log.game.migrations)[:-1]


def _recover(game: Game[Setup, State, Move], text: str) -> SavedGame[Setup, State, Move]:
    """The game up to its last whole turn before the damage."""
    head, marker, lines = text.partition(_MOVES_START)
    moves = []
    with suppress(ValueError):
        for line in lines.split("\n"):
            moves.append(load_json(line.removesuffix(",")))  # noqa: PERF401 - the first ones count.
    mended = f'{head},"moves":{to_json(moves)}}}' if marker else text
    save = read_fields(mended, game.migrations)
    log, whole_turns_end = _log_without_moves(game, save), 0
    with suppress(ValueError):
        for move in as_list(save.get("moves")):
            log.append(game.move_codec.load(move))
            if game.rules.between_turns(log.state):
                whole_turns_end = len(log.moves)
    recovered = _log_without_moves(game, save)
    for move in log.moves[:whole_turns_end]:
        recovered.append(move)
    return SavedGame(recovered)


def _summary(log: Log[Setup, State, Move]) -> SaveSummary:
    return SaveSummary(log.scores, len(log.moves), log.over)


def _log_without_moves(game: Game[Setup, State, Move], save: Fields) -> Log[Setup, State, Move]:
    card_source = CardSource(STRS.load(save.get("decks")), CARDS.load(save.get("cards")))
    setup = game.setup_codec.load(save.get("setup"))
    log = Log(game, setup, INT.load(save.get("started")), card_source)
    log.saw_answers = save.get("forewarned") is True
    log.blindfold = save.get("blindfold") is True
    if "phones" in save:
        log.phones = PHONES.load(save["phones"])
    return log


def _replay(game: Game[Setup, State, Move], save: Fields) -> SavedGame[Setup, State, Move]:
    log = _log_without_moves(game, save)
    for move in as_list(save.get("moves")):
        log.append(game.move_codec.load(move))
    if _summary(log) != SUMMARY.load(save):
        raise Damaged("the moves do not lead to the summary")
    log.pending = optional(game.move_codec).load(save.get("pending"))
    log.undone = list(tuple_of(game.move_codec).load(save.get("undone")))
    clock = optional(between(0, 1000 * (game.time_limit(log.state) or 0)))
    return SavedGame(log, clock.load(save.get("clock")))
