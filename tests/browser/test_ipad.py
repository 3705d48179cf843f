"""What Safari does differently, with stand-ins. tests/engines has WebKit itself."""

import json

from playwright.sync_api import expect

from support.host import Host

# WebKit grants a first wake lock, and lets audio start, only within a tap or a key.
FUSSY = """
const inGesture = () => ["click", "keydown", "touchend"].includes(window.event?.type);
window.locks = [];
navigator.wakeLock.request = async () => {
  if (!locks.length && !inGesture()) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true } });
  return locks.at(-1);
};
navigator.audioSession = { type: "auto" };
window.heard = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; this.resume() }
  state = "suspended";
  resume() { if (inGesture()) this.state = "running" }
  createOscillator() {
    if (this.state === "running") heard.push(navigator.audioSession.type);
    return super.createOscillator();
  }
};
"""
ON_THE_HOME_SCREEN = """
navigator.standalone = true;
Object.defineProperties(navigator, {
  platform: { value: "MacIntel" }, maxTouchPoints: { value: 5, configurable: true },
});
window.refusals = [];
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", refusals[refusals.push(refusal) - 1]);
  if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
  window.shared = [file.name, await file.text()];
};
"""


def test_after_a_reload_the_screen_stays_awake_and_the_buzzer_sounds_over_the_music(page, server):
    def locks_held():
        return page.evaluate("locks.filter((lock) => !lock.released).length")

    def buzzer():
        host.wait(0.1).page.evaluate("heard.length = 0")
        host.time_up()
        return set(page.evaluate("heard"))

    page.add_init_script(FUSSY)
    host = Host(page).open(server.url).first_card().reload().on("paused")
    assert locks_held() == 0
    host.tap("Resume", "Got it")
    assert locks_held() == 1

    # A call comes in.
    page.evaluate("locks[0].release(); audio.state = 'interrupted'")
    host.set_hidden(True).set_hidden(False)
    assert locks_held() == 1
    host.tap("Resume")
    assert buzzer() == {"ambient"}

    host.tap("Sound", "Confirm", "Start turn")
    assert buzzer() == set()
    host.tap("Home")
    assert locks_held() == 0
    expect(host.tap("Settings").page.get_by_text("Silent Mode")).to_be_visible()


def test_on_the_home_screen_nothing_leads_out_of_the_app_or_fails_unseen(page, server):
    def back_up(refusal):
        page.evaluate("name => { window.refusal = name }", refusal)
        host.tap("Save a backup")
        page.wait_for_function("name => refusals.at(-1) === name", arg=refusal)
        return expect(page.locator(".error-text"))

    ways_out = []
    page.add_init_script(ON_THE_HOME_SCREEN)
    for event in ("download", "popup"):
        page.on(event, lambda each: ways_out.append(each))  # noqa: PLW0108
    host = Host(page).open(server.url).tap("Midnight Taboo", "Start game").on("handover")
    # Pyodide has taken its path for iPads, which stack switching would crash.
    assert page.evaluate("'Suspending' in WebAssembly || 'promising' in WebAssembly") is False
    assert host.button("Open board").count() == 0
    assert len(host.tap("Start turn").on("turn").all("forbidden")) == 5

    host.tap("Home", "Settings", "Save a backup")
    name, text = page.wait_for_function("() => window.shared").json_value()
    assert name.startswith("cluegiver-backup-")
    assert "game:taboo" in json.dumps(json.loads(text))
    back_up("NotAllowedError").to_be_visible()
    back_up("AbortError").to_have_count(0)  # The user closed the share sheet.
    host.tap("Licenses")
    expect(page.get_by_role("dialog")).to_contain_text("Mozilla Public License")
    assert (host.tap("Close").screen, page.url, ways_out) == ("settings", server.url, [])

    # In a Mac's Dock, a download is safe to fall back on.
    page.evaluate("Object.defineProperty(navigator, 'maxTouchPoints', { value: 0 })")
    with page.expect_download():
        back_up("DataError").to_have_count(0)
