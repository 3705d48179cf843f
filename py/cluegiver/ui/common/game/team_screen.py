"""A game whose players can change, or stop, between turns."""

from abc import abstractmethod
from functools import partial
from typing import Any, TypeVar

from htpy import Node

from cluegiver.games.protocol import EndNow, FinishRound
from cluegiver.games.seating import Reseat
from cluegiver.play.summary import score_line
from cluegiver.play.team_match import TeamMatch
from cluegiver.players.roster import Roster
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.common.players.change_screen import PlayersScreen
from cluegiver.ui.common.setup.screen import SetupScreen
from cluegiver.ui.kit.bindings import Action
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import ConfirmDialog

AnyTeamMatch = TypeVar("AnyTeamMatch", bound=TeamMatch[Any, Any])


class TeamGameScreen(GameScreen[AnyTeamMatch]):
    @abstractmethod
    def next_setup(self) -> SetupScreen: ...

    def handover_tools(self) -> Node:
        """For the hand-over."""
        between_turns = self.match.rules.between_turns(self.match.state)
        return [
            between_turns
            and [
                button(_("Players"), self.players, css_class="quiet", icon_name="users"),
                button(_("End game"), self.end_game, css_class="quiet", icon_name="flag"),
            ],
            self.board_button(),
        ]

    def last_round_notes(self) -> list[str]:
        return [_("The game ends when this round is over.")] * self.match.state.last_round

    def players(self) -> None:
        self.navigator.show(PlayersScreen(self, self.match, self.reseat, self.start_afresh))

    async def reseat(self, roster: Roster) -> None:
        self.navigator.show(self)
        with self.announcing_changes():
            self.match.reseat(roster)

    async def start_afresh(self, roster: Roster) -> None:
        """End the game on its score, and start one that fits these players."""
        self.match.play(EndNow())
        self.match.remember(roster)
        setup = self.next_setup()
        self.navigator.show(setup)
        await self.navigator.waiting_for(setup.refresh())
        if starting := setup.start():
            await starting
        self.navigator.notice = _(
            "The last game ended at {score}, and is in the history.",
            score=score_line(self.match.scores),
        )

    def end_game(self) -> None:
        text = ngettext(
            "The scores stand, and level leaders share the win. This round has {n} turn left.",
            "The scores stand, and level leaders share the win. This round has {n} turns left.",
            self.match.left_in_round,
        )
        answers: list[tuple[str, Action]] = [
            (_("Finish the round"), partial(self.play, FinishRound())),
            (_("End now"), partial(self.play, EndNow())),
        ]
        self.navigator.open(
            ConfirmDialog(self.navigator, _("End the game?"), text, *answers, css_class="go")
        )

    def undone(self, move: object) -> None:
        if isinstance(move, Reseat):
            self.navigator.notice = _("The change of players has been undone.")
        elif isinstance(move, FinishRound):
            self.navigator.notice = _("The game goes on to its usual end.")
