"""Who took part in a game, and who gets credit for the win."""

from collections import Counter
from typing import NamedTuple

from cluegiver.games.protocol import Player, Teams


class Participant(NamedTuple):
    """Someone who was there for a turn or more, and the side that they were on for longest."""

    player: Player
    side: int
    # Whether they played enough of the game to share that side's win or high score.
    credited: bool


def participants(sides_by_turn: tuple[Teams, ...], now: Teams) -> tuple[Participant, ...]:
    """Credit needs over half the turns on a side, or just half and the last of them."""
    latest = {each.id: each for sides in (*sides_by_turn, now) for team in sides for each in team}
    places = [
        [(player.id, side) for side, team in enumerate(sides) for player in team]
        for sides in sides_by_turn or (now,)
    ]
    # Two for each turn, and one more for the last.
    weights = Counter([place for turn in places * 2 for place in turn] + places[-1])
    longest: dict[int, Participant] = {}
    for (player_id, side), weight in weights.most_common():
        longest.setdefault(player_id, Participant(latest[player_id], side, weight > len(places)))
    return tuple(longest[player_id] for player_id in latest if player_id in longest)
