"""The ways into Guess the colors."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.cards.colors import COLOR_DECK_PATH, read_color_deck
from cluegiver.play.guess_colors import GUESS_COLORS
from cluegiver.play.history import Best
from cluegiver.play.saves import save_document
from cluegiver.storage.document import Document
from cluegiver.text import N_, _
from cluegiver.ui.color_combo.face_up import on_the_board as on_the_board
from cluegiver.ui.color_combo.rules_page import a_turn
from cluegiver.ui.color_combo.words import COUNTS
from cluegiver.ui.guess_colors import LISTING
from cluegiver.ui.guess_colors.screen import new_game, open_game
from cluegiver.ui.table.saved import asking_first, saved_game
from cluegiver.ui.table.venue import Venue

_TURN = (
    N_("The tablet draws two secret colors, and gives you a clue of one word."),
    N_("With each clue it says how many of the hidden colors that clue points at."),
    N_("Each clue gets one answer: one color, two colors, or “don’t know”."),
    N_("A right color turns face up and stays. A wrong one costs nothing."),
    N_("You get up to five clues. If both cards are of one color, the tablet tells you."),
    COUNTS,
)


def documents() -> list[Document[Any]]:
    return [save_document(GUESS_COLORS)]


async def set_up(venue: Venue) -> None:
    async def begin() -> None:
        text = await venue.stage.waiting_for(venue.stage.device.fetch_text(COLOR_DECK_PATH))
        await new_game(venue, read_color_deck(text))

    saved = saved_game(venue.store, GUESS_COLORS)
    # A game that was only dealt is nothing to lose.
    if not saved or not saved.log.can_undo:
        await begin()
    elif task := asking_first(venue.stage, venue.store, LISTING, begin, partial(resume, venue)):
        await task


async def resume(venue: Venue) -> None:
    if saved := saved_game(venue.store, GUESS_COLORS):
        await open_game(venue, saved)


def rules_page() -> Node:
    final = _(
        "After ten rounds come three different colors, for double points. A perfect game scores 60."
    )
    return [a_turn(_TURN), h.h3[_("The final")], h.p[final]]


def feat_name(best: Best) -> str | None:
    return _("Guess the colors, out of 60") if best.kind == GUESS_COLORS.id else None
