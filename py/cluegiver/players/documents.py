"""The roster that the games share, and the groups that are saved beside it."""

from collections.abc import Collection

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import MAX_TEAMS, Player
from cluegiver.players.codec import dump_teams, load_teams
from cluegiver.players.roster import DEFAULT_PLAYERS, Lineup, Roster
from cluegiver.storage.document import Document, numbered_names
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    as_dict,
    as_ints,
    as_list,
    as_lists,
    as_strs,
)
from cluegiver.storage.store import Store
from cluegiver.text import N_, number

MAX_GROUPS = 30
UNNAMED = Roster().with_players(map(Player, range(1, DEFAULT_PLAYERS + 1)))

Groups = dict[str, Roster]


def dump_roster(roster: Roster) -> Fields:
    lineups = [
        {"teams": [[player.id for player in team] for team in teams], "names": names}
        for teams, names in roster.lineups
    ]
    (players,) = dump_teams((roster.players,))
    return {"players": players, "lineups": lineups, "turns-ahead": roster.turns_ahead}


def load_roster(value: object) -> Roster:
    fields = as_dict(value)
    (players,) = load_teams([fields.get("players")])
    lineups = tuple(map(_load_lineup, as_list(fields.get("lineups"))))
    if not lineups:
        raise Damaged("a roster has no teams")
    return Roster((), lineups, as_ints(fields.get("turns-ahead"))).with_players(players)


def _load_lineup(value: object) -> Lineup:
    fields = as_dict(value)
    teams = tuple(tuple(map(Player, as_ints(team))) for team in as_list(fields.get("teams")))
    names = as_strs(fields.get("names"))
    if not 2 <= len(teams) == len(names) <= MAX_TEAMS:
        raise Damaged("there is no such number of teams")
    return Lineup(teams, names)


def _add_team_names(fields: Fields) -> Fields:
    seats = [[[who, name], team] for who, name, team in as_lists(fields["seats"])]
    return {"seats": seats, "teams": ["", ""], "halves": None}


def _list_lineups(fields: Fields) -> Fields:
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
    load_roster,
    dump_roster,
    (_add_team_names, _list_lineups),
    amount=lambda roster: number(len(roster.players)),
)


def _load_groups(fields: Fields) -> Groups:
    return {name: load_roster(each) for name, each in as_dict(fields.get("groups")).items()}


def _list_groups_lineups(fields: Fields) -> Fields:
    groups = as_dict(fields["groups"])
    return {"groups": {name: _list_lineups(as_dict(each)) for name, each in groups.items()}}


def same_group(one: Roster, other: Roster) -> bool:
    """Whether they have the same people in the same teams, whoever has given clues lately."""
    return (one.players, one.lineups[0]) == (other.players, other.lineups[0])


def _merge_groups(ours: Groups, theirs: Groups) -> Groups:
    merged = dict(ours)
    for name, roster in theirs.items():
        taken = {name_key(each): held for each, held in merged.items()}
        names = numbered_names(name, " ")
        free = next(each for each in names if same_group(taken.get(name_key(each), roster), roster))
        if name_key(free) not in taken:
            merged[free] = roster
    return merged


GROUPS: Document[Groups] = Document(
    "groups",
    N_("Groups"),
    {},
    _load_groups,
    lambda groups: {"groups": {name: dump_roster(roster) for name, roster in groups.items()}},
    (_list_groups_lineups,),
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
