"""Puts frames into the DOM."""

from typing import Any

import js

from cluegiver.browser.interop import as_js, call_later
from cluegiver.browser.stray_taps import StrayTaps
from cluegiver.ui.kit.device import FLASH_MS, REGION, Frame

FLIGHT_MS = 190
SCROLL_SLACK_PX = 4
_NO_FRAME = Frame("home", "", language="", text_size=0)


def _replace_regions(html: str, before: str) -> bool:
    """Replaces the changed regions, or returns False if anything outside them has changed."""
    parts, old_parts = html.split(REGION), before.split(REGION)
    if parts[::2] != old_parts[::2]:
        return False
    for part, old in zip(parts[1::2], old_parts[1::2], strict=True):
        if part != old:
            element_id = old.partition(' id="')[2].partition('"')[0]
            element = js.document.getElementById(element_id)
            if "<button" in part:  # It must keep its focus.
                js.cluegiver.morph(element, part, "outerHTML")
            else:
                element.outerHTML = part
    return True


def update_scroll_arrow(element: Any) -> None:
    """Shows an arrow on a list with more to scroll to. Tablets draw no scroll bar at rest."""
    # The arrow sits in a border. offsetHeight counts it, so the arrow cannot cause the overflow.
    if element.scrollHeight - element.offsetHeight > SCROLL_SLACK_PX:
        beyond = element.scrollHeight - element.clientHeight
        element.dataset.scrolls = "down" if element.scrollTop < beyond - SCROLL_SLACK_PX else "up"
    else:
        element.removeAttribute("data-scrolls")


class Page:
    def __init__(self) -> None:
        self._root = js.document.documentElement
        self._app = js.document.getElementById("app")
        self._effects = js.document.getElementById("effects")
        self._live_region = js.document.getElementById("live")
        self.dialog = js.document.getElementById("dialog")
        self._dialog_content = js.document.getElementById("dialog-content")
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._shown = _NO_FRAME
        self._open_panel_id = ""
        self.stray_taps = StrayTaps(self._effects, self.dialog)
        # Set when the browser has changed a control by itself, as it does a switch or a select.
        self.control_changed = False

    def draw(self, frame: Frame) -> None:
        before, self._shown = self._shown, frame
        if (frame.language, frame.text_size) != (before.language, before.text_size):
            self._root.lang = frame.language
            self._root.style.setProperty("--text-size", frame.text_size / 100)
        new_screen = frame.screen != before.screen
        rearranged = (
            new_screen or self.control_changed or not _replace_regions(frame.html, before.html)
        )
        if new_screen:
            self._app.innerHTML = frame.html
            self._root.dataset.screen, self._root.dataset.game = frame.screen, frame.game
        elif rearranged:
            js.cluegiver.morph(self._app, frame.html)
        if frame.dialog != before.dialog or (frame.dialog and self.control_changed):
            self._draw_dialog(frame, before)
            rearranged = True
        self.control_changed = False
        self._fill_fields(frame)
        if new_screen:
            self._focus(self._app)
        if rearranged:
            self._show_opened_panel(scroll=not new_screen)
            self.update_scroll_arrows()
            self.stray_taps.cover_after_redraw(whole_screen=new_screen and frame.in_game)
        if not before.html:
            self._root.dataset.ready = ""

    def _draw_dialog(self, frame: Frame, before: Frame) -> None:
        js.cluegiver.morph(self._dialog_content, frame.dialog)
        if not frame.dialog:
            self.dialog.close()
            return
        opens = not self.dialog.open
        if opens:
            self.dialog.showModal()
        # Or one dialog has taken another's place, and the focus has gone with the first.
        if opens or not (
            before.dialog and self._dialog_content.contains(js.document.activeElement)
        ):
            self._focus(self._dialog_content)

    def _fill_fields(self, frame: Frame) -> None:
        """A field is written only when it is new or the app has set it, never as an echo."""
        for element_id, revision, text in frame.fields:
            field = js.document.getElementById(element_id)
            if field.getAttribute("data-revision") != str(revision):
                field.setAttribute("data-revision", revision)
                field.value = text

    def _focus(self, within: Any) -> None:
        if target := within.querySelector("[data-focus]") or within.querySelector("main"):
            target.focus(as_js({"preventScroll": True}))

    def _show_opened_panel(self, *, scroll: bool) -> None:
        """A panel that has just been unfolded may have its content out of sight."""
        fold = self._app.querySelector(".fold.open")
        before, self._open_panel_id = self._open_panel_id, fold.id if fold else ""
        if scroll and fold and self._open_panel_id != before:
            # Its heading last, since a panel may be taller than the screen.
            for part in (fold, fold.firstElementChild):
                part.scrollIntoView(as_js({"block": "nearest"}))

    def update_scroll_arrows(self) -> None:
        for element in js.document.querySelectorAll(".scroll, .setup > *"):
            update_scroll_arrow(element)

    def announce(self, text: str) -> None:
        self._live_region.textContent = text

    def fly_card(self, side: int) -> None:
        slot, score = map(js.document.getElementById, ("card-frame", f"score-{side}"))
        if not slot or not score or self._reduced_motion.matches:
            return
        start, end = slot.getBoundingClientRect(), score.getBoundingClientRect()
        card = self._add_temporary_element(f"flying-card side-{side}", FLIGHT_MS)
        card.style.cssText = (
            f"left:{start.x}px;top:{start.y}px;width:{start.width}px;height:{start.height}px;"
            f"--dx:{end.x + end.width / 2 - start.x - start.width / 2}px;"
            f"--dy:{end.y + end.height / 2 - start.y - start.height / 2}px"
        )

    def flash(self, text: str) -> None:
        flash = self._add_temporary_element("flash", FLASH_MS)
        flash.textContent = text
        self.stray_taps.block_touches(flash)

    def _add_temporary_element(self, css_class: str, milliseconds: int) -> Any:
        element = js.document.createElement("div")
        element.className = css_class
        self._effects.appendChild(element)
        call_later(milliseconds, element.remove)
        return element
