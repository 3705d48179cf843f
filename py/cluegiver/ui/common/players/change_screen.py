"""Changing the players between two turns."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MIN_TEAM, EndNow
from cluegiver.games.teams import Mode, givers
from cluegiver.play.save_summary import format_scores
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.team_match import TeamMatch
from cluegiver.players.documents import UNNAMED, dump_roster, load_roster
from cluegiver.players.roster import MIN_PLAYERS, Roster
from cluegiver.storage.codec import Codec
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import as_int
from cluegiver.storage.store import Store
from cluegiver.text import N_, _
from cluegiver.ui.common.game.ending import describe_ending
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.common.players.roster_screen import RosterScreen
from cluegiver.ui.common.setup.screen import SetupScreen
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import primary
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.parts import error_text, note

# In the tab's storage: the start of the game whose players are being changed, and the changes.
DRAFT: Document[tuple[int, Roster]] = Document(
    "players",
    N_("Players"),
    (0, UNNAMED),
    Codec(
        lambda fields: (as_int(fields.get("game")), load_roster(fields)),
        lambda draft: {"game": draft[0], **dump_roster(draft[1])},
    ),
)


def has_draft(drafts: Store, match: TeamMatch[Any, Any]) -> bool:
    """Whether the page was reloaded while this game's players were being changed."""
    return drafts.read(DRAFT)[0] == match.log.started and match.rules.between_turns(match.state)


class PlayersScreen(RosterScreen):
    """Edits a draft of the roster, since the teams may be unplayable halfway through a swap."""

    name = "players"

    def __init__(self, game: GameScreen[Any], change_players: Callable[[Roster], Task]) -> None:
        self._game, self._drafts, self._change_players = game, game.services.drafts, change_players
        self._match: TeamMatch[Any, Any] = game.match
        roster = self._match.roster()
        if has_draft(self._drafts, self._match):
            roster = self._drafts.read(DRAFT)[1]._replace(last_id=roster.last_id)
        super().__init__(game.navigator, roster, Field("players", drafts=self._drafts))
        self.set_roster(roster)

    @property
    def game_id(self) -> str | None:
        return self._game.game_id

    @property
    def mode(self) -> Mode:
        return self._match.mode_for(self.roster)

    def scoreboard(self) -> Scoreboard | None:
        return self._game.scoreboard()

    def set_roster(self, roster: Roster) -> None:
        super().set_roster(roster)
        self._drafts.write(DRAFT, (self._match.log.started, roster))

    def roster_with_names(self, roster: Roster, names: list[str]) -> Roster:
        # Someone who comes back is the same player, with the turns that they have had.
        here = {player.id for player in roster.players}
        return roster.with_newcomers(
            names, (each for each in self._match.everyone if each.id not in here)
        )

    @property
    def _needs_another_game(self) -> bool:
        """Whether these players could start a new game, but cannot go on with this one."""
        count = len(self.roster.players)
        too_few = self.in_teams and count < MIN_TEAM * len(self.teams)
        team_left = self.in_teams and self.roster.without_empty_teams() != self.roster
        return (
            count >= MIN_PLAYERS
            and bool(givers(self.roster.players))
            and (too_few or team_left or not self.start_error())
            and self._match.state_with_roster(self.roster) is None
        )

    def done(self) -> HandlerResult:
        if not self.add_typed_names():
            return None
        if self._needs_another_game:
            reason = _("This game can’t go on with these players.")
            text = f"{reason} {describe_ending(self._match)}"
            answer = _("End and start a new game"), self._start_again
            ConfirmDialog(self.navigator, _("End the game?"), text, answer, css_class="go").show()
        elif not self.start_error():
            self._discard_draft()
            return self._change_players(self.roster)
        return None

    def back(self) -> None:
        if self.roster == self._match.roster() and not self.names_field.text.strip():
            self._leave()
        else:
            title, text = _("Discard your changes?"), _("To keep them, tap Cancel and then Done.")
            answer = _("Discard changes"), self._leave
            ConfirmDialog(self.navigator, title, text, answer).show()

    async def _start_again(self) -> None:
        """Ends the game, and starts one that fits these players."""
        self._leave()
        self._match.play(EndNow())
        self._match.store_roster(self.roster.without_empty_teams())
        await self._game.services.set_up(self._game.game_id)
        setup = self.navigator.screen
        if isinstance(setup, SetupScreen) and (starting := setup.start()):
            await starting
        if self._match.state.turns:
            self.navigator.notice = _(
                "The last game’s score was {score}. You can find it in History.",
                score=format_scores(self._match.scores),
            )

    def _leave(self) -> None:
        self._discard_draft()
        self.navigator.show(self._game)

    def _discard_draft(self) -> None:
        self._drafts.put(DRAFT.key, None)
        self.names_field.set("")

    def _consequence_note(self) -> Node:
        if self._needs_another_game:
            ends = _("This game can’t go on with these players. Tap Done to start a new one.")
            return [all(self.teams) and error_text(self.start_error()), note(ends)]
        if start_error := self.start_error():
            return error_text(start_error)
        after = self._match.state_with_roster(self.roster)
        if after and self._match.rules.outcome(after):
            return note(_("All these players have had their turns, so this change ends the game."))
        return None

    def view(self) -> Node:
        return page(
            self,
            _("Players"),
            self.players_panel(_("Tap a name to move, rename or remove it.")),
            footer=[
                h.div("#footer-status", role="status")[self._consequence_note()],
                primary(_("Done"), self.done, icon_name="check"),
            ],
        )
