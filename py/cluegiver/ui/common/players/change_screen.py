"""Changing the players between two turns."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.cards.typed import name_key
from cluegiver.games.protocol import MIN_TEAM
from cluegiver.games.seating import givers
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.summary import score_line
from cluegiver.play.team_match import TeamMatch
from cluegiver.players.roster import MIN_PLAYERS, Roster, Seat
from cluegiver.text import _
from cluegiver.ui.common.players.roster_screen import RosterScreen
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import primary
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import error_text, note


class PlayersScreen(RosterScreen):
    """Edits a draft, since swapping two players passes through teams that could not play."""

    name = "players"

    def __init__(
        self,
        game: Screen,
        match: TeamMatch[Any, Any],
        reseat: Callable[[Roster], Task],
        start_afresh: Callable[[Roster], Task],
    ) -> None:
        super().__init__(game.navigator, match.roster(), Field("players"))
        self._game, self._match = game, match
        self._reseat, self._start_afresh = reseat, start_afresh

    @property
    def game_id(self) -> str | None:
        return self._game.game_id

    @property
    def in_teams(self) -> bool:
        return self._match.in_teams(self.roster)

    def start_error(self) -> str:
        return super().start_error() or self._match.roster_error(self.roster)

    def scoreboard(self) -> Scoreboard | None:
        return self._game.scoreboard()

    def arrivals(self, names: list[str]) -> Roster:
        # Someone who comes back is the same player, with the turns that they have had.
        here = {player.id for player in self.roster.players}
        gone = {name_key(each.name): each for each in self._match.everyone if each.id not in here}
        roster = self.roster.adding(names)
        seats = (
            Seat(earlier._replace(name=player.name), team)
            if player.id not in here and (earlier := gone.get(name_key(player.name)))
            else Seat(player, team)
            for player, team in roster.seats
        )
        return roster._replace(seats=tuple(seats))

    @property
    def _teams_left(self) -> Roster:
        """The roster without any team that has gone home, if two or more are still here."""
        here = [side for side, team in enumerate(self.roster.teams) if team]
        if len(here) < 2:
            return self.roster
        return self.roster._replace(
            seats=tuple(Seat(player, here.index(team)) for player, team in self.roster.seats),
            team_names=tuple(self.roster.team_names[side] for side in here),
        )

    @property
    def _needs_another_game(self) -> bool:
        """Whether they could play, but not this game."""
        count = len(self.roster.seats)
        too_few = self.in_teams and count < MIN_TEAM * len(self.teams)
        team_left = self.in_teams and self._teams_left != self.roster
        return (
            count >= MIN_PLAYERS
            and bool(givers(self.roster.players))
            and (too_few or team_left or not self.start_error())
            and self._match.after_reseating(self.roster) is None
        )

    def done(self) -> HandlerResult:
        if not self.add_typed_names():
            return None
        if self._needs_another_game:
            text = _(
                "These players do not fit this game. It can end on its score, {score}, and a new "
                "one begin with those who are here.",
                score=score_line(self._match.scores),
            )
            afresh = _("End and start a new game"), partial(self._start_afresh, self._teams_left)
            self.navigator.open(
                ConfirmDialog(self.navigator, _("End the game?"), text, afresh, css_class="go")
            )
        elif not self.start_error():
            return self._reseat(self.roster)
        return None

    def back(self) -> None:
        leave = partial(self.navigator.show, self._game)
        if self.roster == self._match.roster() and not self.names.text.strip():
            leave()
        else:
            text = _("To keep them, cancel and tap Done.")
            self.navigator.open(
                ConfirmDialog(
                    self.navigator, _("Drop your changes?"), text, (_("Drop changes"), leave)
                )
            )

    def _consequence(self) -> Node:
        if self._needs_another_game:
            ends = _("That makes a different game, so Done offers to end this one on its score.")
            return [all(self.teams) and error_text(self.start_error()), note(ends)]
        if start_error := self.start_error():
            return error_text(start_error)
        after = self._match.after_reseating(self.roster)
        if after and self._match.rules.outcome(after):
            return note(_("Everyone who is left has had their turn, so this ends the game."))
        return None

    def view(self) -> Node:
        return page(
            self,
            _("Players"),
            self.panel(
                _("Tap a name to change it. Scores stay, and the teams still get equal turns.")
            ),
            footer=[
                h.div("#obstacle", role="status")[self._consequence()],
                primary(_("Done"), self.done, icon_name="check"),
            ],
        )
