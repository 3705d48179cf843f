"""A game of Midnight Taboo on the table: what taps, keys and the clock do."""

from dataclasses import replace

from htpy import Node

from cluegiver.cards.builtin import DEFAULT_DECK
from cluegiver.cards.card import Card
from cluegiver.games.protocol import Teams, TimeUp
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.moves import Confirm, Move, Remark, Score, StartTurn
from cluegiver.games.taboo.schedule import regular_turns
from cluegiver.games.taboo.state import Clueing, Handover, Mark, Played, Review, Setup, State
from cluegiver.play.dealer import Dealer
from cluegiver.play.history import Best, Result
from cluegiver.play.match import Match
from cluegiver.play.roster import Roster, group_name
from cluegiver.play.taboo import TABOO
from cluegiver.ui.app import App
from cluegiver.ui.device import Sound
from cluegiver.ui.sides import TEAM_NAMES, TOGETHER
from cluegiver.ui.table import Table
from cluegiver.ui.taboo.handover import handover_view
from cluegiver.ui.taboo.result import result_view
from cluegiver.ui.taboo.review import review_view
from cluegiver.ui.taboo.turn import LAST_SECONDS, paused_view, timer, turn_view

TabooMatch = Match[Setup, State, Move]

# A finger already on its way to "Got it" must not press anything in the review.
AFTER_BUZZER_MS = 450
# Ticks come each second. A far longer gap is a device that slept without hiding the page.
ASLEEP_MS = 5000

_SOUNDS: dict[Mark, Sound] = {Mark.GUESSED: "point", Mark.PASSED: "pass", Mark.TABOO: "buzz"}
_KEYS = {
    "g": ("score", Mark.GUESSED.value),
    "arrowright": ("score", Mark.GUESSED.value),
    "p": ("score", Mark.PASSED.value),
    "arrowdown": ("score", Mark.PASSED.value),
    "t": ("score", Mark.TABOO.value),
    "arrowleft": ("score", Mark.TABOO.value),
    "b": ("blindfold", ""),
    "u": ("undo", ""),
}


async def new_game(app: App, setup: Setup, decks: tuple[str, ...]) -> None:
    await open_table(app, Match(TABOO, setup, app.device.date(), decks))


async def open_table(app: App, match: TabooMatch) -> None:
    cards = await app.waiting_for(app.library.cards(match.decks))
    stand_ins = [] if cards else await app.waiting_for(app.library.cards([DEFAULT_DECK]))
    TabooTable(app, match, Dealer(cards or stand_ins, app.library.memory, app.random)).open()
    if stand_ins:
        app.notice = "This game's deck is gone or empty, so it goes on with Everyday cards."


class TabooTable(Table[Setup, State, Move]):
    def __init__(self, app: App, match: TabooMatch, dealer: Dealer) -> None:
        super().__init__(app, match)
        self._dealer = dealer
        self._blindfold = False
        self._second = self._last_tick = 0

    @property
    def name(self) -> str:
        match self.state.phase:
            case Handover():
                return "handover"
            case Clueing():
                return "paused" if self.covered else "turn"
            case Review():
                return "review"
        return "result"

    @property
    def side_names(self) -> tuple[str, ...]:
        return TOGETHER if self.state.together else TEAM_NAMES

    @property
    def teams(self) -> Teams:
        return self.state.teams

    def has_teams(self, _roster: Roster) -> bool:
        return not self.state.together

    def seating(self, roster: Roster) -> Teams:
        return roster.lineup(in_teams=self.has_teams(roster))

    def finished(self, result: Result) -> Result:
        seconds, _ = terms = self._terms
        feats = [
            Best("turn", (seconds,), group_name([line.giver]), line.points[line.side])
            for line in result.sheet
            if line.points[line.side]
        ]
        if self.state.together:
            feats.append(Best("together", terms, group_name(self.teams[0]), result.scores[0]))
        return result._replace(feats=tuple(feats))

    @property
    def _terms(self) -> tuple[int, int]:
        return self.state.setup.house.seconds or 0, regular_turns(self.state)

    def _to_beat(self) -> int | None:
        return (
            self.earlier_history().record("together", self._terms) if self.state.together else None
        )

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not (self._blindfold and self.name == "turn")

    def chance(self, state: State) -> Move:
        return rules.chance(state, self._dealer.draw)

    def stage(self) -> Node:
        match self.state.phase:
            case Handover():
                return handover_view(self.state, self.chosen_givers, self._to_beat())
            case Clueing(turn) if self.covered:
                return paused_view(turn)
            case Clueing(turn, card):
                return turn_view(self.state, turn, None if self._blindfold else card)
            case Review(turn):
                return review_view(
                    self.state, turn, self.side_names, self.app.library.memory.hidden
                )
        return result_view(self.state, self.side_names, self._to_beat())

    def centerpiece(self) -> Node:
        clock = self.match.clock
        limit = self.state.setup.house.seconds
        return timer(clock.seconds_left(self.app.device.now()), limit) if clock and limit else None

    @property
    def next_tick(self) -> int | None:
        clock = self.match.clock
        return clock.left(self.app.device.now()) % 1000 + 1 if clock and clock.running else None

    def tick(self) -> None:
        clock = self.match.clock
        if not clock or not clock.running:
            return
        last, self._last_tick = self._last_tick, self.app.device.now()
        if self._last_tick - last > ASLEEP_MS:
            self.match.pause(last)
            self.cover()
            return
        second = clock.seconds_left(self._last_tick)
        if second == 0:
            self.play(TimeUp())
            self._buzz("Time!")
        elif second != self._second:
            self._second = second
            # Saved each second, since a page that is killed gets no last word.
            self.save()
            if second <= LAST_SECONDS:
                self.app.sound("tick")
            if second in (30, LAST_SECONDS):
                self.app.device.announce(f"{second} seconds left.")

    def shortcut(self, key: str) -> tuple[str, str] | None:
        if self.name == "turn":
            return ("pause", "") if key == "escape" else _KEYS.get(key)
        return ("resume", "") if (self.name, key) == ("paused", "escape") else None

    def back(self) -> None:
        if self.name == "turn":
            self.cover()
        else:
            super().back()

    def on_start_turn(self, giver: str) -> None:
        if self.play(StartTurn(int(giver))):
            self.on_resume("")
            self.app.sound("start")

    def on_pause(self, _: str) -> None:
        self.cover()

    def on_resume(self, _: str) -> None:
        self._blindfold = False
        self._second, self._last_tick = -1, self.app.device.now()
        self.uncover()

    def on_blindfold(self, _: str) -> None:
        self._blindfold = not self._blindfold

    def on_score(self, value: str) -> None:
        if self.name != "turn" or self._blindfold or self.is_double_tap():
            return
        before = self.match.scores
        self.play(Score(Mark(value)))
        self.app.sound(_SOUNDS[Mark(value)])
        for side, score in enumerate(self.match.scores):
            if score > before[side]:
                self.app.device.fly_card(side)
        if isinstance(self.state.phase, Review):
            self._buzz("No cards left!")

    def on_end_turn(self, _: str) -> None:
        if self.name == "turn" and self.match.clock is None:
            self.play(TimeUp())
            self.covered = True

    def on_hide_card(self, index: str) -> None:
        if isinstance(self.state.phase, Review):
            self.app.library.memory.toggle_hidden(self.state.phase.turn.cards[int(index)].card)

    async def on_referee(self, index: str) -> None:
        if not isinstance(review := self.state.phase, Review):
            return
        card, mark = review.turn.cards[int(index)]
        library = self.app.library
        await self.app.device.load_extras()
        lexicon = await library.lexicon() if library.is_english(card, self.match.decks) else None
        from cluegiver.ui.taboo.referee import RefereeDialog

        # Hints may be said, so then only the guess word is off limits.
        hints = self.state.setup.house.hints
        card = Card(card.word, ()) if hints else self.state.as_shown(card, review.turn.team)
        if self.app.screen is self and self.state.phase is review:
            self.app.open(
                RefereeDialog(
                    self.app,
                    Played(card, mark),
                    lexicon,
                    lambda to: self.play(Remark(int(index), to)),
                )
            )

    def on_remark(self, value: str) -> None:
        index, mark = value.split()
        self.play(Remark(int(index), Mark(mark)))

    def on_confirm(self, _: str) -> None:
        self.play(Confirm())

    async def on_rematch(self, _: str) -> None:
        await new_game(
            self.app, replace(self.state.setup, teams=self.next_teams()), self.match.decks
        )

    def _buzz(self, text: str) -> None:
        self.covered = True
        self.app.ignore_taps(AFTER_BUZZER_MS)
        self.app.sound("time-up")
        self.app.device.flash(text)
        self.app.device.announce(text)
