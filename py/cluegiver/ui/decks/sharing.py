"""Sending a deck to someone: as a file, a link or a QR code."""

import re
from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import export_csv
from cluegiver.text import _
from cluegiver.ui.decks.link import MAX_LINK, to_fragment
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.device import FileError
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import error_text, note

# A denser code is too fine for a phone's camera to read off a tablet.
MAX_QR = 2000
_NOT_IN_FILE_NAMES = re.compile(r'[\s\x00-\x1f\\/:*?"<>|]+')


class ShareDialog(Dialog):
    def __init__(self, navigator: Navigator, deck: DeckInfo, cards: Sequence[Card]) -> None:
        super().__init__(navigator, _("Share this deck"))
        self._deck, self._cards = deck, cards
        self._link = navigator.device.address + to_fragment(deck, cards)
        self._qr = _qr_code(self._link) if len(self._link) <= MAX_QR else None
        self._copied = self._error = ""

    async def export(self) -> None:
        name = _NOT_IN_FILE_NAMES.sub(" ", self._deck.name).strip(". ") or "deck"
        self._error = ""
        try:
            await self.navigator.device.download(f"{name}.csv", "text/csv", export_csv(self._cards))
        except FileError as error:
            self._error = str(error)

    async def copy_link(self) -> None:
        done = await self.navigator.device.copy(self._link)
        self._copied = _("The link is copied.") if done else _("Select the link above and copy it.")

    def _as_link(self) -> Node:
        return [
            h.div(".qr", role="img", aria_label=_("The link as a QR code"))[self._qr]
            if self._qr
            else note(_("This deck is too large for a QR code. Send the link or the file.")),
            h.input(type="text", readonly=True, value=self._link, aria_label=_("Link")),
            h.p(".hint", role="status")[
                self._copied
                or _("The link carries the whole deck. Open it, or paste it in Import.")
            ],
        ]

    def body(self) -> Node:
        fits = len(self._link) <= MAX_LINK
        return [
            h.div(".scroll.form")[
                self._as_link()
                if fits
                else note(_("This deck is too large for a link. Export it and send the file."))
            ],
            error_text(self._error),
            h.div(".row.end")[
                button(_("Export CSV"), self.export, icon_name="download"),
                fits and button(_("Copy link"), self.copy_link, css_class="go", icon_name="copy"),
            ],
        ]


def _qr_code(link: str) -> Markup:
    import segno  # The shelf need not wait for it.

    # Compressed data is noise already, so trying all eight masks would only cost seconds.
    code = segno.make_qr(link, error="l", mask=2)
    return Markup(code.svg_inline(omitsize=True, light="#fff"))
