"""Who is playing, and on which team."""

import re
import unicodedata
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cluegiver.games.protocol import Player, Teams
from cluegiver.games.seating import as_now_named
from cluegiver.play.shapes import Damaged, Document, as_int, as_list, as_str
from cluegiver.play.store import Store

KEY = "roster"
MIN_PLAYERS = 2
DEFAULT_PLAYERS = 4
MAX_PLAYERS = 40
MAX_NAME = 30
# What parts the entries of a typed list: commas in any script, and lines.
SEPARATORS = "[,;\n\r\t\uff0c\u3001\u060c]"


class RosterError(Exception):
    """A change was refused. The message is for the players."""


class Seat(NamedTuple):
    player: Player
    team: int


def label(player: Player) -> str:
    return player.name or f"Player {player.id}"


def group_name(players: Iterable[Player]) -> str:
    """The same for the same people, however they sit."""
    return ", ".join(sorted(map(label, players)))


def split_names(text: str) -> list[str]:
    names = map(_tidy, re.split(SEPARATORS, text))
    return [name for name in names if name]


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


class Roster(NamedTuple):
    """The players in the order they were added. Every change returns a new roster."""

    seats: tuple[Seat, ...] = ()
    # Newcomers get higher ids than this, so that they inherit nobody's turns.
    last_id: int = 0
    # When the game began during which it was last changed, if any.
    game: int = 0

    @classmethod
    def of(cls, teams: Teams) -> "Roster":
        """The players of a game. Those who play on one side are dealt to the teams in turn."""
        if len(teams) == 1:
            return cls(tuple(Seat(player, place % 2) for place, player in enumerate(teams[0])))
        return cls(tuple(Seat(player, side) for side, team in enumerate(teams) for player in team))

    @classmethod
    def unnamed(cls, count: int) -> "Roster":
        return cls().adding([""] * count)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def teams(self) -> Teams:
        return tuple(
            tuple(seat.player for seat in self.seats if seat.team == team) for team in (0, 1)
        )

    @property
    def has_names(self) -> bool:
        return any(player.name for player in self.players)

    def adding(self, names: list[str]) -> "Roster":
        """Seat each newcomer on the smaller team, Team A when they are level."""
        if len(self.seats) + len(names) > MAX_PLAYERS:
            raise RosterError(f"There is room for {MAX_PLAYERS} players, and that would be more.")
        roster = self
        for name in names:
            number = max([self.last_id, *(player.id for player in roster.players)]) + 1
            first, second = roster.teams
            seat = Seat(Player(number, name), int(len(second) < len(first)))
            roster = roster._replace(seats=(*roster.seats, seat))
        return roster.checked()

    def without(self, number: int) -> "Roster":
        return self._replace(seats=tuple(seat for seat in self.seats if seat.player.id != number))

    def moving(self, number: int) -> "Roster":
        return self._replace(
            seats=tuple(
                Seat(player, 1 - team if player.id == number else team)
                for player, team in self.seats
            )
        )

    def renaming(self, number: int, name: str) -> "Roster":
        if not _tidy(name):
            raise RosterError("Type a name first.")
        return self._replace(
            seats=tuple(
                Seat(Player(number, _tidy(name)) if player.id == number else player, team)
                for player, team in self.seats
            )
        ).checked()

    def shuffled(self, random: Random) -> "Roster":
        players = random.sample(self.players, len(self.seats))
        return self._replace(seats=Roster.of((tuple(players),)).seats)

    def lineup(self, *, in_teams: bool) -> Teams:
        return self.teams if in_teams else (self.players,)

    def renames(self, teams: Teams) -> Teams:
        """These teams, with only the new names taken from this roster."""
        return tuple(tuple(as_now_named(each, self.teams) for each in team) for team in teams)

    def checked(self) -> "Roster":
        """This roster, if its names can be told apart and fit the screen."""
        taken = set()
        for name in map(label, self.players):
            if len(name) > MAX_NAME:
                raise RosterError(
                    f"“{name[:MAX_NAME]}…” is longer than {MAX_NAME} letters. "
                    "Shorten it, or put commas between names."
                )
            if name.casefold() in taken:
                raise RosterError(
                    f"Two players have the same name, “{name}”. Add an initial to one of them."
                )
            taken.add(name.casefold())
        return self


def read_roster(store: Store) -> Roster:
    return store.read(KEY, load_roster) or Roster.unnamed(DEFAULT_PLAYERS)


def write_roster(store: Store, roster: Roster) -> None:
    seats = [[player.id, player.name, team] for player, team in roster.seats]
    store.write(KEY, {"seats": seats, "game": roster.game})


def load_roster(document: Document) -> Roster:
    seats = tuple(
        Seat(Player(as_int(number), as_str(name)), as_int(team, 0, 1))
        for number, name, team in map(as_list, as_list(document.get("seats")))
    )
    if len({seat.player.id for seat in seats}) != len(seats):
        raise Damaged("two players share an id")
    return Roster(seats, game=as_int(document.get("game")))
