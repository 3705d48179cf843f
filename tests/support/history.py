"""Made-up histories."""

from cluegiver.games.protocol import Line, Outcome
from cluegiver.games.seating import attendance
from cluegiver.play.history import Best, History, Result
from cluegiver.play.players import Sides
from support.taboo import teams

TEAMS = teams(2, 2)


def history_of(*points, first=0, seated=TEAMS):
    """A game won by Team A's first player with each of these scores, a millisecond apart."""
    history, giver = History(), seated[0][0]
    for when, won in enumerate(points, first):
        sheet = (Line(1, 0, giver, (won, 1)),)
        result = Result("taboo", when, when, Sides.of(seated, ()), Outcome((0,)), sheet)
        feats = (Best("turn", (60,), giver.name, won),)
        history = history.adding(result._replace(players=attendance((), seated), feats=feats))
    return history
