"""One deck: its cards, and what can be done with it."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.storage.store import StorageError
from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.decks.browsing import BrowsingScreen
from cluegiver.ui.decks.desk import Desk, not_saved
from cluegiver.ui.decks.language import language_choice
from cluegiver.ui.decks.printing import PrintScreen
from cluegiver.ui.decks.sharing import ShareDialog
from cluegiver.ui.decks.titles import TitleDialog, shortened
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen


def show_deck(shelf: Screen, desk: Desk, deck: DeckInfo) -> None:
    """The deck's cards must be loaded."""
    screen = DeckScreen(shelf, desk, deck)
    desk.navigator.show(screen)
    desk.navigator.run(screen.refresh())


class DeckScreen(BrowsingScreen):
    name = "deck"

    def __init__(self, parent: Screen, desk: Desk, deck: DeckInfo) -> None:
        super().__init__(parent, desk)
        self._opened = deck

    @property
    def _deck(self) -> DeckInfo:
        return self.library.own.get(self._opened.id, self._opened)

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self.library.loaded.get(self._opened.id, ())

    async def refresh(self) -> None:
        self.navigator.draw()
        await self.desk.illustrate(self._cards)

    def show_deck(self, deck: DeckInfo) -> None:
        # Back from a new deck leads to the shelf, not to the deck that it was made from.
        show_deck(self.parent, self.desk, deck)

    def rename(self) -> None:
        async def save(title: str) -> None:
            await self.desk.save(self._deck._replace(title=title), self._cards)

        name = Field(f"name-{self._deck.id}", self._deck.name, self.desk.drafts)
        self.navigator.open(TitleDialog(self.navigator, _("Rename the deck"), name, save))

    async def choose_language(self, language: str) -> None:
        try:
            await self.desk.save(self._deck._replace(language=language), self._cards)
        except StorageError as error:
            self.navigator.notice = not_saved(error)
        else:
            await self.refresh()

    def copy(self) -> None:
        title = shortened(_("Copy of {name}", name=self._deck.name))
        name = Field(f"copy-{self._deck.id}", title, self.desk.drafts)
        self.ask_for_deck(_("Copy the deck"), name, self._cards)

    def ask_to_delete(self) -> None:
        text = _(
            "“{name}” will be gone for good. A saved game goes on with other cards.",
            name=self._deck.name,
        )
        delete = _("Delete deck"), self._delete
        self.navigator.open(ConfirmDialog(self.navigator, _("Delete this deck?"), text, delete))

    async def _delete(self) -> None:
        try:
            await self.navigator.waiting_for(self.desk.delete(self._deck.id))
        except StorageError as error:
            self.navigator.notice = not_saved(error)
        else:
            self.navigator.show(self.parent)

    async def play(self, game: GameInfo) -> None:
        await self.desk.play(self._deck, game)

    def share(self) -> None:
        self.navigator.open(ShareDialog(self.navigator, self._deck, self._cards))

    def print(self) -> None:
        self.navigator.show(PrintScreen(self, self.library, self._deck.name, self._cards))

    def view(self) -> Node:
        deck = self._deck
        own = not deck.builtin
        add = own and button(
            _("Add card"), self.edit_card, deck.id, None, css_class="go whole", icon_name="plus"
        )
        return page(
            self,
            deck.name,
            bool(self._cards)
            and h.div("#deck-tools.row.tight")[
                self.desk.play_buttons(self.play, "go"),
                button(_("Share"), self.share, icon_name="share-2"),
                button(_("Print"), self.print, css_class="slim", icon_name="printer"),
                button(_("Copy"), self.copy, css_class="slim", icon_name="copy"),
            ],
            h.section("#cards.panel.browsing")[
                h.div(".deck-fields")[
                    text_field(_("Search cards"), self.query, self.searching, beside=add),
                    own and language_choice(self.choose_language, deck.language),
                ],
                self.results({deck.id: self._cards}),
            ],
            tools=own
            and [
                button(_("Rename"), self.rename, css_class="quiet slim", icon_name="pencil"),
                button(_("Delete"), self.ask_to_delete, css_class="quiet slim", icon_name="trash"),
            ],
            footer=self.picked_bar(),
        )
