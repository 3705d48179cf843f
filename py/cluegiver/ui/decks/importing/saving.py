"""Saving cards that came from a file, pasted text or a link as a deck."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_names import unused_name
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import (
    DeckActions,
    not_saved_text,
    play_buttons,
    playable_games,
    save_deck,
)
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import Accordion, ConfirmDialog, SubScreen
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import note


class SavingScreen(SubScreen):
    """What the import's screen and a link's have in common."""

    name = "import"

    def __init__(self, parent: Screen, services: Services) -> None:
        super().__init__(parent)
        self.services, self.library = services, services.library
        self.accordion = Accordion()
        self.saved: DeckInfo | None = None
        # Why the cards could not be saved.
        self.failure = ""

    async def write_or_ask_to_replace(
        self, new: DeckInfo, cards: Sequence[Card], old: DeckInfo | None
    ) -> None:
        """If there is an `old` deck, asks whether `new` replaces it or gets a free name."""
        if not old:
            await self.write(new, cards)
            return
        text = ngettext(
            "You already have “{name}”, with {n} card.",
            "You already have “{name}”, with {n} cards.",
            old.size,
            name=old.name,
        )
        beside = new._replace(title=unused_name(new.title, self.library))
        answers = (
            (_("Keep both"), partial(self.write, beside, cards)),
            (_("Replace"), partial(self.write, new._replace(id=old.id), cards)),
        )
        ConfirmDialog(self.navigator, _("Replace the deck?"), text, *answers, css_class="").show()

    async def write(self, deck: DeckInfo, cards: Sequence[Card]) -> None:
        """Saves the deck, and adds it to the chosen ones."""
        try:
            self.saved = await save_deck(self.services, deck, cards)
        except StorageError as error:
            self.failure = not_saved_text(error)
        else:
            choice = self.library.choice
            self.library.choose(choice.with_decks([deck.id, *choice.decks]))

    def saved_footer(self, deck: DeckInfo) -> Node:
        actions = DeckActions(self.services, deck)
        games = playable_games(self.services, self.library.loaded[deck.id])
        return [
            h.div(role="status")[note(_("“{name}” is saved.", name=deck.name), "check")],
            actions.save_copy_reminder(),
            h.div("#play.row.tight.actions")[
                play_buttons(games, actions.play, "primary"),
                button(_("Share"), actions.share, icon_name="share-2"),
            ],
        ]
