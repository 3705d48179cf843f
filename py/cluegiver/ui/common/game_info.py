"""What the rest of the app knows of a game. Its `entry` module is imported only when needed."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from cluegiver.play.save_summary import read_summary, save_key

if TYPE_CHECKING:
    from collections.abc import Callable

    from htpy import Node

    from cluegiver.cards.card import Card
    from cluegiver.storage.store import Store
    from cluegiver.ui.common.game.module import GameModule
    from cluegiver.ui.kit.icons import Icon


class BoxCover(NamedTuple):
    """The large tile of a party game on the home screen, drawn as a game box."""

    # Draws its picture.
    art: Callable[[], Node]
    # A line on what is in the box, given whether to count the decks for adults.
    contents: Callable[[bool], str]


class GameInfo(NamedTuple):
    """A game's entry on the home screen. Its texts are translated when they are drawn."""

    id: str
    title: str
    blurb: str
    # A game for one has a small button with an icon.
    cover: BoxCover | Icon
    # Its button beside a deck under Decks. Empty unless it plays the Taboo decks last chosen.
    deck_button_label: str = ""
    # Whether it can play a card of such a deck.
    can_use_card: Callable[[Card], bool] = lambda _card: True

    @property
    def is_party_game(self) -> bool:
        return isinstance(self.cover, BoxCover)

    def module(self) -> GameModule:
        """Imports the game's code, from the package that is named after its id."""
        entry = import_module(f"cluegiver.ui.{self.id.replace('-', '_')}.entry")
        module: GameModule = entry.MODULE
        return module

    def resumable_scores(self, store: Store) -> tuple[int, ...] | None:
        """The scores of a saved game that can be resumed.

        The game's code is imported only if the save's summary is damaged.
        """
        if (text := store.get(save_key(self.id))) is None:
            return None
        try:
            summary = read_summary(text)
        except ValueError:
            saved = store.read(self.module().saved_game_document)
            return saved.log.scores if saved else None
        return None if summary.over else summary.scores
