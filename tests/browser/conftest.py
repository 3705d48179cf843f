"""A server for the built site, and a page that fails its test on any error."""

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.chromium import launch
from browser.server import Server
from support.looks import LookingHost

PATIENCE = 30_000  # Milliseconds. Python starts slowly on a busy machine.
expect.set_options(timeout=PATIENCE)


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(site):
    with Server(site) as running:
        yield running


@pytest.fixture
def problems() -> list[str]:
    """What has gone wrong in the page. A test that expects something here clears it."""
    return []


@pytest.fixture
def page(browser, server, problems):
    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith((server.url, "blob:", "data:")):
            problems.append(f"request leaves the site: {request.url}")

    # Animations drawn in software would take much of the run's time. A test may turn them on.
    viewport = {"width": 1024, "height": 768}
    with browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda failure: problems.append(f"page: {failure.error}"))
        yield context.new_page()
    assert not problems, "\n".join(problems)


@pytest.fixture
def host(page, server):
    """At the home screen. What its `look` finds is reported together, as the test ends."""
    host = LookingHost(page, []).open(server.url)
    yield host
    assert not host.faults, "\n".join(host.faults)
