"""A match whose players can change between turns."""

from abc import abstractmethod
from typing import Any, ClassVar, TypeVar

from cluegiver.games.protocol import IllegalMove, Player, Teams
from cluegiver.games.seating import Reseat, Seated, lineups
from cluegiver.play.game import Setup
from cluegiver.play.match import Match
from cluegiver.players.documents import ROSTER
from cluegiver.players.roster import Roster
from cluegiver.players.sides import Sides

State = TypeVar("State", bound=Seated)


class TeamMatch(Match[Setup, State, Any]):
    """It keeps the stored roster in step with its players, through undo too."""

    max_teams: ClassVar[int]

    @abstractmethod
    def reseat_move(self, roster: Roster) -> Reseat: ...

    @abstractmethod
    def in_teams(self, roster: Roster) -> bool:
        """Whether these players would play in teams."""

    @property
    @abstractmethod
    def left_in_round(self) -> int:
        """The turns until the round is over, the next one included."""

    def roster_error(self, _roster: Roster, /) -> str:
        """A reason of this game's own why these players cannot play, or nothing."""
        return ""

    @property
    def teams(self) -> Teams:
        teams: Teams = self.state.setup.teams
        return teams

    @property
    def sides(self) -> Sides:
        return Sides.of(self.teams, self.state.setup.team_names)

    @property
    def everyone(self) -> list[Player]:
        """All who have been in this game."""
        sides = (*lineups(self.state), self.teams)
        return [player for teams in sides for team in teams for player in team]

    def roster(self) -> Roster:
        last_id = max(player.id for player in self.everyone)
        return Roster.of(self.teams, self.state.setup.team_names)._replace(last_id=last_id)

    def after_reseating(self, roster: Roster) -> State | None:
        """The state that these players would lead to, or None if they do not fit this game."""
        move = self.reseat_move(roster)
        if move == self.reseat_move(self.roster()):
            return self.state
        try:
            return self.rules.apply(self.state, move)
        except IllegalMove:
            return None

    def reseat(self, roster: Roster) -> None:
        if self.after_reseating(roster) is not self.state and self.play(self.reseat_move(roster)):
            self.remember(roster)

    def remember(self, roster: Roster) -> None:
        """Make these the players that the next setup starts with."""
        company = self._store.read(ROSTER)
        if not self.in_teams(roster):
            # A game without teams has no say in the stored ones.
            roster = company.seated(self.max_teams).with_people(roster.players)
        self._store.write(ROSTER, company.reseated(roster, self.max_teams))

    def undo(self) -> Any:
        """An undo that leads to another part of the turn lands covered."""
        phase = type(self.state.phase)
        move = super().undo()
        if type(self.state.phase) is not phase:
            self.hide_secrets()
        return move

    def _on_undo(self, move: Any) -> None:
        if isinstance(move, Reseat):
            stored = self._store.read(ROSTER).roster.players
            # Unless the roster has been given to other people since.
            if set(stored) == {player for team in move.teams for player in team}:
                self.remember(self.roster())
