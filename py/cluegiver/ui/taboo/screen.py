"""The screen of a game of Midnight Taboo, and how one is opened."""

from functools import partial

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import (
    Mark,
    Move,
    Turn,
    points,
)
from cluegiver.games.taboo.schedule import rematch
from cluegiver.games.taboo.state import Setup, State
from cluegiver.play.card_supply import CardSupply, load_card_supply
from cluegiver.play.log import NO_CARDS, CardSource, Log
from cluegiver.play.phones.state import Phones
from cluegiver.play.saves import SavedGame
from cluegiver.play.taboo.codec import SETUP_OPTIONS, TABOO
from cluegiver.play.taboo.match import TabooMatch, needs_pictures
from cluegiver.players.names import join_names
from cluegiver.players.roster import Roster
from cluegiver.text import N_, _
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.card_game.review import review_view
from cluegiver.ui.common.card_game.screen import CardGameScreen
from cluegiver.ui.common.game.handover import handover
from cluegiver.ui.common.game.phones import NoPhoneDialog, PhoneLink, phones_switch
from cluegiver.ui.common.result.missed_cards import MissedCardsOffer
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.our_words import our_words_button
from cluegiver.ui.common.sides import turn_points
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.parts import note
from cluegiver.ui.taboo import GAME_INFO
from cluegiver.ui.taboo.details import cards_by_giver
from cluegiver.ui.taboo.handover import briefing
from cluegiver.ui.taboo.review import PlayedCardDialog

RESHUFFLED = N_("There were no cards left, so the used ones will come up again.")


async def new_game(services: Services, setup: Setup, card_source: CardSource) -> None:
    log = Log(TABOO, setup, services.navigator.device.date(), card_source)
    log.phones = Phones(on=services.store.read(SETUP_OPTIONS).phones)
    await open_game(services, SavedGame(log))


async def open_game(services: Services, saved: SavedGame[Setup, State, Move]) -> None:
    card_supply = await _load_card_supply(services, saved.log.card_source, saved.log.state)
    match = TabooMatch(saved, services.store, services.navigator.device, card_supply)
    TabooScreen(services, match).open()
    if card_supply.uses_fallback_deck:
        services.navigator.notice = _(
            "This game’s deck is missing or empty, so you’ll play with the Everyday deck."
        )


async def _load_card_supply(
    services: Services, card_source: CardSource, state: State
) -> CardSupply:
    pictures = needs_pictures(state)
    loading = load_card_supply(services.library, card_source, services.random, pictures=pictures)
    return await services.navigator.waiting_for(loading)


def _reshuffle_note() -> Node:
    return note(_(RESHUFFLED), "shuffle")


class TabooScreen(CardGameScreen[TabooMatch]):
    game_info = GAME_INFO
    buzzer_label = N_("Taboo!")

    def __init__(self, services: Services, match: TabooMatch) -> None:
        super().__init__(services, match)
        self._phone_link = PhoneLink(self.navigator, lambda: match.turn_link)
        self._missed = MissedCardsOffer(services, self._missed_cards, self._play_again)

    def score_captions(self, turn: Turn) -> dict[Mark, str]:
        def point_for(*sides: int) -> str:
            names = join_names(self.match.sides.labels[side] for side in dict.fromkeys(sides))
            return _("+1 for {team}", team=names)

        if turn.watchers is None:
            return dict.fromkeys(Mark, _("No points")) | {Mark.GUESSED: _("+1 point")}
        penalty = point_for(turn.watchers)
        return {
            Mark.GUESSED: point_for(turn.team, turn.guessers),
            Mark.PASSED: penalty if self.match.pass_costs_a_point else _("No points"),
            Mark.TABOO: penalty,
        }

    def turn_layout_key(self, turn: Turn) -> object:
        return turn.reshuffled, self.match.pass_costs_a_point

    def card_face(self, card: Card, turn: Turn) -> str:
        hints = self.match.state.setup.house.hints
        return card_face(card, live=True, hints=hints, picture_svg=self.match.picture(card, turn))

    def turn_note(self, turn: Turn) -> Node:
        if turn.reshuffled:
            return _reshuffle_note()
        if self.match.card_on_phone:
            return note(_("The cards are on the phone. Keep score here."), "smartphone")
        return None

    def handover(self, start: Node) -> Node:
        match, is_replay = self.match, bool(self.match.log.card_source.cards)
        tools = [
            self.handover_tools(),
            not is_replay and our_words_button(self.services, self._reload_cards),
            phones_switch(self.services.store, SETUP_OPTIONS, match),
        ]
        texts = briefing(match, self.choose_giver)
        return handover(match.scoreboard(), texts, start, tools, self._phone_link.view())

    def after_draw(self) -> None:
        self._phone_link.make_code_if_needed()

    def phone_button(self) -> Node:
        on_phone = self.match.card_on_phone
        return on_phone and button(
            _("No phone?"), self.open_no_phone_dialog, icon_name="smartphone"
        )

    def open_no_phone_dialog(self) -> None:
        warning = _(
            "You can also finish this turn with the cards on this screen. The guessers must "
            "look away."
        )
        show = _("Show the cards here"), self.match.show_cards_here
        NoPhoneDialog(self.navigator, self._phone_link, warning, show).show()

    def review(self, turn: Turn, confirm: Node) -> Node:
        match = self.match
        heading = _("Time’s up!") if match.state.setup.house.seconds else _("End of turn")
        header = [
            h.h1[_("No cards left") if turn.ran_dry else heading],
            turn_points(match.sides, points(match.state, turn), turn.team),
            h.p(".hint")[_("Tap a word to see its card or change its result.")],
            turn.reshuffled and _reshuffle_note(),
        ]
        cards, picture = dict(enumerate(turn.cards)), partial(match.picture, turn=turn)
        return review_view(turn.team, header, cards, self.open_card, confirm, picture)

    def details(self) -> Node:
        return [self._missed.view(), cards_by_giver(self.match.state.turns)]

    def _missed_cards(self) -> tuple[Card, ...]:
        hiding, supply = self.services.library.memory.entries_hiding, self.match.supply
        return tuple(
            card for card in self.match.missed_cards if not hiding(card, supply.deck_of(card))
        )

    async def _reload_cards(self) -> None:
        match = self.match
        match.supply = await _load_card_supply(self.services, match.log.card_source, match.state)

    def open_card(self, index: int) -> None:
        PlayedCardDialog(self, index).show()

    async def change_players(self, roster: Roster) -> None:
        after = self.match.state_with_roster(roster)
        if after and needs_pictures(after) and not self.match.supply.picture_dealer:
            self.match.supply = await _load_card_supply(
                self.services, self.match.log.card_source, after
            )
        await super().change_players(roster)

    async def rematch(self) -> None:
        await self._play_again(NO_CARDS)

    async def _play_again(self, card_source: CardSource) -> None:
        # The decks are carried through a game of missed cards, for the rematch after it.
        card_source = card_source._replace(decks=self.match.log.card_source.decks)
        await new_game(self.services, rematch(self.match.state), card_source)
