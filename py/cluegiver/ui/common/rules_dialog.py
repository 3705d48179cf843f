"""How to play, one tap away from every screen of a game."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.kit.controls import aria_bool, button
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import scroller


def rules_intro(aim: str, example: str, picture: Node = None) -> Node:
    """The start of a game's rules, which fits on a phone without scrolling."""
    return [h.p(".aim")[aim], h.div(".illustrated")[picture, h.p[example]]]


def rules_sections(rules_by_title: Mapping[str, Sequence[str]]) -> Node:
    """Translates the titles and rules, and draws them as headed lists."""
    return [
        [h.h3[_(title)], h.ul[(h.li[_(rule)] for rule in rules)]]
        for title, rules in rules_by_title.items()
    ]


class RulesDialog(Dialog):
    css_class = "wide"

    def __init__(self, navigator: Navigator, games: Sequence[GameInfo]) -> None:
        super().__init__(navigator, _("How to play"))
        self._games, self._shown = games, 0

    def show_game(self, number: int) -> None:
        self._shown = number

    def body(self) -> Node:
        tabs = [
            button(
                _("{game} rules", game=_(game.title)),
                self.show_game,
                number,
                css_class="chip",
                aria_pressed=aria_bool(number == self._shown),
            )
            for number, game in enumerate(self._games)
        ]
        game = self._games[self._shown]
        return scroller(
            _("Rules"),
            len(tabs) > 1 and h.div(".tabs")[tabs],
            game.module().rules_page(),
            css_class="rules",
        )
