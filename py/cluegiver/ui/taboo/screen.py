"""A game of Midnight Taboo on the table: what taps, keys and the clock do."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from cluegiver.games.protocol import TimeUp
from cluegiver.games.taboo.moves import Confirm, Move, StartTurn
from cluegiver.games.taboo.schedule import rematch
from cluegiver.games.taboo.state import Clueing, Handover, Mark, Review, Setup, State
from cluegiver.play.log import NO_CARDS, Log, Stock
from cluegiver.play.match import Tick
from cluegiver.play.roster import Roster
from cluegiver.play.saves import Saved
from cluegiver.play.taboo.choices import CHOICES
from cluegiver.play.taboo.codec import TABOO
from cluegiver.play.taboo.match import TabooMatch, needs_pictures
from cluegiver.play.taboo.supply import Supply, supply_for
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import primary
from cluegiver.ui.kit.device import Sound
from cluegiver.ui.kit.wiring import Action
from cluegiver.ui.table.bar import LAST_SECONDS
from cluegiver.ui.table.board import board_view
from cluegiver.ui.table.marks import marked_words
from cluegiver.ui.table.missed import MissedCards
from cluegiver.ui.table.seated_screen import SeatedScreen
from cluegiver.ui.table.setup import SetupScreen
from cluegiver.ui.table.venue import Venue
from cluegiver.ui.taboo import LISTING
from cluegiver.ui.taboo.handover import handover_view
from cluegiver.ui.taboo.result import result_view
from cluegiver.ui.taboo.review import PlayedDialog, review_view
from cluegiver.ui.taboo.turn import TurnView, paused_view

MakeSetup = Callable[[Venue], SetupScreen]

_SOUNDS: dict[Mark, Sound] = {Mark.GUESSED: "point", Mark.PASSED: "pass", Mark.TABOO: "buzz"}
_KEYS = {
    **dict.fromkeys(("g", "arrowright"), Mark.GUESSED),
    **dict.fromkeys(("p", "arrowdown"), Mark.PASSED),
    **dict.fromkeys(("t", "arrowleft"), Mark.TABOO),
}


async def new_game(venue: Venue, setup: Setup, stock: Stock, make_setup: MakeSetup) -> None:
    log = Log(TABOO, setup, venue.stage.device.date(), stock)
    # Cards that are played again have just been shown.
    log.forewarned = bool(stock.cards)
    await open_game(venue, Saved(log), make_setup)


async def open_game(venue: Venue, saved: Saved[Setup, State, Move], make_setup: MakeSetup) -> None:
    supply = await _supply(venue, saved.log.stock, saved.log.state)
    match = TabooMatch(saved, venue.store, venue.stage.device, supply)
    TabooScreen(venue, match, make_setup).open(whole=saved.whole)
    if supply.stand_in:
        venue.stage.notice = _(
            "This game’s deck is gone or empty, so it goes on with Everyday cards."
        )


async def _supply(venue: Venue, stock: Stock, state: State) -> Supply:
    choices, pictures = venue.store.read(CHOICES), needs_pictures(state)
    loading = supply_for(venue.library, stock, choices, venue.random, pictures=pictures)
    return await venue.stage.waiting_for(loading)


class TabooScreen(SeatedScreen[TabooMatch]):
    def __init__(self, venue: Venue, match: TabooMatch, make_setup: MakeSetup) -> None:
        super().__init__(venue, LISTING, match)
        self._make_setup = make_setup
        self._turn = TurnView(self.score, self.blindfold, self.cover, self.end_turn)
        self._missed = MissedCards(venue.stage, venue.library, self._play_again)

    @property
    def name(self) -> str:
        match self.match.state.phase:
            case Handover():
                return "handover"
            case Clueing():
                return "paused" if self.match.covered else "turn"
            case Review():
                return "review"
        return "result"

    @property
    def _clueing(self) -> bool:
        return isinstance(self.match.state.phase, Clueing)

    @property
    def scores_in_bar(self) -> bool:
        """Under the blindfold the board has them."""
        return not (self._clueing and self.match.blindfold and not self.match.covered)

    @property
    def can_undo(self) -> bool:
        return self.scores_in_bar and super().can_undo

    @property
    def steady(self) -> object:
        match, phase = self.match, self.match.state.phase
        if not isinstance(phase, Clueing) or match.covered or match.blindfold:
            return None
        return phase.turn.reshuffled, self.can_undo, self.speaker.on

    def body(self) -> Node:
        match = self.match
        match match.state.phase:
            case Clueing(turn) if match.covered:
                return paused_view(match, primary(_("Resume"), self.resume, symbol="play"))
            case Clueing(turn) if match.blindfold:
                board = match.scoreboard()
                blindfold = board_view(board, _("Blindfold on"), marked_words(board.shown))
                return self._turn.blind(match, turn, blindfold)
            case Clueing(turn):
                return self._turn.live(match, turn)
            case Handover():
                start = primary(_("Start turn"), self.start_turn, symbol="play")
                notes = self.last_round_notes()
                return handover_view(match, self.choose_giver, start, self.table_tools(), notes)
            case Review(turn):
                confirm = primary(_("Confirm"), self.play, Confirm(), symbol="check")
                return review_view(match, turn, self.open_card, confirm)
        hiding = self.venue.library.memory.hiding
        missed = (card for card in match.missed if not hiding(card, match.supply.deck_of(card)))
        return result_view(match, self._missed.view(tuple(missed)), self.result_actions())

    def tick(self) -> None:
        match self.match.tick():
            case Tick.BUZZER:
                self._buzz(_("Time!"))
            case Tick.SECOND if second := self.match.seconds_left:
                if second <= LAST_SECONDS:
                    self.speaker.play("tick")
                if second in (30, LAST_SECONDS):
                    text = ngettext("{n} second left.", "{n} seconds left.", second)
                    self.stage.device.announce(text)

    def shortcut(self, key: str) -> Action | None:
        if not self._clueing:
            return None
        if self.match.covered:
            return self.resume if key == "escape" else None
        if key in _KEYS:
            return partial(self.score, _KEYS[key])
        blindfold: Action = partial(self.blindfold, not self.match.blindfold)
        return {"b": blindfold, "u": self.undo, "escape": self.cover}.get(key)

    def choose_giver(self, number: int) -> None:
        self.match.prepare(StartTurn(number))

    def start_turn(self) -> None:
        self.stage.notice = ""
        with self.moving():
            self.match.start_turn()
        self.speaker.play("start")

    def resume(self) -> None:
        self.match.uncover()

    def blindfold(self, on: bool) -> None:
        """On and off are two controls, so that a double tap does not show the card again."""
        self.match.blindfold = on

    def score(self, mark: Mark) -> None:
        before = self.match.scores
        with self.moving():
            if not self.match.score(mark):
                return
        self.speaker.play(_SOUNDS[mark])
        for side, score in enumerate(self.match.scores):
            if score > before[side]:
                self.stage.device.fly_card(side)
        if not self._clueing:
            self._buzz(_("No cards left!"))

    def end_turn(self) -> None:
        self.play(TimeUp())
        self.cover()

    def open_card(self, index: int) -> None:
        self.stage.open(PlayedDialog(self.stage, self.venue.library, self.match, index, self.play))

    async def reseat(self, roster: Roster) -> None:
        after = self.match.after_reseating(roster)
        if after and needs_pictures(after) and not self.match.supply.picture_dealer:
            self.match.supply = await _supply(self.venue, self.match.log.stock, after)
        await super().reseat(roster)

    def next_setup(self) -> SetupScreen:
        return self._make_setup(self.venue)

    async def rematch(self) -> None:
        await self._play_again(NO_CARDS)

    async def _play_again(self, stock: Stock) -> None:
        # The decks are carried through a game of missed cards, for the rematch after it.
        stock = stock._replace(decks=self.match.log.stock.decks)
        await new_game(self.venue, rematch(self.match.state), stock, self._make_setup)

    def _buzz(self, text: str) -> None:
        self.cover()
        self.speaker.play("time-up")
        self.stage.flash(text)
