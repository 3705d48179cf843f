"""How players, teams and sides are stored."""

from cluegiver.games.protocol import MAX_TEAMS, Player, Role, Teams
from cluegiver.players.sides import Sides
from cluegiver.storage.json_fields import Damaged, as_int, as_ints, as_list, as_str, as_strs


def load_sides(value: object) -> Sides:
    match value:
        case ["teams" | "together" | "players" | "alone" as kind, list(names), list(ids)] if (
            0 < len(names) <= (MAX_TEAMS if kind in ("teams", "players") else 1)
            and len(ids) == (len(names) if kind == "players" else 0)
        ):
            return Sides(kind, as_strs(names), as_ints(ids))
    raise Damaged("unknown sides")


def dump_player(player: Player) -> list[object]:
    """Leaves out the default role."""
    role = [] if player.role is Role.GIVES else [player.role.value]
    return [player.id, player.name, *role]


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
