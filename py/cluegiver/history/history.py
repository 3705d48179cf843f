"""Finished games, tonight's tally and high scores."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import Outcome, Player, ScoreLine, ShownItem, totals
from cluegiver.history.participants import Participant
from cluegiver.players.names import group_name
from cluegiver.players.sides import Sides

MAX_RESULTS = 500
# Older games keep their scores, but not their words.
RESULTS_WITH_WORDS = 60
MAX_HIGH_SCORES = 200
# Words kept for each game, so that the history stays a small part of the storage.
MAX_WORDS = 250
# Long enough for an evening that runs past midnight.
TONIGHT_MS = 12 * 60 * 60 * 1000


class HighScore(NamedTuple):
    """A score to beat. Two are comparable only if their `kind` and `conditions` are equal.

    Each game defines its own, such as ("turn", (60,)) for one turn of 60 seconds. `holder` is
    empty if nobody had a name.
    """

    kind: str
    conditions: tuple[int, ...]
    holder: str
    score: int


# A `HighScore`'s kind, followed by its conditions.
HighScoreKey = tuple[str, *tuple[int, ...]]


class Result(NamedTuple):
    """A finished game."""

    game: str
    started: int
    ended: int
    sides: Sides
    outcome: Outcome
    score_sheet: tuple[ScoreLine, ...]
    players: tuple[Participant, ...] = ()
    # The number of the round that is called the final, or 0.
    final_round: int = 0
    # Whether an auction decided it, and not the scores.
    auction: bool = False
    high_scores: tuple[HighScore, ...] = ()
    # Each card's word, with what became of it.
    words: tuple[ShownItem, ...] = ()
    # Whether the players had seen answers or clues before, so that it set no high score.
    saw_answers: bool = False

    @property
    def scores(self) -> tuple[int, ...]:
        return totals(len(self.sides.names), [line.points for line in self.score_sheet])

    @property
    def winners(self) -> tuple[Player, ...]:
        """The players who won. In a trio that is whoever holds the winning score at the end."""
        # A tie at no points is a win for nobody.
        won = self.outcome.winners if any(self.scores) or self.auction else ()
        if self.sides.kind == "players":
            return tuple(Player(self.sides.ids[side], self.sides.names[side]) for side in won)
        return tuple(each.player for each in self.players if each.credited and each.side in won)

    @property
    def best_turn(self) -> int | None:
        """The index in `score_sheet` of the first highest-scoring turn, or None if none scored."""

        def points(line: ScoreLine) -> int:
            # The final's points are doubled.
            return line.points[line.side] // (2 if line.round == self.final_round else 1)

        won = list(map(points, self.score_sheet))
        return won.index(max(won)) if any(won) else None

    def has_same_sides(self, other: "Result") -> bool:
        """Whether it is the same game, with most of the same people on each side."""

        def people(result: Result, side: int) -> set[tuple[int, str]]:
            return {each.player[:2] for each in result.players if each.side == side}

        sides = ((people(self, side), people(other, side)) for side in range(len(self.sides.names)))
        return (self.game, len(self.sides.names)) == (other.game, len(other.sides.names)) and all(
            len(ours & theirs) > len(ours ^ theirs) for ours, theirs in sides
        )

    def with_high_score(self, kind: str, *conditions: int) -> "Result":
        """Adds the game's one shared score as a high score, unless the game was ended early."""
        if self.outcome.early:
            return self
        holders = group_name(each.player for each in self.players if each.credited)
        return self._replace(
            high_scores=(*self.high_scores, HighScore(kind, conditions, holders, self.scores[0]))
        )


class Tally(NamedTuple):
    name: str
    games: int
    wins: int
    points: int


class History(NamedTuple):
    """The latest results, oldest first, and the high scores of those that have dropped out."""

    results: tuple[Result, ...] = ()
    old_high_scores: tuple[HighScore, ...] = ()
    # How many results are kept beside the latest. Only merging raises it.
    capacity: int = MAX_RESULTS

    def without(self, game: str, started: int) -> "History":
        others = (each for each in self.results if (each.game, each.started) != (game, started))
        return self._replace(results=tuple(others))

    def with_result(self, result: Result) -> "History":
        """Trims only the earlier games, so that ending, undoing and ending again drops no more."""
        cut = max(0, len(self.results) - self.capacity)
        dropped, kept = self.results[:cut], self.results[cut:]
        old = History(dropped, self.old_high_scores).high_scores()
        without_words = (each._replace(words=()) for each in kept[:-RESULTS_WITH_WORDS])
        latest = result._replace(words=result.words[:MAX_WORDS])
        return self._replace(
            results=(*without_words, *kept[-RESULTS_WITH_WORDS:], latest),
            old_high_scores=tuple(old[-max(MAX_HIGH_SCORES, len(self.old_high_scores)) :]),
        )

    def merged(self, other: "History") -> "History":
        """Joins two histories and drops nothing. The capacity is raised just enough to fit."""
        results = {(each.game, each.started): each for each in other.results + self.results}
        in_order = tuple(sorted(results.values(), key=lambda each: each.ended))
        high_scores = tuple(_best_per_holder(other.old_high_scores + self.old_high_scores))
        return History(in_order, high_scores, max(self.capacity, len(in_order) - 1))

    def high_scores(self) -> list[HighScore]:
        """Each holder's high score of each kind."""
        return _best_per_holder(self._all_scores())

    def _all_scores(self) -> list[HighScore]:
        recent = (score for each in self.results for score in each.high_scores)
        return [*self.old_high_scores, *recent]

    def top_score(self, kind: str, *conditions: int) -> int | None:
        scores = (
            best.score
            for best in self._all_scores()
            if (best.kind, best.conditions) == (kind, conditions)
        )
        return max(scores, default=None)

    def series(self, latest: Result) -> list[Result]:
        """Tonight's games between the sides of `latest`."""
        recent = (each for each in self.results if latest.ended - each.ended <= TONIGHT_MS)
        return list(filter(latest.has_same_sides, recent))

    def tonight(self, now: int) -> list[Tally]:
        """Each named player's games, wins, and points won as giver, the best first."""
        names: dict[str, str] = {}
        games, wins, points = Counter[str](), Counter[str](), Counter[str]()
        for result in self.results:
            if now - result.ended > TONIGHT_MS:
                continue
            winners = {player.id for player in result.winners}
            took_part = {each.player.id: each.player for each in result.players}
            for player in ({each.id: each for each in result.winners} | took_part).values():
                if key := name_key(player.name):
                    names[key] = player.name
                    games[key] += 1
                    wins[key] += player.id in winners
                    given = (line for line in result.score_sheet if line.giver.id == player.id)
                    points[key] += sum(line.points[line.side] for line in given)
        tallies = (Tally(names[key], games[key], wins[key], points[key]) for key in names)
        return sorted(tallies, key=lambda tally: (-tally.wins, -tally.points))


def _best_per_holder(high_scores: Iterable[HighScore]) -> list[HighScore]:
    top: dict[tuple[str, tuple[int, ...], str], HighScore] = {}
    for score in high_scores:
        key = (score.kind, score.conditions, name_key(score.holder))
        top[key] = max(top.pop(key, score), score, key=lambda best: best.score)
    return list(top.values())
