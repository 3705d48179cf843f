"""Opens each part of the app. A screen is imported only when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.settings import SETTINGS
from cluegiver.site import FetchError, OutdatedRelease
from cluegiver.storage.store import Store
from cluegiver.text import _, use_language
from cluegiver.ui.kit.navigator import Navigator, Screen
from cluegiver.ui.pages.home import HomeActions, HomeScreen
from cluegiver.ui.shell.games import GAMES, documents

if TYPE_CHECKING:
    from cluegiver.ui.common.services import Services
    from cluegiver.ui.kit.device import Device, Task


class _WaitingTap(NamedTuple):
    screen: Screen
    action: Callable[[], Task]


def _cannot_load_text(language: str, error: FetchError) -> str:
    name = LANGUAGES[language]
    if isinstance(error, OutdatedRelease):
        return _(
            "{language} needs the new version of Cluegiver. Tap Update now on the home screen, "
            "then choose it again.",
            language=name,
        )
    return _("{language} could not be loaded. Go online and choose it again.", language=name)


class Routes(HomeActions):
    """Holds one visit's storage and navigator."""

    def __init__(
        self, device: Device, random: Random, run: Callable[[Task], None], draw: Callable[[], None]
    ) -> None:
        self._device, self._random = device, random
        self.store, self.drafts = Store(device.storage), Store(device.tab_storage)
        self.navigator = Navigator(device, self._home_screen, run, draw)
        self._last_chosen_language = ""
        self._waiting_tap: _WaitingTap | None = None

    def _home_screen(self, navigator: Navigator) -> HomeScreen:
        return HomeScreen(navigator, self.store, list(GAMES.values()), self)

    @cached_property
    def services(self) -> Services:
        from cluegiver.library.library import Library
        from cluegiver.ui.common.services import Services

        library = Library(self.store, self._device.database, self._device, self._device)
        services = self.navigator, self.store, self.drafts, library, self._random, [*GAMES.values()]
        return Services(*services, self.open_decks, self.import_deck, self.set_up)

    @property
    def language(self) -> str:
        chosen = self.store.read(SETTINGS).language
        return chosen if chosen in LANGUAGES else self._device.language

    async def load_stored_language(self) -> None:
        language = self.language
        try:
            use_language(language, await self._device.fetch_catalog(language))
        except FetchError as error:
            use_language(ENGLISH)
            self.navigator.notice = _cannot_load_text(language, error)

    async def load_first_language(self, chosen: str) -> str:
        """Returns the notice, if any, which the first screen would otherwise clear."""
        error = await self._switch_language(chosen) if chosen else None
        await self.load_stored_language()
        return _cannot_load_text(chosen, error) if error else self.navigator.notice

    async def choose_language(self, language: str) -> None:
        """Switches even if the players have left the screen, unless they chose another since."""
        self.loading_language, self.navigator.notice = language, ""
        if language != ENGLISH:  # English needs no download.
            self.navigator.draw()
        error = await self._switch_language(language)
        if self._last_chosen_language != language:
            return
        self.loading_language = ""
        waiting, self._waiting_tap = self._waiting_tap, None
        if error:
            self.navigator.notice = _cannot_load_text(language, error)
        elif waiting and waiting.screen is self.navigator.screen:
            await waiting.action()

    async def _switch_language(self, language: str) -> FetchError | None:
        self._last_chosen_language = language
        try:
            catalog = await self._device.load_language(language)
        except FetchError as error:
            return error
        if language == self._last_chosen_language and not self.store.closed:
            use_language(language, catalog)
            self.store.write(SETTINGS, self.store.read(SETTINGS)._replace(language=language))
        return None

    async def _once_language_is_loaded(self, action: Callable[[], Task]) -> None:
        """Delays the action, since a game begun earlier would deal cards in the old language."""
        if self.loading_language:
            self._waiting_tap = _WaitingTap(self.navigator.screen, action)
        else:
            await action()

    def set_up(self, game_id: str) -> Task:
        return self._once_language_is_loaded(partial(GAMES[game_id].module().set_up, self.services))

    def resume(self, game_id: str) -> Task:
        return self._once_language_is_loaded(partial(GAMES[game_id].module().resume, self.services))

    def show_rules(self) -> None:
        from cluegiver.ui.common.rules_dialog import RulesDialog

        RulesDialog(self.navigator, list(GAMES.values())).show()

    async def share_app(self) -> None:
        await self.navigator.waiting_for(self._device.load_extras())
        from cluegiver.ui.pages.share_app import ShareAppDialog

        ShareAppDialog(self.navigator).show()

    async def _load_deck_tools(self) -> None:
        await self.navigator.waiting_for(self._device.load_extras())
        await self.navigator.waiting_for(self.services.library.load_own_list())

    async def open_decks(self) -> None:
        await self._load_deck_tools()
        from cluegiver.ui.decks.shelf_screen import ShelfScreen

        await self.navigator.visit(ShelfScreen(self.navigator.screen, self.services))

    async def import_deck(self, link: str = "") -> None:
        await self._load_deck_tools()
        if link:
            from cluegiver.ui.decks.sharing.link_screen import LinkScreen

            self.navigator.show(LinkScreen(self.navigator.screen, self.services, link))
        else:
            from cluegiver.ui.decks.importing.screen import ImportScreen

            await self.navigator.visit(ImportScreen(self.navigator.screen, self.services))

    def open_history(self) -> None:
        from cluegiver.ui.pages.history import HistoryScreen

        self.navigator.show(HistoryScreen(self.navigator, self.store, list(GAMES.values())))

    def open_settings(self) -> None:
        from cluegiver.ui.pages.settings import SettingsScreen

        self.navigator.show(
            SettingsScreen(
                self.navigator, self.store, documents, self._after_restore, self.choose_language
            )
        )

    async def _after_restore(self) -> None:
        vars(self).pop("services", None)  # Its library knows only the decks from before.
        self.navigator.go_home()
        await self.load_stored_language()
        self.navigator.notice = self.navigator.notice or _("The backup has been restored.")
