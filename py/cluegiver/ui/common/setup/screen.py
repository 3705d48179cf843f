"""Setting up a game: the part that the team games share."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import ClassVar

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MAX_TEAMS, MIN_TEAM
from cluegiver.players.documents import read_roster, write_roster
from cluegiver.players.roster import DEFAULT_PLAYERS, Roster
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.new_game import ask_to_start_over
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.players.groups import GroupsDialog
from cluegiver.ui.common.players.roster_screen import RosterScreen, step_button
from cluegiver.ui.common.rules_dialog import RulesDialog
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.controls import button, primary, stepper, tool_button
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import Accordion, ConfirmDialog, page
from cluegiver.ui.kit.parts import error_text, note


class SetupScreen(RosterScreen):
    name = "setup"
    game_info: ClassVar[GameInfo]
    max_teams: ClassVar[int] = MAX_TEAMS

    def __init__(self, services: Services) -> None:
        roster = read_roster(services.store, self.max_teams)
        super().__init__(services.navigator, roster, Field("names", drafts=services.drafts))
        self.services, self.store = services, services.store
        self.accordion = Accordion()

    @abstractmethod
    def options(self) -> Node:
        """The game's own part of the screen."""

    @abstractmethod
    def duration_text(self) -> str:
        """A sentence on how long the game will take."""

    @abstractmethod
    async def begin(self) -> None:
        """Opens the new game, once `start` has checked that it can be played."""

    def panel_before_players(self) -> Node:
        """A panel that comes before the players."""
        return None

    def warning(self) -> Node:
        """Something worth knowing that does not stop the game, shown in place of its duration."""
        return None

    def fix_error_button(self) -> Node:
        """Offers fewer teams, where there are too few players for so many."""
        teams = len(self.roster.players) // MIN_TEAM
        if not self.in_teams or teams >= len(self.teams):
            return None
        label = ngettext("Play in {n} team", "Play in {n} teams", teams)
        return button(label, self.set_team_count, teams, icon_name="users")

    def reload_roster(self) -> None:
        self.roster = read_roster(self.store, self.max_teams)

    def set_roster(self, roster: Roster) -> None:
        super().set_roster(
            roster if roster.players else roster.with_newcomers([""] * DEFAULT_PLAYERS)
        )
        write_roster(self.store, self.roster, self.max_teams)

    def shuffle(self) -> None:
        self.set_roster(self.roster.shuffled(self.services.random))

    def set_team_count(self, teams: int) -> None:
        self.set_roster(self.roster.with_team_count(teams))

    def clear_names(self) -> None:
        text = _("All the names will be removed.")
        # Translators: a button that removes all the names.
        clear = _("Clear"), partial(self.set_roster, Roster())
        ConfirmDialog(self.navigator, _("Clear the names?"), text, clear).show()

    def open_groups(self) -> None:
        if self.add_typed_names():
            GroupsDialog(
                self.navigator, self.store, self.services.drafts, self.reload_roster
            ).show()

    def open_rules(self) -> None:
        RulesDialog(self.navigator, [self.game_info]).show()

    def start(self) -> HandlerResult:
        if not self.add_typed_names() or self.start_error():
            return None
        if self.game_info.resumable_scores(self.store) is None:
            return self.begin()
        ask_to_start_over(self.navigator, self.game_info, self.begin)
        return None

    def team_counter(self) -> Node:
        teams = len(self.roster.team_names)
        fewer = partial(self.set_team_count, teams - 1)
        more = partial(self.set_team_count, teams + 1)
        return stepper(
            ngettext("{n} team", "{n} teams", teams),
            step_button(_("Fewer teams"), fewer, more=False, enabled=teams > 2),
            step_button(_("More teams"), more, more=True, enabled=teams < self.max_teams),
        )

    def house_panel(self, changes: str, form: Callable[[], Node]) -> Node:
        """`changes` says how the rules differ from the standard ones, if they do."""
        return self.accordion.panel("house", _("House rules"), changes or _("Standard rules"), form)

    def view(self) -> Node:
        start_error, first_panel = self.start_error(), self.panel_before_players()
        classes = {
            "unfolded": self.accordion.unfolded is not None,
            "with-first-panel": first_panel is not None,
        }
        shuffle = _("Shuffle teams") if self.in_teams else _("Shuffle players")
        status = error_text(start_error) or self.warning() or note(self.duration_text(), "timer")
        return page(
            self,
            _(self.game_info.title),
            h.div("#setup", class_=["setup", classes])[
                first_panel,
                self.players_panel(
                    _("Tap a name to move, rename or remove it.")
                    if self.roster.has_names
                    else _("Names are optional. Tap a player or a team to change it."),
                    button(shuffle, self.shuffle, css_class="quiet", icon_name="shuffle"),
                    button(
                        _("Groups"), self.open_groups, css_class="quiet", icon_name="folder-open"
                    ),
                    self.roster.has_names
                    and button(
                        _("Clear names"), self.clear_names, css_class="quiet", icon_name="x"
                    ),
                ),
                h.div("#options.options")[self.options()],
            ],
            tools=tool_button(_("Rules"), self.open_rules, "book-open"),
            footer=start_footer(
                status, self.start, self.fix_error_button(), blocked=bool(start_error)
            ),
        )


def start_footer(status: Node, start: Action, other_button: Node = None, *, blocked: bool) -> Node:
    return [
        h.div("#footer-status")[status],
        h.div("#start", class_=["row", "actions", {"blocked": blocked}])[
            other_button, primary(_("Start game"), start, icon_name="play")
        ],
    ]
