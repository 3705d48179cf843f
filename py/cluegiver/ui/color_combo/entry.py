"""The ways into Color Combo."""

from cluegiver.cards.colors import COLOR_DECK_PATH, read_color_deck
from cluegiver.play.color_combo import COLOR_COMBO
from cluegiver.ui.app import App
from cluegiver.ui.color_combo.rules_page import rules_page
from cluegiver.ui.color_combo.setup import ColorSetup
from cluegiver.ui.color_combo.table import ColorTable
from cluegiver.ui.table import saved_match

__all__ = ["resume", "rules_page", "set_up"]


async def set_up(app: App) -> None:
    deck = read_color_deck(await app.waiting_for(app.device.fetch_text(COLOR_DECK_PATH)))
    app.show(ColorSetup(app, deck))


async def resume(app: App) -> None:
    match, notice = saved_match(app, COLOR_COMBO)
    if match:
        ColorTable(app, match).open()
    app.notice = notice
