"""A first load that goes wrong, and what the page may load at all."""

import json
import re
from queue import Queue

import pytest
from playwright.sync_api import expect

from browser.server import Server, answering, dropped, missing
from cluegiver.ui.shell.first_paint import first_paint, start_up_texts
from support.host import Host
from support.tablet import Tablet

BLOCKED = {
    "looking throws": """
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
            Object.defineProperty(window, name, { get() { throw refusal; } });
        navigator.locks.request = () => Promise.reject(refusal)""",
    "missing": "delete window.indexedDB",
    "opening throws": "IDBFactory.prototype.open = () => { throw refusal; }",
    "opening fails": """
        IDBFactory.prototype.open = () => {
            const request = { error: refusal };
            queueMicrotask(() => request.onerror({ type: "error", target: request }));
            return request;
        }""",
}
OPEN_DATABASE = """() => new Promise((resolve, reject) => {
    Object.assign(indexedDB.open("cluegiver", 1), { onsuccess: resolve, onerror: reject });
}).then(() => "opened", () => "refused")"""


@pytest.mark.parametrize("how", BLOCKED)
def test_it_starts_with_storage_blocked_and_does_not_pretend_to_save(page, server, how):
    page.add_init_script(f"const refusal = new DOMException('', 'SecurityError'); {BLOCKED[how]}")
    host = Host(page).open(server.url).first_card().tap("Got it")
    assert host.scores == [1, 0]
    if how == "looking throws":
        tablet = Tablet()
        tablet.device.storage.blocked = True
        expect(host.notices()).to_have_text(tablet.tap("Midnight Taboo", "Start game").notices)
    assert page.evaluate(OPEN_DATABASE) == "refused"


def retry_button(page):
    return page.get_by_role("button", name=start_up_texts()["retry"], exact=True)


def path_of(server, pattern):
    (file,) = server.folder.glob(f"static/{pattern}")
    return file.relative_to(server.folder).as_posix()


def open_with_clock_stopped(page, server):
    Host(page).stop_the_clock()
    page.goto(server.url, wait_until="commit")


def test_the_failure_of_any_file_needed_to_start_is_reported_at_once(page, server, problems):
    html = (server.folder / "index.html").read_text("utf-8")
    plan = json.loads(re.search(r'id="release">(.*?)</script>', html)[1])
    needed = {*plan["fetch"], *plan["import"], *plan["hint"], *re.findall(r' src="(.+?)"', html)}
    assert len(needed) > 10
    wasm = path_of(server, "*/*.wasm")
    open_with_clock_stopped(page, server)
    for path in sorted(needed):
        for fault in (missing, dropped):
            # Holding the wasm back spares compiling it each time.
            server.faults = {wasm: lambda _: server.stopped.wait(), path: fault}
            page.goto("about:blank")
            page.goto(server.url, wait_until="commit")
            expect(retry_button(page), f"{path} {fault.__name__}").to_be_visible()
    problems.clear()


def test_retry_starts_the_app_although_the_failure_was_cached(page, server, problems):
    server.cache_control = "max-age=600"
    server.faults[path_of(server, "app.*")] = missing
    Host(page).stop_the_clock().page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(start_up_texts()["notLoaded"])
    server.faults.clear()
    retry_button(page).click()
    Host(page).ready()
    expect(retry_button(page)).to_have_count(0)
    problems.clear()


def test_the_message_stays_if_python_starts_but_could_not_redraw(page, server, problems):
    server.faults[path_of(server, "idiomorph.*.js")] = answering(b"")
    page.goto(server.url)
    page.evaluate("document.documentElement.dataset.ready = ''")
    page.wait_for_selector("#loading", state="detached")
    assert retry_button(page).is_visible()
    page.close()
    problems.clear()


def test_a_crash_in_python_is_reported(page, server, problems):
    server.faults[path_of(server, "main.*.py")] = answering(b"raise ValueError('broken')")
    page.clock.install()
    with page.expect_console_message(lambda message: "broken" in message.text):
        page.goto(server.url)
    Host(page).until(retry_button(page), step=20)
    problems.clear()


def test_a_slow_line_is_left_alone_and_a_stall_is_reported_until_it_ends(page, server):
    wasm = path_of(server, "*/*.wasm")
    content = (server.folder / wasm).read_bytes()
    parts = Queue()

    def trickle(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "application/wasm")
        handler.end_headers()
        while part := parts.get():
            handler.wfile.write(part)

    def send(start, end):
        bar = page.get_by_role("progressbar")
        before = bar.get_attribute("value")
        parts.put(content[start:end])
        expect(bar).not_to_have_attribute("value", before)

    server.faults[wasm] = trickle
    open_with_clock_stopped(page, server)
    page.wait_for_load_state()
    for start in range(0, 4000, 1000):
        send(start, start + 1000)
        page.clock.run_for(12_000)
        assert not retry_button(page).is_visible()
    page.clock.run_for(8_000)
    assert retry_button(page).is_visible()

    send(4000, None)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.9")
    assert not retry_button(page).is_visible()
    page.clock.run_for(20_000)  # Every byte has come, and Python is slow to start.
    assert retry_button(page).is_visible()
    parts.put(b"")
    Host(page).ready()
    expect(retry_button(page)).to_have_count(0)


@pytest.mark.parametrize("pattern", ["idiomorph.*.js", "*/core.js", "*/pyodide.asm.mjs"])
def test_a_stalled_script_is_reported(page, server, pattern):
    for path in (path_of(server, pattern), path_of(server, "*/*.wasm")):
        server.faults[path] = lambda _: server.stopped.wait()
    open_with_clock_stopped(page, server)
    # The other files may still be arriving, which is progress.
    Host(page).until(retry_button(page), step=20)
    page.close()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete HTMLElement.prototype.inert",
        "window.FormData = class {}",
        """window.RegExp = new Proxy(RegExp, { construct(real, given) {
            if (given[0] === "(?<=a)") throw new SyntaxError();
            return new real(...given);
        } })""",
    ],
    ids=["WebAssembly", "Firefox 111", "Chrome 111", "Safari 16.3"],
)
def test_an_old_browser_is_told_so(page, server, problems, lack):
    page.add_init_script(lack)
    page.route("**/core.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.locator("#unsupported")).to_be_visible()
    expect(retry_button(page)).to_have_count(0)
    problems.clear()


def test_a_browser_without_javascript_is_told_so(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.url)
        assert page.locator("noscript [lang=en] h2").is_visible()
        assert not page.locator("#unsupported").is_visible()


@pytest.mark.parametrize("service_workers", ["allow"])
def test_the_loading_block_covers_no_button_and_moves_none(page, server):
    def boxes(selector):
        found = {}
        for width, height in [(360, 640), (820, 1180), (1024, 768)]:
            page.set_viewport_size({"width": width, "height": height})
            found[width] = page.locator(selector).evaluate_all(
                "all => all.map(one => one.getBoundingClientRect().toJSON())"
            )
        return found

    held = []
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108
    page.goto(server.url)
    page.evaluate("document.fonts.ready")
    buttons = boxes("#app button")
    for width, parts in boxes("#loading, #loading > *").items():
        assert (len(parts), len(buttons[width])) == (3, first_paint().count("<button"))
        for part in parts:
            for button in buttons[width]:
                assert part["top"] >= button["bottom"] or part["bottom"] <= button["top"], width
    held[0].continue_()
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert boxes("#app button") == buttons


REACH_OUT = """async (url) => {
    const add = (tag, properties) => new Promise((done) => document.body.append(
        Object.assign(document.createElement(tag), properties, { onload: done, onerror: done })
    ));
    await Promise.allSettled([
        fetch(url, { mode: "no-cors" }),
        import(url),
        new FontFace("other", `url(${url})`).load(),
        add("script", { src: url }),
        add("img", { src: url }),
        add("iframe", { src: url }),
        add("link", { rel: "stylesheet", href: url }),
    ]);
    add("script", { textContent: "window.injected = true" });
    return window.injected ?? false;
}"""


def test_the_page_can_reach_no_other_origin_and_runs_no_injected_script(page, server, problems):
    server.faults[path_of(server, "*/*.wasm")] = missing
    page.goto(server.url)
    with Server(server.folder) as other:
        assert page.evaluate(REACH_OUT, f"{other.url}sw.js") is False
        assert other.requests == []
        page.goto(f"{server.url}licenses.txt")  # No policy here, so the same request gets through.
        page.evaluate("url => fetch(url, { mode: 'no-cors' })", f"{other.url}sw.js")
        assert other.requests == ["sw.js"]
    page.close()
    problems.clear()
