"""Sending a deck to someone: as a file, a link or a QR code."""

import re
from collections.abc import Sequence

import htpy as h
import segno
from htpy import Node
from markupsafe import Markup

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import export_csv
from cluegiver.ui.app import App
from cluegiver.ui.controls import button, note
from cluegiver.ui.decks.link import MAX_LINK, to_fragment
from cluegiver.ui.screen import Dialog

# A denser code is too fine for a phone's camera to read off a tablet.
MAX_QR = 2000


class ShareDialog(Dialog):
    def __init__(self, app: App, title: str, cards: Sequence[Card]) -> None:
        super().__init__(app, "Share this deck")
        self._title, self._cards = title, cards
        self._link = app.device.address + to_fragment(title, cards)
        self._qr = _qr_code(self._link) if len(self._link) <= MAX_QR else None
        self._copied = ""

    def on_export(self, _: str) -> None:
        name = re.sub(r"[^\w -]+", "", self._title).strip() or "deck"
        self.app.device.download(f"{name}.csv", "text/csv", export_csv(self._cards))

    async def on_copy_link(self, _: str) -> None:
        done = await self.app.device.copy(self._link)
        self._copied = "The link is copied." if done else "Select the link above and copy it."

    def body(self) -> Node:
        fits = len(self._link) <= MAX_LINK
        return [
            h.div(".scroll.form")[
                [
                    h.div(".qr", role="img", aria_label="The link as a QR code")[self._qr]
                    if self._qr
                    else note("This deck is too large for a QR code. Send the link or the file."),
                    h.input(type="text", readonly=True, value=self._link, aria_label="Link"),
                    h.p(".hint", role="status")[self._copied or "The link carries the whole deck."],
                ]
                if fits
                else note("This deck is too large for a link. Export it and send the file.")
            ],
            h.div(".row.end")[
                button("Export CSV", self.on_export, symbol="download"),
                fits and button("Copy link", self.on_copy_link, look="go", symbol="copy"),
            ],
        ]


def _qr_code(link: str) -> Markup:
    # Compressed data is noise already, so trying all eight masks would only cost seconds.
    code = segno.make_qr(link, error="l", mask=2)
    return Markup(code.svg_inline(omitsize=True, light="#fff"))
