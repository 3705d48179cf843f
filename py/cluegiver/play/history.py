"""Finished games, tonight's tally and personal bests."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cluegiver.games.protocol import Line, Player, Teams, totals
from cluegiver.play.game import dump_teams, load_teams
from cluegiver.play.roster import label
from cluegiver.play.shapes import (
    Damaged,
    Document,
    as_dict,
    as_int,
    as_ints,
    as_list,
    as_str,
    as_strs,
    dump_document,
)
from cluegiver.play.store import StorageFull, Store

KEY = "history"
MAX_RESULTS = 60
MAX_BESTS = 200
# Long enough for an evening that runs past midnight.
TONIGHT_MS = 12 * 60 * 60 * 1000


class Best(NamedTuple):
    """A feat to beat. Only those with equal `kind` and `terms` compare.

    A "turn" has the terms (seconds,), "together" has (seconds, turns) and "pair" has (rounds,).
    No clock is 0 seconds.
    """

    kind: str
    terms: tuple[int, ...]
    holder: str
    score: int


class Result(NamedTuple):
    """A finished game. `names` and `sides` hold each side's name and players."""

    game: str
    started: int
    ended: int
    names: tuple[str, ...]
    sides: Teams
    winners: tuple[int, ...]
    sheet: tuple[Line, ...]
    final_round: int
    feats: tuple[Best, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return totals(len(self.names), [line.points for line in self.sheet])


class Tally(NamedTuple):
    name: str
    games: int
    wins: int
    points: int


class History(NamedTuple):
    """The latest results, oldest first, and the bests of the results that have dropped out."""

    results: tuple[Result, ...] = ()
    old_bests: tuple[Best, ...] = ()

    def without(self, game: str, started: int) -> "History":
        others = (each for each in self.results if (each.game, each.started) != (game, started))
        return self._replace(results=tuple(others))

    def adding(self, result: Result) -> "History":
        history = self._replace(results=(*self.results, result))
        return history.shortened() if len(history.results) > MAX_RESULTS else history

    def shortened(self) -> "History":
        oldest, *rest = self.results
        return History(tuple(rest), tuple(_top([*self.old_bests, *oldest.feats])[-MAX_BESTS:]))

    def bests(self) -> list[Best]:
        """Each holder's best at each feat."""
        return _top([*self.old_bests, *(feat for each in self.results for feat in each.feats)])

    def record(self, kind: str, terms: tuple[int, ...]) -> int | None:
        scores = (best.score for best in self.bests() if (best.kind, best.terms) == (kind, terms))
        return max(scores, default=None)

    def tonight(self, now: int) -> list[Tally]:
        """Each player's games, wins, and points won as giver, the best first."""
        games, wins, points = Counter[str](), Counter[str](), Counter[str]()
        for result in self.results:
            if now - result.ended > TONIGHT_MS:
                continue
            givers = {line.giver: line.side for line in result.sheet}
            seats = {player: side for side, team in enumerate(result.sides) for player in team}
            for player, side in (givers | seats).items():
                games[label(player)] += 1
                wins[label(player)] += side in result.winners
            for line in result.sheet:
                points[label(line.giver)] += line.points[line.side]
        tallies = (Tally(name, games[name], wins[name], points[name]) for name in games)
        return sorted(tallies, key=lambda tally: (-tally.wins, -tally.points))


def _top(feats: Iterable[Best]) -> list[Best]:
    top: dict[tuple[str, tuple[int, ...], str], Best] = {}
    for feat in feats:
        key = (feat.kind, feat.terms, feat.holder.casefold())
        top[key] = max(top.pop(key, feat), feat, key=lambda best: best.score)
    return list(top.values())


def read_history(store: Store) -> History:
    return store.read(KEY, load_history) or History()


def write_history(store: Store, history: History) -> None:
    store.write(KEY, _dump(history))


def make_room(store: Store, key: str) -> bool:
    """Drop as few of the oldest results as lets `key` be saved, and say whether any went."""
    if not isinstance(store.failure, StorageFull) or not store.is_unsaved(key):
        return False
    shorter = [read_history(store)]
    while shorter[-1].results:
        shorter.append(shorter[-1].shortened())
    if len(shorter) == 1 or not store.try_put(KEY, dump_document(_dump(shorter[-1]))):
        return False
    if store.is_unsaved(key):
        write_history(store, shorter[0])
        return False
    return any(store.try_put(KEY, dump_document(_dump(history))) for history in shorter[1:])


def _dump(history: History) -> Document:
    results = [
        {
            "game": result.game,
            "started": result.started,
            "ended": result.ended,
            "names": result.names,
            "sides": dump_teams(result.sides),
            "winners": result.winners,
            "sheet": [[n, side, *giver, points] for n, side, giver, points in result.sheet],
            "final-round": result.final_round,
            "feats": _dump_bests(result.feats),
        }
        for result in history.results
    ]
    return {"results": results, "old-bests": _dump_bests(history.old_bests)}


def _dump_bests(bests: tuple[Best, ...]) -> list[object]:
    return [[best.kind, best.terms, best.holder, best.score] for best in bests]


def load_history(document: Document) -> History:
    results = map(_load_result, map(as_dict, as_list(document.get("results"))))
    return History(tuple(results), _load_bests(document.get("old-bests")))


def _load_result(entry: Document) -> Result:
    names = as_strs(entry.get("names"))
    last = len(names) - 1
    sheet = tuple(
        Line(as_int(n), as_int(side, 0, last), Player(as_int(who), as_str(name)), as_ints(points))
        for n, side, who, name, points in map(as_list, as_list(entry.get("sheet")))
    )
    if not 1 <= len(names) <= 3 or any(len(line.points) != len(names) for line in sheet):
        raise Damaged("the score sheet does not match the sides")
    return Result(
        as_str(entry.get("game")),
        as_int(entry.get("started")),
        as_int(entry.get("ended")),
        names,
        load_teams(entry.get("sides")),
        tuple(as_int(side, 0, last) for side in as_list(entry.get("winners"))),
        sheet,
        as_int(entry.get("final-round")),
        _load_bests(entry.get("feats")),
    )


def _load_bests(value: object) -> tuple[Best, ...]:
    return tuple(
        Best(as_str(kind), as_ints(terms), as_str(holder), as_int(score))
        for kind, terms, holder, score in map(as_list, as_list(value))
    )
