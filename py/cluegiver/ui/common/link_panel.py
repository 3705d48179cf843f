"""A link for someone else to open: its QR code, its text, and a button that copies it."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.text import _
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.device import Device
from cluegiver.ui.kit.parts import note

_LOCAL_HOSTS = ("localhost", "127.", "[::1]", "0.0.0.0")


def qr_code(link: str) -> Node:
    """Call `Device.load_extras` first, which makes segno importable."""
    import segno

    # Trying all eight masks would take seconds, and compressed data needs no choice of mask.
    svg = segno.make_qr(link, error="l", mask=2).svg_inline(omitsize=True, light="#fff")
    return Markup(h.div(".qr", role="img", aria_label=_("The link as a QR code"))[Markup(svg)])


def unreachable_note(link: str) -> Node:
    """A warning if the link leads to this computer alone."""
    if not link.partition("://")[2].startswith(_LOCAL_HOSTS):
        return None
    return note(
        _("This link only works on this computer. A phone can’t open it."), "triangle-alert"
    )


def link_field(link: str) -> Node:
    return h.input(type="text", readonly=True, value=link, aria_label=_("Link"))


class LinkPanel:
    """Shows a link and copies it. It goes in a screen or a dialog."""

    def __init__(self, device: Device, link: str) -> None:
        self._device, self.link = device, link
        self._status = ""

    async def copy_link(self) -> None:
        copied = await self._device.copy_to_clipboard(self.link)
        self._status = _("Link copied.") if copied else _("Select the link and copy it.")

    def view(self) -> Node:
        return h.div(".link-panel")[
            link_field(self.link),
            button(_("Copy link"), self.copy_link, css_class="go", icon_name="copy"),
            h.p(".hint", role="status")[self._status],
        ]
