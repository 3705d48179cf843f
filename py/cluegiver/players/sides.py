"""How players and sides are stored and named."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cluegiver.games.protocol import MAX_TEAMS, Player, Role, Teams
from cluegiver.storage.shapes import Damaged, as_int, as_ints, as_list, as_str, as_strs
from cluegiver.text import _


def label(player: Player) -> str:
    return player.name or _("Player {number}", number=player.id)


def team_label(side: int, name: str = "") -> str:
    return name or _("Team {letter}", letter="ABCDEF"[side])


def group_name(players: Iterable[Player]) -> str:
    """The same for the same people, however they sit. Empty if none has a name."""
    return ", ".join(sorted(player.name for player in players if player.name))


class Sides(NamedTuple):
    """Who holds each of a game's scores. A name is as it was typed, so it may be empty."""

    kind: Literal["teams", "together", "players", "alone"]
    names: tuple[str, ...] = ("",)
    # Where each side is one player: their ids, by which the unnamed ones go.
    ids: tuple[int, ...] = ()

    @classmethod
    def of(cls, teams: Teams, names: tuple[str, ...]) -> "Sides":
        if len(teams) == 1:
            return cls("together")
        return cls("teams", (*names, *[""] * len(teams))[: len(teams)])

    @property
    def labels(self) -> tuple[str, ...]:
        if self.kind == "teams":
            return tuple(team_label(side, name) for side, name in enumerate(self.names))
        if self.kind == "players":
            return tuple(map(label, map(Player, self.ids, self.names)))
        return (_("Together") if self.kind == "together" else _("Score"),)


def load_sides(value: object) -> Sides:
    match value:
        case ["teams" | "together" | "players" | "alone" as kind, list(names), list(ids)] if (
            0 < len(names) <= (MAX_TEAMS if kind in ("teams", "players") else 1)
            and len(ids) == len(names) * (kind == "players")
        ):
            return Sides(kind, as_strs(names), as_ints(ids))
    raise Damaged("unknown sides")


def dump_player(player: Player) -> list[object]:
    """The usual role is left out."""
    return [player.id, player.name, *[player.role.value] * (player.role is not Role.GIVES)]


def load_player(value: object) -> Player:
    number, name, *role = as_list(value)
    return Player(as_int(number), as_str(name), Role(as_str(role[0])) if role else Role.GIVES)


def dump_teams(teams: Teams) -> list[object]:
    return [list(map(dump_player, team)) for team in teams]


def load_teams(value: object) -> Teams:
    teams = tuple(tuple(map(load_player, as_list(team))) for team in as_list(value))
    if len({player.id for team in teams for player in team}) != sum(map(len, teams)):
        raise Damaged("two players share an id")
    return teams
