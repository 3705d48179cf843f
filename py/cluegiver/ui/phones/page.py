"""Shows one turn's cards. It keeps no score, and never touches the device's storage."""

import json
from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.pictures import ART_PATH
from cluegiver.play.phones.link import TURN_LINK, TurnLink
from cluegiver.site import FetchError
from cluegiver.storage.links import LinkError
from cluegiver.text import _, interface_language
from cluegiver.ui.kit.bindings import Binding, render
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.device import Device, Frame
from cluegiver.ui.kit.parts import main, notice
from cluegiver.ui.phones.views import card_view, colors_view, cover_view, error_view

# Cards are numbered from 1, and this comes before them.
COVER = 0
_STEP_BY_KEY = {"arrowleft": -1, "arrowright": 1}


class CardsPage:
    """`remember` is told the number of the card on show, so that a reload can come back to it."""

    def __init__(self, device: Device, remember: Callable[[int], None]) -> None:
        self._device, self._remember = device, remember
        self._link: TurnLink | None = None
        self._number = COVER
        self._error = ""
        self._pictures: dict[str, str] = {}
        self._lacks_pictures = self._update_ready = False
        self._bindings: dict[str, Binding] = {}

    def open(self, link: str, number: int = COVER) -> None:
        try:
            self._link = TURN_LINK.unpack(link)
        except LinkError as error:
            self._link, self._error = None, str(error)
        self._number, self._lacks_pictures = min(number, self._last_card_number), False
        self.draw()
        if self._link and not self._pictures and any(each.picture for each in self._link.cards):
            self._device.spawn(self._load_pictures())

    def act(self, control: str) -> None:
        if control in self._bindings:
            self._bindings[control].call(None)

    def press(self, key: str) -> None:
        """The arrow keys turn the cards, for a player at a laptop."""
        if self._number != COVER and key in _STEP_BY_KEY:
            self.go_to(max(1, min(self._number + _STEP_BY_KEY[key], self._last_card_number)))

    def offer_update(self) -> None:
        self._update_ready = True
        self.draw()

    def go_to(self, number: int) -> None:
        self._number = number
        self._remember(number)
        self.draw()

    def next_card(self) -> None:
        self.go_to(self._number + 1)

    def previous_card(self) -> None:
        self.go_to(self._number - 1)

    def draw(self) -> None:
        rendered = render(lambda: main("cards", h.div("#notices")[self._notice()], self._view()))
        self._bindings = rendered.bindings
        self._device.draw(
            Frame("cards", rendered.html, in_game=bool(self._link), language=interface_language())
        )

    @property
    def _last_card_number(self) -> int:
        """A hand of colors is shown all at once."""
        return max(1, len(self._link.cards)) if self._link else COVER

    async def _load_pictures(self) -> None:
        try:
            self._pictures = json.loads(await self._device.fetch_text(ART_PATH))
        except (FetchError, ValueError):  # A Wi-Fi sign-in may answer with a page of its own.
            self._lacks_pictures = True
        self.draw()

    def _notice(self) -> Node:
        text = _("The pictures could not be loaded. Go online and reload this page.")
        return self._lacks_pictures and notice(text)

    def _view(self) -> Node:
        link, number = self._link, self._number
        if not link:
            update = button(_("Update now"), self._device.reload_to_update, css_class="go")
            return error_view(self._error, self._update_ready and update)
        if number == COVER:
            return cover_view(link, self.next_card)
        if link.colors:
            return colors_view(link, self.previous_card)
        picture_svg = self._pictures.get(link.cards[number - 1].picture, "")
        return card_view(link, number, picture_svg, self.previous_card, self.next_card)
