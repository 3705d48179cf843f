"""Setting up Midnight Taboo."""

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MAX_TEAMS, MIN_TEAM
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import regular_turns
from cluegiver.games.taboo.state import Setup
from cluegiver.play.log import CardSource
from cluegiver.play.taboo.options import SETUP_OPTIONS
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.deck_picker import DeckPicker
from cluegiver.ui.common.setup.our_words import OurWords
from cluegiver.ui.common.setup.screen import SetupScreen
from cluegiver.ui.kit.controls import button, pressed
from cluegiver.ui.taboo import GAME_INFO, house_rules
from cluegiver.ui.taboo.screen import new_game

# For the estimate: a hand-over and a review, and a turn that has no clock.
BETWEEN_TURNS_S = 30
UNTIMED_TURN_S = 90


class TabooSetup(SetupScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services, GAME_INFO, MAX_TEAMS)
        self._decks = DeckPicker(services)
        self._our_words = OurWords(services, self.refresh)
        self.accordion.on_fold["our-words"] = self._our_words.put_away
        self._house = house_rules.HouseForm(services.store)

    @property
    def in_teams(self) -> bool:
        return not self.store.read(SETUP_OPTIONS).together

    @property
    def _setup(self) -> Setup:
        return Setup(self.teams, self._house.house, self.roster.team_names if self.in_teams else ())

    async def refresh(self) -> None:
        await (self._decks.unfold() if self.accordion.unfolded == "decks" else self._decks.count())

    def start_error(self) -> str:
        no_cards = not self._decks.decks or self._decks.playable == set()
        if no_cards and not self._our_words.waiting:
            return _("There are no cards to play. Choose a deck, or bring hidden cards back.")
        return super().start_error()

    def fix_button(self) -> Node:
        players = len(self.roster.seats)
        if not self.in_teams or not MIN_TEAM <= players < MIN_TEAM * len(self.teams):
            return None
        if players < 2 * MIN_TEAM:
            return button(_("Play together instead"), self.play_together, True, icon_name="users")
        teams = players // MIN_TEAM
        label = ngettext("Play in {n} team", "Play in {n} teams", teams)
        return button(label, self.deal_to, teams, icon_name="users")

    def length(self) -> str:
        turns = regular_turns(rules.start(self._setup))
        seconds = turns * ((self._house.house.seconds or UNTIMED_TURN_S) + BETWEEN_TURNS_S)
        minutes = max(1, round(seconds / 60))
        return ngettext(
            "This game will take about {n} minute.",
            "This game will take about {n} minutes.",
            minutes,
        )

    async def begin(self) -> None:
        await self.navigator.waiting_for(self._our_words.add())
        await self.navigator.waiting_for(self.services.library.list_own())
        if self._our_words.error:
            self.accordion.unfolded = "our-words"
        elif not self.start_error():  # The players may have changed during the wait.
            await new_game(self.services, self._setup, CardSource(self._decks.decks), TabooSetup)

    def play_together(self, together: bool) -> None:
        self.store.write(SETUP_OPTIONS, self.store.read(SETUP_OPTIONS)._replace(together=together))

    async def fold_decks(self) -> None:
        self.accordion.toggle("decks")
        await self.refresh()

    def options(self) -> Node:
        teams, sides = self.in_teams, Sides.of(self.teams, self.roster.team_names)
        in_force = " · ".join(house_rules.named(self._house.house, sides))
        return [
            h.section("#mode.panel.mode")[
                h.div(".segments", role="group", aria_label=_("Teams or together"))[
                    button(_("Teams"), self.play_together, False, aria_pressed=pressed(teams)),
                    button(
                        _("Together"), self.play_together, True, aria_pressed=pressed(not teams)
                    ),
                ],
                self.team_counter()
                if teams
                else h.p[_("Everyone is on one side, with one score to beat.")],
            ],
            self.accordion.panel(
                "decks", _("Decks"), self._decks.summary(), self._decks.view, self.fold_decks
            ),
            self.accordion.panel(
                "our-words", _("Our words"), self._our_words.summary(), self._our_words.view
            ),
            self.accordion.panel(
                "house",
                _("House rules"),
                in_force or _("The printed rules"),
                lambda: self._house.view(sides),
            ),
        ]
