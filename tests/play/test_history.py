import pytest

from cluegiver.games.protocol import Outcome, Player, ShownItem
from cluegiver.history.document import HISTORY
from cluegiver.history.history import MAX_RESULTS, MAX_WORDS, TONIGHT_MS, History
from support.history import history_of


def test_it_is_bounded_and_a_high_score_outlives_its_game():
    history = history_of(9, *[2] * (MAX_RESULTS + 5))
    assert (len(history.results), history.top_score("turn", 60)) == (MAX_RESULTS + 1, 9)


def test_tonight_counts_only_recent_games():
    tally = history_of(9, 3, 4).tonight(TONIGHT_MS + 1)
    assert tally == [("A1", 2, 2, 7), ("A2", 2, 2, 0), ("B1", 2, 0, 0), ("B2", 2, 0, 0)]


def test_a_name_is_one_person_in_any_case_and_the_unnamed_are_not_counted():
    def game(name, points):
        player_teams = ((Player(1, name), Player(2)), (Player(3), Player(4)))
        return history_of(points, first=points, player_teams=player_teams)

    history = game("İPEK", 3).merged(game("ipek", 5))
    assert history.tonight(0) == [("ipek", 2, 2, 8)]
    assert [best.score for best in history.high_scores()] == [5]


def test_a_games_words_are_kept_within_bounds():
    words = tuple(ShownItem("guessed", f"Word {n}") for n in range(2 * MAX_WORDS))
    history = History().with_result(history_of(1).results[0]._replace(words=words))
    assert HISTORY.read(HISTORY.write(history)).results[0].words == words[:MAX_WORDS]


def test_an_auction_that_nobody_won_is_damage():
    result = history_of(1).results[0]._replace(auction=True, outcome=Outcome(()))
    with pytest.raises(ValueError, match="auction"):
        HISTORY.read(HISTORY.write(History((result,))))
