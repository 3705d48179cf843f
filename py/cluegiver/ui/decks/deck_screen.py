"""One deck: its cards, and what can be done with it."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.typed import shortened
from cluegiver.library.deck_names import MAX_NAME
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import (
    DeckActions,
    load_pictures,
    not_saved_text,
    play_buttons,
    playable_games,
    save_deck,
)
from cluegiver.ui.decks.cards_screen import CardsScreen
from cluegiver.ui.decks.naming import NameDialog, language_field
from cluegiver.ui.kit.controls import button, text_field, tool_button
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen


class DeckScreen(CardsScreen):
    name = "deck"

    def __init__(self, parent: Screen, services: Services, deck: DeckInfo) -> None:
        """The deck's cards must be loaded."""
        # Back from a new deck leads to the shelf, not to the deck that it was made from.
        super().__init__(parent.parent if isinstance(parent, DeckScreen) else parent, services)
        self._opened = deck
        self._words_hidden = deck.secret

    @property
    def _deck(self) -> DeckInfo:
        return self.library.own.get(self._opened.id, self._opened)

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self.library.loaded.get(self._opened.id, ())

    async def refresh(self) -> None:
        self.navigator.draw()
        await load_pictures(self.services, self._cards)

    def show_secret_words(self) -> None:
        self._words_hidden = False

    def on_search(self) -> None:
        self.pager.turn_to(0)

    def ask_to_rename(self) -> None:
        async def save(title: str) -> None:
            await save_deck(self.services, self._deck._replace(title=title), self._cards)
            # With a name it is a deck like any other, so the next guests start a secret one.
            if self.library.choice.our_words == self._deck.id:
                self.library.choose(self.library.choice._replace(our_words=""))

        name = Field(f"name-{self._deck.id}", self._deck.name, self.services.drafts)
        NameDialog(self.navigator, _("Rename the deck"), name, save).show()

    async def choose_language(self, language: str) -> None:
        try:
            await save_deck(self.services, self._deck._replace(language=language), self._cards)
        except StorageError as error:
            self.navigator.notice = not_saved_text(error)
        else:
            await self.refresh()

    def ask_to_copy(self) -> None:
        title = shortened(_("Copy of {name}", name=self._deck.name), MAX_NAME)
        name = Field(f"copy-{self._deck.id}", title, self.services.drafts)
        self.ask_for_new_deck(_("Copy the deck"), name, self._cards)

    def ask_to_delete(self) -> None:
        text = _("“{name}” and all its cards will be deleted.", name=self._deck.name)
        delete = _("Delete deck"), self._delete
        ConfirmDialog(self.navigator, _("Delete this deck?"), text, delete).show()

    async def _delete(self) -> None:
        navigator = self.navigator
        try:
            await navigator.waiting_for(navigator.exclusively(self.library.delete(self._deck.id)))
        except StorageError as error:
            navigator.notice = not_saved_text(error)
        else:
            navigator.show(self.parent)

    def print(self) -> None:
        from cluegiver.ui.decks.sharing.print_screen import PrintScreen

        self.navigator.show(PrintScreen(self, self.library, self._deck.name, self._cards))

    def view(self) -> Node:
        deck, shown = self._deck, not self._words_hidden
        return page(
            self,
            deck.name,
            bool(self._cards) and self._deck_tools(),
            self._card_list() if shown else self._spoiler_warning(),
            tools=not deck.builtin
            and [
                shown and tool_button(_("Rename"), self.ask_to_rename, "pencil"),
                tool_button(_("Delete"), self.ask_to_delete, "trash"),
            ],
            footer=self.footer(),
        )

    def _deck_tools(self) -> Node:
        actions = DeckActions(self.services, self._deck)
        games = playable_games(self.services, self._cards)
        if self._deck.id == self.library.choice.our_words:
            # The guests' secret words are for the party games alone.
            games = [game for game in games if game.is_party_game]
        others = not self._words_hidden and [
            button(_("Share"), actions.share, icon_name="share-2"),
            button(_("Print"), self.print, css_class="icon-only-on-phones", icon_name="printer"),
            # Translators: a button that makes a copy of a deck.
            button(_("Copy"), self.ask_to_copy, css_class="icon-only-on-phones", icon_name="copy"),
        ]
        return h.div("#deck-tools.row.tight")[play_buttons(games, actions.play, "go"), others]

    def _spoiler_warning(self) -> Node:
        text = ngettext(
            "The players added {n} secret word. Looking will spoil the surprise.",
            "The players added {n} secret words. Looking will spoil the surprise.",
            len(self._cards),
        )
        return h.section("#cover.panel")[
            h.p[text],
            h.div(".row")[button(_("Show the words"), self.show_secret_words, icon_name="eye")],
        ]

    def _card_list(self) -> Node:
        deck = self._deck
        add = not deck.builtin and button(
            _("Add card"), self.edit_card, deck.id, None, css_class="go no-shrink", icon_name="plus"
        )
        return h.section("#cards.panel.card-browser")[
            h.div(".deck-fields")[
                text_field(_("Search cards"), self.query, self.on_search, beside=add),
                not deck.builtin and language_field(self.choose_language, deck.language),
            ],
            self.results_view({deck.id: self._cards}),
        ]
