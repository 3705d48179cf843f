"""Starts the app in the browser."""

from cluegiver.browser.start import start

start()
