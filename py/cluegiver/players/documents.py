"""The roster that the games share, and the groups that are saved beside it."""

from collections.abc import Collection

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import MAX_TEAMS, Player
from cluegiver.players.codec import PLAYERS
from cluegiver.players.roster import DEFAULT_PLAYERS, Lineup, Roster
from cluegiver.storage.codec import STRS, Codec, record, tuple_of
from cluegiver.storage.document import Document, numbered_names
from cluegiver.storage.json_fields import Fields, as_dict, as_int, as_ints, as_list, as_lists
from cluegiver.storage.store import Store
from cluegiver.text import N_, number

MAX_GROUPS = 30
UNNAMED = Roster().with_players(map(Player, range(1, DEFAULT_PLAYERS + 1)))

Groups = dict[str, Roster]


# A lineup holds only ids. `Roster.with_players` fills in the rest.
_PLAYER_ID = Codec(lambda stored: Player(as_int(stored)), lambda player: player.id)
_LINEUP = record(Lineup, {"teams": tuple_of(tuple_of(_PLAYER_ID)), "names": STRS}).where(
    lambda lineup: 2 <= len(lineup.teams) == len(lineup.names) <= MAX_TEAMS,
    "there is no such number of teams",
)
_LINEUPS = tuple_of(_LINEUP).where(len, "a roster has no teams")


def dump_roster(roster: Roster) -> Fields:
    players, lineups = PLAYERS.dump(roster.players), _LINEUPS.dump(roster.lineups)
    return {"players": players, "lineups": lineups, "turns-ahead": roster.turns_ahead}


def load_roster(value: object) -> Roster:
    fields = as_dict(value)
    roster = Roster((), _LINEUPS.load(fields.get("lineups")), as_ints(fields.get("turns-ahead")))
    return roster.with_players(PLAYERS.load(fields.get("players")))


def _add_team_names(fields: Fields) -> Fields:
    seats = [[[who, name], team] for who, name, team in as_lists(fields["seats"])]
    return {"seats": seats, "teams": ["", ""], "halves": None}


def _seats_to_lineups(fields: Fields) -> Fields:
    """Older versions stored (player, team) pairs in `seats`, and a second lineup in `halves`."""

    def lineup(old: Fields) -> Fields:
        seats, sides = as_lists(old["seats"]), range(len(as_list(old["teams"])))
        teams = [[as_list(who)[0] for who, team in seats if team == side] for side in sides]
        return {"teams": teams, "names": old["teams"]}

    return {
        "players": [player for player, _team in as_lists(fields["seats"])],
        "lineups": [lineup(as_dict(each)) for each in (fields, fields["halves"]) if each],
        "turns-ahead": [],
    }


ROSTER = Document(
    "roster",
    N_("Players"),
    UNNAMED,
    Codec(load_roster, dump_roster),
    (_add_team_names, _seats_to_lineups),
    amount=lambda roster: number(len(roster.players)),
)


def _load_groups(fields: Fields) -> Groups:
    return {name: load_roster(each) for name, each in as_dict(fields.get("groups")).items()}


def _dump_groups(groups: Groups) -> Fields:
    return {"groups": {name: dump_roster(roster) for name, roster in groups.items()}}


def _groups_seats_to_lineups(fields: Fields) -> Fields:
    groups = as_dict(fields["groups"])
    return {"groups": {name: _seats_to_lineups(as_dict(each)) for name, each in groups.items()}}


def is_same_group(one: Roster, other: Roster) -> bool:
    """Whether they have the same people in the same teams, whoever has given clues lately."""
    return (one.players, one.lineups[0]) == (other.players, other.lineups[0])


def _merge_groups(ours: Groups, theirs: Groups) -> Groups:
    merged = dict(ours)
    for name, roster in theirs.items():
        taken = {name_key(each): held for each, held in merged.items()}
        names = numbered_names(name, " ")
        free = next(
            each for each in names if is_same_group(taken.get(name_key(each), roster), roster)
        )
        if name_key(free) not in taken:
            merged[free] = roster
    return merged


GROUPS: Document[Groups] = Document(
    "groups",
    N_("Groups"),
    {},
    Codec(_load_groups, _dump_groups),
    (_groups_seats_to_lineups,),
    amount=lambda groups: number(len(groups)),
    merge=_merge_groups,
)


def read_roster(store: Store, max_teams: int) -> Roster:
    """The stored roster, in no more teams than a game takes."""
    roster = store.read(ROSTER)
    return roster.switched_to(min(max_teams, len(roster.teams)))


def write_roster(store: Store, roster: Roster, max_teams: int) -> None:
    """Keeps the stored number of teams if it is more than this game allows."""
    stored = len(store.read(ROSTER).teams)
    store.write(ROSTER, roster.switched_to(stored) if stored > max_teams else roster)


def record_turns_ahead(store: Store, players: Collection[Player], ahead: tuple[int, ...]) -> None:
    """Note who has given clues, in the roster and each group that most of these players are in."""

    def updated(roster: Roster) -> Roster:
        members = {(each.id, each.name) for each in roster.players if each.name}
        present = {each.id for each in players if (each.id, each.name) in members}
        if len(present) <= len(players) - len(present):
            return roster
        absent = (each for each in roster.turns_ahead if each not in present)
        return roster._replace(turns_ahead=(*absent, *(each for each in ahead if each in present)))

    roster, groups = store.read(ROSTER), store.read(GROUPS)
    if (new_roster := updated(roster)) != roster:
        store.write(ROSTER, new_roster)
    if (new_groups := {name: updated(each) for name, each in groups.items()}) != groups:
        store.write(GROUPS, new_groups)
