"""Sending a deck to someone: as a file, a link or a QR code."""

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_link import SHARED_DECK, SharedDeck
from cluegiver.storage.links import LinkError
from cluegiver.text import _
from cluegiver.ui.common.link_panel import link_field, qr_code, unreachable_note
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import DeckActions, skipped_words_notes
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.navigator import Dialog
from cluegiver.ui.kit.parts import error_text, note

# Mail and chat apps cut or refuse longer links.
MAX_LINK = 30_000
# Google Classroom takes no more, and a denser code is too fine for a camera to read off a screen.
MAX_QR = 2024


class ShareDialog(Dialog):
    def __init__(self, services: Services, deck: DeckInfo) -> None:
        super().__init__(services.navigator, _("Share this deck"))
        self._services, self._deck = services, deck
        self._cards = services.library.loaded[deck.id]
        self._link = self._make_link()
        self._qr = qr_code(self._link) if 0 < len(self._link) <= MAX_QR else None
        self._copy_status = self._error = ""

    def _make_link(self) -> str:
        """Empty if the deck is too large for one."""
        try:
            fragment = SHARED_DECK.pack(
                SharedDeck(self._deck.name, self._deck.language, self._cards)
            )
        except LinkError:
            return ""
        link = self.navigator.device.address + fragment
        return link if len(link) <= MAX_LINK else ""

    async def export(self) -> None:
        self._error = await DeckActions(self._services, self._deck).export()

    async def copy_link(self) -> None:
        done = await self.navigator.device.copy_to_clipboard(self._link)
        self._copy_status = _("Link copied.") if done else _("Select the link above and copy it.")

    def _link_view(self) -> Node:
        too_long = _(
            "This link is too long for a QR code, Google Classroom and some chat apps. "
            "Send it by email, or send the deck as a file."
        )
        return [
            self._qr or note(too_long, "triangle-alert"),
            unreachable_note(self._link),
            link_field(self._link),
            h.p(".hint", role="status")[
                self._copy_status or _("Anyone who opens this link can play the deck.")
            ],
        ]

    def body(self) -> Node:
        return [
            h.div(".scroll.form")[
                skipped_words_notes(self._services, self._cards),
                self._link_view()
                if self._link
                else note(_("This deck is too big for a link. Send it as a file.")),
            ],
            error_text(self._error),
            h.div(".row.end")[
                button(_("Save as CSV file"), self.export, icon_name="download"),
                self._link
                and button(_("Copy link"), self.copy_link, css_class="go", icon_name="copy"),
            ],
        ]
