"""Setting up Midnight Taboo."""

from htpy import Node

from cluegiver.cards.builtin import DEFAULT_DECK
from cluegiver.games.taboo.state import Setup
from cluegiver.ui.app import App
from cluegiver.ui.setup import SetupScreen
from cluegiver.ui.taboo.table import new_game


class TabooSetup(SetupScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "taboo")

    def options(self) -> Node:
        return None

    async def begin(self) -> None:
        await new_game(self.app, Setup(self.roster.teams), (DEFAULT_DECK,))
