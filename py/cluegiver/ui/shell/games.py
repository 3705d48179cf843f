"""The games on offer, and everything that is stored."""

from typing import TYPE_CHECKING, Any

from cluegiver.ui import color_combo, fishbowl, five_clues, guess_colors, taboo

if TYPE_CHECKING:
    from cluegiver.storage.document import Document

GAMES = {
    game_info.id: game_info
    for game_info in (
        taboo.GAME_INFO,
        color_combo.GAME_INFO,
        fishbowl.GAME_INFO,
        guess_colors.GAME_INFO,
        five_clues.GAME_INFO,
    )
}


def documents() -> "list[Document[Any]]":
    """Lists every stored document. Calling it imports every game's code."""
    from cluegiver.history.document import HISTORY
    from cluegiver.library.card_memory import HIDDEN, PLAYED, RECENTLY_PLAYED
    from cluegiver.library.deck_choice import DECK_CHOICE
    from cluegiver.players.documents import GROUPS, ROSTER
    from cluegiver.settings import SETTINGS

    modules = (game.module() for game in GAMES.values())
    of_games = (
        document for each in modules for document in (each.saved_game_document, *each.documents)
    )
    return [
        *of_games,
        ROSTER,
        GROUPS,
        HISTORY,
        DECK_CHOICE,
        PLAYED,
        RECENTLY_PLAYED,
        HIDDEN,
        SETTINGS,
    ]
