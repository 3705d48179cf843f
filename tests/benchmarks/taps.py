"""Takes the walks in Chromium with the CPU slowed, and times every step."""

import re
from base64 import b64encode
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.memory import WATCH_MEMORY, memory
from benchmarks.walks import FIRST_CARD, GOT_IT, Step, as_step

SLOWDOWN = 4
# How long the host looks at the home screen before the first tap.
LOOK_MS = 2_000
TAPPER = Path(__file__).with_name("tapper.js").read_text()
STORE = """(stored) => {
  for (const [key, text] of Object.entries(stored)) localStorage[`cluegiver:${key}`] = text;
}"""
CHANGE_THE_WORD = """<script>
const word = document.querySelector("[data-testid=word]"), words = ["Pillow", "Umbrella"];
let shown = 0;
document.querySelector(".got button").onclick = () => { word.textContent = words[++shown % 2] };
</script>"""


def open_tab(context, server, stored=None, path=""):
    """A new tab on a device that has the app, and has stored only this."""
    page = context.new_page()
    page.set_viewport_size({"width": 1024, "height": 768})
    page.add_init_script(WATCH_MEMORY + TAPPER)
    kinds = {"origin": server.url, "storageTypes": "local_storage,indexeddb"}
    context.new_cdp_session(page).send("Storage.clearDataForOrigin", kinds)
    if stored:
        page.goto(f"{server.url}licenses.txt")
        page.evaluate(STORE, stored)
    page.goto(server.url + path)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def take_step(page, step):
    if step.kind == "board":
        with page.expect_popup() as opened:
            page.get_by_role("button", name=step.name).click()
        opened.value.get_by_test_id("giver").wait_for()
        page.bring_to_front()
        return 0
    value = b64encode(step.value).decode() if isinstance(step.value, bytes) else step.value
    return page.evaluate("takeStep", step._replace(value=value)._asdict())


def walk(page, steps, *, may_lack_controls=False, look_ms=LOOK_MS):
    """The times of each step, by its screen and name. It closes the tab."""
    times = defaultdict(list)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(look_ms)
    for step in map(as_step, steps):
        screen = page.evaluate("document.documentElement.dataset.screen")
        time = take_step(page, step)
        if time is None and not may_lack_controls:
            raise LookupError(f"The screen {screen} has no control named {step.control}.")
        if time is not None and step.is_timed:
            times[screen, step.name].append(time)
    for tab in page.context.pages[1:]:
        tab.close()
    return dict(times)


def at_first_card(context, server):
    page = open_tab(context, server)
    for name in FIRST_CARD:
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_test_id("word").wait_for()
    return page


def write_plain_page(context, server, folder):
    """The turn screen as it stands, with plain JavaScript that changes its word."""
    scripts = r"(?s)<script.*?</script>|<meta http-equiv.*?>|<link rel=.modulepreload.*?>"
    with at_first_card(context, server) as page:
        html = re.sub(scripts, "", page.content()) + CHANGE_THE_WORD
    (folder / "plain.html").write_text(html, encoding="utf-8")


def plain_got_it(context, server):
    times = walk(open_tab(context, server, path="plain.html"), GOT_IT, look_ms=0)
    return median(times["turn", "Got it"][1:])


def memory_growth(context, server):
    """Bytes, from tap 200 to tap 1,000 on a color."""
    taps = "async ([step, times]) => { while (times--) await takeStep(step) }"
    pick = Step("a color", control="Red", is_timed=False)._asdict()
    with open_tab(context, server) as page:
        take_step(page, as_step("Guess the colors"))
        page.evaluate(taps, [pick, 200])
        before = memory(page)
        page.evaluate(taps, [pick, 800])
        return memory(page) - before
