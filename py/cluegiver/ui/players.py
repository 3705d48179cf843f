"""Changing the players between two turns."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import htpy as h

from cluegiver.games.protocol import IllegalMove, Player
from cluegiver.games.seating import Reseat
from cluegiver.play.roster import Roster, Seat, write_roster
from cluegiver.ui.controls import note, page, primary, problem
from cluegiver.ui.roster import RosterScreen
from cluegiver.ui.screen import Question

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
        roster = table.waiting_roster() or Roster.of(table.teams)
        last_id = max(player.id for player in self._past)
        super().__init__(table.app, roster._replace(last_id=last_id, game=table.match.started))
        self._before = self.roster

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

    def _reseat(self) -> Reseat:
        return Reseat(self._table.seating(self.roster) or self.roster.renames(self._table.teams))

    def on_done(self, _: str) -> None:
        if self.add_typed_names() and not self.obstacle():
            self.app.show(self._table)
            if self.roster != self._before:
                write_roster(self.app.store, self.roster)
                self._table.play(self._reseat())

    def back(self) -> None:
        def leave() -> None:
            self.app.show(self._table)

        if self.roster == self._before:
            leave()
        else:
            text = "To keep them, cancel and tap Done."
            self.app.open(Question(self.app, "Drop your changes?", text, "Drop changes", leave))

    def _consequence(self) -> Node:
        if obstacle := self.obstacle():
            return problem(obstacle)
        if self._table.seating(self.roster) is None:
            return note(
                "That many players make a different mode of this game. "
                "The change is kept for the next game, and this one goes on with its players."
            )
        rules = self._table.match.game.rules
        with suppress(IllegalMove):
            if rules.outcome(rules.apply(self._table.state, self._reseat())):
                return note("Everyone who is left has had their turn, so this ends the game.")
        return None

    def view(self) -> Node:
        return page(
            "Players",
            self.panel("Scores stay, and the teams still get equal turns."),
            footer=[
                h.div("#obstacle", role="status")[self._consequence()],
                primary("Done", self.on_done, symbol="check"),
            ],
        )
