"""Setting up Midnight Taboo."""

import htpy as h
from htpy import Node

from cluegiver.games.protocol import MIN_TEAM
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import regular_turns
from cluegiver.games.taboo.state import MAX_ROUNDS, Setup
from cluegiver.games.teams import Mode
from cluegiver.play.log import CardSource
from cluegiver.play.taboo.codec import SETUP_OPTIONS
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.phones import phones_panel
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.card_setup import CardSetupScreen, duration_estimate_text
from cluegiver.ui.common.setup.deck_picker import DeckPicker
from cluegiver.ui.kit.controls import aria_bool, button
from cluegiver.ui.kit.parts import note
from cluegiver.ui.taboo import GAME_INFO, house_rules
from cluegiver.ui.taboo.screen import new_game

# For the estimate: a hand-over and a review, and a turn that has no clock.
BETWEEN_TURNS_S = 30
UNTIMED_TURN_S = 90
# With fewer cards than this for each turn, the same ones come up again and again.
CARDS_FOR_A_TURN = 3


class TabooSetup(CardSetupScreen):
    game_info = GAME_INFO

    def __init__(self, services: Services) -> None:
        super().__init__(services, DeckPicker(services))
        self.accordion.on_fold["our-words"] = self.our_words.add_before_hiding
        self._house_form = house_rules.HouseForm(services.store)

    @property
    def mode(self) -> Mode:
        return self.store.read(SETUP_OPTIONS).mode_for(self.roster)

    @property
    def _setup(self) -> Setup:
        return self.store.read(SETUP_OPTIONS).setup_for(self.roster)

    def duration_text(self) -> str:
        turns = regular_turns(rules.start(self._setup))
        seconds = turns * ((self._house_form.house.seconds or UNTIMED_TURN_S) + BETWEEN_TURNS_S)
        return duration_estimate_text(seconds)

    def warning(self) -> Node:
        """Says when there are too few cards, and offers a shorter game or more cards."""
        state, cards = rules.start(self._setup), len(self.deck_picker.playable_keys or ())
        turns = regular_turns(state)
        if not 0 < cards < turns * CARDS_FOR_A_TURN:
            return None
        text = ngettext(
            "There is only {n} card for {turns} turns, so it will come up again.",
            "There are only {n} cards for {turns} turns, so some will come up again.",
            cards,
            turns=turns,
        )
        rounds = min(MAX_ROUNDS, cards // (CARDS_FOR_A_TURN * len(state.sides)))
        shorter = ngettext("Play {n} round", "Play {n} rounds", rounds)
        return h.div(".row.tight")[
            note(text, "layers"),
            rounds > 0 and button(shorter, self.set_rounds, rounds, css_class="quiet"),
            self.deck_picker.lacks_usual_decks
            and button(
                _("Add built-in cards"), self.deck_picker.add_usual_decks, css_class="quiet"
            ),
        ]

    def set_rounds(self, rounds: int) -> None:
        self._house_form.save(self._house_form.house._replace(rounds=rounds))

    async def new_game(self) -> None:
        await new_game(self.services, self._setup, CardSource(self.deck_picker.decks))

    def set_together(self, together: bool) -> None:
        self.store.write(SETUP_OPTIONS, self.store.read(SETUP_OPTIONS)._replace(together=together))

    def _mode_panel(self) -> Node:
        """Two players have no choice to make."""
        if len(self.roster.players) <= MIN_TEAM:
            about = _("You take turns giving clues, and try to beat your high score.")
            return h.section("#mode.panel")[h.h2[_("Two-player game")], h.p[about]]
        together = self.mode is Mode.TOGETHER
        apart = SETUP_OPTIONS.empty.mode_for(self.roster)
        about = _("You all play as one team, and try to beat your high score.")
        if self.mode is Mode.TRIO:
            about = _(
                "You get a new partner each turn, and you both score. The third player watches."
            )
        return h.section("#mode.panel.mode")[
            apart is not Mode.TOGETHER
            and h.div(".segments", role="group", aria_label=_("How to play"))[
                button(
                    _("Teams") if apart is Mode.TEAMS else _("In pairs"),
                    self.set_together,
                    False,
                    aria_pressed=aria_bool(not together),
                ),
                button(_("Together"), self.set_together, True, aria_pressed=aria_bool(together)),
            ],
            self.team_counter() if self.in_teams else h.p[about],
        ]

    def options(self) -> Node:
        sides = Sides.of(self.mode, *self.roster.for_game(self.mode))
        in_force = " · ".join(house_rules.describe(self._house_form.house, sides, with_length=True))
        return [
            self._mode_panel(),
            self.decks_panel(self.deck_picker.subtitle()),
            self.accordion.panel(
                "our-words", _("Our words"), self.our_words.subtitle(), self.our_words.view
            ),
            self.house_panel(in_force, lambda: self._house_form.view(sides)),
            phones_panel(self.store, SETUP_OPTIONS),
        ]
