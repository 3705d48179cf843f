"""Loads what the first taps will need, in short steps, while nobody is tapping or playing.

This also runs enough of the interpreter for Chromium to save its machine code, which shortens
every later start: see docs/performance.md.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module

from cluegiver.cards.builtin import BUILTIN_DECKS
from cluegiver.site import FetchError
from cluegiver.ui.shell.app import App

QUIET_MS = 250
# Each comes after those that it imports, so that no step holds up a tap for long.
GAME_MODULES = (
    "games.protocol",
    "games.teams",
    "games.card_turn",
    "play.match",
    "library.library",
    "ui.common.setup.screen",
    "ui.common.game.team_screen",
    "games.taboo.rules",
    "play.taboo.match",
    "ui.taboo.entry",
    "games.color_combo.moves",
    "games.color_combo.state",
    "ui.color_combo.entry",
    "ui.fishbowl.entry",
    "games.five_clues.moves",
    "ui.five_clues.entry",
    "ui.guess_colors.entry",
)
DECK_MODULES = (
    "ui.decks.shelf_screen",
    "ui.decks.deck_screen",
    "cards.deck_files",
    "ui.decks.importing.screen",
)


async def preload(app: App, *, has_files: bool) -> None:
    """Without `has_files`, as on a first visit, nothing is fetched."""
    device = app.navigator.device
    with suppress(FetchError):  # The tap that needs the file tries again, and says so.
        for step in _steps(app, has_files=has_files):
            await device.pause(0)
            while app.navigator.screen.game_id or device.now() - app.last_input < QUIET_MS:
                await device.pause(QUIET_MS)
            if isinstance(loading := step(), Awaitable):
                await loading


def _steps(app: App, *, has_files: bool) -> Iterator[Callable[[], object]]:
    yield from (partial(import_module, f"cluegiver.{name}") for name in GAME_MODULES)
    if has_files:
        library = app.routes.services.library
        chosen = (deck for deck in library.choice.decks if deck in BUILTIN_DECKS)
        yield from (partial(library.cards, deck) for deck in chosen)
        yield app.navigator.device.load_extras
        yield from (partial(import_module, f"cluegiver.{name}") for name in DECK_MODULES)
