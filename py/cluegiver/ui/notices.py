"""Things that the players should know, whatever the screen. None of them blocks the way."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h

from cluegiver.play.shapes import TooNew
from cluegiver.play.store import StorageFull
from cluegiver.ui.controls import button
from cluegiver.ui.icons import icon

if TYPE_CHECKING:
    from htpy import Node

    from cluegiver.ui.app import App

# A reload costs nothing here: no game is running and nothing is being typed.
_BETWEEN_GAMES = ("home", "result")


def notice(text: str, control: Node = None) -> Node:
    return h.div(".notice", role="status")[icon("info"), h.p[text], control]


def notices(app: App) -> Node:
    dismiss = button("Dismiss", "dismiss_notice", look="quiet bare", symbol="x")
    message = app.notice or (app.screen.game_id is None and _unreadable(app))
    return h.div("#notices")[
        app.store.failure is not None and notice(_not_saving(app)),
        message and notice(message, dismiss),
        app.update_ready
        and app.screen.name in _BETWEEN_GAMES
        # What only memory holds would not outlive the reload.
        and app.store.failure is None
        and notice("A new version of Cluegiver is ready.", button("Update now", "update")),
    ]


def _not_saving(app: App) -> str:
    if isinstance(app.store.failure, StorageFull):
        return "Storage is full, so the game is not being saved. You can play on."
    return "Storage is blocked, so the game is not being saved. You can play on."


def _unreadable(app: App) -> str:
    errors = [error for key, error in app.store.unreadable.items() if key not in app.told_of]
    if any(isinstance(error, TooNew) for error in errors):
        return "Some saved data comes from a newer version. Update the app to open it."
    return "Some saved data is damaged. It has been kept, and goes into backups." if errors else ""
