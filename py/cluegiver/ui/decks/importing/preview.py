"""Every card of an import, before it is saved."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_import import ENOUGH_FORBIDDEN, Preview, Row
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import skipped_words_notes
from cluegiver.ui.decks.card_list import Pager, card_tile, edit_button
from cluegiver.ui.decks.importing.loader import ImportLoader
from cluegiver.ui.decks.importing.word_by_word import WordByWordDialog
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.parts import note


class PreviewPanel:
    """A part of the import screen."""

    def __init__(self, services: Services, loader: ImportLoader) -> None:
        self._services, self._loader = services, loader
        self._cards, self._notes = Pager("cards"), Pager("notes", 20)

    def _change_card(self, row: Row, card: Card | None) -> None:
        self._loader.edit_draft(self._loader.draft.with_change(row.read_as, card))

    def suggest_more(self) -> None:
        self._loader.edit_draft(self._loader.draft._replace(tops_up=True))

    def remove_suggestions(self) -> None:
        self._loader.edit_draft(self._loader.draft._replace(fills=False, tops_up=False))

    async def edit(self, row: Row) -> None:
        from cluegiver.ui.decks.card_dialog import CardDialog  # It brings the referee with it.

        async def save(card: Card | None) -> None:
            self._change_card(row, card)

        if preview := self._loader.preview:
            deck = DeckInfo("", "", len(preview.rows), preview.language)
            await CardDialog(self._services, deck, row.card, preview.cards, save).open()

    def view(self, preview: Preview) -> Node:
        """The cards with the fewest forbidden words come first."""
        rows = sorted(preview.rows, key=lambda row: min(len(row.card.forbidden), ENOUGH_FORBIDDEN))
        cards = preview.cards
        notes = preview.reading.notes_for(cards)
        return [
            h.div("#advice.advice")[self._advice_view(preview)],
            self._cards.cards_view(rows, self._tile, "plain"),
            skipped_words_notes(self._services, cards),
            bool(notes)
            and [
                h.h3[_("Skipped or changed")],
                self._notes.controls(len(notes), _("Previous notes"), _("More notes")),
                h.ul(".import-notes")[(h.li[str(each)] for each in self._notes.page(notes))],
            ],
        ]

    def _advice_view(self, preview: Preview) -> Node:
        rows = preview.rows
        bare = [row for row in rows if not row.card.forbidden]
        suggested = sum(row.is_suggested for row in rows)
        are_bare = ngettext(
            "{n} card has no forbidden words. You can still play it.",
            "{n} cards have no forbidden words. You can still play them.",
            len(bare),
        )
        are_suggested = ngettext(
            "We suggested forbidden words for {n} card.",
            "We suggested forbidden words for {n} cards.",
            suggested,
        )
        if suggested == len(rows) > 1:
            are_suggested = _("We suggested forbidden words for every card.")
        return [
            bool(bare)
            and h.div(".row.tight")[
                note(are_bare),
                (preview.suggestions is None or any(row.can_suggest for row in bare))
                and button(
                    _("Suggest words"), self._loader.suggest_for_bare_cards, icon_name="lightbulb"
                ),
                button(
                    _("Type forbidden words"),
                    WordByWordDialog(self._services.navigator, bare, self._change_card).show,
                    icon_name="pencil",
                ),
            ],
            suggested > 0
            and h.div(".row.tight")[
                note(are_suggested, "lightbulb"),
                button(_("Remove suggestions"), self.remove_suggestions, css_class="quiet"),
            ],
        ]

    def suggest_more_offer(self, preview: Preview) -> Node:
        """It stands beside Save deck, since Five Clues would skip these cards."""
        short = sum(row.can_suggest for row in preview.rows if row.card.forbidden)
        are_short = ngettext(
            "{n} card has only one or two forbidden words.",
            "{n} cards have only one or two forbidden words.",
            short,
        )
        top_up = button(_("Suggest more words"), self.suggest_more, icon_name="lightbulb")
        return short > 0 and h.div("#top-up.row.tight.top-up")[note(are_short), top_up]

    def _tile(self, row: Row) -> Node:
        return card_tile(
            row.card,
            edit_button(row.card, self.edit, row),
            # Translators: marks a card whose forbidden words the app has suggested.
            remark=_("Suggested") if row.is_suggested else "",
        )
