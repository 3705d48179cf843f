"""What a deck's link opens. The words are folded away, since they are a pupil's answers."""

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_link import SHARED_DECK
from cluegiver.library.deck_names import deck_named, deck_with_cards, unused_name
from cluegiver.storage.links import LinkError
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import DeckActions, play_buttons, playable_games, save_deck
from cluegiver.ui.decks.card_list import Pager, card_tile
from cluegiver.ui.decks.importing.saving import SavingScreen
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import error_text


class LinkScreen(SavingScreen):
    def __init__(self, parent: Screen, services: Services, link: str) -> None:
        super().__init__(parent, services)
        self._link, self._pager = link, Pager("cards")
        try:
            title, self._language, self._cards = SHARED_DECK.unpack(link)
            self._title = title or _("My deck")
        except LinkError as error:
            self._cards, self.failure = (), str(error)

    @property
    def link(self) -> str:
        return self._link

    async def _new_deck(self) -> DeckInfo:
        language = self._language or await self.navigator.waiting_for(
            self.library.guess_language(self._cards)
        )
        return self.library.new_deck(self._title, language)

    async def save(self) -> None:
        """Opening a link again makes no second deck."""
        if same := await self.navigator.waiting_for(deck_with_cards(self._cards, self.library)):
            self.saved = same
        else:
            new = await self._new_deck()
            await self.write_or_ask_to_replace(
                new, self._cards, deck_named(self._title, self.library)
            )

    async def play(self, game_id: str) -> None:
        """Someone who has come to play is asked nothing, and loses no deck of the same name."""
        navigator, library = self.navigator, self.library
        deck = await navigator.waiting_for(deck_with_cards(self._cards, library))
        if not deck:
            deck = (await self._new_deck())._replace(title=unused_name(self._title, library))
            try:
                deck = await navigator.waiting_for(save_deck(self.services, deck, self._cards))
            except StorageError:
                deck = library.keep_in_memory(deck, self._cards)
        await DeckActions(self.services, deck).play(game_id)

    def view(self) -> Node:
        if not self._cards:
            return page(self, _("Import a deck"), error_text(self.failure))
        size = ngettext("{n} card", "{n} cards", len(self._cards))
        games = playable_games(self.services, self._cards)
        return page(
            self,
            _("Shared deck"),
            h.section("#shared.panel.shared-deck")[
                h.h2(dir="auto", translate="no")[self._title],
                h.p[size],
                not self.saved and h.div(".row.tight")[play_buttons(games, self.play, "primary")],
                (h.p(".hint")[h.strong[_(game.title)], h.br, _(game.blurb)] for game in games),
            ],
            self.accordion.panel(
                "words",
                _("Show the words"),
                _("These are the answers. Don’t look if you are going to play."),
                lambda: self._pager.cards_view(self._cards, card_tile, "plain"),
            ),
            footer=self.saved_footer(self.saved)
            if self.saved
            else [
                error_text(self.failure),
                h.div("#save.row.tight.actions")[
                    button(_("Save deck"), self.save, icon_name="check")
                ],
            ],
        )
