"""Changing one player or one team. However the dialog is left, a name that was typed counts."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from cluegiver.cards.typed import tidy
from cluegiver.games.protocol import Player, Role
from cluegiver.players.names import RosterError, player_name, team_name
from cluegiver.players.roster import Roster
from cluegiver.text import N_, _
from cluegiver.ui.kit.controls import aria_bool, button
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.icons import Icon
from cluegiver.ui.kit.layouts import field_form
from cluegiver.ui.kit.navigator import Dialog
from cluegiver.ui.kit.parts import scroller

if TYPE_CHECKING:
    from cluegiver.ui.common.players.roster_screen import RosterScreen

ROLES: dict[Role, tuple[Icon, str]] = {
    # Translators: what one player does, as are "With pictures" and "Guesses only".
    Role.GIVES: ("message-circle", N_("Gives clues")),
    Role.WITH_PICTURES: ("image", N_("With pictures")),
    Role.GUESSES_ONLY: ("ear", N_("Guesses only")),
}


class _NameDialog(Dialog):
    def __init__(self, screen: "RosterScreen", title: str, name: str) -> None:
        super().__init__(screen.navigator, title)
        self._screen, self._roster = screen, screen.roster
        self._name = Field("name", name)

    @abstractmethod
    def _roster_with_name(self, name: str) -> Roster:
        """The roster with this name, which may be empty. Raises `RosterError`."""

    def _apply_and_close(self, change: Callable[[Roster], Roster] = lambda roster: roster) -> None:
        try:
            changed = change(self._roster_with_name(tidy(self._name.text)))
        except RosterError as error:
            self._name.error = str(error)
            return
        if changed != self._roster:
            self._screen.set_roster(changed)
        self.navigator.close()

    def rename(self) -> None:
        self._apply_and_close()

    def dismiss(self) -> None:
        # After an error, dismissing again closes the dialog and drops the refused name.
        if self._name.error:
            self.navigator.close()
        else:
            self._apply_and_close()


class TeamDialog(_NameDialog):
    def __init__(self, screen: "RosterScreen", side: int) -> None:
        name = screen.roster.team_names[side]
        super().__init__(screen, team_name(side, name), name)
        self._side = side

    def _roster_with_name(self, name: str) -> Roster:
        return self._roster.with_team_name(self._side, name)

    def body(self) -> Node:
        return field_form(
            _("Team name"),
            self._name,
            _("Rename"),
            self.rename,
            autocapitalize="words",
            data_focus=True,
        )


class PlayerDialog(_NameDialog):
    def __init__(self, screen: "RosterScreen", player: Player) -> None:
        super().__init__(screen, player_name(player), player.name)
        self._player = player

    def _roster_with_name(self, name: str) -> Roster:
        return self._roster.with_player_changed(
            self._player._replace(name=name or self._player.name)
        )

    def rename(self) -> None:
        if tidy(self._name.text):
            super().rename()
        else:
            self._name.error = _("Type a name first.")

    def move(self, team: int) -> None:
        self._apply_and_close(lambda roster: roster.with_player_moved(self._player.id, team))

    def give_role(self, role: Role) -> None:
        self._player = self._player._replace(role=role)
        self._apply_and_close()

    def remove(self) -> None:
        self._screen.set_roster(self._roster.without(self._player.id))
        self.navigator.close()

    def body(self) -> Node:
        moves = (
            button(
                _("Move to {team}", team=team_name(side, name)),
                self.move,
                side,
                icon_name="arrow-left-right",
            )
            for side, name in enumerate(self._roster.team_names)
            if self._screen.in_teams
            and self._player.id not in (each.id for each in self._roster.teams[side])
        )
        roles = (
            button(
                _(text),
                self.give_role,
                role,
                icon_name=icon_name,
                aria_pressed=aria_bool(role is self._player.role),
            )
            for role, (icon_name, text) in ROLES.items()
        )
        return scroller(
            self.title,
            field_form(_("Name"), self._name, _("Rename"), self.rename, autocapitalize="words"),
            h.div(".segments.stacked")[roles],
            h.p(".hint")[
                _(
                    "“With pictures” is for a child who can’t read yet. Their Taboo cards are "
                    "pictures."
                )
            ],
            h.div(".row.tight")[
                moves, button(_("Remove"), self.remove, css_class="danger", icon_name="trash")
            ],
            css_class="form",
        )
