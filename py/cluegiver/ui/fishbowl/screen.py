"""The screen of a game of Fishbowl, and how one begins."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

import htpy as h
from htpy import Node

from cluegiver.games.card_turn import ChangeMark, Confirm, Mark, Review, Turn, points
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import ROUNDS, AddCards, Move, Setup, State
from cluegiver.games.protocol import Player, totals
from cluegiver.games.teams import has_given
from cluegiver.history.history import Result
from cluegiver.play.fishbowl.bowl import fill_bowl, guests_cards
from cluegiver.play.fishbowl.codec import FISHBOWL
from cluegiver.play.fishbowl.match import FishbowlMatch
from cluegiver.play.log import CardSource, Log
from cluegiver.play.save_summary import format_scores
from cluegiver.play.saves import SavedGame
from cluegiver.players.names import player_name
from cluegiver.text import N_, _, ngettext
from cluegiver.ui.common.card_game.review import review_view
from cluegiver.ui.common.card_game.screen import CardGameScreen
from cluegiver.ui.common.game.handover import Briefing, Job, handover, other_givers, someone_on
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.score_sheet import score_table
from cluegiver.ui.common.result.texts import ResultTexts
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.our_words import our_words_button
from cluegiver.ui.common.sides import turn_points
from cluegiver.ui.fishbowl import GAME_INFO
from cluegiver.ui.fishbowl.rounds import ROUND_RULES, cards_left_view, round_banner
from cluegiver.ui.kit.bindings import region
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import ConfirmDialog


async def new_game(services: Services, setup: Setup, decks: Sequence[str]) -> None:
    """Fills the bowl and starts. If the decks have no cards, those of `setup` are played again."""
    navigator, players = services.navigator, sum(map(len, setup.teams))
    cards = await navigator.waiting_for(
        fill_bowl(services.library, decks, players, services.random)
    )
    setup = replace(setup, cards=cards or setup.cards)
    log = Log(FISHBOWL, setup, navigator.device.date(), CardSource(tuple(decks)))
    await open_game(services, SavedGame(log))


async def open_game(services: Services, saved: SavedGame[Setup, State, Move]) -> None:
    # The hand-over offers Our words only if their deck is listed.
    await services.navigator.waiting_for(services.library.load_own_list())
    match = FishbowlMatch(saved, services.store, services.navigator.device, services.random)
    FishbowlScreen(services, match).open()


class FishbowlScreen(CardGameScreen[FishbowlMatch]):
    game_info = GAME_INFO
    buzzer_label = N_("Foul!")

    def score_captions(self, turn: Turn) -> dict[Mark, str]:
        point = _("+1 for {team}", team=self.match.sides.labels[turn.team])
        return dict.fromkeys(Mark, _("Back in the bowl")) | {Mark.GUESSED: point}

    def body(self) -> Node:
        match, state = self.match, self.match.state
        if isinstance(state.phase, Review):
            return super().body()
        left = region(lambda: str(cards_left_view(len(match.state.bowl))))
        is_new = state.opens_round and rules.between_turns(state)
        return h.div(".with-round")[round_banner(state.round, left, is_new=is_new), super().body()]

    def handover(self, start: Node) -> Node:
        match, state, giver = self.match, self.match.state, self.match.giver
        team, watchers = (match.sides.labels[s] for s in (state.playing_team, state.watching_team))
        guesses = _("{team} will guess.", team=team)
        watches = _("Someone from {team} watches the card.", team=watchers)
        has_names = any(each != Player(each.id) for each in match.eligible_givers)
        name = player_name(giver) if has_names else someone_on(team, again=has_given(state, giver))
        if state.carried_seconds and not has_names:
            # Translators: stands for a name in "Pass the device to {giver}".
            name = _("the same clue-giver")
        jobs = [
            Job("message-circle", _("Clue-giver"), _("Give clues. Follow the rule at the top.")),
            Job("ear", _("Guessers"), _("Call out your guesses. Don’t look at the screen.")),
            # Translators: the player who checks that the clue-giver keeps to the rules.
            Job("eye", _("Watcher"), _("Tap Foul! if the clue-giver breaks the rule.")),
        ]
        briefing = Briefing(
            giver=name,
            instruction=f"{guesses} {watches}",
            stakes=self._stakes_text(),
            jobs=jobs if len(state.turns) < len(match.teams) else [],
            choices=has_names and other_givers(match.eligible_givers, giver, self.choose_giver),
        )
        our_words = state.takes_more_cards and our_words_button(self.services, self._add_our_words)
        return handover(match.scoreboard(), briefing, start, [self.handover_tools(), our_words])

    async def _add_our_words(self) -> None:
        if cards := await guests_cards(self.services.library, self.match.state.setup.cards):
            self.play(AddCards(cards))

    def _stakes_text(self) -> str:
        state = self.match.state
        if seconds := state.carried_seconds:
            return ngettext("You still have {n} second.", "You still have {n} seconds.", seconds)
        return _("This is the last round.") if state.last_round or state.round == ROUNDS else ""

    def review(self, turn: Turn, confirm: Node) -> Node:
        state, last = self.match.state, ChangeMark(len(turn.cards) - 1, Mark.GUESSED)
        guessed = {at: each for at, each in enumerate(turn.cards) if each.mark is Mark.GUESSED}
        heading = _("End of turn") if turn.ran_dry else _("Time’s up!")
        header = [
            h.h1[heading if state.bowl else _("The bowl is empty!")],
            turn_points(self.match.sides, points(state, turn), turn.team),
            bool(state.bowl) and cards_left_view(len(state.bowl)),
            guessed and h.p(".hint")[_("Tap a word to put it back in the bowl.")],
            last in rules.legal_moves(state)
            and button(
                # Translators: a button that gives a point for the card showing when time was up.
                _("Count the last card"),
                self.play,
                last,
                css_class="quiet",
                icon_name="plus",
            ),
        ]
        return review_view(turn.team, header, guessed, self.ask_to_put_back, confirm)

    def result_texts(self, result: Result) -> ResultTexts:
        by_round = groupby(result.score_sheet, key=lambda line: line.round)
        scores = {
            n: totals(len(result.scores), [each.points for each in lines]) for n, lines in by_round
        }
        rounds = [f"{_('Round {n}', n=n)}: {format_scores(each)}" for n, each in scores.items()]
        return super().result_texts(result)._replace(round_scores=rounds)

    def details(self) -> Node:
        result = self.match.result()
        return result and [
            score_table(result.sides, result.score_sheet),
            marked_words(result.words),
        ]

    def ask_to_put_back(self, index: int) -> None:
        review = self.match.state.phase
        assert isinstance(review, Review)
        word, text = review.turn.cards[index].card.word, _("Your team will lose the point for it.")
        answer = _("Put it back"), partial(self.play, ChangeMark(index, Mark.UNSCORED))
        ConfirmDialog(self.navigator, word, text, answer).show()

    def play(self, move: Move) -> None:
        super().play(move)
        state = self.match.state
        if isinstance(move, Confirm) and state.opens_round:
            _icon, title, rule = ROUND_RULES[state.round]
            self.sounds.play("win")
            self.navigator.device.announce(f"{self.match.progress_text}. {_(title)}. {_(rule)}")

    async def rematch(self) -> None:
        decks = self.match.log.card_source.decks
        setup = replace(self.match.state.setup, carried_turns=self.match.turns_ahead)
        await new_game(self.services, setup, decks)
