"""Setting up a game: the part that both games share."""

from abc import abstractmethod
from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.play.roster import DEFAULT_PLAYERS, Roster, read_roster, write_roster
from cluegiver.play.summary import unfinished
from cluegiver.ui.app import App
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, fold, page, primary, problem
from cluegiver.ui.device import Task
from cluegiver.ui.roster import RosterScreen
from cluegiver.ui.screen import Question


class SetupScreen(RosterScreen):
    name = "setup"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, read_roster(app.store)._replace(game=0))
        self._game = game
        self._unfolded = ""

    def remedy(self) -> Node:
        """A button that gets round the obstacle."""
        return None

    @abstractmethod
    def options(self) -> Node:
        """The game's own part of the screen."""

    @abstractmethod
    async def begin(self) -> None: ...

    def seat(self, roster: Roster) -> None:
        super().seat(roster if roster.seats else Roster.unnamed(DEFAULT_PLAYERS))
        write_roster(self.app.store, self.roster)

    def on_shuffle(self, _: str) -> None:
        self.seat(self.roster.shuffled(self.app.random))

    def on_clear_names(self, _: str) -> None:
        text = "Every name will be taken off the list."
        self.app.open(
            Question(self.app, "Clear the names?", text, "Clear", lambda: self.seat(Roster()))
        )

    def on_start(self, _: str) -> Task | None:
        if not self.add_typed_names() or self.obstacle():
            return None
        if unfinished(self.app.store, self._game) is None:
            return self.begin()
        title = GAMES[self._game].title
        text = f"An unfinished game of {title} is saved. Starting a new one ends it for good."
        self.app.open(Question(self.app, "Start over?", text, "Start new game", self.begin))
        return None

    def on_fold(self, title: str) -> None:
        self._unfolded = "" if self._unfolded == title else title

    def fold(self, title: str, summary: str, content: Callable[[], Node]) -> Node:
        return fold(
            title, summary, self.on_fold, title, content if self._unfolded == title else None
        )

    def view(self) -> Node:
        shuffle = "Shuffle teams" if self.in_teams else "Shuffle players"
        obstacle = self.obstacle()
        return page(
            GAMES[self._game].title,
            h.div(".setup")[
                self.panel(
                    "" if self.roster.has_names else "Names are optional.",
                    button(shuffle, self.on_shuffle, look="quiet", symbol="shuffle"),
                    self.roster.has_names
                    and button("Clear names", self.on_clear_names, look="quiet", symbol="x"),
                ),
                h.div(".options")[self.options()],
            ],
            footer=[
                h.div("#obstacle")[problem(obstacle)],
                h.div("#start", class_=["row", "actions", {"blocked": bool(obstacle)}])[
                    self.remedy(), primary("Start game", self.on_start, symbol="play")
                ],
            ],
        )
