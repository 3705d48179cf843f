"""The actions that any screen may offer. Each imports its screen only when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cluegiver.ui.catalog import GAMES
from cluegiver.ui.home import Home

if TYPE_CHECKING:
    from cluegiver.ui.app import App
    from cluegiver.ui.device import Task


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def on_home(self, _: str) -> None:
        self._app.show(Home(self._app))

    def on_back(self, _: str) -> None:
        if self._app.dialog:
            self._app.dialog = None
        else:
            self._app.screen.back()

    def on_close(self, _: str) -> None:
        self._app.dialog = None

    def on_dismiss_notice(self, _: str) -> None:
        self._app.notice = ""
        self._app.told_of.update(self._app.store.unreadable)

    def on_update(self, _: str) -> None:
        self._app.device.update()

    def on_set_up(self, game_id: str) -> Task:
        return GAMES[game_id].entry().set_up(self._app)

    def on_resume_game(self, game_id: str) -> Task:
        return GAMES[game_id].entry().resume(self._app)

    def on_rules(self, game_id: str) -> None:
        from cluegiver.ui.rules import RulesDialog

        self._app.open(RulesDialog(self._app, game_id))

    async def _load_deck_tools(self) -> None:
        await self._app.waiting_for(self._app.device.load_extras())
        await self._app.waiting_for(self._app.library.list_own())

    async def on_decks(self, _: str) -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.overview import DecksScreen

        self._app.show(DecksScreen(self._app.screen))

    async def on_import(self, _: str) -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.importing import ImportScreen

        self._app.show(ImportScreen(self._app.screen))

    async def on_link(self, fragment: str) -> None:
        self.on_home("")
        await self.on_import("")
        self._app.act("open_link", fragment)

    def on_history(self, _: str) -> None:
        from cluegiver.ui.history import HistoryScreen

        self._app.show(HistoryScreen(self._app))

    def on_settings(self, _: str) -> None:
        from cluegiver.ui.settings import SettingsScreen

        self._app.show(SettingsScreen(self._app))

    def on_sound(self, _: str) -> None:
        self._app.change_settings(self._app.settings._replace(sound=not self._app.settings.sound))
        self._app.sound("point")
