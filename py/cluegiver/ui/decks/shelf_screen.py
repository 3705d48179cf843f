"""The Decks screen: the shelf, a search through all of it, and the cards that are not dealt."""

from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import LANGUAGES
from cluegiver.library.card_memory import HiddenCard
from cluegiver.site import FetchError, OwnDecksUnreadable
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.shelf import listing_error_view, load_samples, shelf
from cluegiver.ui.decks.cards_screen import CardsScreen
from cluegiver.ui.kit.controls import button, drop_down, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import note


class ShelfScreen(CardsScreen):
    name = "decks"

    def __init__(self, parent: Screen, services: Services) -> None:
        super().__init__(parent, services)
        self._language = self.library.choice.language
        self._hidden: list[HiddenCard] = []
        self._loading = False

    @property
    def _searchable_decks(self) -> list[DeckInfo]:
        decks = (*self.library.own.values(), *self.library.builtin_decks(self._language))
        return [deck for deck in decks if not deck.secret]

    async def refresh(self) -> None:
        if self.library.own or self.library.memory.hidden:
            self.navigator.draw()  # The shelf need not wait for their cards.
        await self.library.load_own_list()
        await load_samples(self.library)
        self._hidden = await self.library.hidden_cards()
        await self.picked.load()

    async def on_search(self) -> None:
        """The first key loads the decks."""
        self.pager.turn_to(0)
        missing = [deck for deck in self._searchable_decks if deck.id not in self.library.loaded]
        if self._loading or not missing:
            return
        self._loading = True
        self.navigator.draw()
        for deck in missing:
            with suppress(FetchError, OwnDecksUnreadable):  # The results say that some are missing.
                await self.library.cards(deck.id)
        self._loading = False

    async def choose_language(self, language: str) -> None:
        await self.navigator.device.load_language(language)
        self._language = language

    async def open_deck(self, deck_id: str) -> None:
        from cluegiver.ui.decks.deck_screen import DeckScreen

        await self.navigator.waiting_for(self.library.cards(deck_id))
        if deck_id in self.library.loaded:
            await self.navigator.visit(DeckScreen(self, self.services, self.library.decks[deck_id]))

    def new_deck(self) -> None:
        self.ask_for_new_deck(_("New deck"), Field("new-deck", drafts=self.services.drafts), ())

    def ask_to_reset(self) -> None:
        text = _("If you reset them, the cards you have played can come up again.")
        reset = _("Reset"), self.library.memory.forget_all_played
        ConfirmDialog(self.navigator, _("Reset played cards?"), text, reset).show()

    def bring_back(self, hidden: HiddenCard) -> None:
        self.library.memory.bring_back(hidden)
        self._hidden.remove(hidden)

    def view(self) -> Node:
        searching = bool(self.query.text.strip())
        clear = searching and button(
            _("Clear search"), self.clear_search, css_class="icon-only", icon_name="x"
        )
        return page(
            self,
            _("Decks"),
            text_field(_("Search all decks"), self.query, self.on_search, beside=clear),
            self._search_panel()
            if searching
            else [
                self._own_decks_panel(),
                self._builtin_decks_panel(),
                self._played_and_hidden_panels(),
            ],
            footer=self.footer(),
        )

    def _search_panel(self) -> Node:
        loaded, searched = self.library.loaded, self._searchable_decks
        decks = {deck.id: loaded[deck.id] for deck in searched if deck.id in loaded}
        incomplete = self.library.listing_failed or len(decks) < len(searched)
        return h.section("#found.panel.card-browser")[
            h.p(".hint", role="status")[_("Searching…")]
            if self._loading
            else [
                incomplete
                and note(_("Some decks could not be loaded, so they were not searched.")),
                self.results_view(decks),
            ]
        ]

    def _own_decks_panel(self) -> Node:
        library = self.library
        return h.section("#own.panel")[
            h.div(".row.spread")[
                h.h2[_("Your decks")],
                h.div(".row.tight")[
                    button(
                        _("Import"), self.services.open_import, css_class="go", icon_name="upload"
                    ),
                    button(_("New deck"), self.new_deck, icon_name="plus"),
                ],
            ],
            shelf(library, library.own.values(), self.open_deck),
            listing_error_view(library, self.refresh),
            not (library.own or library.listing_failed)
            and h.p(".hint")[_("Paste a list of words, import a file, or type your own cards.")],
        ]

    def _builtin_decks_panel(self) -> Node:
        return h.section("#builtin.panel")[
            h.div(".row.spread")[
                h.div(".shelf-title")[
                    h.h2[_("Built-in decks")],
                    h.p(".hint")[_("Open a deck to play it, print it or choose cards from it.")],
                ],
                drop_down(
                    _("Language of the cards"), self.choose_language, LANGUAGES, self._language
                ),
            ],
            shelf(self.library, self.library.builtin_decks(self._language), self.open_deck),
        ]

    def _played_and_hidden_panels(self) -> Node:
        played = self.library.memory.played_count
        played_text = ngettext(
            "You have played {n} card. It won’t come up again until you have played the rest.",
            "You have played {n} cards. They won’t come up again until you have played the rest.",
            played,
        )
        return [
            played > 0
            and h.section("#played.panel")[
                h.h2[_("Played cards")],
                h.div(".row.spread")[
                    h.p[played_text],
                    button(_("Reset played cards"), self.ask_to_reset, css_class="quiet"),
                ],
            ],
            bool(self._hidden)
            and h.section("#hidden.panel")[
                h.h2[_("Hidden cards")], h.ul(".entries")[map(self._hidden_entry, self._hidden)]
            ],
        ]

    def _hidden_entry(self, hidden: HiddenCard) -> Node:
        card = hidden.card
        return h.li[
            h.div(lang=card.language, translate="no")[
                h.strong(dir="auto")[card.word], h.p(".hint", dir="auto")[", ".join(card.forbidden)]
            ],
            button(
                _("Bring back"),
                self.bring_back,
                hidden,
                icon_name="eye",
                aria_label=_("Bring back {word}", word=card.word),
            ),
        ]
