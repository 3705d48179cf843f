"""After a game: the cards that were missed, to play again or to keep."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.play.library import Library
from cluegiver.play.log import Stock
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.parts import note, problem
from cluegiver.ui.kit.stage import Stage
from cluegiver.ui.kit.wiring import Handled


class MissedCards:
    """A part of a result screen. `play` starts a game on a stock of cards."""

    def __init__(self, stage: Stage, library: Library, play: Callable[[Stock], Handled]) -> None:
        self._stage, self._library, self._play = stage, library, play
        self._cards: tuple[Card, ...] = ()
        self._saved_as = self._refusal = ""

    def play_again(self) -> Handled:
        return self._play(Stock(cards=self._cards))

    async def save(self) -> None:
        device = self._stage.device
        title = _("Missed on {date}", date=device.spell_date(device.date()))
        deck = self._library.new_deck(title, self._cards[0].language)
        try:
            await self._stage.exclusively(self._library.save(deck, self._cards))
            self._saved_as, self._refusal = title, ""
        except StorageError:
            self._refusal = _("This device’s storage is full or blocked. Nothing was changed.")

    def view(self, cards: tuple[Card, ...]) -> Node:
        if cards != self._cards:
            self._cards, self._saved_as = cards, ""
        return (
            bool(cards)
            and h.div(".missed")[
                h.h2[ngettext("{n} card was missed", "{n} cards were missed", len(cards))],
                h.div(".row.tight")[
                    button(_("Play them again"), self.play_again, symbol="rotate-ccw"),
                    note(_("“{name}” is saved.", name=self._saved_as), "check")
                    if self._saved_as
                    else button(_("Save as a deck"), self.save, symbol="layers"),
                ],
                problem(self._refusal),
            ]
        )
