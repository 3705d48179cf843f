"""Showing what a backup holds, and restoring it when asked."""

import htpy as h
from htpy import Node

from cluegiver.play import color_combo, history, roster, seen, settings, taboo
from cluegiver.play.backup import Backup, back_up, restore
from cluegiver.play.own_decks import INFO, load_info
from cluegiver.play.shapes import load_document
from cluegiver.play.store import StorageError
from cluegiver.play.summary import load_summary, save_key
from cluegiver.ui.app import App
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, grid, problem, score_line
from cluegiver.ui.screen import Dialog

_TITLES = {
    **{save_key(game_id): f"Saved game of {game.title}" for game_id, game in GAMES.items()},
    roster.KEY: "Players",
    history.KEY: "Finished games",
    seen.SEEN_KEY: "Cards already played",
    seen.HIDDEN_KEY: "Hidden cards",
    taboo.CHOICES_KEY: "Midnight Taboo's house rules",
    color_combo.CHOICES_KEY: "Color Combo's house rules",
    settings.KEY: "Settings",
}


class RestoreDialog(Dialog):
    def __init__(self, app: App, backup: Backup) -> None:
        super().__init__(app, "Restore this backup?")
        self._backup = backup
        self._refusal = ""
        here = back_up(app.store, {}, 0).stored
        self._rows = [
            (title, _amount(key, backup.stored[key]), _amount(key, here.get(key)))
            for key, title in _TITLES.items()
            if key in backup.stored
        ]
        for deck in (
            load_info(*entry) for entry in backup.shelved.items() if entry[0].startswith(INFO)
        ):
            now = app.library.decks.get(deck.id)
            self._rows.append((f"Cards in “{deck.title}”", str(deck.size), str(now and now.size)))

    def body(self) -> Node:
        return [
            h.p[f"It was made on {self.app.device.spell_date(self._backup.made)}."],
            h.div(".scroll", tabindex=0, role="group", aria_label="What it holds")[
                grid(("What", "In the file", "Here now"), self._rows)
                if self._rows
                else h.p["It holds nothing."]
            ],
            h.p["What is listed will be replaced by the file's. Everything else here stays."],
            problem(self._refusal),
            h.div(".row.end")[
                button("Cancel", "close", data_focus=True),
                button("Restore", self.on_restore, look="danger"),
            ],
        ]

    async def on_restore(self, _: str) -> None:
        try:
            await self.app.exclusively(restore(self._backup, self.app.store, self.app.device.shelf))
        except StorageError:
            self._refusal = "This device's storage is full or blocked. Nothing was changed."
            return
        self.app.reread()
        self.app.notice = "The backup has been restored."


def _amount(key: str, text: str | None) -> str:
    if text is None:
        return "None"
    document = load_document(text)
    match key:
        case roster.KEY:
            return str(len(roster.load_roster(document).seats))
        case history.KEY:
            return str(len(history.load_history(document).results))
        case seen.SEEN_KEY:
            return str(len(seen.load_seen(document)))
        case seen.HIDDEN_KEY:
            return str(len(seen.load_hidden(document)))
    return score_line(load_summary(document).scores) if "summary" in document else "Yes"
