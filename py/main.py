"""Starts the app in the browser."""

from bundles import mount

mount("/app.zip")

from cluegiver.browser.start import start  # noqa: E402

start()
