"""A server for the built site, and a page that fails its test on any error."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.chromium import launch_for_tests
from browser.server import Server
from support.looks import LookingHost

PATIENCE = 30_000  # Milliseconds. Python starts slowly on a busy machine.
VIEWPORT = {"width": 1024, "height": 768}
expect.set_options(timeout=PATIENCE)


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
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
        context.set_default_timeout(PATIENCE)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda failure: problems.append(f"page: {failure.error}"))
        yield context.new_page()


@pytest.fixture
def page(browser, server, problems):
    with watched_page(browser, server, problems) as page:
        yield page
    assert not problems, "\n".join(problems)


@pytest.fixture
def host(page, server):
    """At the home screen. What its `look` finds is reported together, as the test ends."""
    host = LookingHost(page, []).open(server.url)
    yield host
    assert not host.faults, "\n".join(host.faults)


@pytest.fixture(scope="module")
def shared_host(browser, site):
    faults = []
    with Server(site) as server, watched_page(browser, server, faults, has_touch=True) as page:
        yield LookingHost(page, faults).open(server.url).stop_the_clock()


@pytest.fixture
def at(shared_host):
    """`at(tablet)` is a host who goes on from that `Tablet`, on a touch screen.

    A module's tests share its page, and time passes there only in `wait` and `tap`.
    """
    yield shared_host.resize(**VIEWPORT).wait(1).take_on
    faults = "\n".join(shared_host.faults)
    shared_host.faults.clear()
    assert not faults, faults
