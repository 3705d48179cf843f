"""How much a first visit downloads."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Page

BUDGET = 5_100_000  # Bytes of gzip before data-ready.
WHOLE_BUDGET = 7_600_000  # With the precache.
LANGUAGE_BUDGET = 1_000_000  # For each other language.


def gzip_size(site: Path, paths: Iterable[str]) -> int:
    """At gzip's default level. A bundle counts as it is, being compressed already."""
    files = [site / (path or "index.html") for path in paths]
    return sum(
        file.stat().st_size
        if file.suffix in (".zip", ".zst")
        else len(gzip.compress(file.read_bytes(), 6))
        for file in files
        if file.is_file()
    )


def requests_until_ready(page: Page, server) -> list[str]:
    """Every request that the server gets on a first visit, up to the start of the precache."""
    page.goto(server.url)
    page.wait_for_selector("html[data-ready]", state="attached")
    requests = list(server.requests)
    return requests[: requests.index("sw.js")] if "sw.js" in requests else requests
