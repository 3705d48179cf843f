"""A game of Five Clues on the table, and how one begins."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.games.five_clues import rules
from cluegiver.games.five_clues.moves import Answer, GiveUp, Move, Next
from cluegiver.games.five_clues.state import CARDS, Setup, State, Turn, usable
from cluegiver.games.protocol import EndNow
from cluegiver.play.dealer import Dealer
from cluegiver.play.five_clues import FIVE_CLUES, LONGEST_ANSWER, FiveCluesMatch, under_way
from cluegiver.play.log import Log, Stock
from cluegiver.play.saves import Saved
from cluegiver.play.taboo.supply import stock_cards
from cluegiver.text import _
from cluegiver.ui.five_clues import LISTING
from cluegiver.ui.five_clues.card import clue_card, spoken
from cluegiver.ui.five_clues.decks import DecksScreen, too_few_clues
from cluegiver.ui.five_clues.result import result_view
from cluegiver.ui.kit.controls import button, primary, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import Question
from cluegiver.ui.table.deck_choice import DeckChoice
from cluegiver.ui.table.game_screen import GameScreen
from cluegiver.ui.table.missed import MissedCards
from cluegiver.ui.table.saved import asking_first, saved_game
from cluegiver.ui.table.sides import spoken_scores
from cluegiver.ui.table.venue import Venue


async def set_up(venue: Venue) -> None:
    """Begin at once on the decks last chosen, unless they have no card to play."""
    choice = DeckChoice(venue, usable)
    await venue.stage.waiting_for(choice.load())
    if not choice.playable:
        await change_decks(venue)
        return
    # Whoever comes from the decks or from a game has been told.
    told = isinstance(venue.stage.screen, DecksScreen | FiveCluesScreen)
    begin = partial(_begin, venue, Stock(choice.decks), 0 if told else choice.left_out)
    saved = saved_game(venue.store, FIVE_CLUES)
    if not saved or not under_way(saved):
        await begin()
    elif task := asking_first(venue.stage, venue.store, LISTING, begin, partial(resume, venue)):
        await task


async def resume(venue: Venue) -> None:
    if saved := saved_game(venue.store, FIVE_CLUES):
        FiveCluesScreen(venue, saved, await _dealer(venue, saved.log.stock)).open(whole=saved.whole)


async def change_decks(venue: Venue) -> None:
    screen = DecksScreen(venue, partial(set_up, venue))
    venue.stage.show(screen)
    await screen.refresh()


async def _begin(venue: Venue, stock: Stock, left_out: int = 0) -> None:
    dealer = await _dealer(venue, stock)
    log = Log(FIVE_CLUES, Setup(min(CARDS, len(dealer))), venue.stage.device.date(), stock)
    # Cards that are played again have just been shown.
    log.forewarned = bool(stock.cards)
    screen = FiveCluesScreen(venue, Saved(log), dealer)
    screen.answer.set("")
    screen.open()
    if left_out:
        venue.stage.notice = too_few_clues(left_out)


async def _dealer(venue: Venue, stock: Stock) -> Dealer:
    decks = await venue.stage.waiting_for(stock_cards(venue.library, stock))
    return Dealer(decks, venue.library.memory, venue.random, usable)


class FiveCluesScreen(GameScreen[FiveCluesMatch]):
    def __init__(self, venue: Venue, saved: Saved[Setup, State, Move], dealer: Dealer) -> None:
        match = FiveCluesMatch(saved, venue.store, venue.stage.device, dealer)
        super().__init__(venue, LISTING, match)
        self.answer = Field("five-clues-answer", drafts=venue.drafts)
        self._missed = MissedCards(venue.stage, venue.library, partial(_begin, venue))

    @property
    def name(self) -> str:
        state = self.match.state
        return "clues" if state.guessing else "reveal" if state.revealed else "result"

    @contextmanager
    def moving(self) -> Iterator[None]:
        """An undo is announced too, or the live region would go on holding the word."""
        match = self.match
        # A notice has been read by now, and the keyboard leaves it no room.
        self.stage.notice = ""
        with super().moving():
            yield
        if not match.state.guessing:
            self.answer.set("")
        score = spoken_scores(match.sides, match.scores)
        news = score if match.outcome else f"{spoken(match.scoreboard().shown)} {score}"
        self.stage.device.announce(news)

    def guess(self) -> None:
        before = self.match.scores
        with self.moving():
            counted = self.match.answer(self.answer.text)
        if counted:
            self.answer.set("")
            self.speaker.play("pass" if self.match.scores == before else "point")

    def another_clue(self) -> None:
        with self.moving():
            self.match.another_clue()

    def undone(self, move: object) -> None:
        if isinstance(move, Answer) and not move.right:
            self.answer.set(move.text)

    async def change_decks(self) -> None:
        await change_decks(self.venue)

    def end_game(self) -> None:
        text = _("Your score stands, but a game that is ended early sets no best.")
        end = _("End now"), partial(self.play, EndNow())
        self.stage.open(Question(self.stage, _("End the game?"), text, end, look="go"))

    async def rematch(self) -> None:
        await set_up(self.venue)

    def body(self) -> Node:
        match, state = self.match, self.match.state
        decks = button(_("Change decks"), self.change_decks, look="quiet", symbol="layers")
        if outcome := match.outcome:
            offers = [self._missed.view(match.missed), h.div(".row")[decks]]
            return result_view(match, outcome, offers, self.result_actions())
        board, turn = match.scoreboard(), state.guessing or state.turns[-1]
        end = rules.can_end_early(state) and button(
            _("End game"), self.end_game, look="quiet", symbol="flag"
        )
        return h.section("#five-clues.five-clues")[
            h.h1(".sr-only")[_(LISTING.title)],
            clue_card(board.shown, board.progress, turn.card.language),
            self._answering(turn)
            if state.guessing
            else h.div(".clue-next")[primary(_("Next"), self.play, Next(), symbol="play")],
            h.div(".clue-tools")[decks, end, self.board_button()],
        ]

    def _answering(self, turn: Turn) -> Node:
        return [
            text_field(
                _("Your answer"),
                self.answer,
                enter=self.guess,
                beside=button(_("Guess"), self.guess, look="primary", data_keeps_focus=True),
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
                    symbol="lightbulb",
                    disabled=not turn.has_more,
                ),
                button(_("Give up"), self.play, GiveUp(), symbol="eye"),
            ],
        ]
