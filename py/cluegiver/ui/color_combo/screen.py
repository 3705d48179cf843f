"""The screen of a game of Color Combo, and how one is opened."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from htpy import Node

from cluegiver.cards.color_clues import ColorClues, clues_for_hand
from cluegiver.games.color_combo.moves import Draw, Hide, Move, Next, OneColor
from cluegiver.games.color_combo.schedule import next_turn_plan
from cluegiver.games.color_combo.state import (
    Bidding,
    Guessing,
    Handover,
    Looking,
    Reveal,
    RoundKind,
    Setup,
    State,
    Stealing,
    Turn,
    TurnPlan,
)
from cluegiver.games.protocol import Player
from cluegiver.history.history import Result
from cluegiver.play.color_combo.clue_list import load_color_clues
from cluegiver.play.color_combo.codec import COLOR_COMBO, SETUP_OPTIONS
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.play.log import Log
from cluegiver.play.phones.state import Phones
from cluegiver.play.saves import SavedGame
from cluegiver.players.names import player_name
from cluegiver.site import FetchError
from cluegiver.text import _
from cluegiver.ui.color_combo import GAME_INFO
from cluegiver.ui.color_combo.answer_pad import AnswerPad
from cluegiver.ui.color_combo.guessing import guess_view, steal_view
from cluegiver.ui.color_combo.hand import auction_view, reveal_view, secret_view, suggested_clue
from cluegiver.ui.color_combo.handover import briefing
from cluegiver.ui.color_combo.result import color_result_texts, details
from cluegiver.ui.color_combo.swatches import with_color_reference
from cluegiver.ui.common.game.handover import handover
from cluegiver.ui.common.game.phones import NoPhoneDialog, PhoneLink, phones_switch
from cluegiver.ui.common.game.team_screen import TeamGameScreen
from cluegiver.ui.common.result.texts import ResultTexts
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.controls import aria_bool, button, primary
from cluegiver.ui.kit.layouts import ConfirmDialog

# Each phase's screen while the hand is hidden, and while it is not.
_SCREEN_NAMES = {
    Handover: ("handover", "handover"),
    Bidding: ("handover", "auction"),
    Looking: ("handover", "secret"),
    Guessing: ("table", "secret"),
    Stealing: ("steal", "steal"),
    Reveal: ("reveal", "reveal"),
}


async def new_game(services: Services, setup: Setup) -> None:
    log = Log(COLOR_COMBO, setup, services.navigator.device.date())
    log.phones = Phones(on=services.store.read(SETUP_OPTIONS).phones)
    await open_game(services, SavedGame(log))


async def open_game(services: Services, saved: SavedGame[Setup, State, Move]) -> None:
    match = ColorMatch(saved, services.store, services.navigator.device, services.random)
    screen = ColorScreen(services, match)
    screen.open()
    services.navigator.run(screen.load_clues())


class ColorScreen(TeamGameScreen[ColorMatch]):
    game_info = GAME_INFO

    def __init__(self, services: Services, match: ColorMatch) -> None:
        super().__init__(services, match)
        self._answer_pad = AnswerPad(self)
        self._clues: ColorClues = ()
        self._phone_link = PhoneLink(self.navigator, lambda: match.turn_link)
        # Whether a giver without a phone has asked to see the hand on this screen.
        self._peeking = False

    async def load_clues(self) -> None:
        """Loads the app's own clues in the background. The game also works without them."""
        with suppress(FetchError):
            self._clues = await load_color_clues(self.navigator.device)

    @property
    def name(self) -> str:
        hidden, shown = _SCREEN_NAMES.get(type(self.match.state.phase), ("result", "result"))
        return hidden if self.match.secrets_hidden else shown

    def body(self) -> Node:
        match, state = self.match, self.match.state
        match state.phase:
            case Guessing(turn) as phase if match.secrets_hidden:
                peek, one_color_button = self._peek_button(turn), self._one_color_button(turn)
                return guess_view(
                    match, turn, self._answer_pad.for_phase(phase), peek, one_color_button
                )
            case Stealing(turn) as phase:
                return steal_view(match, turn, self._answer_pad.for_phase(phase))
        return with_color_reference(self._phase_view(), state.setup.deck)

    def result_texts(self, result: Result) -> ResultTexts:
        return color_result_texts(super().result_texts(result), self.match.state)

    def details(self) -> Node:
        return details(self.match.state, self.match.sides)

    def _phase_view(self) -> Node:
        match, state = self.match, self.match.state
        match state.phase:
            case Handover() if plan := next_turn_plan(state):
                return self._handover(plan, match.next_givers(plan))
            case Bidding(turn, rival) if match.secrets_hidden:
                return self._handover(turn.plan, [turn.giver, rival])
            case Looking(turn) if match.secrets_hidden:
                return self._handover(turn.plan, [turn.giver])
            case Bidding(turn) as bidding:
                face_down = match.log.phones.on and not self._peeking
                return auction_view(bidding, self.play, face_down and self._peek_button(turn))
            case Looking(turn) | Guessing(turn):
                return secret_view(match, turn, self.hide_hand, self.play)
            case Reveal(turn):
                go_on = primary(_("Next"), self.play, Next(), icon_name="play")
                return reveal_view(state, match.sides, turn, self._suggested_clue(turn), go_on)
        return None

    def _handover(self, plan: TurnPlan, givers: list[Player]) -> Node:
        match, draw = self.match, Draw(tuple(giver.id for giver in givers))
        if match.log.phones.on:
            start = primary(_("Start turn"), self.start_turn, draw, icon_name="play")
        else:
            start = primary(_("Show my colors"), self.start_turn, draw, icon_name="eye")
        tools = [self.handover_tools(), phones_switch(self.services.store, SETUP_OPTIONS, match)]
        # In an auction the board follows the bidding, but this screen names the first bidder.
        board = match.scoreboard()._replace(side=plan.side)
        return handover(board, briefing(match, plan, givers), start, tools, self._phone_link.view())

    def _peek_button(self, turn: Turn) -> Node:
        # Translators: a button that lets the clue-giver look at the secret colors again.
        return button(_("Peek"), self.peek, turn.giver, css_class="quiet", icon_name="eye")

    def _one_color_button(self, turn: Turn) -> Node:
        """With phones, any hand that could be a double has this button, so it reveals nothing."""
        has_found_one = any(color in turn.hand for color in turn.named_colors)
        if not self.match.log.phones.on or turn.plan.round_kind is RoundKind.FINAL or has_found_one:
            return None
        action = self.announce_double if turn.one_color else self.ask_about_double
        on = aria_bool(turn.one_color)
        return button(_("One color only"), action, css_class="chip", aria_pressed=on)

    def _suggested_clue(self, turn: Turn) -> Node:
        # The same at every redraw, and after a reload.
        random = Random(self.match.log.started + len(self.match.state.turns))
        return bool(self._clues) and suggested_clue(clues_for_hand(self._clues, turn.hand, random))

    def after_draw(self) -> None:
        self._phone_link.make_code_if_needed()

    def start_turn(self, draw: Draw) -> None:
        self.navigator.notice, self._peeking = "", False
        self.match.start_turn(draw)
        self.sounds.play("start")

    def ask_about_double(self) -> None:
        """Asks first, since announcing reveals whether the hand is a double."""
        text = _("Has the clue-giver said that both cards are the same color?")
        yes = _("Yes"), self.announce_double
        ConfirmDialog(self.navigator, _("One color only"), text, yes, css_class="go").show()

    def announce_double(self) -> None:
        """Announces that one color is enough, or takes that announcement back."""
        if not self.match.play(OneColor()):
            self.navigator.notice = _("The two cards are not the same color.")

    def _show_hand_here(self) -> None:
        self._peeking = True
        self.match.show_secrets()

    def hide_hand(self) -> None:
        if isinstance(self.match.state.phase, Looking):
            self.play(Hide())
        self.hide_secrets()

    def peek(self, giver: Player) -> None:
        if self.match.log.phones.on:
            warning = _("You can also show the colors on this screen. The guessers must look away.")
            here = _("Show my colors"), self._show_hand_here
            NoPhoneDialog(self.navigator, self._phone_link, warning, here).show()
            return
        text = _(
            "{giver}, pick up the device so that nobody else can see it.", giver=player_name(giver)
        )
        show = _("Show my colors"), self.match.show_secrets
        ConfirmDialog(self.navigator, _("Forgot your colors?"), text, show, css_class="go").show()

    async def rematch(self) -> None:
        setup = replace(self.match.state.setup, carried_turns=self.match.turns_ahead)
        await new_game(self.services, setup)
