"""`make bench`: start-up time and download size, each beside its baseline in one run.

Usage: python -m benchmarks.startup SITE [BASELINE], where BASELINE is another built site.
"""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.download import BUDGET, WHOLE_BUDGET, gzip_size, requests_until_ready
from benchmarks.stock import write_stock_site
from browser.chromium import launch_options
from browser.server import Server

GOAL = 0.35
PROFILES = 5
VISITS = 3  # Timed, for each site in each profile.
WARM_UPS = 2  # Browsers cache compiled code only for scripts that they have run more than once.
# Chromium saves WebAssembly's machine code only in a visit that lasts, as a player's does.
STAY_MS = 3_000
# What Chromium optimises and saves differs from profile to profile, and this turns that off. It
# slows stock PyScript more than it slows us, so it serves only to compare two builds.
STEADY = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
PAGES_CACHING = "max-age=600"
STOPWATCH = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""


@contextmanager
def fresh_profile(playwright: Playwright, *flags: str) -> Iterator[BrowserContext]:
    """On disk, as a private window's cache is too small to keep the WebAssembly."""
    options = launch_options(playwright)
    options["args"] += flags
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


def ready_at(page: Page, server: Server) -> float:
    """Milliseconds from the start of navigation to data-ready."""
    page.goto(server.url)
    return page.evaluate("window.readyAt")


def in_turns(context: BrowserContext, servers: list[Server], visits: int) -> list[float]:
    """Each site's median. They take turns in rotating order, so that a busy moment slows all."""
    times = {server: [] for server in servers}
    for visit in range(visits):
        first = visit % len(servers)
        for server in servers[first:] + servers[:first]:
            with context.new_page() as page:
                times[server].append(ready_at(page, server))
    return [median(each) for each in times.values()]


def stay(context: BrowserContext, server: Server) -> float:
    with context.new_page() as page:
        time = ready_at(page, server)
        page.wait_for_timeout(STAY_MS)
    return time


def repeat_visits(
    playwright: Playwright, site: Path, baseline: Path, *, steady: bool
) -> tuple[list[list[float]], list[list[float]]]:
    """Each profile's second visits, and its later ones.

    Each holds the times of the site, the baseline, and the baseline as another site.
    """
    flags = [STEADY] if steady else []
    second, later = [], []
    for _ in range(PROFILES):
        with ExitStack() as stack:
            servers = [
                stack.enter_context(Server(folder, PAGES_CACHING))
                for folder in (site, baseline, baseline)
            ]
            context = stack.enter_context(fresh_profile(playwright, *flags))
            for server in servers:
                first_visit(context, server)
            second.append([stay(context, server) for server in servers])
            in_turns(context, servers, WARM_UPS - 1)
            later.append(in_turns(context, servers, VISITS))
    return second, later


def row(label: str, *cells: str) -> None:
    """One line of a Markdown table."""
    print(f"| {label:<52}" + "".join(f" | {cell:>12}" for cell in cells) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))


def compared(pairs: list[tuple[float, float]]) -> list[str]:
    """Both medians, and the median and range of the profiles' ratios."""
    ratios = [ours / theirs for ours, theirs in pairs]
    times = [f"{median(each):,.0f} ms" for each in zip(*pairs, strict=True)]
    return [*times, f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"]


def time_rows(name: str, profiles: list[list[float]], goal: float) -> None:
    measured = [(ours, theirs) for ours, theirs, _ in profiles]
    control = [(again, theirs) for _, theirs, again in profiles]
    row(f"Repeat visit to `data-ready`, beside {name}", *compared(measured), str(goal))
    row(f"Control: {name} beside itself", *compared(control), "near 1")


def downloads(context: BrowserContext, site: Path) -> list[int]:
    with Server(site, PAGES_CACHING) as server:
        return [gzip_size(site, paths) for paths in first_visit(context, server)]


def size_rows(name: str, sizes: list[int], baseline: list[int]) -> None:
    parts = (("before `data-ready`", BUDGET), ("in all", WHOLE_BUDGET))
    for (part, goal), ours, theirs in zip(parts, sizes, baseline, strict=True):
        cells = (f"{ours / 1e6:.2f} MB", f"{theirs / 1e6:.2f} MB", f"{ours / theirs:.2f}")
        row(f"First visit {part}, beside {name}", *cells, f"{goal / 1e6} MB")


def main(site: Path, baseline: Path | None = None) -> None:
    for folder in filter(None, (site, baseline)):
        if not (folder / "sw.js").is_file():
            sys.exit(f"There is no built site in {folder}. `cluegiver build DIR` writes one.")
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        others = {"stock": write_stock_site(Path(temporary))}
        if baseline:
            others[baseline.resolve().name] = baseline
        with fresh_profile(playwright) as context:
            print(f"Chromium {context.browser.version}, {os.cpu_count()} cores,", end=" ")
            print(f"{platform.machine()}. Medians of {PROFILES} fresh profiles. Lower is better.")
            heading("Figure", "Cluegiver", "Baseline", "Ratio", "Goal")
            sizes = downloads(context, site)
            for name, folder in others.items():
                size_rows(name, sizes, downloads(context, folder))
        for name, folder in others.items():
            steady = folder == baseline
            second, later = repeat_visits(playwright, site, folder, steady=steady)
            time_rows(name, later, 1 if steady else GOAL)
            if not steady:
                pairs = [(ours, theirs) for ours, theirs, _ in second]
                row(f"The second visit alone, beside {name}", *compared(pairs), "")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
