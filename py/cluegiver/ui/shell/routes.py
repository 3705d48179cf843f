"""The ways from one room to another. Each imports its screen only when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.settings import SETTINGS
from cluegiver.site import FetchError
from cluegiver.storage.store import Store
from cluegiver.text import _, use_language
from cluegiver.ui.kit.navigator import Navigator
from cluegiver.ui.pages.home import HomeActions, HomeScreen
from cluegiver.ui.shell.games import GAMES, documents

if TYPE_CHECKING:
    from cluegiver.ui.common.services import Services
    from cluegiver.ui.kit.device import Device, Task


class Routes(HomeActions):
    """One visit's storage and stage, and what opens each room on them."""

    def __init__(
        self, device: Device, random: Random, run: Callable[[Task], None], draw: Callable[[], None]
    ) -> None:
        self._device, self._random = device, random
        self.store, self.drafts = Store(device.storage), Store(device.tab_storage)
        self.navigator = Navigator(device, self._home, run, draw)
        self._last_asked = ""

    def _home(self, navigator: Navigator) -> HomeScreen:
        return HomeScreen(navigator, self.store, list(GAMES.values()), self)

    @cached_property
    def services(self) -> Services:
        from cluegiver.library.library import Library
        from cluegiver.ui.common.services import Services

        library = Library(self.store, self._device.database, self._device, self._device)
        services = self.navigator, self.store, self.drafts, library, self._random
        return Services(*services, self.decks, self.import_deck)

    @property
    def language(self) -> str:
        chosen = self.store.read(SETTINGS).language
        return chosen if chosen in LANGUAGES else self._device.language

    async def load_stored_language(self) -> None:
        language = self.language
        try:
            use_language(language, await self._device.fetch_catalog(language))
        except FetchError:
            use_language(ENGLISH)
            self._cannot_fetch(language)

    async def load_first_language(self, chosen: str) -> str:
        """Gives the notice, if any, which the first screen would otherwise take away."""
        if chosen:
            await self.choose_language(chosen)
        failed = chosen and self.language != chosen
        await self.load_stored_language()
        if failed:
            self._cannot_fetch(chosen)
        return self.navigator.notice

    async def choose_language(self, language: str) -> None:
        """It counts even if the players have moved on, unless they have chosen another since."""
        self._last_asked = language
        try:
            catalog = await self._device.load_language(language)
        except FetchError:
            if language == self._last_asked:
                self._cannot_fetch(language)
            return
        if language == self._last_asked and not self.store.closed:
            use_language(language, catalog)
            self.store.write(SETTINGS, self.store.read(SETTINGS)._replace(language=language))
            self.navigator.notice = ""

    def _cannot_fetch(self, language: str) -> None:
        self.navigator.notice = _(
            "{language} could not be loaded. Go online and choose it again.",
            language=LANGUAGES[language],
        )

    def set_up(self, game_id: str) -> Task:
        return GAMES[game_id].module().set_up(self.services)

    def resume(self, game_id: str) -> Task:
        return GAMES[game_id].module().resume(self.services)

    def rules(self) -> None:
        from cluegiver.ui.common.rules_dialog import RulesDialog

        self.navigator.open(RulesDialog(self.navigator, list(GAMES.values())))

    async def _load_deck_tools(self) -> None:
        await self.navigator.waiting_for(self._device.load_extras())
        await self.navigator.waiting_for(self.services.library.list_own())

    async def decks(self) -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.entry import open_shelf

        await open_shelf(self.services, list(GAMES.values()))

    async def import_deck(self, link: str = "") -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.entry import open_import

        await open_import(self.services, list(GAMES.values()), link)

    def history(self) -> None:
        from cluegiver.ui.pages.history import HistoryScreen

        self.navigator.show(HistoryScreen(self.navigator, self.store, list(GAMES.values())))

    def settings(self) -> None:
        from cluegiver.ui.pages.settings import SettingsScreen

        self.navigator.show(
            SettingsScreen(
                self.navigator, self.store, documents, self._restored, self.choose_language
            )
        )

    async def _restored(self) -> None:
        vars(self).pop("venue", None)  # Its library knows only the decks from before.
        self.navigator.go_home()
        await self.load_stored_language()
        self.navigator.notice = self.navigator.notice or _("The backup has been restored.")
