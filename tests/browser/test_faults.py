import re
from random import Random

import pytest
from playwright.sync_api import expect

from support.host import START_DATE, Host
from support.layout_host import LayoutHost
from support.tablet import Tablet

SAVE = "cluegiver:game:taboo"
FILL = """() => {
  for (let size = 2 ** 20, key = 0; size; ) {
    try { localStorage.setItem(`other-site-${key++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""
# Presses controls and keys at random. Nothing may leave the page or open the system's dialogs.
MONKEY = """(seed) => {
  const real = { open, print };
  window.open = window.print = HTMLAnchorElement.prototype.click = () => null;
  window.stopMonkey = () => {
    Object.assign(window, real);
    delete HTMLAnchorElement.prototype.click;
  };
  const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const pick = (list) => list[random(list.length)];
  const step = () => {
    const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const usable = (selector) => [...within.querySelectorAll(selector)].filter((e) => !e.disabled);
    const fields = usable("[data-input], [data-choice]:not([data-testid=language])");
    const onward = usable("button[data-focus], .score-button button");
    const roll = random(100);
    if (roll < 10) {
      const key = pick(["b", "g", "p", "t", "u", "Escape", "Enter", "ArrowRight", "x"]);
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    } else if (roll < 20 && fields.length) {
      const field = pick(fields);
      const texts = ["Ann, Bo", "<b>", "", "a: b, c\\nd: e, f", "שלום",
        `n${random(999)}`, "\\ud83d"];
      field.value = field.options ? pick([...field.options]).value : pick(texts);
      field.dispatchEvent(new Event(field.options ? "change" : "input", { bubbles: true }));
    } else if (roll < 50 && onward.length) pick(onward).click();
    else pick(usable("[data-action]"))?.click();
    return document.documentElement.dataset.screen;
  };
  window.monkey = async (steps) => {
    const screens = [];
    while (steps--) {
      screens.push(step());
      await scheduler.postTask(() => {});
    }
    return screens;
  };
}"""


def test_with_storage_full_the_game_plays_on_and_is_saved_once_there_is_space(at):
    host = at(Tablet()).first_card()
    page = host.page
    page.evaluate(FILL)
    assert host.tap("Got it").scores == [1, 0]
    tablet = Tablet()
    tablet.device.storage.capacity = 0
    expect(host.notices()).to_have_text(tablet.tap("Midnight Taboo", "Start game").notices)
    page.evaluate("localStorage.removeItem('other-site-0')")
    assert host.tap("Got it").come_back().on("paused").scores == [2, 0]
    assert '"scores":[2,0]' in page.evaluate(f"localStorage['{SAVE}']")


def test_damaged_and_newer_saves_are_kept(at):
    host = at(Tablet().tap("Midnight Taboo", "Start game").taboo_turn("Got it"))
    page = host.page
    whole = host.tap("Start turn", "Got it", "Home").page.evaluate(f"localStorage['{SAVE}']")
    cut, newer = whole[:-30], re.sub(r'"format":\d+', '"format":99', whole)
    page.evaluate(f"text => localStorage['{SAVE}'] = text", cut)
    host.come_back().tap("Resume game: Midnight Taboo, 1–0")
    assert host.on("handover").scores == [1, 0]
    host.tap("Home").page.evaluate(f"text => localStorage['{SAVE}'] = text", newer)
    host.come_back().tap("Resume game: Midnight Taboo, 1–1")
    expect(host.on("home").notices()).to_have_count(1)
    host.tap("Midnight Taboo", "Start game", "Start new game", "Start turn").on("turn")
    assert {cut, newer} <= set(page.evaluate("Object.values(localStorage)"))


@pytest.mark.parametrize("game", ["Midnight Taboo", "Color Combo"])
def test_a_killed_page_resumes_at_its_last_move(at, game):
    random = Random(game)
    host = at(Tablet()).tap(game, "Start game").on("handover")
    onward = "button[data-focus], .score-button button, [data-action=dont_know]"
    for _ in range(3):
        for _ in range(random.randint(2, 5)):
            random.choice(host.wait(0.5).page.locator(onward).all()).click()
        before = host.scores, host.all("word") if host.screen == "turn" else None
        screen = {"turn": "paused", "secret": "handover"}.get(host.screen, host.screen)
        host.kill().resume_saved_game().on(screen)
        assert (host.scores, before[1] and host.tap("Resume").all("word")) == before


def test_a_second_tab_cannot_overwrite_the_first_and_can_take_over(page, server, problems):
    first = LayoutHost(page, problems).open(server.url).first_card().tap("Got it")
    second = Host(page.context.new_page()).open(server.url).on("elsewhere")
    assert first.tap("Got it").scores == [2, 0]
    second.tap("Play here instead", "Resume game: Midnight Taboo, 2–0", "Resume", "Got it")
    assert first.check_layout("elsewhere").all("word") == []
    assert first.tap("Play here instead").on("paused").scores == [3, 0]
    second.on("elsewhere")


def test_without_locks_the_newest_tab_takes_over(page, server):
    page.context.add_init_script("delete Navigator.prototype.locks")
    first = Host(page).open(server.url).first_card()
    Host(page.context.new_page()).open(server.url).on("home")
    first.on("elsewhere")


def test_rotation_a_changed_clock_and_sleep_cost_the_turn_nothing(at):
    host = at(Tablet()).first_card().tap("Got it").wait(0.5)
    page, word = host.page, host.one("word")
    page.set_viewport_size({"width": 768, "height": 1024})
    for date in ("2040-01-01", "2001-01-01"):
        page.clock.set_system_time(date)
        assert host.wait(2).on("turn").one("word") == word
    left = int(host.one("timer"))
    assert left == 56
    page.clock.fast_forward("10:00")
    assert int(host.on("paused").one("timer")) == left
    assert (host.tap("Resume").one("word"), host.scores) == (word, [1, 0])
    page.clock.set_system_time(START_DATE)


def test_a_python_error_shows_a_way_back_to_the_saved_game(at):
    host = at(Tablet()).first_card().tap("Got it")
    word = host.one("word")
    host.crash().check_layout("error").tap("Back to the saved game", "Resume")
    assert (host.one("word"), host.scores) == (word, [1, 0])
    assert "Broken on purpose" in host.faults.pop(0)


@pytest.mark.parametrize(
    ("screen", "way_there"),
    [
        ("setup", ["Midnight Taboo"]),
        ("turn", ["Midnight Taboo", "Start game", "Start turn"]),
        ("table", ["Color Combo", "Start game", "Show my colors", "Hide and play"]),
        ("decks", ["Decks"]),
    ],
)
def test_random_taps_and_keys_raise_no_error(at, screen, way_there):
    host = at(Tablet()).resize(360, 640).tap(*way_there).on(screen)
    random, screens = Random(screen), set()
    host.page.evaluate(MONKEY, random.randrange(1, 2**30))
    for _ in range(25):
        screens.update(host.wait(random.choice([0.5, 0.5, 0.5, 4])).page.evaluate("monkey(8)"))
    host.page.evaluate("stopMonkey()")
    assert "error" not in screens
    assert len(screens) > 1
