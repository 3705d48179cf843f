"""Puts frames into the DOM."""

from typing import Any

import js

from cluegiver.browser.bridge import later, plain
from cluegiver.ui.device import REGION, Frame

# The second half of a double tap must not press the next screen's button.
SHIELD_MS = 300
FLIGHT_MS = 190
FLASH_MS = 900


def _replace_regions(html: str, before: str) -> bool:
    """Bring the page up to date if nothing outside its regions has changed, and say if so."""
    parts, old_parts = html.split(REGION), before.split(REGION)
    if parts[::2] != old_parts[::2]:
        return False
    for part, old in zip(parts[1::2], old_parts[1::2], strict=True):
        if part != old:
            element_id = old.partition(' id="')[2].partition('"')[0]
            js.document.getElementById(element_id).outerHTML = part
    return True


class Page:
    def __init__(self) -> None:
        self._root = js.document.documentElement
        self._app = js.document.getElementById("app")
        self._effects = js.document.getElementById("effects")
        self._live = js.document.getElementById("live")
        self.dialog = js.document.getElementById("dialog")
        self.dialog.setAttribute("aria-labelledby", "dialog-title")
        self._inner = plain({"morphStyle": "innerHTML"})
        self._shown = Frame("home", "", "", in_game=False, next_tick=None)

    def draw(self, frame: Frame) -> None:
        before, self._shown = self._shown, frame
        if frame.screen != before.screen:
            self._app.innerHTML = frame.html
            self._root.dataset.screen = frame.screen
        elif not _replace_regions(frame.html, before.html):
            js.Idiomorph.morph(self._app, frame.html, self._inner)
        self._draw_dialog(frame.dialog, before.dialog)
        if frame.screen != before.screen:
            self._focus(self._app)
            if frame.in_game:
                self._shield()
        if not before.html:
            self._root.dataset.ready = ""

    def _draw_dialog(self, html: str, before: str) -> None:
        if html != before:
            js.Idiomorph.morph(self.dialog, html, self._inner)
        if html and not self.dialog.open:
            self.dialog.showModal()
            self._focus(self.dialog)
        elif before and not html:
            self.dialog.close()

    def _focus(self, within: Any) -> None:
        if target := within.querySelector("[data-focus]") or within.querySelector("main"):
            target.focus(plain({"preventScroll": True}))

    def _shield(self) -> None:
        self._effect("shield", SHIELD_MS)

    def announce(self, text: str) -> None:
        self._live.textContent = text

    def fly_card(self, side: int) -> None:
        slot = js.document.getElementById("slot")
        if not slot or js.matchMedia("(prefers-reduced-motion: reduce)").matches:
            return
        start = slot.getBoundingClientRect()
        end = js.document.getElementById(f"score-{side}").getBoundingClientRect()
        ghost = self._effect(f"ghost side-{side}", FLIGHT_MS)
        ghost.style.cssText = (
            f"left:{start.x}px;top:{start.y}px;width:{start.width}px;height:{start.height}px;"
            f"--dx:{end.x + end.width / 2 - start.x - start.width / 2}px;"
            f"--dy:{end.y + end.height / 2 - start.y - start.height / 2}px"
        )

    def flash(self, text: str) -> None:
        self._effect("flash", FLASH_MS).textContent = text

    def _effect(self, look: str, milliseconds: int) -> Any:
        element = js.document.createElement("div")
        element.className = look
        self._effects.appendChild(element)
        later(milliseconds, element.remove)
        return element
