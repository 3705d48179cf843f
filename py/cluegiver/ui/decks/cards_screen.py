"""What the shelf and a deck's screen both do: search, pick and edit cards."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.library.picked_cards import PickedCards
from cluegiver.library.search import CardSearch, Found
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import DeckActions, load_pictures, save_deck
from cluegiver.ui.decks.card_list import Pager, card_tile, edit_button
from cluegiver.ui.decks.naming import NameDialog
from cluegiver.ui.kit.controls import aria_bool, button, tool_button
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import SubScreen
from cluegiver.ui.kit.navigator import Screen


class CardsScreen(SubScreen):
    def __init__(self, parent: Screen, services: Services) -> None:
        super().__init__(parent)
        self.services, self.library = services, services.library
        self.picked = PickedCards(services.drafts, services.library)
        self.query = Field("search")
        self.pager = Pager("cards")
        # The id of the deck that was last saved here.
        self.just_saved = ""
        self._search = CardSearch()

    def clear_search(self) -> None:
        self.query.set("")
        self.pager.turn_to(0)

    async def edit_card(self, deck_id: str, old: Card | None) -> None:
        """Changes a card, or with None adds one."""
        from cluegiver.ui.decks.card_dialog import CardDialog  # It brings the referee with it.

        deck, cards = self.library.own[deck_id], self.library.loaded[deck_id]

        async def save(new: Card | None) -> None:
            # A new card goes first, where it can be seen.
            changed = [new if card == old else card for card in cards] if old else [new, *cards]
            await save_deck(self.services, deck, list(filter(None, changed)))
            self.just_saved = deck_id
            if old:
                self.picked.follow_edit(deck_id, old, new)
            else:
                self.clear_search()
            if new:
                self.navigator.run(load_pictures(self.services, [new]))

        await CardDialog(self.services, deck, old, cards, save).open()

    def ask_for_new_deck(
        self,
        title: str,
        name: Field,
        cards: Sequence[Card],
        on_made: Callable[[], None] | None = None,
    ) -> None:
        languages = Counter(card.language for card in cards)
        language = max(languages, key=languages.__getitem__, default=self.library.choice.language)

        async def create(deck_name: str) -> None:
            from cluegiver.ui.decks.deck_screen import DeckScreen

            deck = await save_deck(self.services, self.library.new_deck(deck_name, language), cards)
            if on_made:
                on_made()
            if self.navigator.screen is self:
                screen = DeckScreen(self, self.services, deck)
                screen.just_saved = deck.id
                self.navigator.show(screen)
                self.navigator.run(screen.refresh())

        NameDialog(self.navigator, title, name, create).show()

    def make_deck_of_picked_cards(self) -> None:
        name = Field("picked-deck", drafts=self.services.drafts)
        # Editing may have given two picked cards the same word.
        cards = {card.key: card for card in self.picked.cards()}
        self.ask_for_new_deck(_("New deck"), name, [*cards.values()], self.picked.clear)

    def footer(self) -> Node:
        if picked := len(self.picked.cards()):
            label = ngettext("Make a deck of {n} card", "Make a deck of {n} cards", picked)
            return h.div(".row.tight.actions")[
                tool_button(_("Clear selection"), self.picked.clear, "x"),
                button(label, self.make_deck_of_picked_cards, css_class="go"),
            ]
        saved = self.library.own.get(self.just_saved)
        return (
            DeckActions(self.services, saved).save_copy_reminder() if saved and saved.size else None
        )

    def results_view(self, decks: Mapping[str, tuple[Card, ...]]) -> Node:
        """The cards of these decks that the search finds."""
        found = self._search.find(self.query.text, decks)
        names = {each.id: each.name for each in self.library.decks.values() if len(decks) > 1}
        if not found:
            empty = _("No card has that word.") if self.query.text else _("Add your first card.")
            return h.p(".hint", role="status")[empty]
        return [
            h.div(".row.tight.spread.hint")[
                h.p(role="status")[ngettext("{n} card", "{n} cards", len(found))],
                h.p[_("Select cards to make a new deck from them.")],
            ],
            self.pager.cards_view(found, partial(self._tile, names)),
        ]

    def _tile(self, deck_names: Mapping[str, str], found: Found) -> Node:
        deck_id, card = found
        pick = button(
            _("Select {word}", word=card.word),
            self.picked.toggle,
            deck_id,
            card,
            css_class="icon-only pick",
            icon_name="check",
            aria_pressed=aria_bool(self.picked.has(deck_id, card)),
        )
        edit = deck_id in self.library.own and edit_button(card, self.edit_card, deck_id, card)
        return card_tile(
            card,
            pick,
            edit,
            picture_svg=self.library.pictures.shapes_of(card),
            remark=deck_names.get(deck_id, ""),
        )
