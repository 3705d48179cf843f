"""The ways into Guess the colors."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.cards.colors import COLOR_DECK_PATH, read_color_deck
from cluegiver.history.history import HighScore
from cluegiver.play.guess_colors import GIVEN_CLUES, GUESS_COLORS
from cluegiver.play.saves import save_document
from cluegiver.storage.document import Document
from cluegiver.text import N_, _
from cluegiver.ui.color_combo.face_up import board_content as board_content
from cluegiver.ui.color_combo.rules_page import a_turn
from cluegiver.ui.color_combo.texts import COUNTS
from cluegiver.ui.common.game.saved_game import confirm_new_game, saved_game
from cluegiver.ui.common.services import Services
from cluegiver.ui.guess_colors import GAME_INFO
from cluegiver.ui.guess_colors.screen import new_game, open_game

_TURN = (
    N_("The tablet draws two secret colors, and gives you a clue of one word."),
    N_("With each clue it says how many of the hidden colors that clue points at."),
    N_("Each clue gets one answer: one color, two colors, or “don’t know”."),
    N_("A right color turns face up and stays. A wrong one costs nothing."),
    N_("You get up to five clues. If both cards are of one color, the tablet tells you."),
    COUNTS,
)


def documents() -> list[Document[Any]]:
    return [save_document(GUESS_COLORS), GIVEN_CLUES]


async def set_up(services: Services) -> None:
    async def begin() -> None:
        text = await services.navigator.waiting_for(
            services.navigator.device.fetch_text(COLOR_DECK_PATH)
        )
        await new_game(services, read_color_deck(text))

    saved = saved_game(services.store, GUESS_COLORS)
    # A game that was only dealt is nothing to lose.
    if not saved or not saved.log.can_undo:
        await begin()
    elif task := confirm_new_game(
        services.navigator, services.store, GAME_INFO, begin, partial(resume, services)
    ):
        await task


async def resume(services: Services) -> None:
    if saved := saved_game(services.store, GUESS_COLORS):
        await open_game(services, saved)


def rules_page() -> Node:
    final = _(
        "After ten rounds come three different colors, for double points. A perfect game scores 60."
    )
    return [a_turn(_TURN), h.h3[_("The final")], h.p[final]]


def high_score_title(best: HighScore) -> str | None:
    return _("Guess the colors, out of 60") if best.kind == GUESS_COLORS.id else None
