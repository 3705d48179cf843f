"""Setting up a game that is played with the decks and the guests' words."""

from abc import abstractmethod

from htpy import Node

from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.deck_picker import DeckPicker
from cluegiver.ui.common.setup.our_words import OurWords
from cluegiver.ui.common.setup.screen import SetupScreen
from cluegiver.ui.kit.bindings import HandlerResult


class CardSetupScreen(SetupScreen):
    def __init__(self, services: Services, deck_picker: DeckPicker) -> None:
        super().__init__(services)
        self.deck_picker = deck_picker
        self.our_words = OurWords(services, self.refresh)

    @abstractmethod
    async def new_game(self) -> None: ...

    async def refresh(self) -> None:
        if self.accordion.unfolded == "decks":
            await self.deck_picker.load_counts_and_samples()
        else:
            await self.deck_picker.count_cards()

    def start_error(self) -> str:
        no_cards = not self.deck_picker.decks or self.deck_picker.playable_keys == set()
        if no_cards and not self.our_words.has_words_to_add:
            return _(
                "There are no cards to play with. Choose a deck, or bring back hidden cards under"
                " Decks."
            )
        return super().start_error()

    async def begin(self) -> None:
        await self.navigator.waiting_for(self.our_words.add())
        await self.navigator.waiting_for(self.services.library.load_own_list())
        if self.our_words.error:
            self.accordion.unfolded = "our-words"
        elif not self.start_error():  # The players may have changed during the wait.
            await self.new_game()

    def back(self) -> HandlerResult:
        self.our_words.add_before_hiding()
        return super().back()

    async def toggle_decks_panel(self) -> None:
        self.accordion.toggle("decks")
        await self.refresh()

    def decks_panel(self, subtitle: str) -> Node:
        return self.accordion.panel(
            "decks", _("Decks"), subtitle, self.deck_picker.view, self.toggle_decks_panel
        )


def duration_estimate_text(seconds: int) -> str:
    return ngettext(
        "This game will take about {n} minute.",
        "This game will take about {n} minutes.",
        max(1, round(seconds / 60)),
    )
