"""The screen of a game of Five Clues, and how one begins."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.games.five_clues import rules
from cluegiver.games.five_clues.answers import WordCheck
from cluegiver.games.five_clues.moves import AnotherClue, Answer, GiveUp, Move, Next
from cluegiver.games.five_clues.state import CARDS, Setup, State, Turn, has_enough_clues
from cluegiver.history.history import Result
from cluegiver.play.card_supply import load_source_cards
from cluegiver.play.dealer import Dealer
from cluegiver.play.five_clues import FIVE_CLUES, LONGEST_ANSWER, FiveCluesMatch, word_with_mark
from cluegiver.play.log import CardSource, Log
from cluegiver.play.saves import SavedGame
from cluegiver.site import FetchError
from cluegiver.text import _
from cluegiver.ui.common.game.new_game import start_solo_game
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.missed_cards import MissedCardsOffer
from cluegiver.ui.common.result.texts import ResultTexts
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.sides import spoken_scores
from cluegiver.ui.five_clues import GAME_INFO
from cluegiver.ui.five_clues.card import clue_card, spoken_update
from cluegiver.ui.five_clues.decks import DecksScreen, SoloDeckPicker, too_few_clues_text
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button, primary, text_field
from cluegiver.ui.kit.field import Field


async def set_up(services: Services) -> None:
    """Begin at once on the decks last chosen, unless they have no card to play."""
    deck_picker = SoloDeckPicker(services)
    await services.navigator.waiting_for(deck_picker.load())
    if not deck_picker.playable_keys:
        await services.navigator.visit(DecksScreen(services))
        return
    # Players who come from the decks screen or a game already know about left-out cards.
    told = isinstance(services.navigator.screen, DecksScreen | FiveCluesScreen)
    begin = partial(
        _new_game, services, CardSource(deck_picker.decks), 0 if told else deck_picker.left_out
    )
    await start_solo_game(services, GAME_INFO, begin)


async def open_game(services: Services, saved: SavedGame[Setup, State, Move]) -> None:
    FiveCluesScreen(services, saved, await _load_dealer(services, saved.log.card_source)).open()


async def _new_game(services: Services, card_source: CardSource, left_out: int = 0) -> None:
    dealer = await _load_dealer(services, card_source)
    log = Log(
        FIVE_CLUES, Setup(min(CARDS, len(dealer))), services.navigator.device.date(), card_source
    )
    screen = FiveCluesScreen(services, SavedGame(log), dealer)
    screen.answer.set("")
    screen.open()
    if left_out:
        services.navigator.notice = too_few_clues_text(left_out)


async def _load_dealer(services: Services, card_source: CardSource) -> Dealer:
    decks = await services.navigator.waiting_for(load_source_cards(services.library, card_source))
    return Dealer(decks, services.library.memory, services.random, has_enough_clues)


class FiveCluesScreen(GameScreen[FiveCluesMatch]):
    game_info = GAME_INFO

    def __init__(
        self, services: Services, saved: SavedGame[Setup, State, Move], dealer: Dealer
    ) -> None:
        match = FiveCluesMatch(saved, services.store, services.navigator.device, dealer)
        super().__init__(services, match)
        self.answer = Field("five-clues-answer", drafts=services.drafts)
        self._missed = MissedCardsOffer(
            services, lambda: match.missed_cards, partial(_new_game, services)
        )

    @property
    def name(self) -> str:
        state = self.match.state
        return "clues" if state.guessing else "reveal" if state.revealed else "result"

    @contextmanager
    def announcing_changes(self) -> Iterator[None]:
        """An undo is announced too, or the live region would go on holding the word."""
        match = self.match
        # A notice has been read by now, and the keyboard leaves no space for it.
        self.navigator.notice = ""
        with super().announcing_changes():
            yield
        if not match.state.guessing:
            self.answer.set("")
        score = spoken_scores(match.sides, match.scores)
        news = score if match.outcome else f"{spoken_update(match.scoreboard().shown)} {score}"
        self.navigator.device.announce(news)

    def guess(self) -> HandlerResult:
        typed, turn = self.answer.text, self.match.state.guessing
        if turn and self.match.is_near_miss(typed):
            return self._guess_with_lexicon(typed, turn)
        self._guess(typed, None)
        return None

    async def _guess_with_lexicon(self, typed: str, turn: Turn) -> None:
        """The lexicon is loaded at the first typo. If loading fails, the typo is accepted."""
        lexicon = None
        with suppress(FetchError):
            loading = self.services.library.lexicon(turn.card.language)
            lexicon = await self.navigator.waiting_for(loading)
        # A second tap, or Another clue, may have come during the wait.
        if self.match.state.guessing == turn:
            self._guess(typed, lexicon.is_real_word if lexicon else None)

    def _guess(self, typed: str, is_word: WordCheck | None) -> None:
        before = self.match.scores
        with self.announcing_changes():
            counted = self.match.answer(typed, is_word)
        if counted:
            self.answer.set("")
            self.sounds.play("pass" if self.match.scores == before else "point")

    def another_clue(self) -> None:
        if not self.navigator.is_double_tap("another-clue"):
            self.play(AnotherClue())

    def after_undo(self, move: object) -> None:
        if isinstance(move, Answer) and not move.right:
            self.answer.set(move.text)

    async def change_decks(self) -> None:
        await self.navigator.visit(DecksScreen(self.services))

    async def rematch(self) -> None:
        await set_up(self.services)

    def result_texts(self, result: Result) -> ResultTexts:
        texts, ran_dry = super().result_texts(result), _("There are no more cards in this deck.")
        return texts._replace(remark=ran_dry) if self.match.ran_dry else texts

    def details(self) -> Node:
        return [
            self._missed.view(),
            h.ol(".clue-results")[map(_turn_summary, self.match.state.turns)],
        ]

    def more_result_actions(self) -> Node:
        return button(_("Change decks"), self.change_decks, css_class="quiet", icon_name="layers")

    def body(self) -> Node:
        match, state = self.match, self.match.state
        board, turn = match.scoreboard(), state.guessing or state.turns[-1]
        end = rules.can_end_early(state) and self.end_game_button()
        return h.section("#five-clues.five-clues")[
            h.h1(".sr-only")[_(GAME_INFO.title)],
            clue_card(board.shown, board.progress, turn.card.language),
            self._answer_pad(turn)
            if state.guessing
            else h.div(".clue-next")[
                # A meaning with nothing blanked out is among the clues already.
                turn.card.meaning not in ("", *turn.clues)
                and h.p(".meaning", dir="auto")[turn.card.meaning],
                primary(_("Next"), self.play, Next(), icon_name="play"),
            ],
            h.div(".clue-tools")[self.more_result_actions(), end, self.board_button()],
        ]

    def _answer_pad(self, turn: Turn) -> Node:
        return [
            text_field(
                _("Your answer"),
                self.answer,
                enter=self.guess,
                beside=button(_("Guess"), self.guess, css_class="primary", data_keeps_focus=True),
                placeholder=_("Your answer"),
                maxlength=LONGEST_ANSWER,
                enterkeyhint="go",
                # A keyboard in another language would "correct" the answer.
                autocorrect="off",
                autocapitalize="none",
                spellcheck="false",
                data_focus=True,
            ),
            h.div(".clue-help", data_keeps_focus=True)[
                button(
                    _("Another clue"),
                    self.another_clue,
                    icon_name="lightbulb",
                    disabled=not turn.has_more_clues,
                ),
                button(_("Give up"), self.play, GiveUp(), icon_name="eye"),
            ],
        ]


def _turn_summary(turn: Turn) -> Node:
    return h.li[
        marked_words([word_with_mark(turn)]),
        h.strong[f"+{turn.points}"],
        h.small(dir="auto", lang=turn.card.language)[" · ".join(turn.clues)],
    ]
