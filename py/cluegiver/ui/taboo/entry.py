"""The ways into Midnight Taboo."""

from typing import Any

from htpy import Node

from cluegiver.play.history import Best
from cluegiver.play.saves import save_document
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.taboo.choices import CHOICES
from cluegiver.play.taboo.codec import TABOO
from cluegiver.storage.document import Document
from cluegiver.text import _
from cluegiver.ui.table.marks import marked_words
from cluegiver.ui.table.saved import saved_game
from cluegiver.ui.table.venue import Venue
from cluegiver.ui.taboo.rules_page import rules_page as rules_page
from cluegiver.ui.taboo.screen import open_game
from cluegiver.ui.taboo.setup import TabooSetup


def documents() -> list[Document[Any]]:
    return [save_document(TABOO), CHOICES]


async def set_up(venue: Venue) -> None:
    screen = TabooSetup(venue)
    venue.stage.show(screen)
    await screen.refresh()


async def resume(venue: Venue) -> None:
    if saved := saved_game(venue.store, TABOO):
        await open_game(venue, saved, TabooSetup)


def on_the_board(board: Scoreboard) -> Node:
    return marked_words(board.shown)


def feat_name(best: Best) -> str | None:
    match best.kind, best.terms:
        case "turn", (0,):
            return _("Best turn with no clock")
        case "turn", (seconds,):
            return _("Best turn of {seconds} seconds", seconds=seconds)
        case "together", (0, turns):
            return _("Together, with no clock (turns: {turns})", turns=turns)
        case "together", (seconds, turns):
            return _(
                "Together, at {seconds} seconds (turns: {turns})", turns=turns, seconds=seconds
            )
    return None
