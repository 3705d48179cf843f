"""Starts the app in the browser."""

from pathlib import Path

from bundles import mount

mount("app", Path("/app.zst").read_bytes())

from cluegiver.browser.start import start  # noqa: E402

start()
