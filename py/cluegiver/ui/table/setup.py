"""Setting up a game: the part that the team games share."""

from abc import abstractmethod
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.play.roster import DEFAULT_PLAYERS, Roster
from cluegiver.play.rosters import ROSTER
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import button, primary, stepper
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import Folds, Question, page
from cluegiver.ui.kit.parts import note, problem
from cluegiver.ui.kit.wiring import Handled
from cluegiver.ui.table.groups import GroupsDialog
from cluegiver.ui.table.listing import Listing
from cluegiver.ui.table.roster_panel import RosterScreen, step
from cluegiver.ui.table.rules_dialog import RulesDialog
from cluegiver.ui.table.saved import asking_first
from cluegiver.ui.table.venue import Venue


class SetupScreen(RosterScreen):
    name = "setup"

    def __init__(self, venue: Venue, listing: Listing, most_teams: int) -> None:
        roster = venue.store.read(ROSTER).seated(most_teams)
        super().__init__(venue.stage, roster, Field("names", drafts=venue.drafts))
        self.venue, self.store = venue, venue.store
        self.folds = Folds()
        self._listing, self._most_teams = listing, most_teams

    @abstractmethod
    def options(self) -> Node:
        """The game's own part of the screen."""

    @abstractmethod
    def length(self) -> str:
        """A sentence on how long the game will take."""

    @abstractmethod
    def begin(self) -> Handled: ...

    def remedy(self) -> Node:
        """A button that gets round the obstacle."""
        return None

    def reread(self) -> None:
        self.roster = self.store.read(ROSTER).seated(self._most_teams)

    def seat(self, roster: Roster) -> None:
        super().seat(roster if roster.seats else roster.adding([""] * DEFAULT_PLAYERS))
        self.store.write(ROSTER, self.store.read(ROSTER).reseated(self.roster, self._most_teams))

    def shuffle(self) -> None:
        self.seat(self.roster.shuffled(self.venue.random))

    def deal_to(self, teams: int) -> None:
        self.seat(self.roster.dealt(self.roster.players, teams))

    def clear_names(self) -> None:
        text = _("Every name will be taken off the list.")
        clear = _("Clear"), partial(self.seat, Roster())
        self.stage.open(Question(self.stage, _("Clear the names?"), text, clear))

    def groups(self) -> None:
        if self.add_typed_names():
            self.stage.open(GroupsDialog(self.stage, self.store, self.venue.drafts, self.reread))

    def rules(self) -> None:
        self.stage.open(RulesDialog(self.stage, [self._listing]))

    def start(self) -> Handled:
        if not self.add_typed_names() or self.obstacle():
            return None
        return asking_first(self.stage, self.store, self._listing, self.begin)

    def team_counter(self) -> Node:
        teams = len(self.roster.names)
        fewer, more = partial(self.deal_to, teams - 1), partial(self.deal_to, teams + 1)
        return stepper(
            ngettext("{n} team", "{n} teams", teams),
            step(_("Fewer teams"), fewer, more=False, can=teams > 2),
            step(_("More teams"), more, more=True, can=teams < self._most_teams),
        )

    def view(self) -> Node:
        obstacle = self.obstacle()
        shuffle = _("Shuffle teams") if self.in_teams else _("Shuffle players")
        return page(
            self,
            _(self._listing.title),
            h.div("#setup", class_=["setup", {"unfolded": self.folds.unfolded is not None}])[
                self.panel(
                    _("Tap a name to move, rename or remove it.")
                    if self.roster.has_names
                    else _("Names are optional. Tap a player or a team to change it."),
                    button(shuffle, self.shuffle, look="quiet", symbol="shuffle"),
                    button(_("Groups"), self.groups, look="quiet", symbol="folder-open"),
                    self.roster.has_names
                    and button(_("Clear names"), self.clear_names, look="quiet", symbol="x"),
                ),
                h.div("#options.options")[self.options()],
            ],
            tools=button(_("Rules"), self.rules, look="quiet slim", symbol="book-open"),
            footer=[
                h.div("#obstacle")[problem(obstacle) or note(self.length(), "timer")],
                h.div("#start", class_=["row", "actions", {"blocked": bool(obstacle)}])[
                    self.remedy(), primary(_("Start game"), self.start, symbol="play")
                ],
            ],
        )
