"""Drives the built site in a browser, finding controls only by their accessible names.

The page's clock stands still. It moves only in `wait`, `tap` and `until`, so that no result
depends on how fast the machine is.
"""

import time

from playwright.sync_api import expect

from cluegiver.settings import SETTINGS
from support.tablet import Tablet

TIMEOUT_MS = 30_000  # Only a failing test waits this long, or a very busy machine.
POLL_MS = 50
START_DATE = 1_800_000_000
# Leaves the page and comes back to it, as from the back/forward cache, with other things stored.
COME_BACK = """async ([areas, decks]) => {
  dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  while ((await navigator.locks.query()).held.length);
  for (const [area, stored] of Object.entries(areas)) {
    window[area].clear();
    for (const [key, text] of Object.entries(stored)) window[area][`cluegiver:${key}`] = text;
  }
  if (decks) {
    const opening = indexedDB.open("cluegiver", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("decks");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("decks", "readwrite").objectStore("decks");
    store.clear();
    for (const [key, text] of Object.entries(decks)) store.put(text, key);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    opening.result.close();
  }
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  while (!(await navigator.locks.query()).held.length);
}"""

BREAK_ONCE = """() => {
  document.getElementById = () => {
    delete document.getElementById;
    throw new Error("Broken on purpose");
  };
}"""


class Host:
    def __init__(self, page):
        self.page = page

    def stop_the_clock(self):
        context = self.page.context
        if not getattr(context, "is_clock_stopped", False):
            context.is_clock_stopped = True
            context.clock.install(time=START_DATE - 3600)
            context.clock.pause_at(START_DATE)
        return self

    def open(self, url):
        self.stop_the_clock().page.goto(url)
        return self.ready()

    def ready(self):
        return self.until(self.page.locator("html[data-ready]"))

    def until(self, locator, step=POLL_MS / 1000):
        """Lets time pass, in steps of `step` seconds, until the page has this element."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not locator.count():
            assert time.monotonic() < deadline, f"{locator} never came"
            self.page.wait_for_timeout(POLL_MS)
            self.wait(step)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def come_back(self):
        """The app starts afresh from its storage, as at a reload, with no wait for Python."""
        self.page.evaluate(COME_BACK, [{}, None])
        return self

    def continue_from(self, tablet, settings=None):
        """Goes on from where a `Tablet` is, with other `Settings` if given."""
        device = tablet.device
        stored = device.storage.data | ({"settings": SETTINGS.write(settings)} if settings else {})
        self._start_on(stored, device.tab_storage.data, device.database.data)
        return self.on(tablet.reloaded().screen)

    def to_tablet(self):
        """Returns a `Tablet` that goes on from here, for moves that need no browser."""
        return Tablet(self._stored("localStorage"), self._stored("sessionStorage"))

    def kill(self):
        """Start on what is stored at this instant, as if the page had been killed."""
        return self._start_on(self._stored("localStorage"), {})

    def _stored(self, area):
        stored = self.page.evaluate(f"({{ ...{area} }})")
        return {key.removeprefix("cluegiver:"): text for key, text in stored.items()}

    def _start_on(self, stored, in_tab, decks=None):
        areas = {"localStorage": stored, "sessionStorage": in_tab}
        # By way of the home screen, so that no test takes the last screen for the next.
        self.page.evaluate(COME_BACK, [{area: {} for area in areas}, None])
        self.on("home").page.evaluate(COME_BACK, [areas, decks])
        return self

    def go_offline(self, server):
        expect(self.page.get_by_text("Ready to play offline")).to_be_visible()
        server.stop()
        return self.reload()

    def install_release(self):
        """Look for a new release, and give the state in which its worker ends up."""
        return self.page.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.getRegistration();
                await registration.update();
                const worker = registration.installing;
                await new Promise((resolve) => worker.addEventListener("statechange", resolve));
                return worker.state;
            }"""
        )

    @property
    def screen(self):
        return self.page.get_attribute("html", "data-screen")

    def on(self, screen):
        expect(self.page.locator("html")).to_have_attribute("data-screen", screen)
        return self

    def wait(self, seconds):
        self.page.clock.run_for(int(seconds * 1000))
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            # The guards against stray taps run from when a screen appears.
            self.until(self.page.get_by_role("button", name=name, exact=True, disabled=False))
            self.wait(0.5).button(name).click()
        return self

    def notices(self):
        return self.page.locator("#notices .notice")

    def add_players(self, names):
        self.page.get_by_label("Player names").fill(names)
        return self.tap("Add")

    def all(self, test_id):
        return self.page.get_by_test_id(test_id).all_text_contents()

    def one(self, test_id):
        return self.page.get_by_test_id(test_id).text_content()

    @property
    def scores(self):
        return [int(score) for score in self.all("score")]

    def resume_saved_game(self):
        self.wait(0.5).page.get_by_role("button", name="Resume game").click()
        return self

    def first_card(self):
        return self.tap("Midnight Taboo", "Start game", "Start turn").on("turn")

    def taboo_turn(self, *taps):
        return self.tap("Start turn", *taps).time_up().tap("Confirm")

    def time_up(self):
        """Let the turn run out, and the flash pass."""
        while self.screen == "turn":
            # In steps below `ASLEEP_MS`, or the app would pause the turn.
            self.page.clock.fast_forward(4000)
        return self.on("review").wait(1)

    def crash(self):
        """Make Python meet an error, in a turn."""
        self.wait(0.5).page.evaluate(BREAK_ONCE)
        return self.wait(1)

    def color_turn(self):
        colors = dict.fromkeys(self.tap("Show my colors").on("secret").all("secret"))
        return self.tap("Hide and play", *colors, "Guess").on("reveal").tap("Next")

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        return self
