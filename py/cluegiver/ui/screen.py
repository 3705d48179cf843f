"""What the app can show: one screen, and at most one dialog over it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import htpy as h

from cluegiver.ui.controls import button

if TYPE_CHECKING:
    from collections.abc import Callable

    from htpy import Node

    from cluegiver.ui.app import App
    from cluegiver.ui.device import Task


class Screen(ABC):
    """Holds what a screen shows, drafts included. Its `on_…` methods handle its controls."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    @abstractmethod
    def name(self) -> str:
        """The page's `data-screen`."""

    @abstractmethod
    def view(self) -> Node: ...

    @property
    def game_id(self) -> str | None:
        """The game that a reload should come back to."""
        return None

    @property
    def next_tick(self) -> int | None:
        return None

    def tick(self) -> None:  # noqa: B027 (most screens have no clock)
        """Catch up with the clock."""

    def shortcut(self, _key: str) -> tuple[str, str] | None:
        """The action and value that a key stands for."""
        return None

    def cover(self) -> None:  # noqa: B027 (most screens have no secret)
        """Put every secret away."""

    async def refresh(self) -> None:  # noqa: B027 (most screens load nothing)
        """Load what the screen needs, on coming to it or back to it."""

    def back(self) -> None:
        self.app.routes.on_home("")


class SubScreen(Screen):
    """A screen that goes back to the one it was opened from, drafts and all."""

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.app)
        self.parent = parent

    def back(self) -> None:
        self.app.show(self.parent)
        self.app.run(self.parent.refresh())


class Dialog(ABC):
    def __init__(self, app: App, title: str) -> None:
        self.app = app
        self.title = title

    @abstractmethod
    def body(self) -> Node: ...

    def view(self) -> h.Element:
        return h.div(".sheet")[
            h.header[
                h.h2("#dialog-title", dir="auto")[self.title],
                button("Close", "close", look="quiet bare", symbol="x"),
            ],
            self.body(),
        ]


class Question(Dialog):
    """Asks before something is lost."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        yes: str,
        then: Callable[[], Task | None],
        look: str = "danger",
    ) -> None:
        super().__init__(app, title)
        self._text, self._yes, self._then, self._look = text, yes, then, look

    def body(self) -> Node:
        return [
            h.p[self._text],
            h.div(".row.end")[
                button("Cancel", "close", data_focus=True),
                button(self._yes, self.on_yes, look=self._look),
            ],
        ]

    def on_yes(self, _: str) -> Task | None:
        self.app.dialog = None
        return self._then()
