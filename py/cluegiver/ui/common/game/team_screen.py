"""A game whose players can change, or stop, between turns."""

from typing import Any, TypeVar

from htpy import Node

from cluegiver.games.protocol import FinishRound
from cluegiver.games.teams import ChangePlayers
from cluegiver.play.team_match import TeamMatch
from cluegiver.players.roster import Roster
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.ending import describe_ending
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.common.players.change_screen import PlayersScreen, has_draft
from cluegiver.ui.kit.controls import button

AnyTeamMatch = TypeVar("AnyTeamMatch", bound=TeamMatch[Any, Any])


class TeamGameScreen(GameScreen[AnyTeamMatch]):
    def open(self) -> None:
        super().open()
        if has_draft(self.services.drafts, self.match):
            self.open_players()

    def handover_tools(self) -> Node:
        between_turns = self.match.rules.between_turns(self.match.state)
        players = button(_("Players"), self.open_players, css_class="quiet", icon_name="users")
        return [between_turns and [players, self.end_game_button()], self.board_button()]

    def more_result_actions(self) -> Node:
        if self.match.sides.kind != "teams":
            return None
        return button(_("New teams"), self.new_teams, css_class="quiet", icon_name="shuffle")

    async def new_teams(self) -> None:
        """Leads to setup, where everyone can see who they are with."""
        self.match.store_roster(self.match.roster().shuffled(self.services.random))
        await self.services.set_up(self.game_id)

    def open_players(self) -> None:
        self.navigator.show(PlayersScreen(self, self.change_players))

    async def change_players(self, roster: Roster) -> None:
        self.navigator.show(self)
        with self.announcing_changes():
            self.match.change_players(roster)

    def ask_to_end_game(self) -> None:
        left = ngettext(
            "You can also finish the round first. It has {n} turn left.",
            "You can also finish the round first. It has {n} turns left.",
            self.match.left_in_round,
        )
        text = describe_ending(self.match)
        if self.match.left_in_round:
            text = f"{text} {left}"
        self.show_end_dialog(text, (_("Finish the round"), self.finish_round))

    def finish_round(self) -> None:
        self.play(FinishRound())
        if not self.match.rules.between_turns(self.match.state):
            self.navigator.notice = _("The game ends when this round is over.")

    def after_undo(self, move: object) -> None:
        if isinstance(move, ChangePlayers):
            self.navigator.notice = _("The players are back as they were.")
        elif isinstance(move, FinishRound):
            self.navigator.notice = _("You will play the whole game after all.")
