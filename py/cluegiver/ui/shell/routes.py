"""The ways from one room to another. Each imports its screen only when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.play.settings import SETTINGS
from cluegiver.play.site import FetchError
from cluegiver.storage.store import Store
from cluegiver.text import _, use_language
from cluegiver.ui.kit.stage import Stage
from cluegiver.ui.pages.home import Doors, HomeScreen
from cluegiver.ui.shell.games import GAMES, documents

if TYPE_CHECKING:
    from cluegiver.ui.kit.device import Device, Task
    from cluegiver.ui.table.venue import Venue


class Routes(Doors):
    """One visit's storage and stage, and what opens each room on them."""

    def __init__(
        self, device: Device, random: Random, run: Callable[[Task], None], draw: Callable[[], None]
    ) -> None:
        self._device, self._random = device, random
        self.store, self.drafts = Store(device.storage), Store(device.tab_storage)
        self.stage = Stage(device, self._home, run, draw)
        self._last_asked = ""

    def _home(self, stage: Stage) -> HomeScreen:
        return HomeScreen(stage, self.store, list(GAMES.values()), self)

    @cached_property
    def venue(self) -> Venue:
        from cluegiver.play.library import Library
        from cluegiver.ui.table.venue import Venue

        library = Library(self.store, self._device.database, self._device, self._device)
        services = self.stage, self.store, self.drafts, library, self._random
        return Venue(*services, self.decks, self.import_deck)

    @property
    def language(self) -> str:
        chosen = self.store.read(SETTINGS).language
        return chosen if chosen in LANGUAGES else self._device.language

    async def speak_stored_language(self) -> None:
        language = self.language
        try:
            use_language(language, await self._device.fetch_catalog(language))
        except FetchError:
            use_language(ENGLISH)
            self._cannot_fetch(language)

    async def speak_first_language(self, chosen: str) -> str:
        """Gives the notice, if any, which the first screen would otherwise take away."""
        if chosen:
            await self.choose_language(chosen)
        failed = chosen and self.language != chosen
        await self.speak_stored_language()
        if failed:
            self._cannot_fetch(chosen)
        return self.stage.notice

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
            self.stage.notice = ""

    def _cannot_fetch(self, language: str) -> None:
        self.stage.notice = _(
            "{language} could not be loaded. Go online and choose it again.",
            language=LANGUAGES[language],
        )

    def set_up(self, game_id: str) -> Task:
        return GAMES[game_id].room().set_up(self.venue)

    def resume(self, game_id: str) -> Task:
        return GAMES[game_id].room().resume(self.venue)

    def rules(self) -> None:
        from cluegiver.ui.table.rules_dialog import RulesDialog

        self.stage.open(RulesDialog(self.stage, list(GAMES.values())))

    async def _load_deck_tools(self) -> None:
        await self.stage.waiting_for(self._device.load_extras())
        await self.stage.waiting_for(self.venue.library.list_own())

    async def decks(self) -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.entry import open_shelf

        await open_shelf(self.venue, list(GAMES.values()))

    async def import_deck(self, link: str = "") -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.entry import open_import

        await open_import(self.venue, list(GAMES.values()), link)

    def history(self) -> None:
        from cluegiver.ui.pages.history import HistoryScreen

        self.stage.show(HistoryScreen(self.stage, self.store, list(GAMES.values())))

    def settings(self) -> None:
        from cluegiver.ui.pages.settings import SettingsScreen

        self.stage.show(SettingsScreen(self.stage, self.store, documents, self._restored))

    async def _restored(self) -> None:
        vars(self).pop("venue", None)  # Its library knows only the decks from before.
        self.stage.go_home()
        await self.speak_stored_language()
        self.stage.notice = self.stage.notice or _("The backup has been restored.")
