"""Made-up histories."""

from cluegiver.games.protocol import Outcome, ScoreLine
from cluegiver.games.teams import Mode
from cluegiver.history.history import HighScore, History, Result
from cluegiver.history.participants import participants
from cluegiver.players.sides import Sides
from support.taboo import teams

TEAMS = teams(2, 2)


def history_of(*points, first=0, player_teams=TEAMS):
    """A game won by Team A's first player with each of these scores, a millisecond apart."""
    history, giver = History(), player_teams[0][0]
    for when, won in enumerate(points, first):
        score_sheet = (ScoreLine(1, 0, giver, (won, 1)),)
        result = Result(
            "taboo", when, when, Sides.of(Mode.TEAMS, player_teams), Outcome((0,)), score_sheet
        )
        high_scores = (HighScore("turn", (60,), giver.name, won),)
        history = history.with_result(
            result._replace(players=participants((), player_teams), high_scores=high_scores)
        )
    return history
