"""The site itself: how it starts, works offline and installs."""

import json
import shutil
import struct
from collections import Counter
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from benchmarks.download import BUDGET, gzip_size, requests_until_ready

OFFLINE = "Ready to play offline"
LOAD_EXTRAS = """
import asyncio, js
from pyodide.ffi import create_proxy
from cluegiver.browser.site import Site

load_extras = Site().load_extras

async def ask():
    try:
        await load_extras()
    except Exception as error:
        return type(error).__name__
    return __import__("segno").__name__

async def ask_at_once():
    return " ".join(await asyncio.gather(ask(), ask(), ask()))

js.loadExtras = create_proxy(ask_at_once)
"""


def ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")


def reach_first_card(page):
    ready(page)
    for name, screen in [
        ("Midnight Taboo", "setup"),
        ("Start game", "handover"),
        ("Start turn", "turn"),
    ]:
        page.wait_for_timeout(500)  # The guard against stray taps.
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("html")).to_have_attribute("data-screen", screen)
    expect(page.get_by_test_id("forbidden")).to_have_count(5)


def test_a_tap_made_while_python_loads_is_carried_out(page, server):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108
    page.goto(server.url)
    button = page.get_by_role("button", name="Midnight Taboo", exact=True)
    button.click()
    expect(button).to_contain_class("waiting")
    # Everything but the wasm has arrived, and the bar says so.
    page.wait_for_function("document.querySelector('progress').value > 0.1")
    assert page.get_by_role("progressbar", name="Loading").evaluate("bar => bar.value") < 0.5
    assert page.get_attribute("html", "data-ready") is None

    held[0].continue_()
    expect(page.locator("html")).to_have_attribute("data-screen", "setup")
    expect(page.locator("#loading, .waiting")).to_have_count(0)


def test_it_starts_with_the_server_stopped(page, server):
    page.goto(server.url)
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    server.stop()
    page.goto(f"{server.url}?from=a-shared-link")
    reach_first_card(page)
    (cache,) = page.evaluate("caches.keys()")
    assert cache.startswith("cluegiver:/some/where/")


def test_it_plays_where_there_are_no_service_workers(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    reach_first_card(page)
    expect(page.locator("#offline")).to_be_empty()


def test_a_first_visit_is_within_budget_and_fetches_nothing_twice(page, server):
    requests = requests_until_ready(page, server)
    assert any(path.endswith(".wasm") for path in requests)
    assert [path for path, count in Counter(requests).items() if count > 1] == []
    assert gzip_size(server.folder, requests) <= BUDGET


def test_the_manifest_makes_it_installable(page, server):
    page.goto(server.url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert manifest["display"] == "standalone"
    assert urljoin(found["url"], manifest["start_url"]) == server.url

    def size(path):
        png = page.request.get(urljoin(server.url, path)).body()
        return "{}x{}".format(*struct.unpack(">II", png[16:24]))

    icons = manifest["icons"]
    assert [size(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert "maskable" in {icon.get("purpose") for icon in icons}
    assert size(page.get_attribute("link[rel=apple-touch-icon]", "href")) == "180x180"


class TestWithAFileMissing:
    @pytest.fixture
    def site(self, site, tmp_path):
        copy = shutil.copytree(site, tmp_path / "site")
        (copy / "licenses.txt").rename(tmp_path / "licenses.txt")
        return copy

    def test_a_failed_precache_is_not_called_ready(self, page, server, problems, tmp_path):
        page.add_init_script(
            """const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
            navigator.serviceWorker.register = async (url) => {
                const registration = await register(url);
                window.worker = registration.installing;
                return registration;
            }"""
        )
        page.goto(server.url)
        page.wait_for_function("window.worker?.state === 'redundant'")
        reach_first_card(page)
        expect(page.locator("#offline")).to_be_empty()
        shutil.move(tmp_path / "licenses.txt", server.folder)
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#offline")).to_have_text(OFFLINE)
        problems[:] = [problem for problem in problems if "licenses.txt" not in problem]


class TestTheExtras:
    @pytest.fixture
    def site(self, site, tmp_path):
        """The app, with a way for the test to ask for the extras three times at once."""
        copy = shutil.copytree(site, tmp_path / "site")
        (main,) = copy.glob("static/main.*.py")
        main.write_text(main.read_text() + LOAD_EXTRAS)
        return copy

    def test_they_are_fetched_once_and_again_after_a_failure(self, page, server):
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        page.route("**/extras.*", lambda route: route.fulfill(body="Sign in"), times=1)
        page.goto(server.url)
        ready(page)
        assert page.evaluate("loadExtras()") == "FetchError FetchError FetchError"
        assert page.evaluate("loadExtras()") == "segno segno segno"
        assert sum("extras." in path for path in server.requests) == 1
