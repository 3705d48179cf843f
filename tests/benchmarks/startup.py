"""`make bench`: start-up time and download size, beside a stock PyScript page in one run."""

import os
import platform
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.download import BUDGET, WHOLE_BUDGET, gzip_size, requests_until_ready
from benchmarks.stock import write_stock_site
from browser.chromium import launch_options
from browser.server import Server

GOAL = 0.35
VISITS = 7
WARM_UPS = 2  # Browsers cache compiled code only for scripts that they have run more than once.
# Chromium saves WebAssembly's machine code only in a visit that lasts, as a player's does.
STAY_MS = 10_000
PAGES_CACHING = "max-age=600"
STOPWATCH = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""


def first_visit(context: BrowserContext, server: Server, *, precaches: bool) -> tuple[int, int]:
    """The bytes served before data-ready, and in all."""
    with context.new_page() as page:
        before = requests_until_ready(page, server)
        if precaches:
            page.get_by_text("Ready to play offline").wait_for(state="attached")
    return gzip_size(server.folder, before), gzip_size(server.folder, server.requests)


def repeat_visit(context: BrowserContext, server: Server, stay_ms: int = 0) -> float:
    """Milliseconds from the start of navigation to data-ready, in a new tab."""
    with context.new_page() as page:
        page.goto(server.url)
        ready_at = page.evaluate("window.readyAt")
        page.wait_for_timeout(stay_ms)
        return ready_at


def in_turns(
    context: BrowserContext, ours: Server, stock: Server, visits: int
) -> list[tuple[float, ...]]:
    """The times of each site. They take turns, so that a busy moment slows both."""
    pairs = [(repeat_visit(context, ours), repeat_visit(context, stock)) for _ in range(visits)]
    return list(zip(*pairs, strict=True))


def row(label: str, *cells: str) -> None:
    print(f"{label:<40}" + "".join(f"{cell:>13}" for cell in cells))


def time_rows(label: str, times: list[tuple[float, ...]]) -> None:
    row(label, *(f"{median(t):.0f} ms" for t in times))
    row("  fastest to slowest", *(f"{min(t):.0f}-{max(t):.0f}" for t in times))
    ratio = median(times[0]) / median(times[1])
    row("  as a ratio of stock", f"{ratio:.2f}", "1.00", f"<= {GOAL:.2f}")


def main(site: Path) -> None:
    with (
        TemporaryDirectory() as temporary,
        Server(site, PAGES_CACHING) as ours,
        Server(write_stock_site(Path(temporary, "stock")), PAGES_CACHING) as stock,
        sync_playwright() as playwright,
        # A profile on disk: a private window's cache is too small to keep the wasm.
        playwright.chromium.launch_persistent_context(
            Path(temporary, "profile"), **launch_options(playwright)
        ) as context,
    ):
        context.add_init_script(STOPWATCH)
        our_bytes = first_visit(context, ours, precaches=True)
        stock_bytes = first_visit(context, stock, precaches=False)
        in_turns(context, ours, stock, WARM_UPS)
        brief = in_turns(context, ours, stock, VISITS)
        for server in (ours, stock):
            repeat_visit(context, server, STAY_MS)
        lasting = in_turns(context, ours, stock, VISITS)
        version = context.browser.version

    print(f"Chromium {version}, {os.cpu_count()} cores, {platform.machine()}. Lower is better.\n")
    row(f"Repeat visit to data-ready, median of {VISITS}", "Cluegiver", "Stock", "Goal")
    time_rows("After brief visits only", brief)
    time_rows(f"After a visit of {STAY_MS // 1000} s", lasting)
    before, in_all = (
        [f"{size / 1e6:.2f} MB" for size in sizes]
        for sizes in zip(our_bytes, stock_bytes, strict=True)
    )
    row("First visit, gzip, before data-ready", *before, f"<= {BUDGET / 1e6} MB")
    row("  with the precache", in_all[0], "", f"<= {WHOLE_BUDGET / 1e6} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
