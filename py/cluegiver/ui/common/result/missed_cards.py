"""After a game: the cards that were missed, to play again or to keep."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.library.library import Library
from cluegiver.play.log import CardSource
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.navigator import Navigator
from cluegiver.ui.kit.parts import error_text, note


class MissedCards:
    """A part of a result screen. `play` starts a game on a stock of cards."""

    def __init__(
        self, navigator: Navigator, library: Library, play: Callable[[CardSource], HandlerResult]
    ) -> None:
        self._navigator, self._library, self._play = navigator, library, play
        self._cards: tuple[Card, ...] = ()
        self._saved_as = self._error = ""

    def play_again(self) -> HandlerResult:
        return self._play(CardSource(cards=self._cards))

    async def save(self) -> None:
        device = self._navigator.device
        title = _("Missed on {date}", date=device.spell_date(device.date()))
        deck = self._library.new_deck(title, self._cards[0].language)
        try:
            await self._navigator.exclusively(self._library.save(deck, self._cards))
            self._saved_as, self._error = title, ""
        except StorageError:
            self._error = _("This device’s storage is full or blocked. Nothing was changed.")

    def view(self, cards: tuple[Card, ...]) -> Node:
        if cards != self._cards:
            self._cards, self._saved_as = cards, ""
        return (
            bool(cards)
            and h.div(".missed")[
                h.h2[ngettext("{n} card was missed", "{n} cards were missed", len(cards))],
                h.div(".row.tight")[
                    button(_("Play them again"), self.play_again, icon_name="rotate-ccw"),
                    note(_("“{name}” is saved.", name=self._saved_as), "check")
                    if self._saved_as
                    else button(_("Save as a deck"), self.save, icon_name="layers"),
                ],
                error_text(self._error),
            ]
        )
