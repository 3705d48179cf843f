"""Pages of the built site, which fail their test on any error.

Use `at` where you can: it shares one page, and starting Python is the dearest part of a test. Use
`page` and `server` to test loading itself, or to change the browser before the app starts.
"""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.chromium import launch_for_tests
from browser.server import Server
from cluegiver.tools.messages import TRANSLATED
from support.host import TIMEOUT_MS
from support.layout_host import SKIP_PAINTING, LayoutHost

VIEWPORT = {"width": 1024, "height": 768}
CACHE_LANGUAGES = "codes => Promise.all(codes.map(cluegiver.loadLanguage))"
expect.set_options(timeout=TIMEOUT_MS)


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return launch_for_tests(playwright)


@pytest.fixture
def server(site):
    with Server(site) as running:
        yield running


@pytest.fixture
def problems() -> list[str]:
    """What has gone wrong in the page. A test that expects something here clears it."""
    return []


@contextmanager
def watched_page(browser, server, problems, **options):
    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith((server.url, "blob:", "data:")):
            problems.append(f"request leaves the site: {request.url}")

    # Animations drawn in software would take much of the run's time. A test may turn them on.
    with browser.new_context(viewport=VIEWPORT, reduced_motion="reduce", **options) as context:
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(SKIP_PAINTING)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda failure: problems.append(f"page: {failure.error}"))
        yield context.new_page()


@pytest.fixture
def service_workers():
    """The precache costs as much as starting Python. A module that tests it returns "allow"."""
    return "block"


@pytest.fixture
def page(browser, server, problems, service_workers):
    with watched_page(browser, server, problems, service_workers=service_workers) as page:
        yield page
    assert not problems, "\n".join(problems)


class SharedPage:
    """One page with a touch screen and every language, reloaded after its server has stopped."""

    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._resources, self._host = ExitStack(), None

    def host(self):
        if not self._host:
            server, faults = self._resources.enter_context(Server(self._site)), []
            page = watched_page(self._browser, server, faults, has_touch=True)
            host = LayoutHost(self._resources.enter_context(page), faults)
            host.open(server.url).page.evaluate(CACHE_LANGUAGES, list(TRANSLATED))
            self._host = host.go_offline(server)
        return self._host

    def close(self):
        self._host = None
        self._resources.close()


@pytest.fixture(scope="package")
def shared_page(playwright, site):
    shared = SharedPage(launch_for_tests(playwright, long_lived=True), site)
    yield shared
    shared.close()


@pytest.fixture
def at(shared_page, request):
    """`at(tablet)` is a host who goes on from that `Tablet`, offline and on a touch screen.

    What its `check_layout` finds is reported together, as the test ends.
    """
    host, failures = shared_page.host(), request.session.testsfailed
    yield host.resize(**VIEWPORT).wait(1).continue_from
    faults = "\n".join(host.faults)
    host.faults.clear()
    if request.session.testsfailed > failures:  # It may have left the page in any state.
        shared_page.close()
    else:
        for other in host.page.context.pages[1:]:
            other.close()
        host.page.emulate_media(media="null", reduced_motion="reduce")
    assert not faults, faults
