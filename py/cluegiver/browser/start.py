"""Joins the app to the page."""

import js

from cluegiver.browser.device import Browser
from cluegiver.browser.events import connect, take_link
from cluegiver.ui.app import App


def start() -> None:
    def tick() -> None:
        app.tick()

    browser = Browser(tick)
    app = App(browser)
    connect(app, browser)
    tap = js.cluegiver.tap
    app.start(take_link() or ((tap.action, tap.arg) if tap else None))
