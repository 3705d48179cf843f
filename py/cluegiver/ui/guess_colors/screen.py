"""The screen of a game of Guess the colors, and how one begins."""

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo.moves import Next
from cluegiver.games.color_combo.state import Guessing, Reveal, RoundKind, Turn
from cluegiver.games.guess_colors.state import Clue, Move, State
from cluegiver.history.history import Result
from cluegiver.play.color_combo.clue_list import load_color_clues
from cluegiver.play.guess_colors import GUESS_COLORS, GuessColorsMatch
from cluegiver.play.log import Log
from cluegiver.play.saves import SavedGame
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.answer_pad import AnswerPad
from cluegiver.ui.color_combo.guessing import guessing_layout
from cluegiver.ui.color_combo.hand import reveal_view
from cluegiver.ui.color_combo.result import color_result_texts, details
from cluegiver.ui.color_combo.swatches import chips
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.common.result.texts import ResultTexts
from cluegiver.ui.common.services import Services
from cluegiver.ui.guess_colors import GAME_INFO
from cluegiver.ui.kit.controls import primary
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.parts import scroller


async def new_game(services: Services, deck: ColorDeck) -> None:
    await open_game(services, SavedGame(Log(GUESS_COLORS, deck, services.navigator.device.date())))


async def open_game(services: Services, saved: SavedGame[ColorDeck, State, Move]) -> None:
    device = services.navigator.device
    clues = await services.navigator.waiting_for(load_color_clues(device))
    match = GuessColorsMatch(saved, services.store, device, (services.random, clues))
    screen = GuessColorsScreen(services, match)
    screen.open()
    screen.announce_clue()


class GuessColorsScreen(GameScreen[GuessColorsMatch]):
    game_info = GAME_INFO

    def __init__(self, services: Services, match: GuessColorsMatch) -> None:
        super().__init__(services, match)
        self._answer_pad = AnswerPad(self, self._spoken_clue)

    @property
    def name(self) -> str:
        return {Guessing: "table", Reveal: "reveal"}.get(
            type(self.match.state.combo.phase), "result"
        )

    def body(self) -> Node:
        match, combo = self.match, self.match.state.combo
        tools = h.div(".solo-tools")[self.end_game_button(), self.board_button()]
        match combo.phase:
            case Guessing(turn) as phase:
                return self._guess_view(turn, self._answer_pad.for_phase(phase), tools)
            case Reveal(turn):
                meanings = h.ul(".meanings")[
                    (_clue_with_colors(each, turn) for each in match.state.clues)
                ]
                go_on = primary(_("Next"), self.next_hand, icon_name="play")
                return reveal_view(combo, match.sides, turn, meanings, [tools, go_on])
        return None

    def result_texts(self, result: Result) -> ResultTexts:
        return color_result_texts(super().result_texts(result), self.match.state.combo)

    def details(self) -> Node:
        return details(self.match.state.combo, self.match.sides)

    def _guess_view(self, turn: Turn, answer_pad: AnswerPad, tools: Node) -> Node:
        board, state = self.match.scoreboard(), self.match.state
        notes = []
        if turn.plan.round_kind is RoundKind.FINAL:
            notes = [_("This time there are three colors, and points count double.")]
        elif turn.plan.round == 1 and not turn.answers:
            notes = [_("Tap the colors that the clue makes you think of. Then tap Guess.")]
        clues = h.ol[map(_clue_item, state.clues)]
        return guessing_layout(
            board,
            head=h.h1[board.progress],
            clue=scroller(_("The clues"), clues, css_class="app-clues"),
            palette=answer_pad.palette(state.combo.setup.deck),
            actions=[tools, answer_pad.dont_know_button(), answer_pad.answer_button(_("Guess"))],
            notes=notes,
            css_class="solo",
        )

    def _spoken_clue(self) -> str:
        """The new clue, for a screen reader."""
        state = self.match.state
        if not isinstance(state.combo.phase, Guessing):
            return ""
        word, colors = state.clues[-1].word, state.clues[-1].colors
        return ngettext(
            "The clue is {clue}, for {n} color.",
            "The clue is {clue}, for {n} colors.",
            len(colors),
            clue=word,
        )

    def announce_clue(self) -> None:
        if spoken := self._spoken_clue():
            self.navigator.device.announce(spoken)

    def next_hand(self) -> None:
        self.navigator.notice = ""
        self.play(Next())
        self.announce_clue()

    async def rematch(self) -> None:
        await new_game(self.services, self.match.log.setup)


def _clue_item(clue: Clue) -> Node:
    return h.li[
        h.strong(".bubble", data_testid="clue", style=fit_style(clue.word))[clue.word],
        " ",
        # Translators: how many of the hidden colors a clue points at.
        h.small[ngettext("{n} color", "{n} colors", len(clue.colors))],
    ]


def _clue_with_colors(clue: Clue, turn: Turn) -> Node:
    """A clue for the whole hand needs no colors beside it."""
    part = clue.colors != set(turn.hand)
    return h.li[h.strong(".bubble")[clue.word], part and [" ", chips(sorted(clue.colors))]]
