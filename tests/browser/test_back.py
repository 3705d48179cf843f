"""The browser's own Back button. `page.go_back()` differs: it never skips an entry."""

from playwright.sync_api import expect

from support.host import Host

BEFORE = "licenses.txt"
SHOWN = "document.documentElement.dataset.screen"


class BackButton:
    """Drives the page through CDP alone, as Playwright's own calls would count as taps."""

    def __init__(self, page):
        self._page, self._session = page, page.context.new_cdp_session(page)

    def press(self):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": 5, "y": 5, "button": "back", "clickCount": 1}
            self._session.send("Input.dispatchMouseEvent", event)

    def leads_to(self, screen):
        with self._page.expect_event("framenavigated"):
            self.press()
        shown = self._session.send("Runtime.evaluate", {"expression": SHOWN})["result"]
        assert shown.get("value") == screen


def test_back_goes_one_step_at_a_time_and_leaves_only_from_home(page, server):
    page.goto(server.url + BEFORE)
    host, back = Host(page).open(server.url).first_card(), BackButton(page)
    back.leads_to("paused")
    back.leads_to("home")
    host.resume_saved_game().tap("Resume")
    back.leads_to("paused")
    back.leads_to("home")
    back.leads_to("home")
    page.wait_for_function("() => history.state === null")
    back.press()
    expect(page).to_have_url(server.url + BEFORE)
