"""After a game: the cards that were missed, to play again or to keep."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.play.log import CardSource
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.parts import error_text, note


class MissedCardsOffer:
    """A part of a result's details. `play` starts a game on the cards that `missed` gives."""

    def __init__(
        self,
        services: Services,
        missed: Callable[[], tuple[Card, ...]],
        play: Callable[[CardSource], HandlerResult],
    ) -> None:
        self._navigator, self._library = services.navigator, services.library
        self._missed, self._play = missed, play
        # The deck that each set of cards was saved as. An undo can change the set.
        self._saved_as: dict[tuple[Card, ...], str] = {}
        self._error = ""

    def play_again(self) -> HandlerResult:
        return self._play(CardSource(cards=self._missed()))

    async def save(self) -> None:
        device, cards = self._navigator.device, self._missed()
        title = _("Missed on {date}", date=device.format_date(device.date()))
        deck = self._library.new_deck(title, cards[0].language)
        try:
            await self._navigator.exclusively(self._library.save(deck, cards))
            self._saved_as[cards], self._error = title, ""
        except StorageError:
            self._error = _(
                "This device is full, or the browser doesn’t allow saving. Nothing was changed."
            )

    def view(self) -> Node:
        if not (cards := self._missed()):
            return None
        return h.div(".missed")[
            h.h3[ngettext("{n} card was missed", "{n} cards were missed", len(cards))],
            h.div(".row.tight")[
                button(_("Play them again"), self.play_again, icon_name="rotate-ccw"),
                note(_("“{name}” is saved.", name=self._saved_as[cards]), "check")
                if cards in self._saved_as
                else button(_("Save as a deck"), self.save, icon_name="layers"),
            ],
            error_text(self._error),
        ]
