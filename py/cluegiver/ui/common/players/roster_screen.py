"""Adding players, and seeing who is on which team."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MIN_TEAM, Player, Role, Teams
from cluegiver.games.seating import givers
from cluegiver.players.roster import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Roster,
    RosterError,
    same_name,
    split_names,
)
from cluegiver.players.sides import label, team_label
from cluegiver.text import _, ngettext
from cluegiver.ui.common.players.dialogs import ROLES, PlayerDialog, TeamDialog
from cluegiver.ui.common.sides import badge, side_class
from cluegiver.ui.kit.controls import button, on_tap, stepper, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Navigator, Screen


class RosterScreen(Screen):
    """A screen on which the roster can be changed."""

    def __init__(self, navigator: Navigator, roster: Roster, names: Field) -> None:
        super().__init__(navigator)
        self.roster = roster
        self.names = names
        self._error = ""

    @property
    @abstractmethod
    def in_teams(self) -> bool: ...

    @property
    def teams(self) -> Teams:
        return self.roster.lineup(in_teams=self.in_teams)

    def start_error(self) -> str:
        """Why these players cannot play, or nothing."""
        for side, team in enumerate(self.teams):
            name = team_label(side, self.roster.team_names[side])
            if len(team) < MIN_TEAM and not self.in_teams:
                return _("The game needs at least two players: one to give clues and one to guess.")
            if len(team) < MIN_TEAM:
                return _(
                    "{team} needs at least two players: one to give clues and one to guess.",
                    team=name,
                )
            if not givers(team) and self.in_teams:
                return _("{team} needs someone who gives clues.", team=name)
            if not givers(team):
                return _("The game needs someone who gives clues.")
        return ""

    def seat(self, roster: Roster) -> None:
        self.roster = roster

    def arrivals(self, names: list[str]) -> Roster:
        """The roster with these people added. Names replace the unnamed players."""
        named = tuple(player for player in self.roster.players if player.name)
        return self.roster.with_people(named).adding(names)

    def add_typed_names(self) -> bool:
        """Seat whoever is in the field, and say whether that left nothing in it."""
        try:
            names, namesakes = self.roster.without_namesakes(split_names(self.names.text))
            if names:
                self.seat(self.arrivals(names))
            if namesakes:
                # Only the names that need mending stay, as a class list would hide them.
                self.names.set(", ".join(namesakes))
                raise same_name(namesakes[0])
        except RosterError as error:
            self._error = str(error)
            return False
        self.names.set("")
        self._error = ""
        return True

    def add(self) -> None:
        self.add_typed_names()

    def typing(self) -> None:
        self._error = ""

    def more_players(self) -> None:
        with suppress(RosterError):
            self.seat(self.roster.adding([""]))

    def fewer_players(self) -> None:
        self.seat(self.roster.without(max(player.id for player in self.roster.players)))

    def open_player(self, player: Player) -> None:
        self.navigator.open(
            PlayerDialog(self.navigator, self.roster, self.seat, player, in_teams=self.in_teams)
        )

    def open_team(self, side: int) -> None:
        self.navigator.open(TeamDialog(self.navigator, self.roster, self.seat, side))

    def panel(self, hint: str, *tools: Node) -> Node:
        return h.section("#players.panel.players")[
            h.div(".row.spread")[h.h2[_("Who is playing?")], self._counter()],
            text_field(
                _("Player names"),
                self.names,
                self.typing,
                enter=self.add,
                # A one-line field would join a pasted list's lines.
                rows=1,
                beside=button(_("Add"), self.add, icon_name="plus"),
                placeholder=_("Name, name, name…"),
                autocapitalize="words",
                spellcheck="false",
                enterkeyhint="done",
            ),
            error_slot(self._error),
            self._seating(),
            h.p(".hint")[hint],
            bool(tools) and h.div(".row.tight")[tools],
        ]

    def _counter(self) -> Node:
        count = len(self.roster.seats)
        total = ngettext("{n} player", "{n} players", count)
        if self.roster.has_names:
            return stepper(total, None, None)
        return stepper(
            total,
            step(_("Fewer players"), self.fewer_players, more=False, can=count > MIN_PLAYERS),
            step(_("More players"), self.more_players, more=True, can=count < MAX_PLAYERS),
        )

    def _seating(self) -> Node:
        if not self.in_teams:
            return h.div(".teams")[h.div(".team.side-0")[self._chips(self.roster.players)]]
        return h.div(class_=f"teams sides-{len(self.teams)}")[
            (
                h.section(class_=["team", side_class(side)])[
                    h.h3[
                        h.button(".team-name", on_tap(self.open_team, side), type="button")[
                            badge(side, team_label(side, self.roster.team_names[side])),
                            icon("pencil"),
                        ]
                    ],
                    self._chips(team),
                ]
                for side, team in enumerate(self.teams)
            )
        ]

    def _chips(self, players: tuple[Player, ...]) -> Node:
        def chip(player: Player) -> Node:
            icon_name, role = ROLES[player.role]
            usual = player.role is Role.GIVES
            return button(
                label(player),
                self.open_player,
                player,
                css_class="chip",
                icon_name=None if usual else icon_name,
                style=fit_style(label(player)),
                title=None if usual else _(role),
            )

        return h.div(".row.tight")[map(chip, players)]


def step(name: str, method: Callable[[], None], *, more: bool, can: bool) -> Node:
    return button(
        name, method, css_class="bare", icon_name="plus" if more else "minus", disabled=not can
    )
