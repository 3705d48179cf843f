"""Adding, editing or deleting one card."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from zlib import crc32

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import MAX_CARDS, Refusal, make_card, typed_entries
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN
from cluegiver.cards.referee import MAX_CLUE, Lexicon, wasted_words
from cluegiver.cards.typed import tidy
from cluegiver.cards.word_bank import WordBank
from cluegiver.site import FetchError
from cluegiver.storage.store import StorageError
from cluegiver.text import _, number
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import not_saved_text
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Dialog
from cluegiver.ui.kit.parts import note


def _one_per_line(words: Sequence[str]) -> str:
    return "".join(f"{word}\n" for word in words)


class CardDialog(Dialog):
    """`save` takes None to delete. What is typed outlives the dialog, until it is saved."""

    def __init__(
        self,
        services: Services,
        deck: DeckInfo,
        card: Card | None,
        cards: Sequence[Card],
        save: Callable[[Card | None], Awaitable[None]],
    ) -> None:
        super().__init__(services.navigator, _("Edit card") if card else _("Add a card"))
        self._library, self._language, self._save = services.library, deck.language, save
        self._card, self._cards = card or Card("", (), deck.language), cards
        draft, drafts = f"card-{crc32(ascii((deck.id, card)).encode()):x}", services.drafts
        self._word = Field(f"{draft}-word", self._card.word, drafts)
        self._forbidden = Field(f"{draft}-rest", _one_per_line(self._card.forbidden), drafts)
        self._meaning = Field(f"{draft}-meaning", self._card.meaning, drafts)
        self._has_earlier_draft = self._typed_card() != self._card
        self._lexicon: Lexicon | None = None
        self._bank: WordBank | None = None
        self._error = ""
        self._deleting = False

    async def open(self) -> None:
        """Shows the dialog at once, then fetches what its advice needs."""
        self.show()
        self.navigator.draw()
        with suppress(FetchError):
            self._bank = await self._library.word_bank(self._language)
        with suppress(FetchError):
            self._lexicon = await self._library.lexicon(self._language)

    def _typed_forbidden(self) -> list[str]:
        return typed_entries(self._forbidden.text, whole=self._card.forbidden)

    def _typed_card(self) -> Card:
        """Cut short, since the referee compares every pair of its words at every key."""
        word, entries = (
            tidy(self._word.text[:MAX_CLUE]),
            self._typed_forbidden()[: MAX_FORBIDDEN + 1],
        )
        return Card(word, tuple(entries), self._language, tidy(self._meaning.text))

    def clear_error(self) -> None:
        self._error = ""

    def add_words(self, words: tuple[str, ...]) -> None:
        self._forbidden.set(_one_per_line([*self._typed_forbidden(), *words]))

    def _fill_fields(self, card: Card) -> None:
        self._word.set(card.word)
        self._forbidden.set(_one_per_line(card.forbidden))
        self._meaning.set(card.meaning)

    def discard(self) -> None:
        self._fill_fields(self._card)
        self._has_earlier_draft, self._error = False, ""

    async def save(self) -> None:
        try:
            card = make_card(
                self._word.text, self._typed_forbidden(), self._language, self._meaning.text
            )
        except Refusal as reason:
            self._error = str(reason)
            return
        key = card.key
        if key != self._card.key and any(other.key == key for other in self._cards):
            self._error = _("This deck already has a card for “{word}”.", word=card.word)
        elif not self._card.word and len(self._cards) >= MAX_CARDS:
            self._error = _("A deck can hold up to {limit} cards.", limit=number(MAX_CARDS))
        else:
            await self.save_and_close(card)

    def ask_to_delete(self, asking: bool) -> None:
        self._deleting, self._error = asking, ""

    async def save_and_close(self, card: Card | None) -> None:
        try:
            await self._save(card)
        except StorageError as error:
            self._error = not_saved_text(error)
            return
        self._fill_fields(Card("", ()))
        self.navigator.close()

    def _advice_view(self) -> Node:
        card = self._typed_card()
        words = self._bank.suggestions(card) if self._bank and card.word else ()
        # Of two forbidden words that ban each other, only the later is wasted.
        pairs = {frozenset(pair): pair for pair in wasted_words(card, self._lexicon)}
        return [
            bool(words)
            and h.div(".row.tight")[
                note(_("Suggestions: {words}", words=", ".join(words)), "lightbulb"),
                button(_("Use these words"), self.add_words, words, icon_name="plus"),
            ],
            (
                note(
                    _(
                        "You don’t need “{word}”. It’s already forbidden because of “{other}”.",
                        word=word,
                        other=other,
                    ),
                    "gavel",
                )
                for word, other in pairs.values()
            ),
        ]

    def body(self) -> Node:
        if self._deleting:
            return [
                h.p[_("Delete the card “{word}”?", word=self._card.word)],
                error_slot(self._error),
                h.div(".row.end")[
                    button(_("Keep it"), self.ask_to_delete, False, data_focus=True),
                    button(_("Delete card"), self.save_and_close, None, css_class="danger"),
                ],
            ]
        return [
            h.div("#card-form.scroll.form")[
                self._has_earlier_draft
                and h.div(".row.tight.spread")[
                    note(_("These changes are not saved yet.")),
                    button(
                        _("Discard changes"), self.discard, css_class="quiet", icon_name="undo-2"
                    ),
                ],
                text_field(_("Word to guess"), self._word, self.clear_error, data_focus=True),
                text_field(
                    _("Forbidden words"),
                    self._forbidden,
                    self.clear_error,
                    rows=5,
                    placeholder=_("One on each line, or with commas between them"),
                    autocapitalize="none",
                ),
                h.div("#card-advice", role="status")[self._advice_view()],
                text_field(_("Meaning or example (optional)"), self._meaning, self.clear_error),
            ],
            error_slot(self._error),
            h.div(".row.end")[
                self._card.word
                and button(
                    _("Delete"), self.ask_to_delete, True, css_class="quiet", icon_name="trash"
                ),
                button(_("Save card"), self.save, css_class="go"),
            ],
        ]
