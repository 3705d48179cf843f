"""The screens for when play cannot simply go on. Each has a way out."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h

from cluegiver.ui.controls import button, primary
from cluegiver.ui.icons import icon
from cluegiver.ui.screen import Screen

if TYPE_CHECKING:
    from htpy import Node

    from cluegiver.ui.app import App


def _trouble(heading: str, text: str, *actions: Node) -> Node:
    return h.section(".panel.trouble")[
        icon("moon"), h.h1[heading], h.p[text], h.div(".row.actions")[actions]
    ]


class ElsewhereScreen(Screen):
    name = "elsewhere"

    def on_take_over(self, _: str) -> None:
        self.app.device.take_over()

    def back(self) -> None:
        """There is nowhere to go without taking over."""

    def view(self) -> Node:
        return _trouble(
            "Cluegiver is open in another tab",
            "Only one tab can play, so that no game is overwritten. Your games come with you.",
            primary("Take over here", self.on_take_over, symbol="play"),
        )


class CrashScreen(Screen):
    name = "error"

    def __init__(self, app: App, game: str | None) -> None:
        super().__init__(app)
        self._game = game

    def view(self) -> Node:
        return _trouble(
            "Something went wrong",
            "That was the app's fault. Games are saved after every move, and yours are still here.",
            button("Home", "home", symbol="house"),
            self._game and primary("Back to the saved game", "resume_game", self._game),
        )
