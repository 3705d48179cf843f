"""A saved game records what happened: the setup and every move."""

from functools import lru_cache
from itertools import accumulate
from typing import Any, Generic, NamedTuple

from cluegiver.games.protocol import IllegalMove, Move, State
from cluegiver.play.game import Game, Setup
from cluegiver.play.log import CardSource, Log
from cluegiver.play.summary import (
    MOVES,
    Summary,
    dump_summary,
    load_summary,
    salvage,
    save_key,
    score_line,
)
from cluegiver.storage.document import Document, upgraded, write_fields
from cluegiver.storage.shapes import (
    Damaged,
    Fields,
    as_card,
    as_dict,
    as_int,
    as_limit,
    as_list,
    as_lists,
    as_strs,
    dump_card,
    to_json,
)

# One object for every document made here, since a missing save is told by identity.
_NO_SAVE: Fields = {}


class Saved(NamedTuple, Generic[Setup, State, Move]):
    log: Log[Setup, State, Move]
    # Milliseconds left in the turn.
    clock: int | None = None
    # Whether all of it came back.
    whole: bool = True


def dump_save(log: Log[Setup, State, Move], clock: int | None) -> str:
    dump = log.game.dump_move
    standing: Fields = {
        "clock": clock,
        "summary": dump_summary(_summary(log)),
        "pending": None if log.pending is None else dump(log.pending),
        "undone": list(map(dump, log.undone)),
    }
    if log.saw_answers:
        standing["forewarned"] = True
    moves = ",\n".join(log.encoded)
    return f"{_head(log)},{to_json(standing)[1:-1]}{MOVES}{moves}\n]}}"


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


def load_save(game: Game[Setup, State, Move], text: str) -> Saved[Setup, State, Move]:
    """Replay a save. One that does not replay to its summary comes back at its last whole turn.

    Raises `ValueError` if not even its setup can be read.
    """
    fields, intact = salvage(text)
    save = upgraded(fields, game.migrations)
    log = _unplayed(game, save)
    try:
        saved = _replay(log, save)
        if intact:
            return saved
    except ValueError:
        pass
    recovered, whole_turns = _unplayed(game, save), []
    for count, state in enumerate(accumulate(log.moves, game.rules.apply, initial=recovered.state)):
        if game.rules.between_turns(state):
            whole_turns = log.moves[:count]
    for move in whole_turns:
        recovered.append(move)
    return Saved(recovered, whole=False)


def save_document(game: Game[Any, Any, Any]) -> Document[Fields]:
    """A game's save, for the list of documents. A `Match` writes it by a quicker way."""

    def checked(save: Fields) -> Fields:
        _replay(_unplayed(game, save), save)
        return {name: value for name, value in save.items() if name != "format"}

    return Document(
        save_key(game.id),
        game.save_title,
        _NO_SAVE,
        checked,
        dict,
        game.migrations,
        amount=lambda save: score_line(load_summary(save).scores),
    )


def _summary(log: Log[Setup, State, Move]) -> Summary:
    return Summary(log.scores, len(log.moves), log.over)


def _unplayed(game: Game[Setup, State, Move], save: Fields) -> Log[Setup, State, Move]:
    cards = tuple(as_card(card, language) for card, language in as_lists(save.get("cards")))
    setup = game.load_setup(as_dict(save.get("setup")))
    log = Log(
        game, setup, as_int(save.get("started")), CardSource(as_strs(save.get("decks")), cards)
    )
    log.saw_answers = save.get("forewarned") is True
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
        log, as_limit(save.get("clock"), high=1000 * (log.game.time_limit(log.state) or 0))
    )
