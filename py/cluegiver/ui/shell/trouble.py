"""The screens for when play cannot simply go on. Each has a way out."""

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.kit.controls import button, primary
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.stage import Screen, Stage
from cluegiver.ui.kit.wiring import Action


def trouble(heading: str, text: str, *actions: Node) -> Node:
    return h.section(".panel.trouble")[
        icon("moon"), h.h1[heading], h.p[text], bool(actions) and h.div(".row.actions")[actions]
    ]


class ElsewhereScreen(Screen):
    name = "elsewhere"

    def view(self) -> Node:
        return trouble(
            _("Cluegiver is open in another tab"),
            _("Only one tab can play, so that no game is overwritten. Your games come with you."),
            primary(_("Take over here"), self.stage.device.take_over, symbol="play"),
        )


class CrashScreen(Screen):
    name = "error"

    def __init__(self, stage: Stage, resume: Action | None) -> None:
        super().__init__(stage)
        self._resume = resume

    def view(self) -> Node:
        return trouble(
            _("Something went wrong"),
            _(
                "That was the app’s fault. Games are saved after every move, and yours are still "
                "here."
            ),
            button(_("Home"), self.stage.go_home, symbol="house"),
            self._resume and primary(_("Back to the saved game"), self._resume),
        )
