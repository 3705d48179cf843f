"""Joins the phone's page to the browser. It takes no tab lock, so it opens beside a game too."""

from typing import Any

import js

from cluegiver.browser.device import Browser
from cluegiver.browser.interop import as_js, listen
from cluegiver.site import CARDS_LINK
from cluegiver.ui.phones.page import COVER, CardsPage


def _remember_card_number(number: int) -> None:
    """The history's entry outlasts a reload, and the next link gets an entry of its own."""
    js.history.replaceState(as_js({"card": number}), "")


def show_cards() -> None:
    browser = Browser(take_over=None)
    page = CardsPage(browser, _remember_card_number)

    def open_link_in_address(_event: Any = None) -> None:
        if js.location.hash.startswith(CARDS_LINK):
            page.open(js.location.hash, getattr(js.history.state, "card", COVER))
        else:
            js.location.reload()  # Any other address is the app's.

    def click(event: Any) -> None:
        if control := event.target.closest("[data-action]"):
            page.act(control.getAttribute("data-action"))
            browser.on_user_gesture(has_sounds=False)

    listen(js.window, "hashchange", open_link_in_address)
    listen(js.window, "cluegiver:update", lambda _: page.offer_update())
    listen(js.document, "click", click)
    listen(js.document, "keydown", lambda event: page.press(getattr(event, "key", "").lower()))
    open_link_in_address()
