"""Start-up time and download size."""

from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright

from benchmarks.download import gzip_size, requests_until_ready
from benchmarks.inputs import TURN_LINK
from browser.chromium import launch_options
from browser.server import Server

VISITS = 3  # Timed, for each site in each profile.
# Chromium saves WebAssembly's machine code only in a visit that lasts, as a player's does.
STAY_MS = 3_000
PAGES_CACHING = "max-age=600"
STOPWATCH = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""
SHOW_FIRST_CARD = """() => {
  const start = performance.now();
  document.querySelector("[data-testid=primary]").click();
  return performance.now() - start;
}"""


@contextmanager
def fresh_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """On disk, as a private window's cache is too small to keep the WebAssembly."""
    options = launch_options(playwright)
    with (
        TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(folder, **options) as context,
    ):
        context.add_init_script(STOPWATCH)
        yield context


def first_visit(context: BrowserContext, server: Server) -> tuple[list[str], list[str]]:
    """The paths served before data-ready, and in all."""
    server.requests.clear()
    with context.new_page() as page:
        before = requests_until_ready(page, server)
        if (server.folder / "sw.js").exists():
            page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    return before, list(server.requests)


def downloads(context: BrowserContext, server: Server) -> list[int]:
    """Makes the first visit. Returns the bytes of gzip before data-ready, and in all."""
    return [gzip_size(server.folder, paths) for paths in first_visit(context, server)]


def visit(context: BrowserContext, url: str, stay_ms: int = 0) -> float:
    """Milliseconds from the start of navigation to data-ready, and on to a link's first card."""
    with context.new_page() as page:
        page.goto(url)
        time = page.evaluate("window.readyAt")
        if url.endswith(TURN_LINK):
            time += page.evaluate(SHOW_FIRST_CARD)
        page.wait_for_timeout(stay_ms)
    return time


def repeat_visits(context: BrowserContext, urls: dict[str, str]) -> dict[str, float]:
    """Each one's median. They take turns in rotating order, so that a busy moment slows all."""
    names, times = list(urls), {name: [] for name in urls}
    # Browsers cache compiled code only for scripts that they have run more than once.
    for stay_ms in (STAY_MS, 0):
        for url in urls.values():
            visit(context, url, stay_ms)
    for first in range(VISITS):
        for name in names[first:] + names[:first]:
            times[name].append(visit(context, urls[name]))
    return {name: median(each) for name, each in times.items()}
