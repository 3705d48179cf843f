"""Adding players, and seeing who is on which team."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MIN_TEAM, Player, Role, Teams
from cluegiver.games.seating import givers
from cluegiver.play.players import label, team_label
from cluegiver.play.roster import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Roster,
    RosterError,
    same_name,
    split_names,
)
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import button, stepper, taps, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.fit import fit
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.layouts import refusal
from cluegiver.ui.kit.stage import Screen, Stage
from cluegiver.ui.table.seat_dialogs import ROLES, PlayerDialog, TeamDialog
from cluegiver.ui.table.sides import badge, side_class


class RosterScreen(Screen):
    """A screen on which the roster can be changed."""

    def __init__(self, stage: Stage, roster: Roster, names: Field) -> None:
        super().__init__(stage)
        self.roster = roster
        self.names = names
        self._refusal = ""

    @property
    @abstractmethod
    def in_teams(self) -> bool: ...

    @property
    def teams(self) -> Teams:
        return self.roster.lineup(in_teams=self.in_teams)

    def obstacle(self) -> str:
        """Why these players cannot play, or nothing."""
        for side, team in enumerate(self.teams):
            name = team_label(side, self.roster.names[side])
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
            self._refusal = str(error)
            return False
        self.names.set("")
        self._refusal = ""
        return True

    def add(self) -> None:
        self.add_typed_names()

    def typing(self) -> None:
        self._refusal = ""

    def more_players(self) -> None:
        with suppress(RosterError):
            self.seat(self.roster.adding([""]))

    def fewer_players(self) -> None:
        self.seat(self.roster.without(max(player.id for player in self.roster.players)))

    def open_player(self, player: Player) -> None:
        self.stage.open(
            PlayerDialog(self.stage, self.roster, self.seat, player, in_teams=self.in_teams)
        )

    def open_team(self, side: int) -> None:
        self.stage.open(TeamDialog(self.stage, self.roster, self.seat, side))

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
                beside=button(_("Add"), self.add, symbol="plus"),
                placeholder=_("Name, name, name…"),
                autocapitalize="words",
                spellcheck="false",
                enterkeyhint="done",
            ),
            refusal(self._refusal),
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
                        h.button(".team-name", taps(self.open_team, side), type="button")[
                            badge(side, team_label(side, self.roster.names[side])), icon("pencil")
                        ]
                    ],
                    self._chips(team),
                ]
                for side, team in enumerate(self.teams)
            )
        ]

    def _chips(self, players: tuple[Player, ...]) -> Node:
        def chip(player: Player) -> Node:
            symbol, role = ROLES[player.role]
            usual = player.role is Role.GIVES
            return button(
                label(player),
                self.open_player,
                player,
                look="chip",
                symbol=None if usual else symbol,
                style=fit(label(player)),
                title=None if usual else _(role),
            )

        return h.div(".row.tight")[map(chip, players)]


def step(name: str, method: Callable[[], None], *, more: bool, can: bool) -> Node:
    return button(name, method, look="bare", symbol="plus" if more else "minus", disabled=not can)
