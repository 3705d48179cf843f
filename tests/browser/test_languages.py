"""Other languages: the first paint, and their files offline and through updates."""

import json
import time
from threading import Event

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from browser.server import answering, missing, write_release
from cluegiver.cards.word_bank import word_bank_path
from cluegiver.settings import SETTINGS, Settings
from cluegiver.tools.messages import TRANSLATED
from cluegiver.tools.site.assemble import assemble
from cluegiver.tools.site.files import integrity, read_folder
from cluegiver.tools.site.offline import language_paths
from cluegiver.ui.shell.first_paint import start_up_texts
from support.host import POLL_MS, TIMEOUT_MS, Host
from support.pseudo import marked, marked_catalog

DECK = "decks/taboo/es/everyday.csv"
# What the Settings button has read in any frame, and in which language and size.
WATCH = """window.seen = new Set();
    (function look() {
        const button = document.querySelector("[data-action=open_settings]");
        const { lang, style } = document.documentElement ?? {};
        if (button?.offsetParent) {
            seen.add(`${lang} ${style.getPropertyValue("--text-size") || 1} ${button.innerText}`);
        }
        requestAnimationFrame(look);
    })()"""
CACHED = """async () => {
    const name = (await caches.keys()).find((each) => each.endsWith("languages"));
    const keys = name ? await (await caches.open(name)).keys() : [];
    return keys.map(({ url }) => new URL(url).pathname.slice(location.pathname.length)).sort();
}"""
NOTE_LATE_FETCHES = """window.fetchedOnceReady = [];
    const real = fetch;
    window.fetch = (url, options) => {
        if ("ready" in document.documentElement.dataset) fetchedOnceReady.push(url);
        return real(url, options);
    }"""
EVICT = """async (path) => {
    for (const name of await caches.keys()) {
        await (await caches.open(name)).delete(path, { ignoreSearch: true });
    }
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    locale = tmp_path_factory.mktemp("locale")
    for language in TRANSLATED:
        with (locale / f"{language}.po").open("wb") as file:
            write_po(file, marked_catalog(language))
    return write_release(assemble(locale), tmp_path_factory.mktemp("pseudo"))


@pytest.fixture(scope="module")
def paths(site):
    return {key: sorted(value) for key, value in language_paths(read_folder(site)).items()}


@pytest.fixture
def service_workers():
    return "allow"


def prefer(page, *languages):
    value = json.dumps(languages)
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {value} }})")


def hold_python(page):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route), times=1)  # noqa: PLW0108
    return held


def choose(page, language):
    page.get_by_test_id("language").select_option(language)


def says_ready(page, language):
    text = "Ready to play offline"
    expect(page.locator("#offline")).to_have_text(marked(text, language) if language else text)


def first_card(host, language):
    host.tap(*(marked(name, language) for name in ("Midnight Taboo", "Start game", "Start turn")))
    return host.on("turn").one("word")


def asked_of(server, paths):
    return [path for path in server.requests if any(path in each for each in paths.values())]


def test_the_first_paint_is_in_the_browsers_language_and_no_frame_is_english(page, server, paths):
    prefer(page, "fr-FR", "DE-at", "en")
    page.add_init_script(WATCH)
    held = hold_python(page)
    page.goto(server.url)
    expect(page.get_by_role("progressbar", name="⟦de")).to_be_visible()
    expect(page.locator("meta[name=description]")).to_have_attribute(
        "content", marked(start_up_texts()["description"], "de")
    )
    assert page.evaluate("cluegiver.language") == "de"
    assert asked_of(server, paths) == ["locale/de.mo"]
    held[0].continue_()
    says_ready(page, "de")
    assert page.evaluate("[...seen]") == [f"de 1 {marked('Settings', 'de')}"]
    assert sorted(asked_of(server, paths)) == page.evaluate(CACHED) == paths["de"]


def test_a_stored_language_and_size_come_first_in_every_start_up_message(page, server, problems):
    prefer(page, "de")
    settings = json.dumps(SETTINGS.write(Settings(language="tr", text_size=130)))
    page.add_init_script(f"localStorage.setItem('cluegiver:settings', {settings}); {WATCH}")
    page.route("**/*.wasm", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(marked(start_up_texts()["notLoaded"], "tr"))
    expect(page.get_by_role("button", name=marked(start_up_texts()["retry"], "tr"))).to_be_visible()
    page.wait_for_function("() => seen.size")
    assert page.evaluate("[...seen]") == [f"tr 1.3 {marked('Settings', 'tr')}"]
    assert page.evaluate("cluegiver.language") == "de"

    page.add_init_script("delete window.WebAssembly")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("⟦tr")
    page.close()
    problems.clear()


def test_a_language_chosen_while_loading_plays_offline_and_through_an_update(
    page, server, paths, tmp_path, problems
):
    held = hold_python(page)
    page.add_init_script(NOTE_LATE_FETCHES)
    Host(page).stop_the_clock().page.goto(server.url)
    choose(page, "es")
    page.get_by_role("button", name=marked("Settings", "es")).click()
    held[0].continue_()
    host = Host(page).ready().on("settings").tap(marked("Back", "es"))
    says_ready(page, "es")
    assert sorted(asked_of(server, paths)) == paths["es"]
    assert page.evaluate("fetchedOnceReady") == [word_bank_path("es")]

    files = read_folder(server.folder)
    header, *rows = files[DECK].splitlines(keepends=True)
    for deck in (DECK, DECK.replace("everyday", "party")):
        new = b"".join([header, *(b"Nueva " + row for row in rows)])
        old_hash, new_hash = (integrity(each).encode() for each in (files[deck], new))
        files |= {deck: new, "index.html": files["index.html"].replace(old_hash, new_hash)}
    server.folder = write_release(files, tmp_path)
    server.faults[DECK] = answering(b"Sign in")
    assert host.install_release() == "redundant"
    server.faults.clear()
    assert host.install_release() == "installed"

    server.stop()
    with page.expect_navigation():
        host.tap(marked("Update now", "es"))
    says_ready(host.ready().page, "es")
    assert page.evaluate(CACHED) == paths["es"]
    assert first_card(host, "es").startswith("Nueva ")
    problems[:] = [problem for problem in problems if not problem.startswith("console:")]


def test_ready_to_play_offline_follows_the_caches_which_repair_themselves(
    page, server, paths, problems
):
    host = Host(page).open(server.url)
    says_ready(page, "")
    assert asked_of(server, paths) == []

    for fault in (missing, answering(b"Sign in")):
        server.faults["words/tr.txt"] = fault
        choose(page, "tr")
        expect(host.notices().get_by_role("button")).to_be_visible()
        expect(host.notices()).to_contain_text("Türkçe")
        expect(page.get_by_test_id("language")).to_have_value("en")
        assert page.evaluate("localStorage.getItem('cluegiver:settings')") is None
        assert page.evaluate(CACHED) == []
        host.wait(1).notices().get_by_role("button").click()
    server.faults.clear()
    choose(page, "tr")
    says_ready(page, "tr")

    for path in ("decks/taboo/en/kids.csv", "words/en.txt", "pictures/art.json", "words/tr.txt"):
        server.faults[path] = answering(b"Sign in")
        if path in paths["tr"]:
            host.reload()  # Or the page would repair it from memory.
            says_ready(page, "tr")
        page.evaluate(EVICT, path)
        host.set_hidden(False)
        expect(page.locator("#offline"), path).to_be_empty()
        server.faults.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        says_ready(page, "tr")
    assert page.evaluate(CACHED) == paths["tr"]
    problems[:] = [problem for problem in problems if not problem.startswith("console:")]


def test_on_a_slow_line_and_without_caches_a_game_waits_for_its_language(page, server, paths):
    page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches")
    host, slow_line = Host(page).open(server.url), Event()
    deck = (server.folder / "decks/taboo/de/kids.csv").read_bytes()
    server.faults["decks/taboo/de/kids.csv"] = lambda at: slow_line.wait() and answering(deck)(at)
    choose(page, "de")
    expect(page.get_by_test_id("loading-language")).to_be_visible()
    assert host.tap("Midnight Taboo").screen == "home"
    slow_line.set()
    word = host.tap(marked("Start game", "de"), marked("Start turn", "de")).on("turn").one("word")
    assert sorted(asked_of(server, paths)) == paths["de"]
    assert any(
        word.encode() in deck for deck in read_folder(server.folder / "decks/taboo/de").values()
    )
    expect(page.locator("#offline")).to_be_empty()


def test_without_service_workers_the_page_replaces_an_old_releases_files(page, server, paths):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    held = hold_python(page)
    page.goto(server.url)
    page.evaluate(
        """async () => (await caches.open(`cluegiver:${location.pathname}-languages`))
            .put("words/gone.txt?language=tr&integrity=old", new Response(""))"""
    )
    held[0].continue_()
    Host(page).ready()
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while page.evaluate(CACHED) != paths["tr"]:
        assert time.monotonic() < deadline
        page.wait_for_timeout(POLL_MS)


def test_the_board_paints_no_home_installs_nothing_and_follows_the_language(page, server):
    prefer(page, "es")
    page.add_init_script(WATCH)
    page.goto(f"{server.url}?board")
    expect(page.get_by_role("heading", name="⟦es")).to_be_visible()
    page.evaluate("""new BroadcastChannel("cluegiver:board").postMessage('["tr", 0, null]')""")
    expect(page.get_by_role("heading", name="⟦tr")).to_be_visible()
    assert page.evaluate("[...seen]") == page.evaluate("caches.keys()") == []
    assert "sw.js" not in server.requests
