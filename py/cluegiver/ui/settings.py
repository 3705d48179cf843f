"""The Settings screen, with backup and restore."""

from datetime import UTC, datetime

import htpy as h
from htpy import Node

from cluegiver.play.backup import BackupError, back_up, dump_backup, load_backup
from cluegiver.play.own_decks import read_prefix
from cluegiver.play.store import StorageError
from cluegiver.ui.app import App
from cluegiver.ui.controls import button, file_field, page, problem, switch
from cluegiver.ui.device import FileError
from cluegiver.ui.restore import RestoreDialog
from cluegiver.ui.screen import Screen

MAX_BACKUP_MB = 100


class SettingsScreen(Screen):
    name = "settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._refusal = ""

    async def on_back_up(self, _: str) -> None:
        now = self.app.device.date()
        name = f"cluegiver-backup-{datetime.fromtimestamp(now // 1000, UTC):%Y-%m-%d}.json"
        try:
            shelved = await read_prefix(self.app.device.shelf, "")
        except StorageError:
            shelved = {}
            self._refusal = "Own decks could not be read from this browser, so the backup has none."
        text = dump_backup(back_up(self.app.store, shelved, now))
        self.app.device.download(name, "application/json", text.encode(errors="backslashreplace"))

    async def on_restore(self, _: str) -> None:
        self._refusal = ""
        try:
            _name, data = await self.app.waiting_for(self.app.device.chosen_file(MAX_BACKUP_MB))
            await self.app.waiting_for(self.app.library.list_own())
            self.app.open(RestoreDialog(self.app, load_backup(data)))
        except (BackupError, FileError) as error:
            self._refusal = f"{error} Nothing was changed."

    def view(self) -> Node:
        return page(
            "Settings",
            h.section(".panel")[
                switch("Sound", self.app.routes.on_sound, on=self.app.settings.sound)
            ],
            h.section(".panel")[
                h.h2["Backup"],
                h.p[
                    "Everything is stored on this device only, and Safari deletes what a site has "
                    "stored after a week without a visit. A backup holds it all in one file."
                ],
                h.div(".row")[
                    button("Save a backup", self.on_back_up, symbol="download"),
                    file_field("Restore a backup", self.on_restore),
                ],
                problem(self._refusal),
            ],
            h.section(".panel")[
                h.h2["About"],
                h.p[
                    "The cards are model-written. Cluegiver is not affiliated with the games' "
                    "publishers. Taboo is a trademark of Hasbro."
                ],
                h.div(".row")[
                    h.a(".button.quiet", href="licenses.txt", target="_blank")["Licenses"]
                ],
            ],
        )
