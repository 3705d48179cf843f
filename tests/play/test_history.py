import pytest

from cluegiver.games.protocol import Line
from cluegiver.play.history import (
    MAX_RESULTS,
    TONIGHT_MS,
    Best,
    History,
    Result,
    make_room,
    read_history,
    write_history,
)
from cluegiver.play.store import Store
from support.device import MemoryStorage
from support.taboo import teams

TEAMS = teams(2, 2)


def history_of(*points):
    history = History()
    for when, won in enumerate(points):
        sheet = (Line(1, 0, TEAMS[0][0], (won, 1)),)
        feats = (Best("turn", (60,), "A1", won),)
        history = history.adding(
            Result("taboo", when, when, ("A", "B"), TEAMS, (0,), sheet, 0, feats)
        )
    return history


def test_it_is_bounded_and_a_best_outlives_its_game():
    history = history_of(9, *[2] * 100)
    assert (len(history.results), history.record("turn", (60,))) == (MAX_RESULTS, 9)


def test_tonight_counts_only_recent_games():
    tally = history_of(9, 3, 4).tonight(TONIGHT_MS + 1)
    assert tally == [("A1", 2, 2, 7), ("A2", 2, 2, 0), ("B1", 2, 0, 0), ("B2", 2, 0, 0)]


def test_the_oldest_results_make_room_for_a_game_in_progress():
    storage = MemoryStorage()
    store = Store(storage)
    write_history(store, history_of(2, 3, 4, 5))
    storage.room = len(storage.data["history"])
    store.put("game:taboo", "x" * 100)
    assert make_room(store, "game:taboo")
    assert (store.failure, storage.data["game:taboo"]) == (None, "x" * 100)
    assert [result.scores[0] for result in read_history(store).results] == [3, 4, 5]


@pytest.mark.parametrize("room", [0, 2000])
def test_nothing_is_dropped_where_that_would_not_help(room):
    storage = MemoryStorage()
    store = Store(storage)
    write_history(store, history_of(2, 3))
    storage.room = room
    store.put("game:taboo", "x" * 5000)
    assert not make_room(store, "game:taboo")
    assert read_history(Store(storage)) == history_of(2, 3)
