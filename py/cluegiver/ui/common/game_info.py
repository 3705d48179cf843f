"""What the rest of the app knows of a game. Its `entry` module is imported only when needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cluegiver.play.save_summary import read_summary, save_key

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from htpy import Node

    from cluegiver.cards.card import Card
    from cluegiver.history.history import HighScore
    from cluegiver.play.scoreboard import Scoreboard
    from cluegiver.storage.document import Document
    from cluegiver.storage.store import Store
    from cluegiver.ui.common.services import Services
    from cluegiver.ui.kit.icons import Icon


class GameModule(Protocol):
    """A game's `entry` module."""

    def documents(self) -> Sequence[Document[Any]]:
        """All that the game stores. Backups and restoring go by this."""

    async def set_up(self, services: Services) -> None: ...

    async def resume(self, services: Services) -> None: ...

    def rules_page(self) -> Node: ...

    def board_content(self, board: Scoreboard) -> Node:
        """The game's own part of the board, such as the guessed words."""

    def high_score_title(self, high_score: HighScore) -> str | None:
        """A heading for high scores of this kind, if it is one of this game's."""


class BoxCover(NamedTuple):
    """The large tile of a party game on the home screen, drawn as a game box."""

    # Draws its picture.
    art: Callable[[], Node]
    # A line on what is in the box, given whether the decks for adults count.
    contents: Callable[[bool], str]


class GameInfo(NamedTuple):
    """A game's entry on the home screen. Its texts are translated when they are drawn."""

    id: str
    title: str
    blurb: str
    module: Callable[[], GameModule]
    # A game for one has a small button with an icon.
    cover: BoxCover | Icon
    # If it plays the Taboo decks last chosen: the name of its button beside a deck.
    plays_decks: str = ""
    # Whether it can play a card of such a deck.
    can_use_card: Callable[[Card], bool] = lambda _card: True

    @property
    def is_party_game(self) -> bool:
        return isinstance(self.cover, BoxCover)

    def unfinished_scores(self, store: Store) -> tuple[int, ...] | None:
        """The scores of a saved game that can be resumed. Only damage loads the game's code."""
        key = save_key(self.id)
        if (text := store.get(key)) is None:
            return None
        try:
            summary = read_summary(text)
        except ValueError:
            saved = store.read(next(each for each in self.module().documents() if each.key == key))
            return saved.log.scores if saved else None
        return None if summary.over else summary.scores
