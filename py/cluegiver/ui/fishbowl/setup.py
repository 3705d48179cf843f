"""Setting up Fishbowl."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cluegiver.games.fishbowl.state import ROUNDS, Setup, bowl_size
from cluegiver.library.our_words import playable_word_count
from cluegiver.play.fishbowl.bowl import top_up_decks
from cluegiver.play.fishbowl.codec import SETUP_OPTIONS, TURN_SECONDS
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.card_setup import CardSetupScreen, duration_estimate_text
from cluegiver.ui.common.setup.deck_picker import DeckPicker
from cluegiver.ui.fishbowl import GAME_INFO
from cluegiver.ui.fishbowl.screen import new_game
from cluegiver.ui.kit.controls import button, drop_down

# For the estimate of a game's length, hand-overs and reviews included.
SECONDS_PER_CARD = 15


class TopUpPicker(DeckPicker):
    """Fishbowl has decks of its own, but shares the guests' words with the other games."""

    @property
    def chosen(self) -> tuple[str, ...]:
        choice = self._library.choice
        ours = [each for each in choice.decks if each == choice.our_words]
        return (*ours, *top_up_decks(choice, self._services.store.read(SETUP_OPTIONS).decks))

    def choose(self, decks: Iterable[str]) -> None:
        store, choice, decks = self._services.store, self._library.choice, tuple(decks)
        top_up = tuple(each for each in decks if each != choice.our_words)
        store.write(SETUP_OPTIONS, store.read(SETUP_OPTIONS)._replace(decks=top_up))
        if (choice.our_words in decks) != (choice.our_words in choice.decks):
            super().choose(sorted(set(choice.decks) ^ {choice.our_words}))


class FishbowlSetup(CardSetupScreen):
    game_info = GAME_INFO

    def __init__(self, services: Services) -> None:
        super().__init__(services, TopUpPicker(services))

    def start_error(self) -> str:
        if not self.in_teams:
            return _("Fishbowl needs four players or more. Two or three can play Midnight Taboo.")
        return super().start_error()

    def fix_error_button(self) -> Node:
        if self.in_teams:
            return super().fix_error_button()
        return button(_("Play Midnight Taboo"), self.services.set_up, "taboo", icon_name="play")

    def duration_text(self) -> str:
        cards = max(bowl_size(len(self.roster.players)), playable_word_count(self.services.library))
        cards = min(cards, len(self.deck_picker.playable_keys or ())) or cards
        return duration_estimate_text(cards * ROUNDS * SECONDS_PER_CARD)

    async def new_game(self) -> None:
        seconds = self.store.read(SETUP_OPTIONS).seconds
        setup = Setup(self.teams, (), seconds, self.roster.team_names, self.roster.turns_ahead)
        ours = self.services.library.choice.our_words
        top_up = [each for each in self.deck_picker.decks if each != ours]
        await new_game(self.services, setup, top_up)

    def set_seconds(self, seconds: int) -> None:
        self.store.write(SETUP_OPTIONS, self.store.read(SETUP_OPTIONS)._replace(seconds=seconds))

    def hide_secrets(self) -> None:
        self.our_words.add_before_hiding()

    def panel_before_players(self) -> Node:
        """The form for guests' words. A total would reveal that someone typed the same word."""
        invitation = _(
            "Everyone secretly types a few names or things. Or just start, and we’ll fill the"
            " bowl from the decks."
        )
        if playable_word_count(self.services.library):
            invitation = _(
                "Everyone secretly types a few names or things. Some of your words are already in"
                " the bowl."
            )
        return h.section("#guests-words.panel")[
            h.h2[_("Fill the bowl")], h.p[invitation], self.our_words.view()
        ]

    def options(self) -> Node:
        seconds = self.store.read(SETUP_OPTIONS).seconds
        lengths = {n: ngettext("{n} second", "{n} seconds", n) for n in TURN_SECONDS}
        subtitle = ngettext("{n} second a turn", "{n} seconds a turn", seconds)
        return [
            self.in_teams and h.section("#mode.panel.mode")[self.team_counter()],
            self.decks_panel(self.deck_picker.titles()),
            self.house_panel(
                "" if seconds == SETUP_OPTIONS.empty.seconds else subtitle,
                lambda: drop_down(_("Turn length"), self.set_seconds, lengths, seconds),
            ),
        ]
