"""A game of Color Combo on the table: what taps do."""

from dataclasses import replace

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.moves import (
    Bid,
    Draw,
    GoForIt,
    Guess,
    Hide,
    Move,
    Next,
    OneColor,
    Steal,
)
from cluegiver.games.color_combo.schedule import eligible_givers, final_round, next_slot
from cluegiver.games.color_combo.state import (
    Bidding,
    Guessing,
    Handover,
    Looking,
    Mode,
    Reveal,
    Setup,
    State,
    Stealing,
    in_teams,
    mode_for,
)
from cluegiver.games.protocol import Teams
from cluegiver.play.color_combo import COLOR_COMBO
from cluegiver.play.history import Best, Result
from cluegiver.play.match import Match
from cluegiver.play.roster import Roster, group_name, label
from cluegiver.ui.app import App
from cluegiver.ui.color_combo.board import Draft, guess_view, steal_view
from cluegiver.ui.color_combo.hand import auction_view, reveal_view, secret_view
from cluegiver.ui.color_combo.handover import handover_view
from cluegiver.ui.color_combo.result import result_view
from cluegiver.ui.color_combo.swatches import reference
from cluegiver.ui.color_combo.words import side_names
from cluegiver.ui.screen import Question
from cluegiver.ui.table import Table


def new_game(app: App, setup: Setup) -> None:
    ColorTable(app, Match(COLOR_COMBO, setup, app.device.date(), ())).open()


class ColorTable(Table[Setup, State, Move]):
    def __init__(self, app: App, match: Match[Setup, State, Move]) -> None:
        super().__init__(app, match)
        self._draft = Draft()
        self._last_to_draw = ""

    @property
    def name(self) -> str:
        covered_and_not = {
            Handover: ("handover", "handover"),
            Bidding: ("handover", "auction"),
            Looking: ("handover", "secret"),
            Guessing: ("table", "secret"),
            Stealing: ("steal", "steal"),
            Reveal: ("reveal", "reveal"),
        }
        return covered_and_not.get(type(self.state.phase), ("result", "result"))[not self.covered]

    @property
    def side_names(self) -> tuple[str, ...]:
        return side_names(self.state)

    @property
    def teams(self) -> Teams:
        return self.state.teams

    def has_teams(self, roster: Roster) -> bool:
        return in_teams(len(roster.seats))

    def seating(self, roster: Roster) -> Teams | None:
        mode = self.state.setup.mode
        if mode_for(len(roster.seats)) is not mode:
            return None
        if mode is Mode.TEAMS:
            return roster.teams
        # A score belongs to a seat, so a newcomer takes the seat of whoever left.
        here = {player.id: player for player in roster.players}
        seats = [here.pop(player.id, None) for player in self.teams[0]]
        newcomers = iter(here.values())
        return (tuple(player or next(newcomers) for player in seats),)

    def finished(self, result: Result) -> Result:
        setup = self.state.setup
        if setup.mode is Mode.TRIO:
            return result._replace(sides=tuple((player,) for player in self.teams[0]))
        if setup.mode is Mode.PAIR:
            total = Best("pair", (setup.rounds,), group_name(self.teams[0]), result.scores[0])
            result = result._replace(feats=(total,))
        return result._replace(final_round=final_round(setup))

    def chance(self, state: State) -> Move:
        return rules.chance(state, self.app.random)

    def stage(self) -> Node:
        state = self.state
        match state.phase:
            case Guessing(turn) if self.covered:
                return guess_view(state, turn, self._draft)
            case Stealing(turn):
                return steal_view(state, turn, self._draft)
        if outcome := rules.outcome(state):
            to_beat = self.earlier_history().record("pair", (state.setup.rounds,))
            return result_view(state, outcome.winners, to_beat)
        return h.div(".with-reference")[self._beside_reference(), reference(state.setup.deck)]

    def _beside_reference(self) -> Node:
        state = self.state
        match state.phase:
            case Handover() if slot := next_slot(state):
                return handover_view(state, slot, eligible_givers(state, slot), self.chosen_givers)
            case Bidding(turn, rival) if self.covered:
                return handover_view(state, turn.slot, [[turn.giver], [rival]], [])
            case Looking(turn) if self.covered:
                return handover_view(state, turn.slot, [[turn.giver]], [])
            case Bidding() as bidding:
                return auction_view(bidding)
            case Looking(turn) | Guessing(turn):
                return secret_view(state, turn)
            case Reveal(turn):
                return reveal_view(state, turn)
        return None

    def back(self) -> None:
        if self.covered:
            super().back()
        else:
            self.cover()

    def on_show(self, givers: str) -> None:
        if givers != self._last_to_draw:
            self.match.forget_undone_deals()
        self._last_to_draw = givers
        self.play(Draw(tuple(map(int, givers.split()))))
        if isinstance(self.state.phase, Looking | Bidding):
            self.uncover()
            self.app.sound("start")

    def on_one_color(self, _: str) -> None:
        self.play(OneColor())

    def on_hide(self, _: str) -> None:
        self.play(Hide())
        self.cover()

    def on_peek(self, _: str) -> None:
        if isinstance(self.state.phase, Guessing):
            giver = label(self.state.phase.turn.giver)
            text = f"{giver}, pick the tablet up so that nobody else can see it."
            self.app.open(
                Question(
                    self.app, "Forgot your colors?", text, "Show my colors", self.uncover, "primary"
                )
            )

    def on_words(self, words: str) -> None:
        self._draft = self._draft._replace(words=int(words))

    def on_color(self, color: str) -> None:
        if isinstance(self.state.phase, Guessing | Stealing):
            words, colors, _ = self._draft
            if color in colors:
                self._draft = Draft(words, tuple(each for each in colors if each != color))
            elif len(colors) < self.state.phase.turn.slot.hand_size:
                self._draft = Draft(words, (*colors, color))
            else:
                self._draft = Draft(words, colors, too_many=True)

    def on_answer(self, _: str) -> None:
        if self._draft.colors:
            self._answer(self._draft.colors)

    def on_dont_know(self, _: str) -> None:
        self._answer(())

    def _answer(self, colors: tuple[str, ...]) -> None:
        phase = self.state.phase
        if not isinstance(phase, Guessing | Stealing) or self.is_double_tap():
            return
        self.play(
            Steal(colors) if isinstance(phase, Stealing) else Guess(self._draft.words, colors)
        )
        self._draft = Draft()
        found = sorted(phase.turn.hidden.intersection(colors))
        self.app.sound("point" if found else "pass")
        if isinstance(self.state.phase, Guessing | Stealing):
            self.app.device.announce(f"Found: {', '.join(found)}." if found else "Nothing found.")

    def on_bid(self, words: str) -> None:
        if not self.is_double_tap():
            self.play(Bid(int(words)))

    def on_go_for_it(self, _: str) -> None:
        if not self.is_double_tap():
            self.play(GoForIt())

    def on_next(self, _: str) -> None:
        self.play(Next())

    def on_undo(self, value: str) -> None:
        super().on_undo(value)
        self._draft = Draft()

    async def on_rematch(self, _: str) -> None:
        new_game(self.app, replace(self.state.setup, teams=self.next_teams()))
