"""The dialog that shares the app's address with a guest."""

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.common.link_panel import LinkPanel, qr_code, unreachable_note
from cluegiver.ui.kit.navigator import Dialog, Navigator


class ShareAppDialog(Dialog):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, _("Share this app"))
        address = navigator.device.address
        self._code, self._link = qr_code(address), LinkPanel(navigator.device, address)

    def body(self) -> Node:
        return h.div(".scroll.form")[
            h.p[_("Scan the code with a phone’s camera, or send the link. It’s free.")],
            self._code,
            unreachable_note(self._link.link),
            self._link.view(),
        ]
