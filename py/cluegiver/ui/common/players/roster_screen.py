"""Adding players, and seeing who is on which team."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.games.protocol import Player, Role, Teams
from cluegiver.games.teams import Mode, mode_for
from cluegiver.players.names import (
    MIN_REGISTER_LINES,
    RosterError,
    is_class_register,
    player_name,
    same_name_error,
    split_names,
    team_name,
)
from cluegiver.players.roster import MAX_PLAYERS, MIN_PLAYERS, Roster
from cluegiver.text import _, ngettext
from cluegiver.ui.common.players.dialogs import ROLES, PlayerDialog, TeamDialog
from cluegiver.ui.common.sides import badge, side_class
from cluegiver.ui.kit.controls import button, on_tap, stepper, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Navigator, Screen
from cluegiver.ui.kit.parts import note


class RosterScreen(Screen):
    """A screen on which the roster can be changed."""

    def __init__(self, navigator: Navigator, roster: Roster, names_field: Field) -> None:
        super().__init__(navigator)
        self.roster = roster
        self.names_field = names_field
        # After a list was read as one player a line: the roster before that, and the names that
        # splitting the list at its commas would give.
        self._before_register: tuple[Roster, list[str]] | None = None

    @property
    def mode(self) -> Mode:
        return mode_for(len(self.roster.players))

    @property
    def in_teams(self) -> bool:
        return self.mode is Mode.TEAMS

    @property
    def teams(self) -> Teams:
        return self.roster.for_game(self.mode).teams

    def start_error(self) -> str:
        """Why the game cannot start, or nothing."""
        return self.roster.why_cannot_play(self.mode)

    def set_roster(self, roster: Roster) -> None:
        self.roster, self._before_register = roster, None

    def roster_with_names(self, roster: Roster, names: list[str]) -> Roster:
        return roster.with_names(names)

    def add_typed_names(self) -> bool:
        """Adds the names in the field. Returns whether all of them were added."""
        try:
            lines, before = split_names(self.names_field.text), self.roster
            names = [name for line in lines for name in line]
            has_register = any(", " in player.name for player in before.players)
            if is_class_register(lines, min_lines=1 if has_register else MIN_REGISTER_LINES):
                added = self._add(before, [", ".join(line) for line in lines])
                self._before_register = before, names
                return added
            return self._add(before, names)
        except RosterError as error:
            self.names_field.error = str(error)
            return False

    def _add(self, roster: Roster, names: list[str]) -> bool:
        """Raises `RosterError` if none can be added."""
        new, taken = roster.split_new_and_taken(names)
        if new:
            self.set_roster(self.roster_with_names(roster, new))
        # Leave only the repeated names in the field, where a long list would hide them.
        self.names_field.set("\n".join(taken))
        self.names_field.error = str(same_name_error(taken[0])) if taken else ""
        return not taken

    def split_at_commas(self) -> None:
        try:
            if self._before_register:
                self._add(*self._before_register)
        except RosterError as error:
            self.names_field.error = str(error)

    def add(self) -> None:
        self.add_typed_names()

    def more_players(self) -> None:
        with suppress(RosterError):
            self.set_roster(self.roster.with_newcomers([""]))

    def fewer_players(self) -> None:
        unnamed = (player for player in self.roster.players if not player.name)
        last = max(unnamed, key=lambda player: (player.role is Role.GIVES, player.id))
        self.set_roster(self.roster.without(last.id))

    def open_player(self, player: Player) -> None:
        PlayerDialog(self, player).show()

    def open_team(self, side: int) -> None:
        TeamDialog(self, side).show()

    def players_panel(self, hint: str, *tools: Node) -> Node:
        return h.section("#players.panel.players")[
            h.div(".row.spread")[h.h2[_("Who is playing?")], self._player_counter()],
            text_field(
                _("Player names"),
                self.names_field,
                enter=self.add,
                # A one-line field would join a pasted list's lines.
                rows=1,
                beside=button(_("Add"), self.add, icon_name="plus"),
                placeholder=_("Name, name, name…"),
                autocapitalize="words",
                spellcheck="false",
                enterkeyhint="done",
            ),
            error_slot(self.names_field.error),
            self._before_register is not None
            and h.div(".row.tight")[
                note(_("Each line was added as one player.")),
                button(_("Split at the commas"), self.split_at_commas, css_class="quiet"),
            ],
            self._teams_view(),
            h.p(".hint")[hint],
            bool(tools) and h.div(".row.tight")[tools],
        ]

    def _player_counter(self) -> Node:
        count = len(self.roster.players)
        total = ngettext("{n} player", "{n} players", count)
        if all(player.name for player in self.roster.players):
            return stepper(total, None, None)
        return stepper(
            total,
            step_button(
                _("Fewer players"), self.fewer_players, more=False, enabled=count > MIN_PLAYERS
            ),
            step_button(
                _("More players"), self.more_players, more=True, enabled=count < MAX_PLAYERS
            ),
        )

    def _teams_view(self) -> Node:
        if not self.in_teams:
            return h.div(".teams")[h.div(".team.side-0")[self._chips(self.roster.players)]]
        return h.div(class_=f"teams sides-{len(self.teams)}")[
            (
                h.section(class_=["team", side_class(side)])[
                    h.h3[
                        h.button(".team-name", on_tap(self.open_team, side), type="button")[
                            badge(side, team_name(side, self.roster.team_names[side])),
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
                player_name(player),
                self.open_player,
                player,
                css_class="chip",
                icon_name=None if usual else icon_name,
                style=fit_style(player_name(player)),
                title=None if usual else _(role),
            )

        return h.div(".row.tight")[map(chip, players)]


def step_button(name: str, method: Callable[[], None], *, more: bool, enabled: bool) -> Node:
    return button(
        name,
        method,
        css_class="icon-only",
        icon_name="plus" if more else "minus",
        disabled=not enabled,
    )
