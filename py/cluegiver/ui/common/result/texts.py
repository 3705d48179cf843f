"""The texts about a finished game, for the result screen, its picture and the history."""

from collections.abc import Sequence
from typing import NamedTuple

from cluegiver.history.history import History, Result
from cluegiver.play.save_summary import format_scores
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.players.names import join_names, player_name
from cluegiver.text import _, ngettext


class ResultTexts(NamedTuple):
    """A result, with the texts that depend on the game."""

    result: Result
    title: str
    headline: str
    # How it was decided, or how it compares with earlier games.
    remark: str
    # What was guessed in the best turn.
    best_words: Sequence[str] = ()
    # A text for each round, in a game whose rounds are few enough to list.
    round_scores: Sequence[str] = ()


def winning_sides(game: Result | Scoreboard) -> tuple[int, ...]:
    return game.outcome.winners if game.outcome else ()


def is_celebrated(game: Result | Scoreboard) -> bool:
    return any(game.scores) and bool(winning_sides(game) or not game.sides.compete)


def headline(game: Result | Scoreboard) -> str:
    sides, scores, winners = game.sides, game.scores, winning_sides(game)
    if not sides.compete and not scores[0]:
        return _("No points this time")
    if sides.kind == "alone":
        return ngettext("{n} point!", "{n} points!", scores[0])
    if not winners and sides.compete:
        return _("Nobody wins")
    if not winners:
        # Translators: the shared score of players who are all on one team.
        return ngettext("{n} point together!", "{n} points together!", scores[0])
    if len(winners) > 1 and not any(scores):
        return _("Nobody scored")
    *others, last = (sides.labels[side] for side in winners)
    # A team's name is often a plural, which no verb can be sure to agree with.
    if not others and sides.kind == "teams" and sides.names[winners[0]]:
        return _("Victory for {team}!", team=last)
    if not others:
        return _("{name} wins!", name=last)
    return _("{names} and {last} share the win!", names=join_names(others), last=last)


def winners_names(result: Result) -> str:
    """The named players who won, or who played together. A trio's headline names its winner."""
    together = [each.player for each in result.players if not result.sides.compete]
    players = result.winners if result.sides.kind == "teams" else together
    return join_names(player.name for player in players if player.name)


def best_turn_text(result: Result) -> str:
    if result.best_turn is None or result.sides.kind == "alone":
        return ""
    line = result.score_sheet[result.best_turn]
    unnamed = result.sides.kind == "teams" and not line.giver.name
    name = result.sides.labels[line.side] if unnamed else player_name(line.giver)
    return ngettext(
        "Best turn: {name}, {n} point",
        "Best turn: {name}, {n} points",
        line.points[line.side],
        name=name,
    )


def remark(result: Result, earlier: History, to_beat: int | None) -> str:
    sentences = [_("The game was ended early.")] if result.outcome.early else []
    if result.auction:
        sentences.append(_("The auction decided it."))
    if result.sides.compete:
        sentences.append(_tonights_wins_remark([*earlier.series(result), result]))
    elif result.saw_answers:
        sentences.append(no_high_score_text())
    elif not result.outcome.early:
        sentences.append(_high_score_remark(result.scores[0], to_beat))
    return " ".join(filter(None, sentences))


def no_high_score_text() -> str:
    # Translators: after a game in which Undo was used, or missed cards were played again.
    return _("This game won’t count as a high score, because you had seen some answers.")


def _high_score_remark(score: int, to_beat: int | None) -> str:
    if not to_beat:
        return _("That’s the score to beat next time.") if score else ""
    if score > to_beat:
        return _("New high score! The old one was {score}.", score=to_beat)
    return _("The high score is still {score}.", score=to_beat)


def _tonights_wins_remark(games: Sequence[Result]) -> str:
    """A sentence on who leads tonight's games. A shared win counts for nobody."""
    sides = games[-1].sides
    wins = [
        sum(game.outcome.winners == (side,) for game in games) for side in range(len(sides.names))
    ]
    if len(games) < 2 or not any(wins):
        return ""
    score, leader = format_scores(tuple(sorted(wins, reverse=True))), wins.index(max(wins))
    if wins.count(max(wins)) > 1:
        # Translators: {score} is the games that each side has won.
        return _("Tonight’s wins are tied {score}.", score=score)
    if sides.kind == "teams" and sides.names[leader]:
        # Translators: {team} is a name that the players chose, often a plural such as Owls.
        return _("{team} lead {score} in games tonight.", team=sides.names[leader], score=score)
    return _("{name} leads {score} in games tonight.", name=sides.labels[leader], score=score)
