"""Every card of an import, before it is saved."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import Reading
from cluegiver.cards.language import LANGUAGES
from cluegiver.text import _, ngettext
from cluegiver.ui.decks.card_dialog import CardDialog
from cluegiver.ui.decks.card_list import Pager, card_tile, edit_button
from cluegiver.ui.decks.desk import Desk
from cluegiver.ui.decks.intake import Intake
from cluegiver.ui.decks.proposal import Entry
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.parts import note


class Preview:
    """A part of the import screen."""

    def __init__(self, desk: Desk, intake: Intake) -> None:
        self._desk, self._intake = desk, intake
        self._cards, self._notes = Pager("cards"), Pager("notes", 20)

    def rewind(self) -> None:
        self._cards.turn_to(0)
        self._notes.turn_to(0)

    async def edit(self, entry: Entry) -> None:
        proposal = self._intake.proposal

        async def change(card: Card | None) -> None:
            proposal.change(entry.as_read, card)

        deck = DeckInfo("", "", len(proposal.entries), proposal.language)
        await CardDialog(self._desk, deck, entry.card, proposal.cards, change).open()

    def cards(self) -> Node:
        proposal = self._intake.proposal
        return [
            proposal.has_bare_words and not proposal.saved and self._filling(),
            self._cards.cards(proposal.entries, self._tile),
        ]

    def _filling(self) -> Node:
        proposal = self._intake.proposal
        filled = sum(entry.filled for entry in proposal.entries)
        bare = [entry for entry in proposal.entries if not entry.card.forbidden]
        unfetched = proposal.suggestions is None and proposal.language in LANGUAGES
        were_filled = ngettext(
            "{n} word got its forbidden words from a built-in card.",
            "{n} words got their forbidden words from built-in cards.",
            filled,
        )
        are_bare = ngettext(
            "{n} card has no forbidden words, and can be played so.",
            "{n} cards have no forbidden words, and can be played so.",
            len(bare),
        )
        return h.div(".row.spread")[
            h.div[filled > 0 and note(were_filled, "lightbulb"), bool(bare) and note(are_bare)],
            h.div(".row.tight")[
                any(unfetched or entry.filling for entry in bare)
                and button(_("Fill in all"), self._intake.fill_all, icon_name="plus"),
                filled > 0
                and button(_("Leave all bare"), proposal.fill_all, False, icon_name="minus"),
            ],
        ]

    def _tile(self, entry: Entry) -> Node:
        proposal, card = self._intake.proposal, entry.card
        toggle = bool(entry.filling) and button(
            _("Leave {word} bare", word=card.word)
            if entry.filled
            else _("Fill in {word}", word=card.word),
            proposal.toggle_filling,
            entry.as_read,
            css_class="bare",
            icon_name="minus" if entry.filled else "plus",
        )
        controls = not proposal.saved and [toggle, edit_button(card, self.edit, entry)]
        # Translators: marks a card whose forbidden words were taken from a built-in card.
        remark = _("Filled in") if entry.filled else ""
        return card_tile(card, self._desk.library.pictures, remark, controls)

    def notes(self, reading: Reading) -> Node:
        if not reading.notes:
            return not reading.doubts and h.p(".hint")[_("Nothing was skipped or changed.")]
        notes = self._notes.page(reading.notes)
        return [
            h.h3[_("Skipped or changed")],
            self._notes.controls(len(reading.notes), _("Earlier notes"), _("More notes")),
            h.ul(".import-notes")[(h.li[str(each)] for each in notes)],
        ]
