"""A match whose players can change between turns."""

from typing import Any, ClassVar, TypeVar

from cluegiver.games.protocol import MAX_TEAMS, MIN_TEAM, EndNow, IllegalMove, Player, Teams
from cluegiver.games.teams import (
    ChangePlayers,
    Mode,
    TeamState,
    givers,
    has_given,
    keep_positions,
    mode_for,
    split_into_sides,
    teams_by_turn,
    turns_ahead_of_teammates,
    turns_given,
)
from cluegiver.history.history import Result
from cluegiver.history.participants import participants
from cluegiver.play.match import Match, Supply
from cluegiver.play.phones.link import Heading
from cluegiver.players.documents import ROSTER, read_roster, record_turns_ahead, write_roster
from cluegiver.players.roster import Roster
from cluegiver.players.sides import Sides

State = TypeVar("State", bound=TeamState)


class TeamMatch(Match[Supply, State]):
    """Keeps the stored roster the same as the match's players, also after an undo."""

    max_teams: ClassVar[int] = MAX_TEAMS

    def mode_for(self, roster: Roster) -> Mode:
        """How these players would play."""
        return mode_for(len(roster.players))

    @property
    def left_in_round(self) -> int:
        """The turns until the round is over, the next one included. 0 if that is not known."""
        return 0

    @property
    def turns_left(self) -> int:
        """The turns until the game is over, without any tie-break. 0 if that is not known."""
        return 0

    @property
    def teams(self) -> Teams:
        return self.state.teams

    @property
    def sides(self) -> Sides:
        return Sides.of(self.state.setup.mode, self.teams, self.state.setup.team_names)

    @property
    def has_fixed_order(self) -> bool:
        """A pair or a trio takes turns in a fixed order, so even the unnamed are called on."""
        return self.state.setup.mode is Mode.TRIO or sum(map(len, self.teams)) == MIN_TEAM

    @property
    def turns_ahead(self) -> tuple[int, ...]:
        """The turns to carry to the next game, so that it opens with those who have not given."""
        everyone_gave = all(has_given(self.state, each) for each in givers(sum(self.teams, ())))
        if everyone_gave or self.state.setup.mode is not Mode.TEAMS:
            return ()
        return turns_ahead_of_teammates(self.teams, turns_given(self.state))

    @property
    def everyone(self) -> list[Player]:
        """All who have been in this game."""
        all_teams = (*teams_by_turn(self.state), self.teams)
        return [player for teams in all_teams for team in teams for player in team]

    @property
    def in_first_turns_on_phones(self) -> bool:
        """Whether some side has still to play its first turn with Cards on phones."""
        turns = len(self.state.turns) - self.log.phones.since
        return self.log.phones.on and turns < max(2, len(self.sides.labels))

    def use_phones(self, on: bool) -> None:
        """Switches Cards on phones, between turns."""
        self.log.phones = self.log.phones._replace(on=on, since=len(self.state.turns))
        self._after_change()

    def _link_heading(self, stage: str, number: int, side: int, giver: Player) -> Heading:
        heading, sides = Heading(self.log.started, stage, number, side), self.sides
        if sides.kind == "teams":
            return heading._replace(team=sides.names[side])
        return heading._replace(
            player=Player(giver.id, giver.name) if self.has_fixed_order else None
        )

    def result_if_ended(self) -> Result:
        """The outcome and the score sheet that ending the game now would give."""
        ended = self.rules.apply(self.state, EndNow())
        outcome, score_sheet = self.rules.outcome(ended), tuple(self.rules.score_sheet(ended))
        assert outcome
        return Result(self.log.game.id, self.log.started, 0, self.sides, outcome, score_sheet)

    def roster(self) -> Roster:
        last_id = max(player.id for player in self.everyone)
        return Roster.of(self.teams, self.state.setup.team_names)._replace(last_id=last_id)

    def state_with_roster(self, roster: Roster) -> State | None:
        """The state that these players would lead to, or None if they do not fit this game."""
        move = self._change_players_move(roster)
        if move == self._change_players_move(self.roster()):
            return self.state
        if self.mode_for(roster) is not self.state.setup.mode:
            return None
        try:
            return self.rules.apply(self.state, move)
        except IllegalMove:
            return None

    def change_players(self, roster: Roster) -> None:
        after = self.state_with_roster(roster)
        if after and after is not self.state:
            self.store_roster(roster)
            self.play(self._change_players_move(roster))

    def store_roster(self, roster: Roster) -> None:
        """Make these the players that the next setup starts with."""
        stored = read_roster(self._store, self.max_teams).with_players(roster.players)
        if self.mode_for(roster) is Mode.TEAMS:
            stored = stored.with_lineup(roster.lineups[0])
        write_roster(self._store, stored, self.max_teams)

    def undo(self) -> Any:
        """An undo that leads to another part of the turn hides the secrets."""
        phase = type(self.state.phase)
        move = super().undo()
        if type(self.state.phase) is not phase:
            self.hide_secrets()
        return move

    def _after_change(self) -> None:
        super()._after_change()
        if self.state.turns and (self.outcome or self.rules.between_turns(self.state)):
            record_turns_ahead(self._store, sum(self.teams, ()), self.turns_ahead)

    def _change_players_move(self, roster: Roster) -> ChangePlayers:
        mode = self.mode_for(roster)
        teams, team_names = roster.for_game(mode)
        # In a trio, scores go by position in the team, so those who stay must keep theirs.
        if mode is not Mode.TEAMS and len(teams[0]) == len(self.teams[0]):
            teams = (keep_positions(self.teams[0], teams[0]),)
        return ChangePlayers(teams, team_names)

    def _on_undo(self, move: Any) -> None:
        if isinstance(move, ChangePlayers):
            stored = self._store.read(ROSTER).players
            # Unless the roster has been given to other people since.
            if set(stored) == {player for team in move.teams for player in team}:
                self.store_roster(self.roster())

    def _result(self, result: Result) -> Result:
        mode = self.state.setup.mode
        by_turn = tuple(split_into_sides(mode, teams) for teams in teams_by_turn(self.state))
        return result._replace(players=participants(by_turn, self.state.sides))
