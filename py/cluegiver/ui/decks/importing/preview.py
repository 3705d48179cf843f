"""Every card of an import, before it is saved."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import Reading
from cluegiver.library.deck_import import ENOUGH_FORBIDDEN, Row
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.card_list import Pager, card_tile, edit_button
from cluegiver.ui.decks.importing.loader import ImportLoader
from cluegiver.ui.decks.importing.word_by_word import WordByWordDialog
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.parts import note


class Preview:
    """A part of the import screen."""

    def __init__(self, services: Services, loader: ImportLoader) -> None:
        self._services, self._loader = services, loader
        self._cards, self._notes = Pager("cards"), Pager("notes", 20)

    def rewind(self) -> None:
        self._cards.turn_to(0)
        self._notes.turn_to(0)

    def _change(self, row: Row, card: Card | None) -> None:
        self._loader.edit(self._loader.draft.with_change(row.read_as, card))

    async def edit(self, row: Row) -> None:
        from cluegiver.ui.decks.card_dialog import CardDialog  # It brings the referee with it.

        async def save(card: Card | None) -> None:
            self._change(row, card)

        deck = DeckInfo("", "", len(self._loader.rows), self._loader.language)
        await CardDialog(self._services, deck, row.card, self._loader.cards, save).open()

    def type_forbidden_words(self) -> None:
        navigator = self._services.navigator
        bare = [row for row in self._loader.rows if not row.card.forbidden]
        navigator.open(WordByWordDialog(navigator, bare, self._change))

    async def fill_in(self) -> None:
        await self._loader.suggest(fills=True)

    async def top_up(self) -> None:
        await self._loader.suggest(tops_up=True)

    def remove_suggestions(self) -> None:
        self._loader.edit(self._loader.draft._replace(fills=False, tops_up=False))

    def cards(self) -> Node:
        """Those with the fewest forbidden words come first."""
        rows = sorted(
            self._loader.rows, key=lambda row: min(len(row.card.forbidden), ENOUGH_FORBIDDEN)
        )
        return [
            h.div("#advice.advice")[self._advice()],
            self._cards.cards(rows, self._tile, "plain"),
        ]

    def _advice(self) -> Node:
        loader, rows = self._loader, self._loader.rows
        bare = sum(not row.card.forbidden for row in rows)
        suggested = sum(row.is_suggested for row in rows)
        are_bare = ngettext(
            "{n} card has no forbidden words. You can still play it.",
            "{n} cards have no forbidden words. You can still play them.",
            bare,
        )
        are_suggested = ngettext(
            "We suggested forbidden words for {n} card.",
            "We suggested forbidden words for {n} cards.",
            suggested,
        )
        if suggested == len(rows) > 1:
            are_suggested = _("We suggested forbidden words for every card.")
        return [
            bare > 0
            and h.div(".row.tight")[
                note(are_bare),
                (loader.suggestions is None or any(row.can_fill for row in rows))
                and button(_("Suggest words"), self.fill_in, icon_name="lightbulb"),
                button(_("Type forbidden words"), self.type_forbidden_words, icon_name="pencil"),
            ],
            suggested > 0
            and h.div(".row.tight")[
                note(are_suggested, "lightbulb"),
                button(_("Remove suggestions"), self.remove_suggestions, css_class="quiet"),
            ],
        ]

    def top_up_offer(self) -> Node:
        """It stands beside Save deck, since Five Clues would skip these cards."""
        short = sum(row.can_top_up for row in self._loader.rows)
        are_short = ngettext(
            "{n} card has only one or two forbidden words.",
            "{n} cards have only one or two forbidden words.",
            short,
        )
        top_up = button(_("Suggest more words"), self.top_up, icon_name="lightbulb")
        return short > 0 and h.div("#top-up.row.tight.top-up")[note(are_short), top_up]

    def _tile(self, row: Row) -> Node:
        return card_tile(
            row.card,
            edit_button(row.card, self.edit, row),
            # Translators: marks a card whose forbidden words the app has suggested.
            remark=_("Suggested") if row.is_suggested else "",
        )

    def notes(self, reading: Reading) -> Node:
        notes = reading.notes_for(self._loader.cards)
        return bool(notes) and [
            h.h3[_("Skipped or changed")],
            self._notes.controls(len(notes), _("Previous notes"), _("More notes")),
            h.ul(".import-notes")[(h.li[str(each)] for each in self._notes.page(notes))],
        ]
