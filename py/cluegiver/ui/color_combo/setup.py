"""Setting up Color Combo."""

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.games.color_combo.state import (
    ROUNDS,
    SHORT_ROUNDS,
    Harder,
    HouseRules,
    Mode,
    Setup,
    mode_for,
)
from cluegiver.play.color_combo import CHOICES_KEY, dump_choices, load_choices
from cluegiver.ui.app import App
from cluegiver.ui.color_combo.table import new_game
from cluegiver.ui.color_combo.words import MODE_NAMES, NO_SPORTS, SINGLE_WORDS
from cluegiver.ui.controls import switch, text_field
from cluegiver.ui.setup import SetupScreen
from cluegiver.ui.sides import TEAM_NAMES, badge

MAX_HOUSE_RULES = 300


class ColorSetup(SetupScreen):
    def __init__(self, app: App, deck: ColorDeck) -> None:
        super().__init__(app, "color-combo")
        self._deck = deck
        self._house = app.store.read(CHOICES_KEY, load_choices) or HouseRules()

    @property
    def _mode(self) -> Mode:
        return mode_for(len(self.roster.seats))

    @property
    def in_teams(self) -> bool:
        return self._mode is Mode.TEAMS

    def obstacle(self) -> str:
        if len(self._house.own) > MAX_HOUSE_RULES:
            return f"The house rules are longer than {MAX_HOUSE_RULES} letters. Shorten them."
        return super().obstacle()

    async def begin(self) -> None:
        new_game(self.app, Setup(self.teams, self._deck, self._house))

    def on_no_sports(self, side: str) -> None:
        harder = self._house.harder[int(side)]
        self._set_harder(int(side), harder._replace(no_sports=not harder.no_sports))

    def on_single_words(self, side: str) -> None:
        harder = self._house.harder[int(side)]
        self._set_harder(int(side), harder._replace(single_words=not harder.single_words))

    def _set_harder(self, side: int, harder: Harder) -> None:
        first, second = self._house.harder
        self._choose(self._house._replace(harder=(first, harder) if side else (harder, second)))

    def _choose(self, house: HouseRules) -> None:
        self._house = house
        self.app.store.write(CHOICES_KEY, dump_choices(house))

    def on_short(self, _: str) -> None:
        rounds = SHORT_ROUNDS if self._house.rounds == ROUNDS else ROUNDS
        self._choose(self._house._replace(rounds=rounds))

    def on_house_rules(self, text: str) -> None:
        self._choose(self._house._replace(own=text))

    def options(self) -> Node:
        perfect = perfect_score(self._house.rounds)
        about = {
            Mode.PAIR: f"Take turns giving clues, toward a perfect {perfect}.",
            Mode.TRIO: "Partners rotate. Both partners score, and the highest total wins.",
            Mode.TEAMS: "Two teams take turns, and can steal what the other misses.",
        }
        return [
            h.section(".panel")[
                h.h2[MODE_NAMES[self._mode]],
                h.p[about[self._mode]],
                h.p(".hint")[
                    "The number of players picks the game: two, three, or teams from four."
                ],
            ],
            self.fold(
                "House rules",
                "The printed rules"
                if self._in_force() == HouseRules()
                else "Your own rules are on",
                self._rules_form,
            ),
        ]

    def _in_force(self) -> HouseRules:
        """Team B's harder play is remembered, but counts only where there is a Team B."""
        first, _ = self._house.harder
        return self._house if self.in_teams else self._house._replace(harder=(first, Harder()))

    def _rules_form(self) -> Node:
        return [
            switch(
                "Short game: 6 turns"
                if self._mode is Mode.TRIO
                else "Short game: 5 rounds and the final",
                self.on_short,
                on=self._house.rounds == SHORT_ROUNDS,
            ),
            map(self._harder_form, range(len(self.teams))),
            text_field("Your own house rules", self.on_house_rules, self._house.own, rows=2),
        ]

    def _harder_form(self, side: int) -> Node:
        harder = self._house.harder[side]
        return h.fieldset[
            h.legend[badge(side, TEAM_NAMES[side]) if self.in_teams else "Harder play"],
            switch(NO_SPORTS, self.on_no_sports, side, on=harder.no_sports),
            switch(SINGLE_WORDS, self.on_single_words, side, on=harder.single_words),
        ]
