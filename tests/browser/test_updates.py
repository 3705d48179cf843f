"""New releases, on a host that lets browsers keep every file for ten minutes as Pages does."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from browser.chromium import launch_options
from browser.server import Server, answering, dropped, write_release
from cluegiver.tools.site.files import read_folder
from cluegiver.tools.site.link_preview import PICTURE
from cluegiver.tools.site.offline import language_paths
from support.host import Host

DECK = "decks/color-combo.csv"
NEW_EXTRAS = "static/extras.next.zst"
# What the page would get if it loaded these now.
RELEASE = f"""async () => {{
    const [extras, deck] = await Promise.all([fetch(cluegiver.extras), fetch("{DECK}")]);
    return [document.title, extras.ok, (await deck.text()).endsWith("\\n\\n")];
}}"""
OLD, NEW = ["Cluegiver", True, False], ["Next", True, True]


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture
def server(site):
    with Server(site, "max-age=600") as running:
        yield running


@pytest.fixture
def next_release(site, tmp_path):
    """The page, a deck and the extras have changed, and the old extras are gone."""
    files = read_folder(site)
    (extras,) = (path for path in files if path.startswith("static/extras."))
    files[NEW_EXTRAS] = files.pop(extras)
    files[DECK] += b"\n"
    page = files["index.html"].replace(extras.encode(), NEW_EXTRAS.encode())
    files["index.html"] = page.replace(b"<title>Cluegiver", b"<title>Next")
    return write_release(files, tmp_path)


def installed(page, server):
    host = Host(page).open(server.url)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    return host


def offered(page):
    page.wait_for_function("() => Boolean(cluegiver.update)")


def test_a_first_visit_with_its_precache_fetches_nothing_twice(playwright, server, tmp_path):
    # A profile on disk: a private window's HTTP cache is too small for the wasm.
    options = launch_options(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.add_init_script(  # As when a game is chosen before the precache begins.
            f"""const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
            navigator.serviceWorker.register = (url) =>
                fetch("{DECK}").then((deck) => deck.text()).then(() => register(url));"""
        )
        installed(page, server)
        assert not page.evaluate("cluegiver.update")
    counts = Counter(path or "index.html" for path in server.requests)
    files = read_folder(server.folder)
    english = files.keys() - {PICTURE}.union(*language_paths(files).values())
    assert counts == dict.fromkeys(english, 1)


def test_a_release_waits_for_the_game_and_then_opens_its_save(page, server, next_release):
    host = installed(page, server).first_card().tap("Got it")
    scores = host.scores
    assert any(scores)
    server.folder = next_release
    server.requests.clear()
    host.set_hidden(False)
    offered(page)
    assert sorted(server.requests) == [DECK, "index.html", NEW_EXTRAS, "sw.js"]
    assert (host.screen, page.evaluate(RELEASE)) == ("turn", OLD)

    host.reload()
    offered(page)
    assert page.evaluate(RELEASE) == OLD

    server.stop()
    with page.expect_navigation():
        page.evaluate("cluegiver.update()")
    host.ready()
    assert page.evaluate(RELEASE) == NEW
    if host.screen == "home":
        host.resume_saved_game()
    expect(page.get_by_test_id("score")).to_have_text([str(score) for score in scores])


def test_a_download_that_fails_offers_nothing_and_breaks_nothing(
    page, server, next_release, problems
):
    host = installed(page, server)
    server.folder = next_release
    for faults in ({"index.html": answering(b"Sign in")}, {NEW_EXTRAS: dropped}):
        server.faults = faults
        assert host.install_release() == "redundant"
        assert not page.evaluate("cluegiver.update")
    host.reload()
    assert page.evaluate(RELEASE) == OLD

    server.faults = {}
    while not page.evaluate("Boolean(cluegiver.update)"):
        assert len(server.requests) < 300
        host.set_hidden(False).page.wait_for_timeout(200)
    problems.clear()


def test_another_tab_stops_and_follows_the_update(page, server, next_release):
    host = installed(page, server)
    other = Host(page.context.new_page()).open(server.url).on("elsewhere").set_hidden(True)
    server.folder = next_release
    host.set_hidden(False)
    with page.expect_navigation():
        host.tap("Update now")
    expect(other.page.locator("html")).to_have_attribute("inert", "")
    assert host.ready().screen == "home"
    with other.page.expect_navigation():
        other.set_hidden(False)
    assert other.page.evaluate(RELEASE) == NEW


def test_a_file_that_a_newer_release_replaced_asks_for_the_update(
    page, server, next_release, problems
):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    host = Host(page).open(server.url)
    notices = page.locator("#notices")
    # First the host is still on this release, and only fails.
    (extras,) = server.folder.glob("static/extras.*")
    server.faults[f"static/{extras.name}"] = dropped
    expect(host.tap("Decks").notices()).to_have_count(1)
    expect(notices).not_to_contain_text("Update now")
    server.folder, server.faults = next_release, {}
    host.tap("Decks")
    expect(notices.locator("p").first).to_contain_text("Update now")
    with page.expect_navigation():
        host.tap("Update now")
    host.ready().tap("Decks").on("decks")
    problems[:] = [problem for problem in problems if "extras." not in problem]


def test_a_release_during_the_first_visit_is_offered(page, server, next_release):
    page.add_init_script(
        """const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        navigator.serviceWorker.register = (url) =>
            new Promise((resolve) => { window.goOn = resolve; }).then(() => register(url));"""
    )
    host = Host(page).open(server.url)
    server.folder = next_release
    page.evaluate("goOn()")
    with page.expect_navigation():
        host.tap("Update now")
    assert page.evaluate(RELEASE) == NEW
