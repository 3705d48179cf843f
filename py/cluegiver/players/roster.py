"""Who is playing, and on which team."""

import re
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cluegiver.cards.typed import name_key, tidy
from cluegiver.games.protocol import MAX_TEAMS, Player, Teams
from cluegiver.players.sides import label, team_label
from cluegiver.text import _

MIN_PLAYERS = 2
DEFAULT_PLAYERS = 4
MAX_PLAYERS = 40
MAX_NAME = 30
# What parts the entries of a typed list: commas in any script, and lines.
_SEPARATORS = "[,;\n\r\t\uff0c\u3001\u060c]"


class RosterError(Exception):
    """A change was refused. The message is for the players."""


class Seat(NamedTuple):
    player: Player
    team: int


def split_names(text: str) -> list[str]:
    """Raises `RosterError` if what was typed holds no name that can be seen."""
    parts = re.split(_SEPARATORS, text)
    names = [name for name in map(tidy, parts) if name]
    if not names and any(part.strip() for part in parts):
        raise RosterError(_("Type a name first."))
    return names


def same_name(name: str) -> RosterError:
    return RosterError(
        _("Two have the same name, “{name}”. Add an initial to one of them.", name=name)
    )


def check_names(names: Iterable[str]) -> None:
    """Raises `RosterError` unless these names can be told apart and fit the screen."""
    taken = set()
    for name in names:
        if len(name) > MAX_NAME:
            raise RosterError(
                _(
                    "“{name}…” is longer than {limit} letters. Shorten it, or put commas between "
                    "names.",
                    name=name[:MAX_NAME],
                    limit=MAX_NAME,
                )
            )
        if name_key(name) in taken:
            raise same_name(name)
        taken.add(name_key(name))


class Roster(NamedTuple):
    """The players in the order they were added. Every change returns a new roster."""

    seats: tuple[Seat, ...] = ()
    # One for each team, empty until it is named.
    team_names: tuple[str, ...] = ("", "")
    # Newcomers get higher ids than this, so that they inherit nobody's turns.
    last_id: int = 0

    @classmethod
    def of(cls, teams: Teams, names: tuple[str, ...]) -> "Roster":
        """The players of a game. Those who play on one side are dealt to two teams in turn."""
        if len(teams) == 1:
            return cls().dealt(teams[0], 2)
        seats = (Seat(player, side) for side, team in enumerate(teams) for player in team)
        return cls(tuple(seats), (*names, *[""] * len(teams))[: len(teams)])

    @classmethod
    def unnamed(cls, count: int) -> "Roster":
        return cls().adding([""] * count)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def teams(self) -> Teams:
        return tuple(
            tuple(seat.player for seat in self.seats if seat.team == team)
            for team in range(len(self.team_names))
        )

    @property
    def has_names(self) -> bool:
        return any(player.name for player in self.players)

    def lineup(self, *, in_teams: bool) -> Teams:
        return self.teams if in_teams else (self.players,)

    def without_namesakes(self, names: list[str]) -> tuple[list[str], list[str]]:
        """The names that are new, and those that repeat a player's or an earlier one."""
        taken = {name_key(player.name) for player in self.players}
        new: list[str] = []
        namesakes: list[str] = []
        for name in names:
            (namesakes if name_key(name) in taken else new).append(name)
            taken.add(name_key(name))
        return new, namesakes

    def adding(self, names: list[str]) -> "Roster":
        if len(self.seats) + len(names) > MAX_PLAYERS:
            raise RosterError(
                _("There is room for {limit} players, and that would be more.", limit=MAX_PLAYERS)
            )
        first = max([self.last_id, *(player.id for player in self.players)]) + 1
        newcomers = (Player(number, name) for number, name in enumerate(names, first))
        return self.with_people((*self.players, *newcomers)).checked()

    def with_people(self, players: tuple[Player, ...]) -> "Roster":
        """Those already here keep their teams. Each of the others joins the smallest."""
        team_of = {player.id: team for player, team in self.seats}
        team_of = {player.id: team_of[player.id] for player in players if player.id in team_of}
        for player in players:
            sizes = list(team_of.values())
            team_of.setdefault(player.id, min(range(len(self.team_names)), key=sizes.count))
        return self._replace(seats=tuple(Seat(player, team_of[player.id]) for player in players))

    def without(self, number: int) -> "Roster":
        return self.with_people(tuple(each for each in self.players if each.id != number))

    def changing(self, changed: Player) -> "Roster":
        """With a new name or role for one player."""
        players = tuple(changed if each.id == changed.id else each for each in self.players)
        return self.with_people(players).checked()

    def moving(self, number: int, team: int) -> "Roster":
        seats = (Seat(each, team if each.id == number else old) for each, old in self.seats)
        return self._replace(seats=tuple(seats))

    def naming(self, team: int, name: str) -> "Roster":
        return self._replace(
            team_names=(*self.team_names[:team], name, *self.team_names[team + 1 :])
        ).checked()

    def dealt(self, players: Iterable[Player], teams: int) -> "Roster":
        """These players, dealt out in turn to this many teams."""
        seats = tuple(Seat(player, place % teams) for place, player in enumerate(players))
        return self._replace(seats=seats, team_names=(*self.team_names, *[""] * MAX_TEAMS)[:teams])

    def shuffled(self, random: Random) -> "Roster":
        return self.dealt(random.sample(self.players, len(self.seats)), len(self.team_names))

    def checked(self) -> "Roster":
        check_names(map(label, self.players))
        check_names(team_label(side, name) for side, name in enumerate(self.team_names))
        return self
