"""Takes the walks in Chromium and times every step: with the CPU slowed, or by CPU time."""

import json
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


def cpu_times(trace):
    """The main thread's CPU time in each timed step, from the marks that tapper.js leaves."""
    marks = (event for event in json.loads(trace)["traceEvents"] if event["name"] == "TimeStamp")
    spans = []
    for mark in sorted(marks, key=lambda mark: mark["ts"]):
        if (message := mark["args"]["data"]["message"]) == "step":
            spans.append([mark["tts"], mark["tts"]])
        elif message == "painted":
            spans[-1][1] = mark["tts"]
    return [(end - start) / 1000 for start, end in spans]


def walk(page, steps, *, by_cpu, may_lack_controls=False):
    """The times of each step, by its screen and name. It closes the tab."""
    names, elapsed, browser = [], [], page.context.browser
    if by_cpu:
        browser.start_tracing(page=page, categories=["devtools.timeline"])
    else:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(LOOK_MS)
    for step in map(as_step, steps):
        screen = page.evaluate("document.documentElement.dataset.screen")
        time = take_step(page, step)
        if time is None and not may_lack_controls:
            raise LookupError(f"The screen {screen} has no control named {step.control}.")
        if time is not None and step.is_timed:
            names.append((screen, step.name))
            elapsed.append(time)
    measured, times = cpu_times(browser.stop_tracing()) if by_cpu else elapsed, defaultdict(list)
    for name, time in zip(names, measured, strict=True):
        times[name].append(time)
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


def plain_got_it(context, server, *, by_cpu):
    times = walk(open_tab(context, server, path="plain.html"), GOT_IT, by_cpu=by_cpu)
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
