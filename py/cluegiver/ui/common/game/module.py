"""What the rest of the app calls in a game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from htpy import Node

from cluegiver.history.history import HighScore
from cluegiver.play.game import Game
from cluegiver.play.saves import SavedGame, saved_game_document
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.storage.document import Document
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.device import Task


class GameModule(NamedTuple):
    """Each game's `entry` module has one, named `MODULE`."""

    game: Game[Any, Any, Any]
    set_up: Callable[[Services], Task]
    open_game: Callable[[Services, SavedGame[Any, Any, Any]], Task]
    rules_page: Callable[[], Node]
    # The game's own part of the board, such as the guessed words.
    board_content: Callable[[Scoreboard], Node]
    # A heading for high scores of this kind, if it is one of this game's.
    high_score_title: Callable[[HighScore], str | None] = lambda _high_score: None
    # What the game stores besides its save. Backups and restoring go by this.
    documents: tuple[Document[Any], ...] = ()

    @property
    def saved_game_document(self) -> Document[SavedGame[Any, Any, Any] | None]:
        return saved_game_document(self.game)

    async def resume(self, services: Services) -> None:
        if saved := services.store.read_again(self.saved_game_document):
            await self.open_game(services, saved)
