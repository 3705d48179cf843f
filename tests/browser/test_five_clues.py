from playwright.sync_api import expect

from cluegiver.cards.builtin import builtin_path, default_mix, read_builtin
from support.device import site_text
from support.layout_host import SIZES
from support.tablet import Tablet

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


def test_a_game_is_typed_above_a_keyboard(at):
    def type_slowly(text):
        for letter in text:
            host.wait(0.09).page.keyboard.type(letter)

    host = at(Tablet()).tap("Five Clues").on("clues")
    page = host.page
    field, clues = page.get_by_label("Your answer"), page.get_by_test_id("clue")

    type_slowly("no idea")
    expect(field).to_have_value("no idea")
    page.keyboard.press("Enter")
    expect(clues).to_have_count(2)
    type_slowly("nor now")
    host.tap("Guess", "Another clue")
    type_slowly("half")
    expect(field).to_have_value("half")

    host.reload().on("clues").tap("Another clue")
    expect(field).to_have_value("half")
    expect(field).to_be_focused()
    host.check_layout("clues", SIZES + ABOVE_A_KEYBOARD)
    assert page.evaluate(RAISE_KEYBOARD, 380) <= 380

    field.fill("")
    type_slowly(word_for(host.all("clue")).upper())
    host.wait(1)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert (host.screen, host.scores) == ("reveal", [1])
    host.check_layout("reveal")
    page.keyboard.press("Enter")
    expect(field).to_be_focused()

    host.tap("Change decks").check_layout("setup").tap("Back", "Give up", "End game", "End now")
    assert host.check_layout("result").scores == [1]
