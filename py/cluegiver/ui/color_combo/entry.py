"""The ways into Color Combo."""

from typing import Any

from cluegiver.cards.colors import COLOR_DECK_PATH, read_color_deck
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.play.color_combo.choices import CHOICES
from cluegiver.play.color_combo.codec import COLOR_COMBO
from cluegiver.play.history import Best
from cluegiver.play.saves import save_document
from cluegiver.storage.document import Document
from cluegiver.text import _
from cluegiver.ui.color_combo.face_up import on_the_board as on_the_board
from cluegiver.ui.color_combo.rules_page import rules_page as rules_page
from cluegiver.ui.color_combo.screen import open_game
from cluegiver.ui.color_combo.setup import ColorSetup
from cluegiver.ui.table.saved import saved_game
from cluegiver.ui.table.venue import Venue


def documents() -> list[Document[Any]]:
    return [save_document(COLOR_COMBO), CHOICES]


async def set_up(venue: Venue) -> None:
    text = await venue.stage.waiting_for(venue.stage.device.fetch_text(COLOR_DECK_PATH))
    venue.stage.show(ColorSetup(venue, read_color_deck(text)))


async def resume(venue: Venue) -> None:
    if saved := saved_game(venue.store, COLOR_COMBO):
        open_game(venue, saved, ColorSetup)


def feat_name(best: Best) -> str | None:
    match best.kind, best.terms:
        case "pair", (rounds,):
            return _("Color Combo for two, out of {perfect}", perfect=perfect_score(rounds))
    return None
