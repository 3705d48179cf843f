"""A saved game records what happened: the setup and every move."""

from itertools import accumulate

from cluegiver.games.protocol import IllegalMove, Move, State
from cluegiver.play.clock import Clock
from cluegiver.play.game import Game, Setup
from cluegiver.play.match import Match
from cluegiver.play.shapes import (
    Damaged,
    Document,
    as_dict,
    as_int,
    as_list,
    as_strs,
    dump_document,
)
from cluegiver.play.summary import MOVES, Summary, dump_summary, load_summary, salvage


def summarize(match: Match[Setup, State, Move]) -> Summary:
    return Summary(match.scores, len(match.moves), match.over)


def dump_save(match: Match[Setup, State, Move], now: int) -> str:
    head = dump_document(
        {
            "game": match.game.id,
            "started": match.started,
            "decks": match.decks,
            "setup": match.game.dump_setup(match.setup),
            "clock": match.clock.left(now) if match.clock else None,
            "summary": dump_summary(summarize(match)),
        }
    )
    return head[:-1] + MOVES + ",\n".join(match.encoded) + "\n]}"


def load_save(game: Game[Setup, State, Move], text: str) -> tuple[Match[Setup, State, Move], bool]:
    """Replay a save, its clock stopped, and say whether all of it came back.

    A save that does not replay to its summary comes back at its last whole turn.
    Raises `ValueError` if not even its setup can be read.
    """
    save, intact = salvage(text)
    match = _unplayed(game, save)
    if _replay(match, save) and intact:
        return match, True
    recovered, whole_turns = _unplayed(game, save), []
    for count, state in enumerate(
        accumulate(match.moves, game.rules.apply, initial=recovered.state)
    ):
        if game.rules.between_turns(state):
            whole_turns = match.moves[:count]
    for move in whole_turns:
        recovered.append(move)
    return recovered, False


def check_save(game: Game[Setup, State, Move], save: Document) -> None:
    if not _replay(_unplayed(game, save), save):
        raise Damaged("the moves do not replay")


def _unplayed(game: Game[Setup, State, Move], save: Document) -> Match[Setup, State, Move]:
    setup = game.load_setup(as_dict(save.get("setup")))
    return Match(game, setup, as_int(save.get("started")), as_strs(save.get("decks")))


def _replay(match: Match[Setup, State, Move], save: Document) -> bool:
    try:
        for move in as_list(save.get("moves")):
            match.append(match.game.load_move(as_list(move)))
        if match.clock:
            match.clock = Clock(as_int(save.get("clock"), high=match.clock.banked))
        return summarize(match) == load_summary(save)
    except (ValueError, IllegalMove):
        return False
