"""`make bench`: a tap and memory, each beside its baseline in one run.

Usage: python -m benchmarks.taps SITE [BASELINE], where BASELINE is another built site.
"""

import json
import re
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.memory import WATCH_MEMORY, memory
from benchmarks.startup import PAGES_CACHING, compared, fresh_profile, heading, row
from browser.server import Server

ROUNDS = 6
TAPS = 12  # Timed, for each page in each round.
WARM_UPS = 30
SLOWDOWN = 4
PLAYED = 45_000
# The app's clock gains a second with each unmeasured tap, so that those need not wait.
TAPPER = """{
  const now = performance.now.bind(performance);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  }));
  const word = () => document.querySelector("[data-testid=word]")?.textContent;
  let gained = 0;
  performance.now = () => now() + gained;
  window.tapCards = async (count, measured) => {
    const times = [];
    while (times.length < count) {
      gained += measured ? 0 : 1000;
      await wait(measured ? 450 + 17 * Math.random() : 0);
      const before = word();
      const start = now();
      document.querySelector(".score-button.got button, [data-focus]").click();
      if (measured) await painted();
      if (before && word() && word() !== before) times.push(now() - start);
    }
    return times;
  };
}"""
CHANGE_THE_WORD = """<script>
const word = document.querySelector("[data-testid=word]"), words = ["Pillow", "Umbrella"];
let shown = 0;
document.querySelector(".got button").onclick = () => { word.textContent = words[++shown % 2] };
</script>"""
SEEN = json.dumps({"format": 1, "cards": [f"played word {n}" for n in range(PLAYED)]})


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def in_a_turn(context, server, *, teams=2, played=False, board=False):
    page = context.new_page()
    page.set_viewport_size({"width": 1024, "height": 768})
    page.add_init_script(WATCH_MEMORY + TAPPER)
    if played:
        page.add_init_script(f"localStorage['cluegiver:seen'] ??= {json.dumps(SEEN)}")
    page.goto(server.url)
    page.get_by_text("Ready to play offline").wait_for()
    tap(page, "Midnight Taboo")
    page.get_by_label("Player names").fill(",".join("ABCDEFGHIJKL"))
    tap(page, "Add", *["More teams"] * (teams - 2), "House rules")
    page.get_by_label("Turns for each player").select_option(label="5 turns")
    tap(page, "Start game")
    if board:
        with page.expect_popup() as opened:
            tap(page, "Open board")
        opened.value.get_by_test_id("giver").wait_for()
    tap(page, "Start turn")
    page.evaluate(f"tapCards({WARM_UPS}, false)")
    return page


def plain_html(page):
    """The turn screen as it stands, with plain JavaScript that changes its word."""
    scripts = r"(?s)<script.*?</script>|<meta http-equiv.*?>|<link rel=.modulepreload.*?>"
    return re.sub(scripts, "", page.content()) + CHANGE_THE_WORD


def slowed_taps(page):
    """The median from a tap to the next card's frame. The game is left paused."""
    session = page.context.new_cdp_session(page)
    page.bring_to_front()
    page.evaluate("tapCards(1, false)")
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = page.evaluate(f"tapCards({TAPS}, true)")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.keyboard.press("Escape")
    return median(times)


def in_turns(pages):
    """Each page's median in each round. They take turns, so that a busy moment slows all."""
    names, times = list(pages), {name: [] for name in pages}
    for page in pages.values():
        page.keyboard.press("Escape")
    for first in range(ROUNDS):
        for name in names[first:] + names[:first]:
            times[name].append(slowed_taps(pages[name]))
    return times


def growth(page):
    page.evaluate(f"tapCards({200 - WARM_UPS}, false)")
    before = memory(page)
    page.evaluate("tapCards(1800, false)")
    return memory(page) - before


def main(site, baseline=None):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()), "site")
        shutil.copytree(site, folder)
        playwright = stack.enter_context(sync_playwright())

        def serve(built):
            """On a port of its own, and so with a storage of its own."""
            return stack.enter_context(Server(built, PAGES_CACHING))

        with fresh_profile(playwright) as context:
            pages = {"usual": in_a_turn(context, serve(site))}
            (folder / "plain.html").write_text(plain_html(pages["usual"]), encoding="utf-8")
            for name in ("plain", "control"):
                pages[name] = context.new_page()
                pages[name].set_viewport_size({"width": 1024, "height": 768})
                pages[name].add_init_script(TAPPER)
                pages[name].goto(serve(folder).url + "plain.html")
            pages["board"] = in_a_turn(context, serve(site), board=True)
            pages["six"] = in_a_turn(context, serve(site), teams=6)
            pages["played"] = in_a_turn(context, serve(site), played=True)
            if baseline:
                pages["baseline"] = in_a_turn(context, serve(baseline))
            times = in_turns(pages)
        with fresh_profile(playwright) as context:
            grown = growth(in_a_turn(context, serve(site)))

    def compare(label, ours, theirs, goal):
        row(label, *compared(list(zip(times[ours], times[theirs], strict=True))), goal)

    heading(
        f"Tap to the next card, CPU slowed {SLOWDOWN}×", "Cluegiver", "Baseline", "Ratio", "Goal"
    )
    compare("Beside plain JavaScript", "usual", "plain", "4")
    compare("Control: plain JavaScript beside itself", "control", "plain", "near 1")
    compare("With the board open, beside without", "board", "usual", "1.2")
    compare("With six teams, beside two", "six", "usual", "1.2")
    compare(f"With {PLAYED:,} cards played, beside none", "played", "usual", "1.5")
    if baseline:
        compare(f"Beside {baseline.resolve().name}", "usual", "baseline", "1")
    row("Memory growth from tap 200 to tap 2,000", f"{grown / 1e6:.1f} MB", "", "", "10 MB")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
