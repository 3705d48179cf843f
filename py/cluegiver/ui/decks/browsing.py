"""What the shelf and a deck's screen both do: search, pick and change cards."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.text import _, ngettext
from cluegiver.ui.decks.card_dialog import CardDialog
from cluegiver.ui.decks.card_list import Pager, card_tile, edit_button
from cluegiver.ui.decks.desk import Desk
from cluegiver.ui.decks.search import Finder, Found
from cluegiver.ui.decks.titles import TitleDialog
from cluegiver.ui.kit.controls import button, pressed
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import SubScreen
from cluegiver.ui.kit.navigator import Screen


class BrowsingScreen(SubScreen):
    def __init__(self, parent: Screen, desk: Desk) -> None:
        super().__init__(parent)
        self.desk, self.library = desk, desk.library
        self.query = Field("search")
        self.pager = Pager("cards")
        self._finder = Finder()

    @abstractmethod
    def show_deck(self, deck: DeckInfo) -> None: ...

    def searching(self) -> None:
        self.pager.turn_to(0)

    def card_added(self) -> None:
        self.query.set("")
        self.searching()

    async def edit_card(self, deck_id: str, old: Card | None) -> None:
        """Change a card, or with None add one."""
        info = self.library.own[deck_id]
        cards = await self.navigator.waiting_for(self.library.cards(deck_id))

        async def save(new: Card | None) -> None:
            # A new card goes first, where it can be seen.
            changed = [new if card == old else card for card in cards] if old else [new, *cards]
            await self.desk.save(info, [card for card in changed if card])
            if old:
                self.desk.picks.follow(deck_id, old, new)
            else:
                self.card_added()

        await CardDialog(self.desk, info, old, cards, save).open()

    def ask_for_deck(
        self,
        heading: str,
        name: Field,
        cards: Sequence[Card],
        made: Callable[[], None] | None = None,
    ) -> None:
        languages = Counter(card.language for card in cards)
        language = max(languages, key=languages.__getitem__, default=self.desk.choices.language)

        async def create(title: str) -> None:
            deck = await self.desk.save(self.library.new_deck(title, language), cards)
            if made:
                made()
            if self.navigator.screen is self:
                self.show_deck(deck)

        self.navigator.open(TitleDialog(self.navigator, heading, name, create))

    def deck_of_picks(self) -> None:
        picks, name = self.desk.picks, Field("picked-deck", drafts=self.desk.drafts)
        # Editing may have given two picked cards the same word.
        cards = {card.key: card for card in picks.cards()}
        self.ask_for_deck(_("New deck of the picked cards"), name, [*cards.values()], picks.clear)

    def picked_bar(self) -> Node:
        picked = len(self.desk.picks.cards())
        label = ngettext("New deck of {n} picked card", "New deck of {n} picked cards", picked)
        return (
            picked > 0
            and h.div(".row.tight.actions")[
                button(
                    _("Unpick all"), self.desk.picks.clear, css_class="quiet slim", icon_name="x"
                ),
                button(label, self.deck_of_picks, css_class="go"),
            ]
        )

    def results(self, decks: Mapping[str, tuple[Card, ...]]) -> Node:
        """The cards of these decks that the search finds."""
        found = self._finder.find(self.query.text, decks)
        names = {each.id: each.name for each in self.library.decks.values() if len(decks) > 1}
        return [
            h.div(".row.tight.spread.hint")[
                h.p(role="status")[ngettext("{n} card", "{n} cards", len(found))],
                bool(found) and h.p[_("Tick cards to make a new deck of them.")],
            ],
            self.pager.cards(found, lambda each: self._tile(each, names.get(each[0], ""))),
        ]

    def _tile(self, found: Found, remark: str) -> Node:
        deck_id, card = found
        pick = button(
            _("Pick {word}", word=card.word),
            self.desk.picks.toggle,
            deck_id,
            card,
            css_class="bare pick",
            icon_name="check",
            aria_pressed=pressed(self.desk.picks.has(deck_id, card)),
        )
        edit = deck_id in self.library.own and edit_button(card, self._edit, found)
        return card_tile(card, self.library.pictures, remark, pick, edit)

    async def _edit(self, found: Found) -> None:
        await self.edit_card(*found)
