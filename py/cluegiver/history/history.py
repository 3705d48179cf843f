"""Finished games, tonight's tally and personal bests."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import Outcome, ScoreLine, ShownItem, totals
from cluegiver.games.seating import Attendee
from cluegiver.players.sides import Sides, group_name

MAX_RESULTS = 60
MAX_HIGH_SCORES = 200
# Of each game, so that the history stays a small part of the storage.
MAX_WORDS = 250
# Long enough for an evening that runs past midnight.
TONIGHT_MS = 12 * 60 * 60 * 1000


class HighScore(NamedTuple):
    """A feat to beat. Only those with equal `kind` and `terms` compare. Each game names its own.

    The holder is empty where nobody had a name.
    """

    kind: str
    terms: tuple[int, ...]
    holder: str
    score: int


class Result(NamedTuple):
    """A finished game."""

    game: str
    started: int
    ended: int
    sides: Sides
    outcome: Outcome
    score_sheet: tuple[ScoreLine, ...]
    players: tuple[Attendee, ...] = ()
    # The number of the round that is called the final, or 0.
    final_round: int = 0
    # Whether an auction decided it, and not the scores.
    auction: bool = False
    high_scores: tuple[HighScore, ...] = ()
    # Each card's word, with what became of it.
    words: tuple[ShownItem, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        return totals(len(self.sides.names), [line.points for line in self.score_sheet])

    def with_high_score(self, kind: str, *terms: int) -> "Result":
        """For a game with one score. A game that was ended early sets no best total."""
        if self.outcome.early:
            return self
        holders = group_name(each.player for each in self.players if each.credited)
        return self._replace(
            high_scores=(*self.high_scores, HighScore(kind, terms, holders, self.scores[0]))
        )


class Tally(NamedTuple):
    name: str
    games: int
    wins: int
    points: int


class History(NamedTuple):
    """The latest results, oldest first, and the bests of the results that have dropped out."""

    results: tuple[Result, ...] = ()
    old_high_scores: tuple[HighScore, ...] = ()

    def without(self, game: str, started: int) -> "History":
        others = (each for each in self.results if (each.game, each.started) != (game, started))
        return self._replace(results=tuple(others))

    def adding(self, result: Result) -> "History":
        result = result._replace(words=result.words[:MAX_WORDS])
        longest = max(MAX_RESULTS, len(self.results))
        return self._replace(results=(*self.results, result)).shortened(longest)

    def merged(self, other: "History") -> "History":
        """Nothing is dropped. A history that this takes past its bounds grows no further."""
        results = {(each.game, each.started): each for each in other.results + self.results}
        in_order = tuple(sorted(results.values(), key=lambda each: each.ended))
        return History(in_order, tuple(_top(other.old_high_scores + self.old_high_scores)))

    def shortened(self, length: int) -> "History":
        cut = max(0, len(self.results) - length)
        high_scores = History(self.results[:cut], self.old_high_scores).high_scores()
        return History(
            self.results[cut:],
            tuple(high_scores[-max(MAX_HIGH_SCORES, len(self.old_high_scores)) :]),
        )

    def high_scores(self) -> list[HighScore]:
        """Each holder's best at each feat."""
        return _top(
            [*self.old_high_scores, *(score for each in self.results for score in each.high_scores)]
        )

    def record(self, kind: str, *terms: int) -> int | None:
        scores = (
            best.score for best in self.high_scores() if (best.kind, best.terms) == (kind, terms)
        )
        return max(scores, default=None)

    def tonight(self, now: int) -> list[Tally]:
        """Each named player's games, wins, and points won as giver, the best first."""
        names: dict[str, str] = {}
        games, wins, points = Counter[str](), Counter[str](), Counter[str]()
        for result in self.results:
            if now - result.ended > TONIGHT_MS:
                continue
            for player, side, credited in result.players:
                if key := name_key(player.name):
                    names[key] = player.name
                    games[key] += 1
                    wins[key] += credited and side in result.outcome.winners
                    given = (line for line in result.score_sheet if line.giver.id == player.id)
                    points[key] += sum(line.points[line.side] for line in given)
        tallies = (Tally(names[key], games[key], wins[key], points[key]) for key in names)
        return sorted(tallies, key=lambda tally: (-tally.wins, -tally.points))


def _top(high_scores: Iterable[HighScore]) -> list[HighScore]:
    top: dict[tuple[str, tuple[int, ...], str], HighScore] = {}
    for score in high_scores:
        key = (score.kind, score.terms, name_key(score.holder))
        top[key] = max(top.pop(key, score), score, key=lambda best: best.score)
    return list(top.values())
