"""The roster that the games share, and the groups that are saved beside it."""

from itertools import count
from typing import NamedTuple

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import MAX_TEAMS
from cluegiver.players.roster import DEFAULT_PLAYERS, Roster, Seat
from cluegiver.players.sides import dump_player, load_player
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import (
    Damaged,
    Fields,
    as_dict,
    as_int,
    as_lists,
    as_strs,
)
from cluegiver.text import N_, number

MAX_GROUPS = 30


class Company(NamedTuple):
    """The people here. While they are in more than two teams, they are also split in two."""

    roster: Roster = Roster.unnamed(DEFAULT_PLAYERS)
    halves: Roster | None = None

    def seated(self, max_teams: int) -> Roster:
        if len(self.roster.team_names) <= max_teams:
            return self.roster
        return (self.halves or Roster()).with_people(self.roster.players)

    def reseated(self, roster: Roster, max_teams: int) -> "Company":
        """After a change to what `seated` gave."""
        roster = roster._replace(last_id=0)
        if len(self.roster.team_names) <= max_teams:
            return Company(roster, self.halves if len(roster.team_names) > 2 else None)
        return Company(self.roster.with_people(roster.players), roster)


def _dump_roster(roster: Roster) -> Fields:
    seats = [[dump_player(player), team] for player, team in roster.seats]
    return {"seats": seats, "teams": roster.team_names}


def _load_roster(value: object) -> Roster:
    fields = as_dict(value)
    names = as_strs(fields.get("teams"))
    seats = tuple(
        Seat(load_player(player), as_int(team, 0, len(names) - 1))
        for player, team in as_lists(fields.get("seats"))
    )
    if len({seat.player.id for seat in seats}) != len(seats) or not 2 <= len(names) <= MAX_TEAMS:
        raise Damaged("two players share an id, or there is no such number of teams")
    return Roster(seats, names)


def _dump(company: Company) -> Fields:
    halves = company.halves and _dump_roster(company.halves)
    return _dump_roster(company.roster) | {"halves": halves}


def _load(value: object) -> Company:
    halves = as_dict(value).get("halves")
    return Company(_load_roster(value), None if halves is None else _load_roster(halves))


def _name_the_teams(fields: Fields) -> Fields:
    seats = [[[who, name], team] for who, name, team in as_lists(fields["seats"])]
    return {"seats": seats, "teams": ["", ""], "halves": None}


ROSTER = Document(
    "roster",
    N_("Players"),
    Company(),
    _load,
    _dump,
    (_name_the_teams,),
    amount=lambda company: number(len(company.roster.seats)),
)

Groups = dict[str, Company]


def _load_groups(fields: Fields) -> Groups:
    return {name: _load(company) for name, company in as_dict(fields.get("groups")).items()}


def _merge_groups(ours: Groups, theirs: Groups) -> Groups:
    merged = dict(ours)
    for name, company in theirs.items():
        taken = {name_key(each): held for each, held in merged.items()}
        names = (name if suffix == 1 else f"{name} {suffix}" for suffix in count(1))
        free = next(each for each in names if taken.get(name_key(each), company) == company)
        if name_key(free) not in taken:
            merged[free] = company
    return merged


GROUPS: Document[Groups] = Document(
    "groups",
    N_("Groups"),
    {},
    _load_groups,
    lambda groups: {"groups": {name: _dump(company) for name, company in groups.items()}},
    amount=lambda groups: number(len(groups)),
    merge=_merge_groups,
)
