"""One deck: its cards, and what can be done with it."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.typed import shortened
from cluegiver.library.deck_names import MAX_NAME
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import (
    load_pictures,
    not_saved,
    open_share_dialog,
    play_buttons,
    play_deck,
    save_deck,
)
from cluegiver.ui.decks.cards_screen import CardsScreen
from cluegiver.ui.decks.naming import NameDialog, language_field
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen


def show_deck(shelf: Screen, services: Services, deck: DeckInfo, *, is_new: bool = False) -> Task:
    """The deck's cards must be loaded. Returns the task that loads their pictures."""
    screen = DeckScreen(shelf, services, deck)
    screen.just_saved = deck.id if is_new else ""
    services.navigator.show(screen)
    return screen.refresh()


class DeckScreen(CardsScreen):
    name = "deck"

    def __init__(self, parent: Screen, services: Services, deck: DeckInfo) -> None:
        super().__init__(parent, services)
        self._opened = deck
        self._covered = deck.secret

    @property
    def _deck(self) -> DeckInfo:
        return self.library.own.get(self._opened.id, self._opened)

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self.library.loaded.get(self._opened.id, ())

    @property
    def _games(self) -> list[GameInfo]:
        """The guests' secret words are for the party games alone."""
        is_ours = self._opened.id == self.library.choice.our_words
        return [each for each in self.services.games if each.is_party_game or not is_ours]

    async def refresh(self) -> None:
        self.navigator.draw()
        await load_pictures(self.services, self._cards)

    def show_new_deck(self, deck: DeckInfo) -> None:
        # Back from a new deck leads to the shelf, not to the deck that it was made from.
        self.navigator.run(show_deck(self.parent, self.services, deck, is_new=True))

    def uncover(self) -> None:
        self._covered = False

    def searching(self) -> None:
        self.pager.turn_to(0)

    def rename(self) -> None:
        async def save(title: str) -> None:
            await save_deck(self.services, self._deck._replace(title=title), self._cards)
            # With a name it is a deck like any other, so the next guests start a secret one.
            if self.library.choice.our_words == self._deck.id:
                self.library.choose(self.library.choice._replace(our_words=""))

        name = Field(f"name-{self._deck.id}", self._deck.name, self.services.drafts)
        self.navigator.open(NameDialog(self.navigator, _("Rename the deck"), name, save))

    async def choose_language(self, language: str) -> None:
        try:
            await save_deck(self.services, self._deck._replace(language=language), self._cards)
        except StorageError as error:
            self.navigator.notice = not_saved(error)
        else:
            await self.refresh()

    def copy(self) -> None:
        title = shortened(_("Copy of {name}", name=self._deck.name), MAX_NAME)
        name = Field(f"copy-{self._deck.id}", title, self.services.drafts)
        self.ask_for_new_deck(_("Copy the deck"), name, self._cards)

    def ask_to_delete(self) -> None:
        text = _("“{name}” and all its cards will be deleted.", name=self._deck.name)
        delete = _("Delete deck"), self._delete
        self.navigator.open(ConfirmDialog(self.navigator, _("Delete this deck?"), text, delete))

    async def _delete(self) -> None:
        navigator = self.navigator
        try:
            await navigator.waiting_for(navigator.exclusively(self.library.delete(self._deck.id)))
        except StorageError as error:
            navigator.notice = not_saved(error)
        else:
            navigator.show(self.parent)

    async def play(self, game: GameInfo) -> None:
        await play_deck(self.services, self._deck, game)

    def share(self) -> None:
        open_share_dialog(self.services, self._deck)

    def print(self) -> None:
        from cluegiver.ui.decks.sharing.print_screen import PrintScreen

        self.navigator.show(PrintScreen(self, self.library, self._deck.name, self._cards))

    def view(self) -> Node:
        deck, shown = self._deck, not self._covered
        return page(
            self,
            deck.name,
            bool(self._cards)
            and h.div("#deck-tools.row.tight")[
                play_buttons(
                    self.services._replace(games=self._games), self._cards, self.play, "go"
                ),
                shown
                and [
                    button(_("Share"), self.share, icon_name="share-2"),
                    button(
                        _("Print"), self.print, css_class="icon-only-on-phones", icon_name="printer"
                    ),
                    # Translators: a button that makes a copy of a deck.
                    button(_("Copy"), self.copy, css_class="icon-only-on-phones", icon_name="copy"),
                ],
            ],
            self._card_list() if shown else self._cover(),
            tools=not deck.builtin
            and [
                shown
                and button(
                    _("Rename"),
                    self.rename,
                    css_class="quiet icon-only-on-phones",
                    icon_name="pencil",
                ),
                button(
                    _("Delete"),
                    self.ask_to_delete,
                    css_class="quiet icon-only-on-phones",
                    icon_name="trash",
                ),
            ],
            footer=self.footer(),
        )

    def _cover(self) -> Node:
        text = ngettext(
            "The players added {n} secret word. Looking will spoil the surprise.",
            "The players added {n} secret words. Looking will spoil the surprise.",
            len(self._cards),
        )
        return h.section("#cover.panel")[
            h.p[text], h.div(".row")[button(_("Show the words"), self.uncover, icon_name="eye")]
        ]

    def _card_list(self) -> Node:
        deck = self._deck
        add = not deck.builtin and button(
            _("Add card"), self.edit_card, deck.id, None, css_class="go no-shrink", icon_name="plus"
        )
        return h.section("#cards.panel.card-browser")[
            h.div(".deck-fields")[
                text_field(_("Search cards"), self.query, self.searching, beside=add),
                not deck.builtin and language_field(self.choose_language, deck.language),
            ],
            self.results({deck.id: self._cards}),
        ]
