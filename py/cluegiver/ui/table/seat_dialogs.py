"""Changing one player or one team. However the dialog is left, a name that was typed counts."""

from abc import abstractmethod
from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.typed import tidy
from cluegiver.games.protocol import Player, Role
from cluegiver.play.players import label, team_label
from cluegiver.play.roster import Roster, RosterError
from cluegiver.text import N_, _
from cluegiver.ui.kit.controls import button, pressed, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.icons import Icon
from cluegiver.ui.kit.layouts import refusal
from cluegiver.ui.kit.parts import scroller
from cluegiver.ui.kit.stage import Dialog, Stage

ROLES: dict[Role, tuple[Icon, str]] = {
    Role.GIVES: ("message-circle", N_("Gives clues")),
    Role.WITH_PICTURES: ("image", N_("With pictures")),
    Role.GUESSES_ONLY: ("ear", N_("Guesses only")),
}


class _NameDialog(Dialog):
    def __init__(
        self, stage: Stage, title: str, name: str, roster: Roster, seat: Callable[[Roster], None]
    ) -> None:
        super().__init__(stage, title)
        self._name = Field("name", name)
        self._roster, self._seat = roster, seat
        self._refusal = ""

    @abstractmethod
    def _named(self, name: str) -> Roster:
        """The roster with this name, which may be empty. Raises `RosterError`."""

    def _finish(self, change: Callable[[Roster], Roster] = lambda roster: roster) -> None:
        try:
            changed = change(self._named(tidy(self._name.text)))
        except RosterError as error:
            self._refusal = str(error)
            return
        if changed != self._roster:
            self._seat(changed)
        self.stage.close()

    def typing(self) -> None:
        self._refusal = ""

    def rename(self) -> None:
        self._finish()

    def dismiss(self) -> None:
        # A second try leaves without the name that was refused.
        if self._refusal:
            self.stage.close()
        else:
            self._finish()

    def _name_field(self, title: str, *, focus: bool) -> Node:
        rename = button(_("Rename"), self.rename, look="go")
        return [
            text_field(
                title,
                self._name,
                self.typing,
                enter=self.rename,
                beside=rename,
                autocapitalize="words",
                data_focus=focus,
            ),
            refusal(self._refusal),
        ]


class TeamDialog(_NameDialog):
    def __init__(
        self, stage: Stage, roster: Roster, seat: Callable[[Roster], None], side: int
    ) -> None:
        name = roster.names[side]
        super().__init__(stage, team_label(side, name), name, roster, seat)
        self._side = side

    def _named(self, name: str) -> Roster:
        return self._roster.naming(self._side, name)

    def body(self) -> Node:
        return self._name_field(_("Team name"), focus=True)


class PlayerDialog(_NameDialog):
    def __init__(
        self,
        stage: Stage,
        roster: Roster,
        seat: Callable[[Roster], None],
        player: Player,
        *,
        in_teams: bool,
    ) -> None:
        super().__init__(stage, label(player), player.name, roster, seat)
        self._player, self._in_teams = player, in_teams

    def _named(self, name: str) -> Roster:
        return self._roster.changing(self._player._replace(name=name or self._player.name))

    def rename(self) -> None:
        if tidy(self._name.text):
            super().rename()
        else:
            self._refusal = _("Type a name first.")

    def move(self, team: int) -> None:
        self._finish(lambda roster: roster.moving(self._player.id, team))

    def give_role(self, role: Role) -> None:
        self._player = self._player._replace(role=role)
        self._finish()

    def remove(self) -> None:
        self._seat(self._roster.without(self._player.id))
        self.stage.close()

    def body(self) -> Node:
        own = next(team for player, team in self._roster.seats if player.id == self._player.id)
        moves = (
            button(
                _("Move to {team}", team=team_label(side, name)),
                self.move,
                side,
                symbol="arrow-left-right",
            )
            for side, name in enumerate(self._roster.names)
            if self._in_teams and side != own
        )
        roles = (
            button(
                _(text),
                self.give_role,
                role,
                symbol=symbol,
                aria_pressed=pressed(role is self._player.role),
            )
            for role, (symbol, text) in ROLES.items()
        )
        return scroller(
            self.title,
            self._name_field(_("Name"), focus=False),
            h.div(".segments.stacked")[roles],
            h.p(".hint")[
                _("With pictures is for a child who cannot read: their Taboo cards are pictures.")
            ],
            h.div(".row.tight")[
                moves, button(_("Remove"), self.remove, look="danger", symbol="trash")
            ],
            look="form",
        )
