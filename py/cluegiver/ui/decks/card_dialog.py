"""Adding, changing or deleting one card."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from zlib import crc32

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import MAX_CARDS, Refusal, make_card, typed_entries
from cluegiver.cards.referee import MAX_CLUE, Lexicon, wasted
from cluegiver.cards.typed import tidy
from cluegiver.site import FetchError
from cluegiver.storage.store import StorageError
from cluegiver.text import _, number
from cluegiver.ui.decks.desk import Desk, Suggestions, not_saved
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.navigator import Dialog
from cluegiver.ui.kit.parts import note

# The referee compares every pair, at every key.
MOST_CHECKED = 13


def _lines(words: Sequence[str]) -> str:
    return "".join(f"{word}\n" for word in words)


class CardDialog(Dialog):
    """`save` takes None to delete. What is typed outlives the dialog, until it is saved."""

    def __init__(
        self,
        desk: Desk,
        deck: DeckInfo,
        card: Card | None,
        cards: Sequence[Card],
        save: Callable[[Card | None], Awaitable[None]],
    ) -> None:
        super().__init__(desk.navigator, _("Change the card") if card else _("Add a card"))
        self._desk, self._language, self._save = desk, deck.language, save
        self._card, self._cards = card or Card("", ()), cards
        draft = f"card-{crc32(ascii((deck.id, card)).encode()):x}"
        self._word = Field(f"{draft}-word", self._card.word, desk.drafts)
        self._forbidden = Field(f"{draft}-rest", _lines(self._card.forbidden), desk.drafts)
        self._resumed = self._typed() != self._card._replace(language=deck.language)
        self._lexicon: Lexicon | None = None
        self._suggestions: Suggestions = {}
        self._error = ""
        self._deleting = False

    async def open(self) -> None:
        """Its advice follows, if it can be fetched."""
        self.navigator.open(self)
        self.navigator.draw()
        with suppress(FetchError):
            self._suggestions = await self._desk.suggestions(self._language)
        with suppress(FetchError):
            self._lexicon = await self._desk.library.lexicon(self._language)

    def _entries(self) -> list[str]:
        return typed_entries(self._forbidden.text, whole=self._card.forbidden)

    def _typed(self) -> Card:
        word, entries = tidy(self._word.text[:MAX_CLUE]), self._entries()[:MOST_CHECKED]
        return Card(word, tuple(entries), self._language)

    def typing(self) -> None:
        self._error = ""

    def fill_in(self, words: tuple[str, ...]) -> None:
        self._forbidden.set(_lines(words))

    def start_over(self) -> None:
        self._word.set(self._card.word)
        self.fill_in(self._card.forbidden)
        self._resumed, self._error = False, ""

    async def save(self) -> None:
        try:
            card = make_card(self._word.text, self._entries())._replace(language=self._language)
        except Refusal as reason:
            self._error = str(reason)
            return
        key = card.key
        if key != self._card.key and any(other.key == key for other in self._cards):
            self._error = _("This deck already has a card for “{word}”.", word=card.word)
        elif not self._card.word and len(self._cards) >= MAX_CARDS:
            self._error = _("A deck can hold {limit} cards.", limit=number(MAX_CARDS))
        else:
            await self.store(card)

    def ask_to_delete(self, asking: bool) -> None:
        self._deleting, self._error = asking, ""

    async def store(self, card: Card | None) -> None:
        try:
            await self._save(card)
        except StorageError as error:
            self._error = not_saved(error)
            return
        self._word.set("")
        self._forbidden.set("")
        self.navigator.close()
        if card:
            self.navigator.draw()
            await self._desk.illustrate([card])

    def _advice(self) -> Node:
        card = self._typed()
        if words := not card.forbidden and self._suggestions.get(card.key):
            offer = _(
                "A built-in card forbids {words}. Fill them in, or leave the card bare.",
                words=", ".join(words),
            )
            return h.div(".row.tight")[
                note(offer, "lightbulb"),
                button(_("Fill in"), self.fill_in, words, icon_name="plus"),
            ]
        # Of two forbidden words that ban each other, only the later is wasted.
        pairs = {frozenset(pair): pair for pair in wasted(card, self._lexicon)}
        return [
            note(
                _("“{word}” is a wasted slot: “{other}” already bans it.", word=word, other=other),
                "gavel",
            )
            for word, other in pairs.values()
        ]

    def body(self) -> Node:
        if self._deleting:
            return [
                h.p[_("Delete “{word}” for good?", word=self._card.word)],
                error_slot(self._error),
                h.div(".row.end")[
                    button(_("Keep it"), self.ask_to_delete, False, data_focus=True),
                    button(_("Delete card"), self.store, None, css_class="danger"),
                ],
            ]
        return [
            h.div("#card-form.scroll.form")[
                self._resumed
                and h.div(".row.tight.spread")[
                    note(_("Here is what you were typing. It is not saved yet.")),
                    button(_("Start over"), self.start_over, css_class="quiet", icon_name="undo-2"),
                ],
                text_field(_("Guess word"), self._word, self.typing, data_focus=True),
                text_field(
                    _("Forbidden words"),
                    self._forbidden,
                    self.typing,
                    rows=5,
                    placeholder=_("One on each line, or with commas"),
                    autocapitalize="none",
                ),
                h.div(role="status")[self._advice()],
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
