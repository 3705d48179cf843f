"""What a deck's link opens. The words are folded away, since they are a pupil's answers."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_link import SHARED_DECK
from cluegiver.library.deck_names import deck_named, deck_with_cards, unused_name
from cluegiver.storage.links import LinkError
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import games_for, not_saved, play_buttons, play_deck, save_deck
from cluegiver.ui.decks.card_list import Pager, card_tile
from cluegiver.ui.decks.importing.saving import add_to_chosen_decks, ask_to_replace, saved_footer
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import Accordion, SubScreen, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import error_text


class LinkScreen(SubScreen):
    name = "import"

    def __init__(self, parent: Screen, services: Services, link: str) -> None:
        super().__init__(parent)
        self._services, self._library, self._link = services, services.library, link
        self._accordion, self._pager = Accordion(), Pager("cards")
        self._saved: DeckInfo | None = None
        self._cards: tuple[Card, ...] = ()
        self._title = self._language = self._error = ""
        try:
            title, self._language, self._cards = SHARED_DECK.unpack(link)
            self._title = title or _("My deck")
        except LinkError as error:
            self._error = str(error)

    @property
    def link(self) -> str:
        return self._link

    async def _new_deck(self) -> DeckInfo:
        language = self._language or await self.navigator.waiting_for(
            self._library.guess_language(self._cards)
        )
        return self._library.new_deck(self._title, language)

    async def save(self) -> None:
        """Opening a link again makes no second deck."""
        same = await self.navigator.waiting_for(deck_with_cards(self._cards, self._library))
        if same:
            self._saved = same
        elif old := deck_named(self._title, self._library):
            ask_to_replace(self._services, old, await self._new_deck(), self._write)
        else:
            await self._write(await self._new_deck())

    async def _write(self, deck: DeckInfo) -> None:
        try:
            self._saved, self._error = await save_deck(self._services, deck, self._cards), ""
            add_to_chosen_decks(self._services, deck)
        except StorageError as error:
            self._error = not_saved(error)

    async def play(self, game: GameInfo) -> None:
        """Someone who has come to play is asked nothing, and loses no deck of the same name."""
        navigator, library = self.navigator, self._library
        deck = await navigator.waiting_for(deck_with_cards(self._cards, library))
        if not deck:
            deck = (await self._new_deck())._replace(title=unused_name(self._title, library))
            try:
                deck = await navigator.waiting_for(save_deck(self._services, deck, self._cards))
            except StorageError:
                deck = library.keep_in_memory(deck, self._cards)
        await play_deck(self._services, deck, game)

    def view(self) -> Node:
        if not self._cards:
            return page(self, _("Import a deck"), error_text(self._error))
        size = ngettext("{n} card", "{n} cards", len(self._cards))
        return page(
            self,
            _("Shared deck"),
            h.section("#shared.panel.shared-deck")[
                h.h2(dir="auto", translate="no")[self._title],
                h.p[size],
                not self._saved
                and h.div(".row.tight")[
                    play_buttons(self._services, self._cards, self.play, "primary")
                ],
                (
                    h.p(".hint")[h.strong[_(game.title)], h.br, _(game.blurb)]
                    for game in games_for(self._services, self._cards)
                ),
            ],
            self._accordion.panel(
                "words",
                _("Show the words"),
                _("These are the answers. Don’t look if you are going to play."),
                lambda: self._pager.cards(self._cards, card_tile, "plain"),
            ),
            footer=saved_footer(self._services, self._saved)
            if self._saved
            else [
                error_text(self._error),
                h.div("#save.row.tight.actions")[
                    button(_("Save deck"), self.save, icon_name="check")
                ],
            ],
        )
