"""The site itself: how it starts, works offline and installs."""

import json
import re
import shutil
import struct
from collections import Counter
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from benchmarks.download import BUDGET, gzip_size
from cluegiver.cards.builtin import builtin_path, default_mix
from support.host import Host
from support.tablet import Tablet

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


@pytest.fixture
def service_workers():
    return "allow"


def test_a_tap_made_while_python_loads_is_carried_out(page, server):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108
    page.goto(server.url)
    button = page.get_by_role("button", name="Midnight Taboo", exact=True)
    button.click()
    expect(button).to_contain_class("waiting")
    # Everything but the wasm has arrived, and the bar says so.
    page.wait_for_function("document.querySelector('progress').value > 0.1")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    assert page.get_attribute("html", "data-ready") is None

    held[0].continue_()
    expect(page.locator("html")).to_have_attribute("data-screen", "setup")
    expect(page.locator("#loading, .waiting")).to_have_count(0)


def test_a_link_that_has_gained_a_query_opens_offline(at):
    host = at(Tablet())
    address = host.page.url.partition("#")[0]
    assert len(host.open(f"{address}?from=a-shared-link").first_card().all("forbidden")) == 5
    caches = host.page.evaluate("caches.keys()")
    assert {name.partition("-")[0] for name in caches} == {"cluegiver:/some/where/"}
    host.page.evaluate("address => history.replaceState(history.state, '', address)", address)


def test_without_service_workers_it_plays_within_budget_and_loads_only_what_it_needs(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    host = Host(page).open(server.url)
    requests = list(server.requests)
    assert any(path.endswith(".wasm") for path in requests)
    assert [path for path, count in Counter(requests).items() if count > 1] == []
    assert gzip_size(server.folder, requests) <= BUDGET

    assert len(host.first_card().all("forbidden")) == 5
    lazy = [path for path in server.requests if re.search("extras|words/|decks/", path)]
    assert sorted(lazy) == sorted(map(builtin_path, default_mix("en")))
    expect(page.locator("#offline")).to_be_empty()


def test_the_manifest_makes_it_installable(page, server):
    page.route("**/*.wasm", lambda _: None)  # Python is not needed.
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
        host = Host(page).open(server.url)
        page.wait_for_function("() => window.worker?.state === 'redundant'")
        host.first_card()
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
        Host(page).open(server.url)
        assert page.evaluate("loadExtras()") == "FetchError FetchError FetchError"
        assert page.evaluate("loadExtras()") == "segno segno segno"
        assert sum("extras." in path for path in server.requests) == 1
