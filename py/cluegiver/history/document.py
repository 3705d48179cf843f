"""How the history is stored."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cluegiver.games.protocol import Outcome, ScoreLine, ShownItem
from cluegiver.history.history import MAX_RESULTS, HighScore, History, Result
from cluegiver.history.participants import Participant
from cluegiver.players.codec import dump_player, load_player, load_sides
from cluegiver.storage.document import Document, read_fields
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    as_bool,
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


def _dump(history: History) -> Fields:
    return {
        "results": list(map(_dump_result, history.results)),
        "old-bests": history.old_high_scores,
        "capacity": history.capacity,
    }


def _dump_result(result: Result) -> Fields:
    return {
        "game": result.game,
        "started": result.started,
        "ended": result.ended,
        "sides": result.sides,
        "winners": result.outcome.winners,
        "early": result.outcome.early,
        "sheet": [
            [line.round, line.side, dump_player(line.giver), line.points, line.stolen]
            for line in result.score_sheet
        ],
        "players": [[dump_player(each), side, credited] for each, side, credited in result.players],
        "final-round": result.final_round,
        "auction": result.auction,
        "feats": result.high_scores,
        "words": result.words,
        "saw-answers": result.saw_answers,
    }


def _load(fields: Fields) -> History:
    results = map(_load_result, map(as_dict, as_list(fields.get("results"))))
    return History(
        tuple(results),
        _load_high_scores(fields.get("old-bests")),
        as_int(fields.get("capacity"), MAX_RESULTS),
    )


def _load_result(entry: Fields) -> Result:
    sides = load_sides(entry.get("sides"))

    def as_side(value: object) -> int:
        return as_int(value, 0, len(sides.names) - 1)

    score_sheet = tuple(
        ScoreLine(as_int(n), as_side(side), load_player(giver), as_ints(points), as_bool(stolen))
        for n, side, giver, points, stolen in as_lists(entry.get("sheet"))
    )
    if any(len(line.points) != len(sides.names) for line in score_sheet):
        raise Damaged("the score sheet does not match the sides")
    players = tuple(
        Participant(load_player(player), as_side(side), as_bool(credited))
        for player, side, credited in as_lists(entry.get("players"))
    )
    winners, auction = tuple(map(as_side, as_list(entry.get("winners")))), entry.get("auction")
    if auction and len(winners) != 1:
        raise Damaged("an auction has one winner")
    return Result(
        as_str(entry.get("game")),
        as_int(entry.get("started")),
        as_int(entry.get("ended")),
        sides,
        Outcome(winners, as_bool(entry.get("early"))),
        score_sheet,
        players,
        as_int(entry.get("final-round")),
        as_bool(auction),
        _load_high_scores(entry.get("feats")),
        tuple(ShownItem(as_str(kind), as_str(word)) for kind, word in as_lists(entry.get("words"))),
        as_bool(entry.get("saw-answers")),
    )


def _load_high_scores(value: object) -> tuple[HighScore, ...]:
    return tuple(
        HighScore(as_str(kind), as_ints(conditions), as_str(holder), as_int(score))
        for kind, conditions, holder, score in as_lists(value)
    )


def _leave_out_english(fields: Fields) -> Fields:
    """Version 1 stored "Team A" and "Player 1", and knew of no steals, auctions or early ends."""

    def high_scores(value: object) -> list[object]:
        return [[*best[:2], _named(best[2]), best[3]] for best in as_lists(value)]

    results = [
        _upgrade_result(entry) | {"feats": high_scores(entry["feats"])}
        for entry in map(as_dict, as_list(fields["results"]))
    ]
    return {"results": results, "old-bests": high_scores(fields["old-bests"])}


def _named(holders: object) -> str:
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
    _load,
    _dump,
    (_leave_out_english, _add_capacity_and_saw_answers),
    amount=lambda history: number(len(history.results)),
    merge=History.merged,
)


def read_ahead(store: Store) -> Iterator[None]:
    """Parses the history in short steps, since a long one would hold up the end of a game."""
    text, results = store.get(HISTORY.key) or "", list[Result]()
    with suppress(ValueError):  # Reading it in the usual way reports the damage.
        yield
        fields = read_fields(text, HISTORY.migrations)
        for number_read, entry in enumerate(as_list(fields.get("results"))):
            if not number_read % _RESULTS_IN_A_STEP:
                yield
            results.append(_load_result(as_dict(entry)))
        history = _load(fields | {"results": []})._replace(results=tuple(results))
        store.keep_parsed(HISTORY, text, history)
