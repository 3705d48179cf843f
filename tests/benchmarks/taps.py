"""`make bench`: the first paint, a tap, and memory, each beside its baseline in one run."""

import json
import re
import shutil
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.memory import WATCH_MEMORY, memory
from benchmarks.startup import PAGES_CACHING, VISITS, WARM_UPS, row
from browser.chromium import launch_options
from browser.server import Server

SAMPLES = 60
SLOWDOWN = 4
BARE = "<!doctype html><title>Bare</title><button>Midnight Taboo</button>"
FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) => {
  const [entry] = list.getEntriesByName("first-contentful-paint");
  if (entry) resolve(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""
# The app's clock gains a second with each unmeasured tap, so that those need not wait.
TAPPER = """{
  const now = performance.now.bind(performance);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  }));
  let gained = 0;
  performance.now = () => now() + gained;
  window.tapCards = async (count, measured) => {
    const times = [];
    while (times.length < count) {
      gained += measured ? 0 : 1000;
      await wait(measured ? 400 : 0);
      const card = document.querySelector(".card");
      const start = now();
      document.querySelector(".pad.got button, [data-focus]").click();
      if (measured) await painted();
      if (card && document.querySelector(".card")) times.push(now() - start);
    }
    return times;
  };
}"""
SWAP = """<script>
const slot = document.querySelector("#slot"), cards = %s;
let shown = 0;
document.querySelector(".pad.got button").onclick = () => { slot.innerHTML = cards[++shown %% 2] };
</script>"""


def first_paint(context, url):
    with context.new_page() as page:
        page.wait_for_timeout(500)  # For the last page to finish closing.
        page.goto(url, wait_until="commit")
        return page.evaluate(FIRST_PAINT)


def slowed_taps(page):
    """The 95th percentile of a tap to the next card painted."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = page.evaluate(f"tapCards({SAMPLES}, true)")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return quantiles(times, n=20)[-1]


def start_long_game(page, url):
    page.goto(url)
    page.get_by_text("Ready to play offline").wait_for()
    page.get_by_role("button", name="Midnight Taboo").click()
    page.get_by_label("Player names").fill(",".join("ABCDEFGHIJ"))
    page.get_by_role("button", name="House rules").click()
    page.get_by_label("Turns for each player").select_option(label="5 turns")
    for name in ("Start game", "Start turn"):
        page.get_by_role("button", name=name).click()


def plain_page(page):
    """The turn screen as it stands, with plain JavaScript that swaps two of its cards."""
    cards = [page.inner_html("#slot")]
    page.evaluate("tapCards(10, false)")
    cards.append(page.inner_html("#slot"))
    html = re.sub(
        r"(?s)<script.*?</script>|<meta http-equiv.*?>|<link rel=.modulepreload.*?>",
        "",
        page.content(),
    )
    return html + SWAP % json.dumps(cards)


def main(site):
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(shutil.copytree(site, Path(temporary, "site")))
        (folder / "bare.html").write_text(BARE)
        with Server(site, PAGES_CACHING) as ours, Server(folder, PAGES_CACHING) as plain:
            # A profile on disk, as a player has: a private window keeps no compiled code.
            context = playwright.chromium.launch_persistent_context(
                Path(temporary, "profile"),
                viewport={"width": 1024, "height": 768},
                **launch_options(playwright),
            )
            page = context.new_page()
            page.add_init_script(WATCH_MEMORY + TAPPER)
            start_long_game(page, ours.url)
            (folder / "plain.html").write_text(plain_page(page), encoding="utf-8")
            early = slowed_taps(page)
            page.evaluate(f"tapCards({200 - 10 - SAMPLES}, false)")
            before = memory(page)
            page.evaluate("tapCards(300, false)")
            late = slowed_taps(page)
            page.evaluate(f"tapCards({1500 - SAMPLES}, false)")
            grown = memory(page) - before
            page.goto(plain.url + "plain.html")
            baseline = slowed_taps(page)
            page.close()
            paints = [
                (first_paint(context, ours.url), first_paint(context, plain.url + "bare.html"))
                for _ in range(WARM_UPS + VISITS)
            ]
            context.close()
    home, bare = map(median, zip(*paints[WARM_UPS:], strict=True))

    def compare(label, ours, theirs, goal):
        row(label, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{ours / theirs:.2f}", goal)

    print()
    row("", "Cluegiver", "Baseline", "Ratio", "Goal")
    compare("Repeat visit to a tappable home screen", home, bare, "<= 2")
    compare(f"Tap to next card, p95, CPU / {SLOWDOWN}", early, baseline, "2 or 100 ms")
    compare("The same at tap 500, beside tap 10", late, early, "<= 1.5")
    row("Memory growth, tap 200 to 2,000", f"{grown / 1e6:.1f} MB", "", "", "< 10 MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
