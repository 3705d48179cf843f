"""Setting up Color Combo."""

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.games.color_combo.state import ROUNDS, Harder, Mode, Setup, mode_for
from cluegiver.play.roster import MIN_PLAYERS
from cluegiver.ui.app import App
from cluegiver.ui.color_combo.table import new_game
from cluegiver.ui.color_combo.words import MODE_NAMES, NO_SPORTS, SINGLE_WORDS
from cluegiver.ui.controls import switch, types
from cluegiver.ui.setup import SetupScreen
from cluegiver.ui.sides import TEAM_NAMES, badge

MAX_HOUSE_RULES = 300


class ColorSetup(SetupScreen):
    def __init__(self, app: App, deck: ColorDeck) -> None:
        super().__init__(app, "color-combo")
        self._deck = deck
        self._harder = (Harder(), Harder())
        self._house_rules = ""

    @property
    def _mode(self) -> Mode:
        return mode_for(max(MIN_PLAYERS, len(self.roster.seats)))

    @property
    def in_teams(self) -> bool:
        return self._mode is Mode.TEAMS

    def obstacle(self) -> str:
        if len(self._house_rules) > MAX_HOUSE_RULES:
            return f"The house rules are longer than {MAX_HOUSE_RULES} letters. Shorten them."
        return super().obstacle()

    async def begin(self) -> None:
        new_game(self.app, Setup(self.teams, self._deck, self._harder, self._house_rules.strip()))

    def on_no_sports(self, side: str) -> None:
        harder = self._harder[int(side)]
        self._set_harder(int(side), harder._replace(no_sports=not harder.no_sports))

    def on_single_words(self, side: str) -> None:
        harder = self._harder[int(side)]
        self._set_harder(int(side), harder._replace(single_words=not harder.single_words))

    def _set_harder(self, side: int, harder: Harder) -> None:
        self._harder = (self._harder[0], harder) if side else (harder, self._harder[1])

    def on_house_rules(self, text: str) -> None:
        self._house_rules = text

    def options(self) -> Node:
        about = {
            Mode.PAIR: f"Take turns giving clues, toward a perfect {perfect_score(ROUNDS)}.",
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
            self.fold("House rules", "Harder play, and rules of your own", self._rules_form),
        ]

    def _rules_form(self) -> Node:
        return [
            map(self._harder_form, range(len(self.teams))),
            h.div(".field")[
                h.label(for_="house-rules")["Your own house rules"],
                h.textarea("#house-rules", types(self.on_house_rules), rows=2, dir="auto")[
                    "\n", self._house_rules
                ],
            ],
        ]

    def _harder_form(self, side: int) -> Node:
        harder = self._harder[side]
        return h.fieldset[
            h.legend[badge(side, TEAM_NAMES[side]) if self.in_teams else "Harder play"],
            switch(NO_SPORTS, self.on_no_sports, side, on=harder.no_sports),
            switch(SINGLE_WORDS, self.on_single_words, side, on=harder.single_words),
        ]
