"""Asking before a new game replaces an unfinished one."""

from collections.abc import Callable
from functools import partial

from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.bindings import Action
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.layouts import ConfirmDialog
from cluegiver.ui.kit.navigator import Navigator


def ask_to_start_over(
    navigator: Navigator, game_info: GameInfo, begin: Action, *other_answers: tuple[str, Action]
) -> None:
    text = _(
        "You haven’t finished your last game of {game}. If you start a new one, it will be lost.",
        game=_(game_info.title),
    )
    answers = *other_answers, (_("Start new game"), begin)
    ConfirmDialog(navigator, _("Start over?"), text, *answers, css_class="go").show()


async def start_solo_game(
    services: Services, game_info: GameInfo, begin: Callable[[], Task]
) -> None:
    """Begins at once, unless the player has made a move in an unfinished game."""
    module = game_info.module()
    saved = services.store.read_again(module.saved_game_document)
    if saved and saved.log.can_undo and not saved.log.over:
        resume = _("Continue game"), partial(module.resume, services)
        ask_to_start_over(services.navigator, game_info, begin, resume)
    else:
        await begin()
