"""Setting up a game: the part that both games share."""

from abc import abstractmethod

import htpy as h
from htpy import Node

from cluegiver.play.roster import Roster
from cluegiver.play.summary import load_summary, save_key
from cluegiver.ui.app import App
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, page, primary, problem
from cluegiver.ui.device import Task
from cluegiver.ui.roster import RosterScreen
from cluegiver.ui.screen import Question

DEFAULT_PLAYERS = 4


class SetupScreen(RosterScreen):
    name = "setup"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, Roster.unnamed(DEFAULT_PLAYERS))
        self._game = game

    @abstractmethod
    def obstacle(self) -> str:
        """Why the game cannot start, or nothing."""

    @abstractmethod
    def options(self) -> Node:
        """The game's own part of the screen."""

    @abstractmethod
    async def begin(self) -> None: ...

    def seat(self, roster: Roster) -> None:
        super().seat(roster if roster.seats else Roster.unnamed(DEFAULT_PLAYERS))

    def on_start(self, _: str) -> Task | None:
        if not self.add_typed_names() or self.obstacle():
            return None
        saved = self.app.store.read(save_key(self._game), load_summary)
        if not saved or saved.over:
            return self.begin()
        title = GAMES[self._game].title
        text = f"An unfinished game of {title} is saved. Starting a new one ends it for good."
        self.app.open(Question(self.app, "Start over?", text, "Start new game", self.begin))
        return None

    def view(self) -> Node:
        shuffle = "Shuffle teams" if self.in_teams else "Shuffle players"
        obstacle = self.obstacle()
        return page(
            GAMES[self._game].title,
            h.div(".setup")[
                h.section(".panel.players")[
                    h.div(".row.spread")[
                        h.h2["Who is playing?"],
                        self.stepper(),
                    ],
                    self.names_field(),
                    self.seating(),
                    h.div(".row.spread")[
                        h.p(".hint")["Names are optional. Tap a player to change them."],
                        button(shuffle, self.on_shuffle, look="quiet", symbol="shuffle"),
                    ],
                ],
                h.div(".options")[self.options()],
            ],
            footer=[
                h.div("#obstacle")[problem(obstacle)],
                h.div("#start", class_={"blocked": bool(obstacle)})[
                    primary("Start game", self.on_start, symbol="play")
                ],
            ],
        )
