"""The Settings screen, with backup and restore."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.cards.language import LANGUAGES
from cluegiver.library.backup import deck_changes, deck_errors
from cluegiver.library.deck_choice import lists_adult_decks
from cluegiver.settings import SETTINGS
from cluegiver.storage.backup import MAX_BACKUP_MB, BackupError, back_up, dump_backup, load_backup
from cluegiver.storage.database import read_by_prefix
from cluegiver.storage.document import Document
from cluegiver.storage.restore import plan_restore
from cluegiver.storage.store import StorageError, Store
from cluegiver.text import N_, _, interface_language
from cluegiver.ui.common.sound import SoundPlayer
from cluegiver.ui.kit.controls import button, drop_down, file_field, switch
from cluegiver.ui.kit.device import ChosenFile, FileError, Task
from cluegiver.ui.kit.layouts import page
from cluegiver.ui.kit.navigator import Dialog, Navigator, Screen
from cluegiver.ui.kit.parts import error_text, scroller
from cluegiver.ui.pages.restore import RestoreDialog

_TEXT_SIZES = {100: N_("Normal"), 115: N_("Large"), 130: N_("Largest")}


class SettingsScreen(Screen):
    """`after_restore` starts the app afresh on what a restore has left in the storage."""

    name = "settings"

    def __init__(
        self,
        navigator: Navigator,
        store: Store,
        documents: Callable[[], Sequence[Document[Any]]],
        after_restore: Callable[[], Task],
        choose_language: Callable[[str], Task],
    ) -> None:
        super().__init__(navigator)
        self._choose_language = choose_language
        self._store, self._documents, self._after_restore = store, documents, after_restore
        self._sounds = SoundPlayer(navigator.device, store)
        self._error = ""

    def set_text_size(self, size: int) -> None:
        self._store.write(SETTINGS, self._store.read(SETTINGS)._replace(text_size=size))

    def toggle_adult_decks(self) -> None:
        listed = not lists_adult_decks(self._store)
        self._store.write(SETTINGS, self._store.read(SETTINGS)._replace(adult_decks=listed))

    async def back_up(self) -> None:
        device, self._error = self.navigator.device, ""
        now = device.date()
        name = f"cluegiver-backup-{datetime.fromtimestamp(now // 1000, UTC):%Y-%m-%d}.json"
        try:
            decks = await read_by_prefix(device.database, "")
        except StorageError:
            decks = {}
            self._error = _("We couldn’t open your decks, so they are not in this backup.")
        try:
            data = dump_backup(back_up(self._store, self._documents(), decks, deck_errors, now))
            await device.download(name, "application/json", data)
        except (BackupError, FileError) as error:
            self._error = str(error)

    async def restore(self, file: ChosenFile) -> None:
        navigator, documents, self._error = self.navigator, self._documents(), ""
        try:
            data = await navigator.waiting_for(file.read(MAX_BACKUP_MB))
            backup = load_backup(data, documents, deck_errors)
            reading = read_by_prefix(navigator.device.database, "") if backup.database else None
            decks = await navigator.waiting_for(reading) if reading else {}
        except (BackupError, FileError) as error:
            self._error = f"{error} {_('Nothing was changed.')}"
        except StorageError:
            self._error = _(
                "This device is full, or the browser doesn’t allow saving. Nothing was changed."
            )
        else:
            changes = deck_changes(backup.database, decks)
            plan = plan_restore(backup, self._store, documents, changes)
            RestoreDialog(navigator, self._store, backup.made, plan, self._after_restore).show()

    async def show_licenses(self) -> None:
        # In a dialog, since a link can leave an app on the Home Screen with no way back.
        text = await self.navigator.waiting_for(self.navigator.device.fetch_text("licenses.txt"))
        _LicensesDialog(self.navigator, text).show()

    def view(self) -> Node:
        return page(
            self,
            _("Settings"),
            h.div(".columns")[
                self._options_panel(), h.div(".options")[self._backup_panel(), self._about_panel()]
            ],
        )

    def _options_panel(self) -> Node:
        settings = self._store.read(SETTINGS)
        sizes = {size: _(name) for size, name in _TEXT_SIZES.items()}
        return h.section(".panel")[
            drop_down(_("Language"), self._choose_language, LANGUAGES, interface_language()),
            switch(_("Sound"), self._sounds.toggle_sound, on=settings.sound),
            h.p(".hint")[
                _(
                    "Game sounds won’t stop your music. On an iPad or iPhone, Silent Mode "
                    "turns them off."
                )
            ],
            drop_down(_("Text size"), self.set_text_size, sizes, settings.text_size),
            switch(
                _("Show the After dark deck (18+)"),
                self.toggle_adult_decks,
                on=lists_adult_decks(self._store),
            ),
        ]

    def _backup_panel(self) -> Node:
        return h.section(".panel")[
            h.h2[_("Backup")],
            h.p[
                _(
                    "Your games, players and decks are saved on this device only. Safari "
                    "deletes them if you don’t visit for a week. A backup keeps them safe in "
                    "one file."
                )
            ],
            h.div(".row")[
                button(_("Save a backup"), self.back_up, icon_name="download"),
                file_field(_("Restore a backup"), self.restore),
            ],
            error_text(self._error),
        ]

    def _about_panel(self) -> Node:
        return h.section(".panel")[
            h.h2[_("About")],
            h.p[
                _(
                    "The cards, clues and translations were written by an AI model. Cluegiver"
                    " has no connection with the games’ publishers. Taboo is a trademark of "
                    "Hasbro."
                )
            ],
            h.div(".row")[button(_("Licenses"), self.show_licenses, css_class="quiet")],
        ]


class _LicensesDialog(Dialog):
    css_class = "wide"

    def __init__(self, navigator: Navigator, text: str) -> None:
        super().__init__(navigator, _("Licenses"))
        self._text = text

    def body(self) -> Node:
        return scroller(self.title, h.pre(".licenses", lang="en")[self._text])
