"""Setting up a game: the part that both games share."""

from abc import abstractmethod
from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MIN_TEAM, Teams
from cluegiver.play.roster import Roster
from cluegiver.play.summary import load_summary, save_key
from cluegiver.ui.app import App
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, page, pressed, primary, problem, taps
from cluegiver.ui.device import Task
from cluegiver.ui.icons import icon
from cluegiver.ui.roster import RosterScreen
from cluegiver.ui.screen import Question
from cluegiver.ui.sides import TEAM_NAMES

DEFAULT_PLAYERS = 4


class SetupScreen(RosterScreen):
    name = "setup"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, Roster.unnamed(DEFAULT_PLAYERS))
        self._game = game
        self._unfolded = ""

    @property
    def teams(self) -> Teams:
        return self.roster.teams if self.in_teams else (self.roster.players,)

    def obstacle(self) -> str:
        """Why the game cannot start, or nothing."""
        for name, team in zip(TEAM_NAMES, self.teams, strict=False):
            if len(team) < MIN_TEAM:
                who = name if self.in_teams else "The game"
                return f"{who} needs at least two players: one to give clues and one to guess."
        return ""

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

    def on_fold(self, title: str) -> None:
        self._unfolded = "" if self._unfolded == title else title

    def fold(self, title: str, summary: str, content: Callable[[], Node]) -> Node:
        """A panel that is folded away. Morphing would close a `<details>`, so the model knows."""
        unfolded = self._unfolded == title
        return h.section(".panel.fold")[
            h.button(
                taps(self.on_fold, title),
                type="button",
                aria_label=title,
                aria_expanded=pressed(unfolded),
            )[h.strong[title], h.span(".hint")[summary], icon("chevron-down")],
            unfolded and content(),
        ]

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
