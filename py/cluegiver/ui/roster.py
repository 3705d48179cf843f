"""Adding, moving, renaming and removing players."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MIN_TEAM, Player, Teams
from cluegiver.play.roster import MAX_PLAYERS, MIN_PLAYERS, Roster, RosterError, label, split_names
from cluegiver.ui.app import App
from cluegiver.ui.controls import button, counted, problem, text_field
from cluegiver.ui.screen import Dialog, Screen
from cluegiver.ui.sides import TEAM_NAMES, badge, side_class


class RosterScreen(Screen):
    """A screen on which the roster can be changed."""

    def __init__(self, app: App, roster: Roster) -> None:
        super().__init__(app)
        self.roster = roster
        self._names = ""
        self._refusal = ""

    @property
    def in_teams(self) -> bool:
        return True

    @property
    def teams(self) -> Teams:
        return self.roster.lineup(in_teams=self.in_teams)

    def obstacle(self) -> str:
        """Why these players cannot play, or nothing."""
        for name, team in zip(TEAM_NAMES, self.teams, strict=False):
            if len(team) < MIN_TEAM:
                who = name if self.in_teams else "The game"
                return f"{who} needs at least two players: one to give clues and one to guess."
        return ""

    def seat(self, roster: Roster) -> None:
        self.roster = roster

    def arrivals(self, names: list[str]) -> Roster:
        """The roster with these people added. Names replace the unnamed players."""
        return Roster(tuple(seat for seat in self.roster.seats if seat.player.name)).adding(names)

    def add_typed_names(self) -> bool:
        """Seat whoever is in the field, and say whether that left nothing in it."""
        if names := split_names(self._names):
            try:
                self.seat(self.arrivals(names))
            except RosterError as error:
                self._refusal = str(error)
                return False
        self._names = self._refusal = ""
        return True

    def on_names(self, text: str) -> None:
        self._names, self._refusal = text, ""

    def on_add(self, _: str) -> None:
        self.add_typed_names()

    def on_more(self, _: str) -> None:
        with suppress(RosterError):
            self.seat(self.roster.adding([""]))

    def on_fewer(self, _: str) -> None:
        if len(self.roster.seats) > MIN_PLAYERS:
            last = max(self.roster.seats, key=lambda seat: seat.player.id)
            self.seat(self.roster.without(last.player.id))

    def on_player(self, number: str) -> None:
        for player in self.roster.players:
            if player.id == int(number):
                self.app.open(PlayerDialog(self, player))

    def panel(self, hint: str, *tools: Node) -> Node:
        return h.section(".panel.players")[
            h.div(".row.spread")[h.h2["Who is playing?"], self._stepper()],
            self._names_field(),
            self._seating(),
            h.div(".row.tight")[
                h.p(".hint")["Tap a name to move, rename or remove it.", " ", hint], tools
            ],
        ]

    def _names_field(self) -> Node:
        return [
            text_field(
                "Player names",
                self.on_names,
                self._names,
                enter=self.on_add,
                # A one-line field would join a pasted list's lines.
                rows=1,
                beside=button("Add", self.on_add, symbol="plus"),
                placeholder="Name, name, name…",
                autocapitalize="words",
                spellcheck="false",
                enterkeyhint="done",
            ),
            h.div("#names-problem")[problem(self._refusal)],
        ]

    def _stepper(self) -> Node:
        count = len(self.roster.seats)
        total = h.output[counted(count, "{} player", "{} players")]
        if self.roster.has_names:
            return h.div(".stepper")[total]
        return h.div(".stepper")[
            button(
                "Fewer players",
                self.on_fewer,
                look="bare",
                symbol="minus",
                disabled=count <= MIN_PLAYERS,
            ),
            total,
            button(
                "More players",
                self.on_more,
                look="bare",
                symbol="plus",
                disabled=count >= MAX_PLAYERS,
            ),
        ]

    def _seating(self) -> Node:
        if not self.in_teams:
            return h.div(".teams")[h.div(".team.side-2")[self._chips(self.roster.players)]]
        return h.div(".teams")[
            (
                h.section(class_=["team", side_class(side)])[
                    h.h3[badge(side, TEAM_NAMES[side])], self._chips(team)
                ]
                for side, team in enumerate(self.roster.teams)
            )
        ]

    def _chips(self, players: tuple[Player, ...]) -> Node:
        return h.div(".row.tight")[
            (button(label(player), self.on_player, player.id, look="chip") for player in players)
        ]


class PlayerDialog(Dialog):
    def __init__(self, screen: RosterScreen, player: Player) -> None:
        super().__init__(screen.app, label(player))
        self._screen = screen
        self._number = player.id
        self._name = player.name
        self._refusal = ""

    def body(self) -> Node:
        roster = self._screen.roster
        team = next(seat.team for seat in roster.seats if seat.player.id == self._number)
        move = button(f"Move to {TEAM_NAMES[1 - team]}", self.on_move, symbol="arrow-left-right")
        return [
            text_field(
                "Name",
                self.on_name,
                self._name,
                enter=self.on_rename,
                beside=button("Rename", self.on_rename),
            ),
            problem(self._refusal),
            h.div(".row")[
                self._screen.in_teams and move,
                button("Remove", self.on_remove, look="danger", symbol="trash"),
            ],
        ]

    def on_name(self, text: str) -> None:
        self._name, self._refusal = text, ""

    def on_rename(self, _: str) -> None:
        self._change(lambda roster: roster.renaming(self._number, self._name))

    def on_move(self, _: str) -> None:
        self._change(lambda roster: roster.moving(self._number))

    def on_remove(self, _: str) -> None:
        self._change(lambda roster: roster.without(self._number))

    def _change(self, change: Callable[[Roster], Roster]) -> None:
        try:
            self._screen.seat(change(self._screen.roster))
        except RosterError as error:
            self._refusal = str(error)
        else:
            self.app.dialog = None
