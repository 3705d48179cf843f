"""Setting up Color Combo."""

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.cards.typed import tidy
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.games.color_combo.state import (
    ROUNDS,
    SHORT_ROUNDS,
    Handicap,
    HouseRules,
    Setup,
)
from cluegiver.games.teams import Mode
from cluegiver.play.color_combo.codec import SETUP_OPTIONS
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.players.names import team_name
from cluegiver.text import _
from cluegiver.ui.color_combo import GAME_INFO
from cluegiver.ui.color_combo.screen import new_game
from cluegiver.ui.color_combo.swatches import color_reference
from cluegiver.ui.color_combo.texts import CARD_COUNTS_HINT, NO_SPORTS, SINGLE_WORDS
from cluegiver.ui.common.game.phones import phones_panel
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.screen import SetupScreen
from cluegiver.ui.common.sides import badge
from cluegiver.ui.kit.controls import switch, text_field
from cluegiver.ui.kit.field import Field

MAX_OWN_RULES_LENGTH = 300


class ColorSetup(SetupScreen):
    game_info = GAME_INFO
    max_teams = ColorMatch.max_teams

    def __init__(self, services: Services, deck: ColorDeck) -> None:
        super().__init__(services)
        self._deck = deck
        self._own_rules_field = Field("house-rules", self._house.own, services.drafts)

    @property
    def _house(self) -> HouseRules:
        house = self.store.read(SETUP_OPTIONS).in_force(in_teams=self.in_teams)
        return house._replace(own=house.own if tidy(house.own) else "")

    def start_error(self) -> str:
        if len(self._own_rules_field.text) > MAX_OWN_RULES_LENGTH:
            return _(
                "Your house rules are too long. The limit is {limit} letters.",
                limit=MAX_OWN_RULES_LENGTH,
            )
        return super().start_error()

    def duration_text(self) -> str:
        if self._house.rounds == SHORT_ROUNDS:
            return _("For ages 14 and up. A short game takes 10 to 15 minutes.")
        return _("For ages 14 and up. A game takes 20 to 30 minutes.")

    async def begin(self) -> None:
        teams, names = self.roster.for_game(self.mode)
        setup = Setup(teams, self._deck, self._house, names, self.roster.turns_ahead)
        await new_game(self.services, setup)

    def toggle_no_sports(self, side: int) -> None:
        handicap = self._house.handicaps[side]
        self._set_handicap(side, handicap._replace(no_sports=not handicap.no_sports))

    def toggle_single_words(self, side: int) -> None:
        handicap = self._house.handicaps[side]
        self._set_handicap(side, handicap._replace(single_words=not handicap.single_words))

    def _set_handicap(self, side: int, handicap: Handicap) -> None:
        choices = self.store.read(SETUP_OPTIONS)
        first, second = choices.house.handicaps
        if self.in_teams:
            self._save_house_rules(
                choices.house._replace(handicaps=(first, handicap) if side else (handicap, second))
            )
        else:
            self.store.write(SETUP_OPTIONS, choices._replace(without_teams=handicap))

    def toggle_short_game(self) -> None:
        house = self.store.read(SETUP_OPTIONS).house
        self._save_house_rules(
            house._replace(rounds=SHORT_ROUNDS if house.rounds == ROUNDS else ROUNDS)
        )

    def save_own_rules(self) -> None:
        if len(self._own_rules_field.text) <= MAX_OWN_RULES_LENGTH:
            self._save_house_rules(
                self.store.read(SETUP_OPTIONS).house._replace(own=self._own_rules_field.text)
            )

    def _save_house_rules(self, house: HouseRules) -> None:
        self.store.write(SETUP_OPTIONS, self.store.read(SETUP_OPTIONS)._replace(house=house))

    def options(self) -> Node:
        title, about = self._about_the_mode()
        printed = self._house == HouseRules()
        return [
            h.section("#mode.panel")[
                h.h2[title],
                h.p[about],
                h.p(".hint")[
                    _(
                        "Two players play together, three take turns in pairs, and four or more "
                        "play in teams."
                    )
                ],
            ],
            self.house_panel("" if printed else _("You have changed some rules"), self._rules_form),
            phones_panel(self.store, SETUP_OPTIONS),
            h.section("#colors.panel")[
                color_reference(self._deck), h.p(".hint")[_(CARD_COUNTS_HINT)]
            ],
        ]

    def _about_the_mode(self) -> tuple[str, str]:
        if self.mode is Mode.TOGETHER:
            perfect = perfect_score(self._house.rounds)
            about = _(
                "You take turns giving clues. A perfect game scores {perfect}.", perfect=perfect
            )
            return _("Two-player game"), about
        if self.mode is Mode.TRIO:
            about = _(
                "You get a new partner each turn, and you both score. Whoever has the most "
                "points wins."
            )
            return _("Three-player game"), about
        return _("Team game"), _(
            "Two teams take turns. If one team misses, the other can steal a point."
        )

    def _rules_form(self) -> Node:
        return [
            switch(
                _("Short game: 6 turns")
                if self.mode is Mode.TRIO
                else _("Short game: 5 rounds and the final"),
                self.toggle_short_game,
                on=self._house.rounds == SHORT_ROUNDS,
            ),
            map(self._handicap_form, range(len(self.teams))),
            text_field(
                _("Your own house rules"), self._own_rules_field, self.save_own_rules, rows=2
            ),
        ]

    def _handicap_form(self, side: int) -> Node:
        handicap, team = self._house.handicaps[side], team_name(side, self.roster.team_names[side])
        return h.fieldset[
            h.legend[badge(side, team) if self.in_teams else _("Make it harder")],
            switch(_(NO_SPORTS), self.toggle_no_sports, side, on=handicap.no_sports),
            switch(_(SINGLE_WORDS), self.toggle_single_words, side, on=handicap.single_words),
        ]
