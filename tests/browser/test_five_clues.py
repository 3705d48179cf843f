from playwright.sync_api import expect

from cluegiver.cards.builtin import builtin_path, default_mix, read_builtin
from support.device import site_text
from support.looks import SIZES

ABOVE_A_KEYBOARD = [(360, 330), (820, 700), (1024, 380)]
# As on an iPad, where the keyboard shortens only the visual viewport.
RAISE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
  delete visualViewport.height;
  const boxes = [...document.querySelectorAll("main :is(button, input, .card)")];
  return Math.max(...boxes.map((each) => each.getBoundingClientRect().bottom));
}"""


def word_for(clues):
    decks = (read_builtin(site_text(builtin_path(deck))) for deck in default_mix("en"))
    return next(card.word for deck in decks for card in deck if [*card.forbidden[::-1]] == clues)


def test_a_game_is_typed_offline_above_a_keyboard(host, server):
    page = host.go_offline(server).tap("Five Clues").on("clues").page
    field, clues = page.get_by_label("Your answer"), page.get_by_test_id("clue")

    page.keyboard.type("no idea", delay=90)
    expect(field).to_have_value("no idea")
    page.keyboard.press("Enter")
    expect(clues).to_have_count(2)
    page.keyboard.type("nor now", delay=90)
    host.tap("Guess", "Another clue")
    page.keyboard.type("half", delay=90)
    expect(field).to_have_value("half")

    host.reload().on("clues").tap("Another clue")
    expect(field).to_have_value("half")
    expect(field).to_be_focused()
    host.look("clues", SIZES + ABOVE_A_KEYBOARD)
    assert page.evaluate(RAISE_KEYBOARD, 380) <= 380

    field.fill("")
    page.keyboard.type(word_for(host.all("clue")).upper(), delay=90)
    # On a busy machine two presses would not be quick by a clock that runs.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert (host.screen, host.scores) == ("reveal", [1])
    page.clock.resume()
    host.look("reveal")
    page.keyboard.press("Enter")
    expect(field).to_be_focused()

    host.tap("Change decks").look("setup").tap("Back", "Give up", "End game", "End now")
    assert host.look("result").one("winner") == "1 point!"
