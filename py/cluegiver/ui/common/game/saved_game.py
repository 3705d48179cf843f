"""What the players are told about a saved game."""

from collections.abc import Callable

from cluegiver.games.protocol import Move, State
from cluegiver.play.game import Game, Setup
from cluegiver.play.saves import Saved, load_save
from cluegiver.play.summary import save_key, unfinished
from cluegiver.storage.store import Damage, Store
from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.layouts import ConfirmDialog
from cluegiver.ui.kit.navigator import Navigator


def saved_game(store: Store, game: Game[Setup, State, Move]) -> Saved[Setup, State, Move] | None:
    """As much of it as can be replayed. A damaged save is kept, and a notice will say so."""
    key = save_key(game.id)
    text = store.get(key)
    if text is None:
        return None
    try:
        saved = load_save(game, text)
    except ValueError as error:
        store.keep(key, text)
        store.damage[key] = Damage(game.save_title, error)
        return None
    if not saved.whole:
        store.keep(key, text)
    return saved


def confirm_new_game(
    navigator: Navigator,
    store: Store,
    game_info: GameInfo,
    begin: Action,
    resume: Callable[[], HandlerResult] | None = None,
) -> HandlerResult:
    """Begin a new game, but ask if that would end an unfinished one."""
    key = save_key(game_info.id)
    for document in game_info.module().documents():
        if document.key == key:
            store.read(document)  # So that a save which cannot be read is kept.
    try:
        if unfinished(store.get(key)) is None:
            return begin()
    except ValueError:
        return begin()
    text = _(
        "An unfinished game of {game} is saved. Starting a new one ends it for good.",
        game=_(game_info.title),
    )
    answers = [(_("Go on with it"), resume)] if resume else []
    navigator.open(
        ConfirmDialog(
            navigator,
            _("Start over?"),
            text,
            *answers,
            (_("Start new game"), begin),
            css_class="go",
        )
    )
    return None
