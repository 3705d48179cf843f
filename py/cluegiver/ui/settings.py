"""The Settings screen."""

import htpy as h
from htpy import Node

from cluegiver.ui.controls import page, switch
from cluegiver.ui.screen import Screen


class SettingsScreen(Screen):
    name = "settings"

    def view(self) -> Node:
        return page(
            "Settings",
            h.section(".panel")[switch("Sound", self.app.on_sound, on=self.app.settings.sound)],
        )
