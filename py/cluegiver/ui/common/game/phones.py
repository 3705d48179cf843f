"""Cards on phones, on the game's screen: the switch, and the turn's link with its QR code."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.play.phones.link import TURN_LINK, TurnLink
from cluegiver.play.team_match import TeamMatch
from cluegiver.site import FetchError
from cluegiver.storage.document import Document
from cluegiver.storage.store import Store
from cluegiver.text import N_, _
from cluegiver.ui.common.link_panel import LinkPanel, qr_code, unreachable_note
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.controls import button, switch
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import note, scroller

# A longer link's code would be too fine to scan. Only one card of very long entries makes one.
MAX_CODE_LENGTH = 2000

SCAN_THE_CODE = N_("Scan the code to get your cards. A phone needs the internet the first time.")


def phones_switch(
    store: Store, options: Document[Any], match: TeamMatch[Any, Any] | None = None
) -> Node:
    """Stores the choice in a game's setup options, for its next game."""

    def use_phones(on: bool) -> None:
        store.write(options, store.read(options)._replace(phones=on))
        if match:
            match.use_phones(on)

    on = match.log.phones.on if match else store.read(options).phones
    return switch(_("Cards on phones"), use_phones, not on, on=on)


def phones_panel(store: Store, options: Document[Any]) -> Node:
    """For a game's setup."""
    about = _("Clue-givers see the cards on their own phones. Use this with a TV or a video call.")
    return h.section("#phones.panel")[phones_switch(store, options), h.p(".hint")[about]]


class PhoneLink:
    """The turn's link. Its QR code is slow to make, so it is drawn after the screen."""

    def __init__(self, navigator: Navigator, turn_link: Callable[[], TurnLink | None]) -> None:
        self._navigator, self._turn_link = navigator, turn_link
        self._panel = LinkPanel(navigator.device, "")
        self._code: Node = None
        self._needs_code = False

    def view(self, *, in_dialog: bool = False) -> Node:
        """Nothing, unless the turn's cards are on phones. The last link's code is cached."""
        turn_link, device = self._turn_link(), self._navigator.device
        if not turn_link:
            return None
        link = device.address + TURN_LINK.pack(turn_link)
        if link != self._panel.link:
            self._panel, self._code, self._needs_code = LinkPanel(device, link), None, True
        # The style sheet shows it only where the screen has no space for the code.
        enlarge = button(_("Show the code"), self.enlarge, css_class="enlarge", icon_name="qr-code")
        return h.div(".phone-link")[
            h.div(".phone-code")[self.code_view(), not in_dialog and enlarge],
            unreachable_note(link),
            self._panel.view(),
        ]

    def code_view(self) -> Node:
        return self._code or h.div(".code-blank")

    def enlarge(self) -> None:
        CodeDialog(self._navigator, self).show()

    def make_code_if_needed(self) -> None:
        """Call this after each draw. It adds the code if the screen has a new link."""
        if self._needs_code:
            self._needs_code, panel = False, self._panel
            self._navigator.device.after_frame(lambda: self._navigator.run(self._make_code(panel)))

    async def _make_code(self, panel: LinkPanel) -> None:
        try:
            await self._navigator.device.load_extras()
            can_draw = len(panel.link) <= MAX_CODE_LENGTH
        except FetchError:
            can_draw = False
        if panel is self._panel:
            no_code = note(_("There is no code for this turn. Copy the link and send it instead."))
            self._code = qr_code(panel.link) if can_draw else no_code


class CodeDialog(Dialog):
    css_class = "code-dialog"

    def __init__(self, navigator: Navigator, link: PhoneLink) -> None:
        super().__init__(navigator, _("Scan this code"))
        self._link = link

    def body(self) -> Node:
        return h.div(".phone-code")[self._link.code_view()]


class NoPhoneDialog(Dialog):
    """For a phone that dies in a turn: the link again, or the cards on the game's screen."""

    css_class = "code-dialog"

    def __init__(
        self, navigator: Navigator, link: PhoneLink, warning: str, show_here: tuple[str, Action]
    ) -> None:
        super().__init__(navigator, _("Open the cards on another phone"))
        self._link, self._warning = link, warning
        self._label, self._show_here = show_here

    def show_here(self) -> HandlerResult:
        self.navigator.close()
        return self._show_here()

    def body(self) -> Node:
        return [
            scroller(self.title, self._link.view(in_dialog=True)),
            h.p[self._warning],
            h.div(".row.end")[
                button(_("Cancel"), self.dismiss, data_focus=True),
                button(self._label, self.show_here, icon_name="eye"),
            ],
        ]
