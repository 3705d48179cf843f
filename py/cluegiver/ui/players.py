"""Changing the players between two turns."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import htpy as h

from cluegiver.games.protocol import Player
from cluegiver.games.seating import Reseat
from cluegiver.play.roster import Roster, Seat, read_roster, write_roster
from cluegiver.ui.controls import note, page, primary, problem
from cluegiver.ui.roster import RosterScreen

if TYPE_CHECKING:
    from htpy import Node

    from cluegiver.ui.table import Table


class PlayersScreen(RosterScreen):
    """Edits a draft, since swapping two players passes through teams that could not play."""

    name = "players"

    def __init__(self, table: Table[Any, Any, Any]) -> None:
        self._table = table
        self._past = [line.giver for line in table.match.game.rules.score_sheet(table.state)]
        self._past += [player for team in table.teams for player in team]
        roster = read_roster(table.app.store)
        # A change that had to wait for the next game is still in the stored roster.
        if roster.game != table.match.started or table.seating(roster) is not None:
            roster = Roster.of(table.teams)
        last_id = max(player.id for player in self._past)
        super().__init__(table.app, roster._replace(last_id=last_id, game=table.match.started))

    @property
    def game_id(self) -> str:
        return self._table.game_id

    @property
    def in_teams(self) -> bool:
        return self._table.has_teams(self.roster)

    def arrivals(self, names: list[str]) -> Roster:
        # Someone who comes back is the same player, with the turns that they have had.
        here = {player.id for player in self.roster.players}
        gone = {p.name.casefold(): p.id for p in self._past if p.name and p.id not in here}
        roster = self.roster.adding(names)
        seats = (
            Seat(Player(gone.get(player.name.casefold(), player.id), player.name), team)
            if player.id not in here
            else Seat(player, team)
            for player, team in roster.seats
        )
        return roster._replace(seats=tuple(seats))

    def on_done(self, _: str) -> None:
        if self.add_typed_names() and not self.obstacle():
            write_roster(self.app.store, self.roster)
            self.app.show(self._table)
            teams = self._table.seating(self.roster)
            self._table.play(Reseat(teams or self.roster.renames(self._table.teams)))

    def back(self) -> None:
        self.on_done("")
        self.app.show(self._table)

    def view(self) -> Node:
        waits = not self.obstacle() and self._table.seating(self.roster) is None
        later = (
            "That many players make a different mode of this game. "
            "The change is kept for the next game, and this one goes on with its players."
        )
        return page(
            "Players",
            self.panel("Scores stay, and the teams still get equal turns."),
            footer=[
                h.div("#obstacle", role="status")[problem(self.obstacle()), waits and note(later)],
                primary("Done", self.on_done, symbol="check"),
            ],
        )
