"""Who is playing, and on which team."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import MIN_TEAM, Player, Role, Teams
from cluegiver.games.teams import Mode, can_play, givers
from cluegiver.players.names import RosterError, check_names, player_name, team_name
from cluegiver.text import _

MIN_PLAYERS = 2
DEFAULT_PLAYERS = 4
MAX_PLAYERS = 40
_SHUFFLE_ATTEMPTS = 20


class Lineup(NamedTuple):
    """One way to divide the players. A team's name is empty until it is given one."""

    teams: Teams
    names: tuple[str, ...]

    @classmethod
    def empty(cls, team_count: int) -> "Lineup":
        return cls(((),) * team_count, ("",) * team_count)

    def with_players(self, players: tuple[Player, ...]) -> "Lineup":
        """Players who are already in a team stay in it. Each new one joins the smallest team."""
        ids, sides = {player.id for player in players}, range(len(self.teams))
        side_of = {each.id: side for side in sides for each in self.teams[side] if each.id in ids}
        for player in players:
            side_of.setdefault(player.id, min(sides, key=list(side_of.values()).count))
        teams = (tuple(each for each in players if side_of[each.id] == side) for side in sides)
        return self._replace(teams=tuple(teams))


class Roster(NamedTuple):
    """The players and their teams. It is immutable: every change returns a new roster."""

    # In the order they were added.
    players: tuple[Player, ...] = ()
    # The present lineup, and then the last one of each other number of teams.
    lineups: tuple[Lineup, ...] = (Lineup.empty(2),)
    # An id for each turn that a player has given more than their teammates.
    turns_ahead: tuple[int, ...] = ()
    # Newcomers get higher ids than this, so that they inherit nobody's turns.
    last_id: int = 0

    @classmethod
    def of(cls, teams: Teams, team_names: tuple[str, ...]) -> "Roster":
        """The roster of a game's players. If the game has no teams, they are split into two."""
        if len(teams) == 1:
            return cls().with_players(teams[0])
        return cls(sum(teams, ()), (Lineup(teams, team_names or ("",) * len(teams)),))

    @property
    def teams(self) -> Teams:
        return self.lineups[0].teams

    @property
    def team_names(self) -> tuple[str, ...]:
        return self.lineups[0].names

    @property
    def has_names(self) -> bool:
        return any(player.name for player in self.players)

    @property
    def is_placeholder(self) -> bool:
        """Whether nobody has been given a name or a role, so that typed names replace them all."""
        return not any(player.name or player.role is not Role.GIVES for player in self.players)

    def for_game(self, mode: Mode) -> Lineup:
        """The teams as a game's setup holds them."""
        return self.lineups[0] if mode is Mode.TEAMS else Lineup((self.players,), ())

    def why_cannot_play(self, mode: Mode) -> str:
        """Returns the reason as a sentence for the players, or "" if they can play."""
        if len(self.players) < MIN_PLAYERS:
            return _("You need at least two players: one to give clues and one to guess.")
        if not givers(self.players):
            return _("Someone has to give clues. Tap a name and choose “Gives clues”.")
        if mode is Mode.TRIO and not can_play(mode, (self.players,)):
            return _(
                "With three players, everyone has to give clues. Tap a name and choose “Gives "
                "clues”."
            )
        for side, team in enumerate(self.teams if mode is Mode.TEAMS else ()):
            name = team_name(side, self.team_names[side])
            if len(team) < MIN_TEAM:
                return _("{team} needs at least two players.", team=name)
            if not givers(team):
                return _("{team} needs someone who gives clues.", team=name)
        return ""

    def split_new_and_taken(self, names: list[str]) -> tuple[list[str], list[str]]:
        """The names that are new, and those that repeat a player's or an earlier one."""
        keys = {name_key(player.name) for player in self.players}
        new: list[str] = []
        taken: list[str] = []
        for name in names:
            (taken if name_key(name) in keys else new).append(name)
            keys.add(name_key(name))
        return new, taken

    def with_players(self, players: Iterable[Player]) -> "Roster":
        players = tuple(players)
        ids = {player.id for player in players}
        return self._replace(
            players=players,
            lineups=tuple(lineup.with_players(players) for lineup in self.lineups),
            turns_ahead=tuple(each for each in self.turns_ahead if each in ids),
        )

    def with_lineup(self, lineup: Lineup) -> "Roster":
        others = (each for each in self.lineups if len(each.teams) != len(lineup.teams))
        return self._replace(lineups=(lineup.with_players(self.players), *others))

    def with_newcomers(self, names: list[str], returning: Iterable[Player] = ()) -> "Roster":
        """Someone with the name of a `returning` player is that player. Raises `RosterError`."""
        if len(self.players) + len(names) > MAX_PLAYERS:
            raise RosterError(_("Up to {limit} people can play.", limit=MAX_PLAYERS))
        known = {name_key(player.name): player for player in returning if player.name}
        first = max([self.last_id, *(player.id for player in self.players)]) + 1
        newcomers = (
            known.get(name_key(name), Player(number))._replace(name=name)
            for number, name in enumerate(names, first)
        )
        return self.with_players((*self.players, *newcomers)).checked()

    def with_names(self, names: list[str]) -> "Roster":
        """Names take the places of unnamed players who have no role. Raises `RosterError`."""
        if self.is_placeholder:
            return self.with_players(()).with_newcomers(names)
        places = [each.id for each in self.players if each == Player(each.id)]
        name_of = dict(zip(places, names, strict=False))
        named = (each._replace(name=name_of.get(each.id, each.name)) for each in self.players)
        return self.with_players(named).with_newcomers(names[len(places) :])

    def without(self, player_id: int) -> "Roster":
        return self.with_players(each for each in self.players if each.id != player_id)

    def with_player_changed(self, changed: Player) -> "Roster":
        """Gives one player a new name or role. Raises `RosterError`."""
        players = (changed if each.id == changed.id else each for each in self.players)
        return self.with_players(players).checked()

    def with_player_moved(self, player_id: int, side: int) -> "Roster":
        teams = list(self.without(player_id).teams)
        teams[side] += (Player(player_id),)
        return self.with_lineup(Lineup(tuple(teams), self.team_names))

    def with_team_name(self, side: int, name: str) -> "Roster":
        """Raises `RosterError`."""
        names = (*self.team_names[:side], name, *self.team_names[side + 1 :])
        return self.with_lineup(Lineup(self.teams, names)).checked()

    def switched_to(self, team_count: int) -> "Roster":
        """Switches to the last lineup with this many teams, or else divides the players evenly."""
        earlier = (each for each in self.lineups if len(each.teams) == team_count)
        return self.with_lineup(next(earlier, Lineup.empty(team_count)))

    def with_team_count(self, team_count: int) -> "Roster":
        """As `switched_to`, but teams keep their present names, and none is left too small."""
        teams, names = self.switched_to(team_count).lineups[0]
        if min(map(len, teams)) < MIN_TEAM:
            teams = Lineup.empty(team_count).teams
        kept = self.team_names[:team_count]
        restored = ("" if name in kept else name for name in names[len(kept) :])
        return self.with_lineup(Lineup(teams, (*kept, *restored)))

    def without_empty_teams(self) -> "Roster":
        """Removes the empty teams, unless that would leave fewer than two."""
        left = [each for each in zip(self.teams, self.team_names, strict=True) if each[0]]
        return self.with_lineup(Lineup(*zip(*left, strict=True))) if len(left) > 1 else self

    def shuffled(self, random: Random) -> "Roster":
        """Makes even teams that, if possible, differ from the current ones and have givers."""
        empty = Lineup.empty(len(self.teams))._replace(names=self.team_names)
        present = set(map(frozenset, self.teams))
        for _attempt in range(_SHUFFLE_ATTEMPTS):
            players = random.sample(self.players, len(self.players))
            roster = self.with_players(players).with_lineup(empty)
            if set(map(frozenset, roster.teams)) != present and all(map(givers, roster.teams)):
                break
        return roster

    def checked(self) -> "Roster":
        check_names(map(player_name, self.players))
        check_names(team_name(side, name) for side, name in enumerate(self.team_names))
        return self
