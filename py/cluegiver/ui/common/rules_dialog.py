"""How to play, one tap away from every screen of a game."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.kit.controls import button, pressed
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import scroller


class RulesDialog(Dialog):
    css_class = "wide"

    def __init__(self, navigator: Navigator, games: Sequence[GameInfo]) -> None:
        super().__init__(navigator, _("How to play"))
        self._games, self._open = games, 0

    def turn_to(self, number: int) -> None:
        self._open = number

    def body(self) -> Node:
        tabs = [
            button(
                _("{game} rules", game=_(game.title)),
                self.turn_to,
                number,
                css_class="chip",
                aria_pressed=pressed(number == self._open),
            )
            for number, game in enumerate(self._games)
        ]
        game = self._games[self._open]
        return scroller(
            _("Rules"),
            len(tabs) > 1 and h.div(".tabs")[tabs],
            game.module().rules_page(),
            css_class="rules",
        )
