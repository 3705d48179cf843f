"""The games on offer. A game's code is imported only when it is chosen, to keep start-up short."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

if TYPE_CHECKING:
    from htpy import Node

    from cluegiver.ui.app import App


class GameEntry(Protocol):
    """A game's `entry` module."""

    async def set_up(self, app: App) -> None: ...
    async def resume(self, app: App) -> None: ...
    def rules_page(self) -> Node: ...


class Listing(NamedTuple):
    title: str
    blurb: str
    players: str
    module: str

    def entry(self) -> GameEntry:
        return cast("GameEntry", import_module(self.module))


GAMES = {
    "taboo": Listing(
        "Midnight Taboo",
        "Get your team to say the word, without the five you most want to use.",
        "2 or more players, teams from 4",
        "cluegiver.ui.taboo.entry",
    ),
    "color-combo": Listing(
        "Color Combo",
        "Two secret colors, and five words at most to get them named.",
        "2 or more players",
        "cluegiver.ui.color_combo.entry",
    ),
}
