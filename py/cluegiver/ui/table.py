"""A game on the table: what every screen of every game shares."""

from abc import abstractmethod
from typing import Generic

import htpy as h
from htpy import Node

from cluegiver.games.protocol import IllegalMove, Move, State, Teams
from cluegiver.play.game import Game, Setup
from cluegiver.play.history import History, Result, make_room, read_history, write_history
from cluegiver.play.match import Match
from cluegiver.play.roster import Roster, read_roster
from cluegiver.play.saves import dump_save, load_save
from cluegiver.play.summary import save_key
from cluegiver.ui.app import App
from cluegiver.ui.bar import bar, scoreboard
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.players import PlayersScreen
from cluegiver.ui.screen import Screen
from cluegiver.ui.sides import spoken_scores

DOUBLE_TAP_MS = 300


class Table(Screen, Generic[Setup, State, Move]):
    """Plays moves, saves after each, and starts covered."""

    def __init__(self, app: App, match: Match[Setup, State, Move]) -> None:
        super().__init__(app)
        self.match = match
        self.covered = True
        self.chosen_givers: list[int] = []
        self._last_score_tap: int | None = None

    @property
    @abstractmethod
    def side_names(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def teams(self) -> Teams: ...

    @abstractmethod
    def has_teams(self, roster: Roster) -> bool:
        """Whether this roster would play in two teams."""

    @abstractmethod
    def seating(self, roster: Roster) -> Teams | None:
        """How the roster would sit down to this game, or None if it must wait for the next."""

    @abstractmethod
    def finished(self, result: Result) -> Result:
        """Add what only this game knows to its entry in the history."""

    @abstractmethod
    def chance(self, state: State) -> Move: ...

    @abstractmethod
    def stage(self) -> Node:
        """The screen below the bar."""

    @abstractmethod
    async def on_rematch(self, _: str) -> None: ...

    def centerpiece(self) -> Node:
        """What stands between the scores."""
        return None

    @property
    def game_id(self) -> str:
        return self.match.game.id

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo

    def open(self) -> None:
        self.app.show(self)
        self.match.deal(self.chance)
        self.save()
        self.app.device.keep_storage()

    def save(self) -> None:
        store = self.app.store
        store.put(save_key(self.game_id), dump_save(self.match, self.app.device.now()))
        if make_room(store, save_key(self.game_id)):
            self.app.notice = "Storage is nearly full, so the oldest games have left the history."

    def earlier_history(self) -> History:
        return read_history(self.app.store).without(self.game_id, self.match.started)

    def _record(self) -> None:
        """Enter the game in the history if it is over, and take it out if that was undone."""
        rules, history = self.match.game.rules, self.earlier_history()
        if outcome := rules.outcome(self.state):
            result = Result(
                self.game_id,
                self.match.started,
                self.app.device.date(),
                self.side_names,
                self.teams,
                outcome.winners,
                tuple(rules.score_sheet(self.state)),
                final_round=0,
                feats=(),
            )
            history = history.adding(self.finished(result))
        write_history(self.app.store, history)

    def waiting_roster(self) -> Roster | None:
        """A change of players, made during this game, that has to wait for the next."""
        roster = read_roster(self.app.store)
        return roster if roster.game == self.match.started and not self.seating(roster) else None

    def next_teams(self) -> Teams:
        roster = self.waiting_roster()
        return roster.lineup(in_teams=self.has_teams(roster)) if roster else self.teams

    def play(self, move: Move) -> bool:
        """Make a move, and say whether it was made. A stale tap is no move."""
        before = self.match.scores
        try:
            self.match.append(move)
        except IllegalMove:
            return False
        self.match.deal(self.chance)
        self.chosen_givers = []
        if self.match.over:
            self._record()
            self.app.sound("win")
        self.save()
        self._announce(before)
        return True

    def is_double_tap(self) -> bool:
        now = self.app.device.now()
        if self._last_score_tap is not None and now - self._last_score_tap < DOUBLE_TAP_MS:
            return True
        self._last_score_tap = now
        return False

    def cover(self) -> None:
        if not self.covered:
            self.covered = True
            self.match.pause(self.app.device.now())
            self.save()

    def uncover(self) -> None:
        self.covered = False
        self.match.resume(self.app.device.now())

    def on_undo(self, _: str) -> None:
        if not self.can_undo:
            return
        screen, before = self.name, self.match.scores
        self.match.undo()
        if screen == "result":
            self._record()
        self._last_score_tap = None
        if self.name != screen:
            self.cover()
        self.save()
        self._announce(before)

    def on_players(self, _: str) -> None:
        if self.match.game.rules.between_turns(self.state):
            self.app.show(PlayersScreen(self))

    def on_giver(self, number: str) -> None:
        self.chosen_givers.append(int(number))

    def _announce(self, before: tuple[int, ...]) -> None:
        if (scores := self.match.scores) != before:
            self.app.device.announce(spoken_scores(self.side_names, scores))

    def view(self) -> Node:
        return [
            bar(
                self.game_id,
                scoreboard(self.side_names, self.match.scores, self.centerpiece()),
                over=self.match.over,
                can_undo=self.can_undo,
                sound=self.app.settings.sound,
            ),
            h.div("#stage.stage")[self.stage()],
        ]


def saved_match(
    app: App, game: Game[Setup, State, Move]
) -> tuple[Match[Setup, State, Move] | None, str]:
    """The saved game, and what the players must be told about it."""
    key, title = save_key(game.id), GAMES[game.id].title
    text = app.store.get(key)
    if text is None:
        return None, ""
    try:
        match, whole = load_save(game, text)
    except ValueError:
        app.store.keep(key, text)
        return None, f"The saved game of {title} cannot be opened. It has been kept as it is."
    if whole:
        return match, ""
    app.store.keep(key, text)
    return match, "The saved game was damaged. It has been recovered up to its last whole turn."
