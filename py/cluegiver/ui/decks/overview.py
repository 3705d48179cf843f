"""The Decks screen: the shelf, a search through all of it, and the cards that are not dealt."""

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import LANGUAGES
from cluegiver.library.card_memory import Hidden
from cluegiver.text import _, ngettext
from cluegiver.ui.common.shelf import listing_failed, shelf
from cluegiver.ui.decks.browsing import BrowsingScreen
from cluegiver.ui.decks.desk import Desk
from cluegiver.ui.decks.editor import show_deck
from cluegiver.ui.kit.controls import button, drop_down, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import note


class ShelfScreen(BrowsingScreen):
    name = "decks"

    def __init__(self, parent: Screen, desk: Desk) -> None:
        super().__init__(parent, desk)
        self._language = desk.choices.language
        self._listed: list[Hidden] = []

    @property
    def _on_show(self) -> list[DeckInfo]:
        return [*self.library.own.values(), *self.library.builtin(self._language)]

    async def refresh(self) -> None:
        library = self.library
        self.navigator.draw()
        await library.list_own()
        await library.cards_by_deck(deck.id for deck in self._on_show)
        self._listed = await library.hidden_cards()
        await self.desk.picks.load()

    async def choose_language(self, language: str) -> None:
        await self.navigator.device.load_language(language)
        self._language = language
        await self.refresh()

    def show_deck(self, deck: DeckInfo) -> None:
        show_deck(self, self.desk, deck)

    async def open_deck(self, deck_id: str) -> None:
        await self.navigator.waiting_for(self.library.cards(deck_id))
        if deck_id in self.library.loaded:
            self.show_deck(self.library.decks[deck_id])

    def new_deck(self) -> None:
        self.ask_for_deck(_("New deck"), Field("new-deck", drafts=self.desk.drafts), ())

    def end_search(self) -> None:
        self.query.set("")

    def ask_to_freshen(self) -> None:
        memory = self.library.memory
        text = _("Cards that you have already played will be dealt again.")
        forget = _("Forget played cards"), memory.forget_all_played
        self.navigator.open(
            ConfirmDialog(self.navigator, _("Make every card fresh?"), text, forget)
        )

    def view(self) -> Node:
        searching = bool(self.query.text.strip())
        clear = searching and button(
            _("End the search"), self.end_search, css_class="bare", icon_name="x"
        )
        return page(
            self,
            _("Decks"),
            text_field(_("Search all decks"), self.query, self.searching, beside=clear),
            self._found() if searching else [self._own(), self._builtin(), self._memory()],
            footer=self.picked_bar(),
        )

    def _found(self) -> Node:
        library = self.library
        # Another language's decks count once they have been looked at.
        decks = {each: library.loaded[each] for each in library.decks if each in library.loaded}
        partial = library.listing_failed or any(deck.id not in decks for deck in self._on_show)
        return h.section("#found.panel.browsing")[
            partial and note(_("Some decks have not loaded, so their cards are missing here.")),
            self.results(decks),
        ]

    def _own(self) -> Node:
        library = self.library
        return h.section("#own.panel")[
            h.div(".row.spread")[
                h.h2[_("Your own")],
                h.div(".row.tight")[
                    button(
                        _("Import"),
                        self.desk.services.open_import,
                        css_class="go",
                        icon_name="upload",
                    ),
                    button(_("New deck"), self.new_deck, icon_name="plus"),
                ],
            ],
            shelf(library, library.own.values(), self.open_deck),
            listing_failed(library, self.refresh),
            not (library.own or library.listing_failed)
            and h.p(".hint")[_("Paste a list of words, bring in a spreadsheet, or type cards.")],
        ]

    def _builtin(self) -> Node:
        return h.section("#builtin.panel")[
            h.div(".row.spread")[
                h.div(".shelf-title")[
                    h.h2[_("Built in")],
                    h.p(".hint")[
                        _("Open a deck to print it, copy it, or pick cards for a lesson.")
                    ],
                ],
                drop_down(
                    _("Language of the cards"), self.choose_language, LANGUAGES, self._language
                ),
            ],
            shelf(self.library, self.library.builtin(self._language), self.open_deck),
        ]

    def _memory(self) -> Node:
        memory = self.library.memory
        played = ngettext(
            "{n} card has been played. It comes back once its decks are used up.",
            "{n} cards have been played. None comes back until its decks are used up.",
            memory.played_count,
        )
        hidden = [self._hidden(each) for each in memory.hidden if each in self._listed]
        return h.section("#memory.panel")[
            h.h2[_("Played and hidden cards")],
            h.div(".row.spread")[
                h.p[played if memory.played_count else _("No card has been played yet.")],
                bool(memory.played_count)
                and button(_("Make all fresh"), self.ask_to_freshen, css_class="quiet"),
            ],
            h.ul(".entries")[hidden]
            if hidden
            else h.p(".hint")[_("You can hide a card in the review after a turn.")],
        ]

    def _hidden(self, hidden: Hidden) -> Node:
        card = hidden.card
        return h.li[
            h.div(lang=card.language)[
                h.strong(dir="auto")[card.word], h.p(".hint", dir="auto")[", ".join(card.forbidden)]
            ],
            button(
                _("Bring back"),
                self.library.memory.bring_back,
                hidden,
                icon_name="eye",
                aria_label=_("Bring back {word}", word=card.word),
            ),
        ]
