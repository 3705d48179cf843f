"""Who holds each of a game's scores."""

from typing import Literal, NamedTuple

from cluegiver.games.protocol import Player, Teams
from cluegiver.games.teams import Mode
from cluegiver.players.names import player_name, team_name
from cluegiver.text import _


class Sides(NamedTuple):
    kind: Literal["teams", "together", "players", "alone"]
    # The names as they were typed, so they may be empty.
    names: tuple[str, ...] = ("",)
    # If each side is one player, their ids. An unnamed player is labelled by id.
    ids: tuple[int, ...] = ()

    @classmethod
    def of(cls, mode: Mode, teams: Teams, team_names: tuple[str, ...] = ()) -> "Sides":
        if mode is Mode.TRIO:
            ids, names, _roles = zip(*teams[0], strict=True)
            return cls("players", names, ids)
        if mode is Mode.TOGETHER:
            return cls("together")
        return cls("teams", team_names or ("",) * len(teams))

    @property
    def compete(self) -> bool:
        return self.kind in ("teams", "players")

    @property
    def labels(self) -> tuple[str, ...]:
        if self.kind == "teams":
            return tuple(team_name(side, name) for side, name in enumerate(self.names))
        if self.kind == "players":
            return tuple(map(player_name, map(Player, self.ids, self.names)))
        return (_("Together") if self.kind == "together" else _("Score"),)
