"""How to play, one tap away from every screen of a game."""

import htpy as h
from htpy import Node

from cluegiver.ui.app import App
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, pressed
from cluegiver.ui.screen import Dialog


class RulesDialog(Dialog):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app, "How to play")
        self._choices = [game_id] if game_id else list(GAMES)
        self._game_id = self._choices[0]

    def body(self) -> Node:
        tabs = [
            button(
                f"{GAMES[game_id].title} rules",
                self.on_game,
                game_id,
                look="chip",
                aria_pressed=pressed(game_id == self._game_id),
            )
            for game_id in self._choices
        ]
        return [
            len(tabs) > 1 and h.div(".row")[tabs],
            h.div(".rules.scroll", tabindex=0, role="region", aria_label="The rules")[
                GAMES[self._game_id].entry().rules_page()
            ],
        ]

    def on_game(self, game_id: str) -> None:
        self._game_id = game_id
