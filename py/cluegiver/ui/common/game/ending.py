"""What the players are told as a game nears its end, or before they end it early."""

from typing import Any

from cluegiver.games.protocol import leaders
from cluegiver.play.save_summary import format_scores
from cluegiver.play.team_match import TeamMatch
from cluegiver.text import _, ngettext


def describe_ending(match: TeamMatch[Any, Any]) -> str:
    """What ending the game now would mean."""
    result, score = match.result_if_ended(), format_scores(match.scores)
    if not result.score_sheet:
        return _("Nobody has had a turn yet, so this game won’t be saved in History.")
    if not result.sides.compete:
        return _("If you end now, this game won’t count as a high score.")
    if not result.outcome.winners and len(leaders(match.scores)) > 1:
        return _("If you end now, nobody wins, because some have had more turns than others.")
    if not result.outcome.winners:
        return _("If you end now, nobody wins, because the leader has had more turns.")
    if not any(match.scores):
        return _("If you end now, nobody wins, because nobody has scored.")
    if len(result.outcome.winners) > 1:
        return _("The score is {score}. If you end now, it’s a tie.", score=score)
    winner = result.sides.labels[result.outcome.winners[0]]
    return _(
        "The score is {score}. If you end now, the win goes to {name}.", name=winner, score=score
    )


def describe_stakes(match: TeamMatch[Any, Any], side: int) -> str:
    """A sentence for the side that plays next in the last round, or "" before that round."""
    if not 0 < match.turns_left <= match.left_in_round:
        return ""
    if match.turns_left > 1:
        return _("This is the last round.")
    if match.sides.kind != "teams":
        return _("This is the last turn.")
    team, scores = match.sides.labels[side], match.scores
    lead = scores[side] - max(scores[:side] + scores[side + 1 :])
    if lead > 0:
        # Translators: {n} is a number of points.
        return ngettext(
            "It’s the last turn, with {team} ahead by {n}.",
            "It’s the last turn, with {team} ahead by {n}.",
            lead,
            team=team,
        )
    if match.sides.names[side]:
        # Translators: {team} is a name that the players chose, often a plural such as Owls.
        return ngettext(
            "Last turn. {team} must score {n} to win.",
            "Last turn. {team} must score {n} to win.",
            1 - lead,
            team=team,
        )
    # Translators: {n} is a number of points.
    return ngettext(
        "Last turn. {team} needs {n} to win.",
        "Last turn. {team} needs {n} to win.",
        1 - lead,
        team=team,
    )
