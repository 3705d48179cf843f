"""The screens for a crash and for a second tab. Each has a button that leads out."""

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.kit.bindings import Action
from cluegiver.ui.kit.controls import button, primary
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.navigator import Navigator, Screen


def error_panel(heading: str, text: str, *actions: Node) -> Node:
    return h.section(".panel.error-panel")[
        icon("moon"), h.h1[heading], h.p[text], bool(actions) and h.div(".row.actions")[actions]
    ]


class OtherTabScreen(Screen):
    name = "elsewhere"

    def view(self) -> Node:
        return error_panel(
            _("Cluegiver is open in another tab"),
            _("You can play in one tab at a time. Your saved games will move here with you."),
            primary(_("Play here instead"), self.navigator.device.take_over, icon_name="play"),
        )


class CrashScreen(Screen):
    name = "error"

    def __init__(self, navigator: Navigator, resume: Action | None) -> None:
        super().__init__(navigator)
        self._resume = resume

    def view(self) -> Node:
        return error_panel(
            _("Something went wrong"),
            _(
                "Sorry, that was our mistake. Your games are saved after every move, so "
                "they’re still here."
            ),
            button(_("Home"), self.navigator.go_home, icon_name="house"),
            self._resume and primary(_("Back to the saved game"), self._resume),
        )
