"""What the shell provides to every screen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from cluegiver.library.library import Library
from cluegiver.storage.store import Store
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.navigator import Navigator


class Services(NamedTuple):
    navigator: Navigator
    store: Store
    # The tab's storage, for what is typed or picked and not yet saved.
    drafts: Store
    library: Library
    random: Random
    games: Sequence[GameInfo]
    # These open the deck screens, whose Back returns to the current screen.
    open_decks: Callable[[], Task]
    open_import: Callable[[], Task]
    # Opens the setup of the game with this id.
    set_up: Callable[[str], Task]
