"""Loads what the first taps will need, in short steps, while nobody is tapping or playing.

This also runs enough of the interpreter for Chromium to save its machine code, which shortens
every later start: see docs/performance.md.
"""

from contextlib import suppress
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

    async def next_step() -> None:
        await device.sleep(0)
        while app.navigator.screen.game_id or device.now() - app.last_input < QUIET_MS:
            await device.sleep(QUIET_MS)

    async def import_modules(names: tuple[str, ...]) -> None:
        for name in names:
            await next_step()
            import_module(f"cluegiver.{name}")

    await import_modules(GAME_MODULES)
    from cluegiver.history.document import preload_history

    for _step in preload_history(app.store):
        await next_step()
    if has_files:
        with suppress(FetchError):  # The tap that needs the file tries again, and says so.
            library = app.routes.services.library
            for deck in filter(BUILTIN_DECKS.__contains__, library.choice.decks):
                await next_step()
                await library.cards(deck)
            await next_step()
            await device.load_extras()
            await import_modules(DECK_MODULES)
            await next_step()
            await library.load_pictures([library.choice.language])
            await next_step()
            if bank := await library.word_bank(library.choice.language):
                await next_step()
                bank.find("a word (n.)")  # This builds its index and compiles its patterns.
            # The first key in Search all decks would otherwise wait for these.
            for searched in library.builtin_decks(library.choice.language):
                await next_step()
                await library.cards(searched.id)
