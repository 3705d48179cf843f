"""Things that the players should know, whatever the screen. None of them blocks the way."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h

from cluegiver.ui.controls import button
from cluegiver.ui.icons import icon

if TYPE_CHECKING:
    from htpy import Node

    from cluegiver.ui.app import App


def notice(text: str, control: Node = None) -> Node:
    return h.div(".notice", role="status")[icon("info"), h.p[text], control]


def notices(app: App) -> Node:
    dismiss = button("Dismiss", app.routes.on_dismiss_notice, look="quiet bare", symbol="x")
    return h.div("#notices")[
        app.store.failure is not None and notice("This game cannot be saved. You can still play."),
        app.notice and notice(app.notice, dismiss),
    ]
