"""How the history is stored."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cluegiver.games.protocol import Outcome, ScoreLine, ShownItem
from cluegiver.history.history import MAX_RESULTS, HighScore, History, Result
from cluegiver.history.participants import Participant
from cluegiver.players.codec import PLAYER, SIDES
from cluegiver.storage.codec import BOOL, INLINE, INT, INTS, STR, record, row, tuple_of
from cluegiver.storage.document import Document, read_fields
from cluegiver.storage.json_fields import (
    Fields,
    as_dict,
    as_int,
    as_ints,
    as_list,
    as_lists,
    as_str,
)
from cluegiver.storage.store import Store
from cluegiver.text import N_, number

_RESULTS_IN_A_STEP = 40


def _fits_its_sides(result: Result) -> bool:
    count = len(result.sides.names)
    return (
        all(line.side < count == len(line.points) for line in result.score_sheet)
        and all(each.side < count for each in result.players)
        and all(side < count for side in result.outcome.winners)
    )


def _auction_has_a_winner(result: Result) -> bool:
    return not result.auction or len(result.outcome.winners) == 1


_HIGH_SCORES = tuple_of(row(HighScore, STR, INTS, STR, INT))
_RESULT = (
    record(
        Result,
        {
            "game": STR,
            "started": INT,
            "ended": INT,
            "sides": SIDES,
            INLINE: record(Outcome, {"winners": INTS, "early": BOOL}),
            "sheet": tuple_of(row(ScoreLine, INT, INT, PLAYER, INTS, BOOL)),
            "players": tuple_of(row(Participant, PLAYER, INT, BOOL)),
            "final-round": INT,
            "auction": BOOL,
            "feats": _HIGH_SCORES,
            "words": tuple_of(row(ShownItem, STR, STR)),
            "saw-answers": BOOL,
        },
    )
    .where(_fits_its_sides, "a result does not match its sides")
    .where(_auction_has_a_winner, "an auction has one winner")
)
_HISTORY = record(
    History, {"results": tuple_of(_RESULT), "old-bests": _HIGH_SCORES, "capacity": INT}
).where(lambda history: history.capacity >= MAX_RESULTS, "the capacity is too small")


def _history_from_version_1(fields: Fields) -> Fields:
    """Version 1 stored "Team A" and "Player 1", and knew of no steals, auctions or early ends."""

    def high_scores(value: object) -> list[object]:
        return [[*best[:2], _without_default_names(best[2]), best[3]] for best in as_lists(value)]

    results = [
        _upgrade_result(entry) | {"feats": high_scores(entry["feats"])}
        for entry in map(as_dict, as_list(fields["results"]))
    ]
    return {"results": results, "old-bests": high_scores(fields["old-bests"])}


def _without_default_names(holders: object) -> str:
    names = as_str(holders).split(", ")
    return ", ".join(name for name in names if not re.fullmatch(r"Player \d+", name))


def _upgrade_result(entry: Fields) -> Fields:
    names, lines = as_list(entry["names"]), as_lists(entry["sheet"])
    kind = ("together", "teams", "players")[len(names) - 1]
    steals = kind == "teams" and entry["game"] == "color-combo"
    gave = {who: ([who, name], side, False) for _n, side, who, name, _points in lines}
    sat = {
        player[0]: (player, side, True)
        for side, team in enumerate(as_list(entry["sides"]))
        for player in as_lists(team)
    }
    scores = set(map(sum, zip(*(as_ints(line[4]) for line in lines), strict=True)))
    alone = [player for player, _side, _credited in sat.values() if kind == "players"]
    return entry | {
        "sides": [
            kind,
            [each[1] for each in alone] or [""] * len(names),
            [each[0] for each in alone],
        ],
        "early": False,
        "sheet": [
            [n, side, [who, name], points, steals and as_ints(points)[1 - as_int(side)] > 0]
            for n, side, who, name, points in lines
        ],
        "players": list(map(list, {**gave, **sat}.values())),
        "auction": steals and len(scores) == 1,
        "words": [],
    }


def _add_capacity_and_saw_answers(fields: Fields) -> Fields:
    results = [as_dict(each) | {"saw-answers": False} for each in as_list(fields["results"])]
    return fields | {"results": results, "capacity": max(MAX_RESULTS, len(results))}


HISTORY = Document(
    "history",
    N_("Finished games"),
    History(),
    _HISTORY,
    (_history_from_version_1, _add_capacity_and_saw_answers),
    amount=lambda history: number(len(history.results)),
    merge=History.merged,
)


def preload_history(store: Store) -> Iterator[None]:
    """Parses the history in short steps, since a long one would hold up the end of a game."""
    text, results = store.get(HISTORY.key) or "", list[Result]()
    with suppress(ValueError):  # Reading it in the usual way reports the damage.
        yield
        fields = read_fields(text, HISTORY.migrations)
        for number_read, entry in enumerate(as_list(fields.get("results"))):
            if not number_read % _RESULTS_IN_A_STEP:
                yield
            results.append(_RESULT.load(entry))
        history = _HISTORY.load(fields | {"results": []})._replace(results=tuple(results))
        store.cache_parsed(HISTORY, text, history)
