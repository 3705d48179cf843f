"""The ways into Midnight Taboo."""

from cluegiver.play.taboo import TABOO
from cluegiver.ui.app import App
from cluegiver.ui.table import saved_match
from cluegiver.ui.taboo.rules_page import rules_page
from cluegiver.ui.taboo.setup import TabooSetup
from cluegiver.ui.taboo.table import open_table

__all__ = ["play_deck", "resume", "rules_page", "set_up"]


async def set_up(app: App) -> None:
    screen = TabooSetup(app)
    app.show(screen)
    await screen.refresh()


async def play_deck(app: App, deck_id: str) -> None:
    screen = TabooSetup(app)
    app.show(screen)
    await screen.choose_decks({deck_id})


async def resume(app: App) -> None:
    match, notice = saved_match(app, TABOO)
    if match:
        await open_table(app, match)
    app.notice = notice or app.notice
