"""Loading a saved game, and asking before a new game replaces it."""

from functools import partial

from cluegiver.games.protocol import Move, State
from cluegiver.play.game import Game, Setup
from cluegiver.play.saves import Saved, save_document
from cluegiver.storage.store import Store
from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.layouts import ConfirmDialog
from cluegiver.ui.kit.navigator import Navigator


def saved_game(store: Store, game: Game[Setup, State, Move]) -> Saved[Setup, State, Move] | None:
    """Loads the saved game, or None if there is none."""
    return store.read_again(save_document(game))


def confirm_new_game(
    navigator: Navigator,
    store: Store,
    game_info: GameInfo,
    begin: Action,
    resume: Action | None = None,
) -> HandlerResult:
    """Begin a new game, but ask if that would end an unfinished one."""
    if game_info.unfinished_scores(store) is None:
        return begin()
    text = _(
        "You haven’t finished your last game of {game}. If you start a new one, it will be lost.",
        game=_(game_info.title),
    )
    answers = [(_("Continue game"), resume)] if resume else []
    ConfirmDialog(
        navigator,
        _("Start over?"),
        text,
        *answers,
        (_("Start new game"), begin),
        css_class="go",
    ).show()
    return None


async def start_solo_game(
    services: Services, game_info: GameInfo, game: Game[Setup, State, Move], begin: Action
) -> None:
    """Begins at once, unless the player has made a move in an unfinished game."""
    saved = saved_game(services.store, game)
    if saved and saved.log.can_undo:
        resume = partial(game_info.module().resume, services)
        task = confirm_new_game(services.navigator, services.store, game_info, begin, resume)
    else:
        task = begin()
    if task:
        await task
