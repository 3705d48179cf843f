"""The home screen as the build writes it into the page."""

import htpy as h

from cluegiver.ui.kit.parts import main
from cluegiver.ui.kit.wiring import render
from cluegiver.ui.pages.home import Doors, home_view
from cluegiver.ui.shell.games import GAMES


def first_paint() -> str:
    """Its controls have the ids that the running app gives them, so an early tap can be kept."""
    games = list(GAMES.values())
    return render(lambda: main("home", h.div("#notices"), home_view(games, Doors()))).html
