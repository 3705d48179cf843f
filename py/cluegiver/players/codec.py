"""How players, teams and sides are stored."""

from cluegiver.games.protocol import MAX_TEAMS, Player, Role
from cluegiver.games.teams import have_unique_ids
from cluegiver.players.sides import Sides
from cluegiver.storage.codec import INTS, STR, STRS, Codec, row, tuple_of
from cluegiver.storage.json_fields import as_int, as_list, as_str


def _dump_player(player: Player) -> list[object]:
    """Leaves out the default role."""
    number, name, role = player
    return [number, name] if role is Role.GIVES else [number, name, role.value]


def _load_player(value: object) -> Player:
    number, name, *role = as_list(value)
    return Player(as_int(number), as_str(name), Role(as_str(role[0])) if role else Role.GIVES)


def _fits_its_kind(sides: Sides) -> bool:
    most = {"teams": MAX_TEAMS, "players": MAX_TEAMS, "together": 1, "alone": 1}.get(sides.kind, 0)
    ids = len(sides.names) if sides.kind == "players" else 0
    return 0 < len(sides.names) <= most and len(sides.ids) == ids


PLAYER = Codec(_load_player, _dump_player)
PLAYERS = tuple_of(PLAYER).where(lambda team: have_unique_ids((team,)), "two players share an id")
TEAMS = tuple_of(PLAYERS).where(have_unique_ids, "two players share an id")
SIDES = row(Sides, STR, STRS, INTS).where(_fits_its_kind, "unknown sides")
