"""A game on the table: what every screen of every game shares."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

import htpy as h
from htpy import Node

from cluegiver.play.match import Match
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import _
from cluegiver.ui.kit.controls import button, pressed, primary
from cluegiver.ui.kit.stage import Screen
from cluegiver.ui.kit.wiring import Handled
from cluegiver.ui.table.bar import score_row
from cluegiver.ui.table.listing import Listing
from cluegiver.ui.table.rules_dialog import RulesDialog
from cluegiver.ui.table.sides import spoken_scores
from cluegiver.ui.table.sound import Speaker
from cluegiver.ui.table.venue import Venue

AnyMatch = TypeVar("AnyMatch", bound=Match[Any, Any, Any])


class GameScreen(Screen, Generic[AnyMatch]):
    """Asks a match for moves, and draws it under the bar."""

    def __init__(self, venue: Venue, listing: Listing, match: AnyMatch) -> None:
        super().__init__(venue.stage)
        self.venue = venue
        self.listing = listing
        self.match = match
        self.speaker = Speaker(venue.stage.device, venue.store)

    @abstractmethod
    def body(self) -> Node:
        """The screen below the bar."""

    @abstractmethod
    def rematch(self) -> Handled: ...

    @property
    def game_id(self) -> str:
        return self.listing.id

    @property
    def at_rest(self) -> bool:
        return self.match.outcome is not None

    @property
    def next_tick(self) -> int | None:
        return self.match.next_tick

    @property
    def can_undo(self) -> bool:
        return self.match.log.can_undo

    @property
    def scores_in_bar(self) -> bool:
        return True

    def scoreboard(self) -> Scoreboard:
        return self.match.scoreboard()

    def open(self, *, whole: bool = True) -> None:
        """`whole` is false for a save that came back only in part."""
        self.stage.show(self)
        with self.moving():
            self.match.begin()
        self.stage.device.keep_storage()
        if not whole:
            self.stage.notice = _(
                "The saved game was damaged. It has been recovered up to its last whole turn."
            )

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Tell the room what came of whatever the match does meanwhile."""
        match = self.match
        scores, was_over = match.scores, match.outcome is not None
        yield
        if match.scores != scores:
            self.stage.device.announce(spoken_scores(match.sides, match.scores))
        if match.outcome and not was_over:
            self.speaker.play("win")
        if match.made_room:
            match.made_room = False
            self.stage.notice = _(
                "Storage is nearly full, so the oldest games have left the history."
            )

    def play(self, move: Any) -> None:
        with self.moving():
            self.match.play(move)

    def undo(self) -> None:
        if self.can_undo:
            self.stage.notice = ""
            with self.moving():
                self.undone(self.match.undo())

    def undone(self, move: object) -> None:
        """Say what an undo has taken back, where the screen would not show it."""

    def cover(self) -> None:
        self.match.cover()

    def back(self) -> Handled:
        if self.match.covered:
            return super().back()
        self.cover()
        return None

    def rules(self) -> None:
        self.stage.open(RulesDialog(self.stage, [self.listing]))

    def open_board(self) -> None:
        if not self.stage.device.open_board():
            self.stage.notice = _(
                "The browser blocked the board’s window. Allow pop-ups for this site, then try "
                "again."
            )

    def board_button(self) -> Node:
        return button(_("Open board"), self.open_board, look="quiet", symbol="tv")

    def result_actions(self) -> Node:
        return [
            button(_("Home"), self.stage.go_home, symbol="house"),
            primary(_("Rematch"), self.rematch, symbol="rotate-ccw"),
        ]

    def view(self) -> Node:
        sides = len(self.match.scores)
        lone = sides == 1 and self.match.clock is None
        return [
            h.header("#bar", class_=["bar", f"sides-{sides}", {"lone": lone}])[
                self._ways_out(),
                self.scores_in_bar and score_row(self.match),
                self._sound_and_undo(),
            ],
            h.div("#stage.stage")[self.body()],
        ]

    def _ways_out(self) -> Node:
        return h.div(".tools")[
            # The result has a Home button of its own, and a name stands once on a screen.
            not self.at_rest and button(_("Home"), self.stage.go_home, look="tool", symbol="house"),
            button(_("Rules"), self.rules, look="tool", symbol="book-open"),
        ]

    def _sound_and_undo(self) -> Node:
        on = self.speaker.on
        return h.div(".tools.last")[
            button(
                _("Sound"),
                self.speaker.toggle_sound,
                look="tool",
                symbol="volume-2" if on else "volume-x",
                aria_pressed=pressed(on),
            ),
            button(_("Undo"), self.undo, look="tool", symbol="undo-2", disabled=not self.can_undo),
        ]
