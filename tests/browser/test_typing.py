"""Nothing typed is lost: not to a redraw, an input method, Escape or Back."""

import pytest
from playwright.sync_api import expect

from support.tablet import Tablet

# What brings up each of setup's fields.
FIELDS = {
    "Player names": (),
    "Words, one on each line": ("Our words",),
    "Team name": ("Team A",),
    "Name": ("Player 1",),
    "Group name": ("Groups",),
}
# As a new release, or the other window of a game, brings about.
REDRAW = "dispatchEvent(new Event('cluegiver:update'))"


def focused_field(at, label):
    host = at(Tablet()).tap("Midnight Taboo", *FIELDS[label]).wait(1)
    field = host.page.get_by_role("textbox", name=label, exact=True)
    field.click()
    return host, field


@pytest.mark.parametrize("label", FIELDS)
def test_a_field_keeps_its_letters_its_caret_and_its_composition(at, label):
    host, field = focused_field(at, label)
    page = host.page
    page.keyboard.insert_text("Sid")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    for number, letter in enumerate("pain: Madr"):
        page.keyboard.press(letter)
        host.wait(0.2 + 0.02 * (number % 4)).page.evaluate(REDRAW)
    expect(field).to_have_value("Spain: Madrid")

    session = page.context.new_cdp_session(page)
    for steps, text in ((["´"], "í"), (["n", "に", "にh", "にほ", "にほん"], "日本")):
        for step in steps:
            ends = dict.fromkeys(("selectionStart", "selectionEnd"), len(step))
            session.send("Input.imeSetComposition", {"text": step, **ends})
            host.wait(0.25).page.evaluate(REDRAW)
        # The Enter that picks a candidate is not the field's.
        enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
        session.send("Input.dispatchKeyEvent", enter)
        session.send("Input.insertText", {"text": text})
    expect(field).to_have_value("Spain: Madrí日本id")
    expect(field).to_be_focused()


def test_typing_goes_on_through_a_refusal_and_a_tap_elsewhere(at):
    host, field = focused_field(at, "Player names")
    keyboard = host.page.keyboard
    keyboard.type("Ann, Bo, ann\n")
    expect(host.page.locator(".error-text").first).to_be_visible()
    keyboard.type("a\nCy\nD")
    expect(field).to_have_value("D")
    expect(host.tap("Decks", "More teams").page.get_by_text("4 players")).to_be_visible()
    expect(field).to_have_value("D")
    host.tap("Back", "Midnight Taboo")
    expect(field).to_have_value("D")


@pytest.mark.parametrize("way_out", ["Escape", "Back"])
def test_leaving_a_dialog_keeps_the_name_and_the_screen(at, way_out):
    host, _field = focused_field(at, "Team name")
    page, dialog = host.page, host.page.get_by_role("dialog")
    leave = page.go_back if way_out == "Back" else lambda: page.keyboard.press("Escape")
    page.keyboard.type("Owls")
    leave()
    expect(dialog).to_be_hidden()
    expect(host.on("setup").button("Owls")).to_be_focused()

    # A name that cannot stand is refused once, and then given up.
    host.tap("Team B").page.keyboard.type("owls")
    leave()
    expect(dialog.get_by_role("alert")).to_be_visible()
    leave()
    expect(dialog).to_be_hidden()

    host.tap("Team B", "Close", "Start game", "Start turn", "Rules")
    leave()
    expect(dialog).to_be_hidden()
    assert host.on("paused").all("word") == []


def test_an_escape_that_the_page_cannot_refuse_leaves_no_dialog_open_unseen(at):
    host = at(Tablet()).tap("Midnight Taboo", "Team A")
    host.page.keyboard.type("Team B")
    host.page.evaluate("document.querySelector('dialog').close()")
    expect(host.page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    assert host.tap("Close", "Start game").on("handover").scores == [0, 0]
