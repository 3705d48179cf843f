"""Starts the app in the browser."""

import gc

from bundles import mount

mount("/app.zip")

from cluegiver.browser.start import start  # noqa: E402

gc.freeze()  # What is imported by now lives as long as the page, so no collection need visit it.
gc.enable()
start()
