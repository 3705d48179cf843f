"""Who is playing, and on which team."""

import re
import unicodedata
from random import Random
from typing import NamedTuple

from cluegiver.games.protocol import Player, Teams

MIN_PLAYERS = 2
MAX_PLAYERS = 40
MAX_NAME = 30


class RosterError(Exception):
    """A change was refused. The message is for the players."""


class Seat(NamedTuple):
    player: Player
    team: int


def label(player: Player) -> str:
    return player.name or f"Player {player.id}"


def split_names(text: str) -> list[str]:
    """Names separated by commas, in any script, or by lines."""
    names = map(_tidy, re.split("[,;\n\r\t\uff0c\u3001\u060c]", text))
    return [name for name in names if name]


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


class Roster(NamedTuple):
    """The players in the order they were added. Every change returns a new roster."""

    seats: tuple[Seat, ...] = ()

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
            number = max((player.id for player in roster.players), default=0) + 1
            first, second = roster.teams
            seat = Seat(Player(number, name), int(len(second) < len(first)))
            roster = Roster((*roster.seats, seat))
        return roster.checked()

    def without(self, number: int) -> "Roster":
        return Roster(tuple(seat for seat in self.seats if seat.player.id != number))

    def moving(self, number: int) -> "Roster":
        return Roster(
            tuple(
                Seat(player, 1 - team if player.id == number else team)
                for player, team in self.seats
            )
        )

    def renaming(self, number: int, name: str) -> "Roster":
        if not _tidy(name):
            raise RosterError("Type a name first.")
        return Roster(
            tuple(
                Seat(Player(number, _tidy(name)) if player.id == number else player, team)
                for player, team in self.seats
            )
        ).checked()

    def shuffled(self, random: Random) -> "Roster":
        players = random.sample(self.players, len(self.seats))
        return Roster(tuple(Seat(player, place % 2) for place, player in enumerate(players)))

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
