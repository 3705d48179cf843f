"""A game of Midnight Taboo on the table: what taps, keys and the clock do."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from cluegiver.games.protocol import TimeUp
from cluegiver.games.taboo.moves import Confirm, Move, StartTurn
from cluegiver.games.taboo.schedule import rematch
from cluegiver.games.taboo.state import Clueing, Handover, Mark, Review, Setup, State
from cluegiver.library.our_words import words_in_game
from cluegiver.play.card_supply import CardSupply, supply_for
from cluegiver.play.log import NO_CARDS, CardSource, Log
from cluegiver.play.match import Tick
from cluegiver.play.saves import Saved
from cluegiver.play.taboo.codec import TABOO
from cluegiver.play.taboo.match import TabooMatch, needs_pictures
from cluegiver.players.roster import Roster
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.board import board_view
from cluegiver.ui.common.game.score_bar import LAST_SECONDS
from cluegiver.ui.common.game.team_screen import TeamGameScreen
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.missed_cards import MissedCards
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.our_words import OurWordsDialog
from cluegiver.ui.common.setup.screen import SetupScreen
from cluegiver.ui.kit.bindings import Action
from cluegiver.ui.kit.controls import button, primary
from cluegiver.ui.kit.device import Sound
from cluegiver.ui.taboo import GAME_INFO
from cluegiver.ui.taboo.handover import handover_view
from cluegiver.ui.taboo.result import result_view
from cluegiver.ui.taboo.review import PlayedDialog, review_view
from cluegiver.ui.taboo.turn import TurnView, paused_view

MakeSetup = Callable[[Services], SetupScreen]

_SOUNDS: dict[Mark, Sound] = {Mark.GUESSED: "point", Mark.PASSED: "pass", Mark.TABOO: "buzz"}
_KEYS = {
    **dict.fromkeys(("g", "arrowright"), Mark.GUESSED),
    **dict.fromkeys(("p", "arrowdown"), Mark.PASSED),
    **dict.fromkeys(("t", "arrowleft"), Mark.TABOO),
}


async def new_game(
    services: Services, setup: Setup, card_source: CardSource, make_setup: MakeSetup
) -> None:
    log = Log(TABOO, setup, services.navigator.device.date(), card_source)
    await open_game(services, Saved(log), make_setup)


async def open_game(
    services: Services, saved: Saved[Setup, State, Move], make_setup: MakeSetup
) -> None:
    card_supply = await _card_supply(services, saved.log.card_source, saved.log.state)
    match = TabooMatch(saved, services.store, services.navigator.device, card_supply)
    TabooScreen(services, match, make_setup).open()
    if card_supply.uses_fallback_deck:
        services.navigator.notice = _(
            "This game’s deck is gone or empty, so it goes on with Everyday cards."
        )


async def _card_supply(services: Services, card_source: CardSource, state: State) -> CardSupply:
    pictures = needs_pictures(state)
    loading = supply_for(services.library, card_source, services.random, pictures=pictures)
    return await services.navigator.waiting_for(loading)


class TabooScreen(TeamGameScreen[TabooMatch]):
    def __init__(self, services: Services, match: TabooMatch, make_setup: MakeSetup) -> None:
        super().__init__(services, GAME_INFO, match)
        self._make_setup = make_setup
        self._turn = TurnView(self.score, self.blindfold, self.hide_secrets, self.end_turn)
        self._missed = MissedCards(services.navigator, services.library, self._play_again)

    @property
    def name(self) -> str:
        match self.match.state.phase:
            case Handover():
                return "handover"
            case Clueing():
                return "paused" if self.match.secrets_hidden else "turn"
            case Review():
                return "review"
        return "result"

    @property
    def _clueing(self) -> bool:
        return isinstance(self.match.state.phase, Clueing)

    @property
    def scores_in_bar(self) -> bool:
        """Under the blindfold the board has them."""
        return not (self._clueing and self.match.log.blindfold and not self.match.secrets_hidden)

    @property
    def can_undo(self) -> bool:
        return self.scores_in_bar and super().can_undo

    @property
    def layout_key(self) -> object:
        match, phase = self.match, self.match.state.phase
        if not isinstance(phase, Clueing) or match.secrets_hidden or match.log.blindfold:
            return None
        return phase.turn.reshuffled, match.pass_costs_a_point, self.can_undo, self.sounds.on

    def body(self) -> Node:
        match = self.match
        match match.state.phase:
            case Clueing(turn) if match.secrets_hidden:
                resume = primary(_("Resume"), self.resume, icon_name="play")
                return paused_view(match, resume, self.end_game_button())
            case Clueing(turn) if match.log.blindfold:
                board = match.scoreboard()
                blindfold = board_view(board, _("Blindfold on"), marked_words(board.shown))
                return self._turn.blind(match, turn, blindfold)
            case Clueing(turn):
                return self._turn.live(match, turn)
            case Handover():
                start = primary(_("Start turn"), self.start_turn, icon_name="play")
                tools = [self.handover_tools(), self._our_words_button()]
                return handover_view(match, self.choose_giver, start, tools)
            case Review(turn):
                confirm = primary(_("Confirm"), self.play, Confirm(), icon_name="check")
                return review_view(match, turn, self.open_card, confirm)
        hiding = self.services.library.memory.hiding
        missed = (
            card for card in match.missed if not hiding(card, match.card_supply.deck_of(card))
        )
        return result_view(match, self._missed.view(tuple(missed)), self.result_actions())

    def tick(self) -> None:
        match self.match.tick():
            case Tick.BUZZER:
                self._buzz(_("Time!"))
            case Tick.SECOND if second := self.match.seconds_left:
                if second <= LAST_SECONDS:
                    self.sounds.play("tick")
                if second in (30, LAST_SECONDS):
                    text = ngettext("{n} second left.", "{n} seconds left.", second)
                    self.navigator.device.announce(text)

    def shortcut(self, key: str) -> Action | None:
        if not self._clueing:
            return None
        if self.match.secrets_hidden:
            return self.resume if key == "escape" else None
        if key in _KEYS:
            return partial(self.score, _KEYS[key])
        blindfold: Action = partial(self.blindfold, not self.match.log.blindfold)
        return {"b": blindfold, "u": self.undo, "escape": self.hide_secrets}.get(key)

    def _our_words_button(self) -> Node:
        """For a latecomer, in a game that has the guests' words."""
        if self.match.log.card_source.cards or not words_in_game(self.services.library):
            return None
        return button(_("Our words"), self.add_words, css_class="quiet", icon_name="plus")

    def add_words(self) -> None:
        self.navigator.open(OurWordsDialog(self.services, self._reload_cards))

    async def _reload_cards(self) -> None:
        match = self.match
        match.card_supply = await _card_supply(self.services, match.log.card_source, match.state)

    def choose_giver(self, number: int) -> None:
        self.match.prepare(StartTurn(number))

    def start_turn(self) -> None:
        self.navigator.notice = ""
        with self.announcing_changes():
            self.match.start_turn()
        self.sounds.play("start")

    def resume(self) -> None:
        self.navigator.notice = ""
        self.match.show_secrets()

    def blindfold(self, on: bool) -> None:
        """On and off are two controls, so that a double tap does not show the card again."""
        self.match.set_blindfold(on)

    def score(self, mark: Mark) -> None:
        before = self.match.scores
        with self.announcing_changes():
            if not self.match.score(mark):
                return
        self.sounds.play(_SOUNDS[mark])
        for side, score in enumerate(self.match.scores):
            if score > before[side]:
                self.navigator.device.fly_card(side)
        if not self._clueing:
            self._buzz(_("No cards left!"))

    def end_turn(self) -> None:
        self.play(TimeUp())
        self.hide_secrets()

    def open_card(self, index: int) -> None:
        self.navigator.open(
            PlayedDialog(self.navigator, self.services.library, self.match, index, self.play)
        )

    async def change_players(self, roster: Roster) -> None:
        after = self.match.after_changing_players(roster)
        if after and needs_pictures(after) and not self.match.card_supply.picture_dealer:
            self.match.card_supply = await _card_supply(
                self.services, self.match.log.card_source, after
            )
        await super().change_players(roster)

    def next_setup(self) -> SetupScreen:
        return self._make_setup(self.services)

    async def rematch(self) -> None:
        await self._play_again(NO_CARDS)

    async def _play_again(self, card_source: CardSource) -> None:
        # The decks are carried through a game of missed cards, for the rematch after it.
        card_source = card_source._replace(decks=self.match.log.card_source.decks)
        await new_game(self.services, rematch(self.match.state), card_source, self._make_setup)

    def _buzz(self, text: str) -> None:
        self.hide_secrets()
        self.sounds.play("time-up")
        self.navigator.flash(text)
