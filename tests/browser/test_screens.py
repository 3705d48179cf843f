"""Every screen: axe-core finds nothing, controls can be tapped, and play needs no scrolling."""

import re

import pytest
from playwright.sync_api import expect

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES
from cluegiver.ui.common.card import card_face
from support.device import ROOT
from support.large_class import cards, six_teams
from support.layout_host import ALL_IN_SIGHT, SIZES, TABLETS
from support.tablet import Tablet

NAMES = "Wilhelmina Featherstonehaugh, Bo, Cy, Di, Ed, Flo, Gus, Hal"
TYPE_SIZES = """(faces) => faces.map((html) => {
  const card = document.querySelector(".card");
  card.getAnimations().forEach((animation) => animation.cancel());
  card.innerHTML = html;
  const entries = [...card.querySelectorAll(".word, li")];
  const sizes = entries.map((entry) => parseFloat(getComputedStyle(entry).fontSize));
  const fits = entries.every((entry, index) => {
    const range = document.createRange();
    range.selectNodeContents(entry);
    const whole = entry.textContent.includes(" ") || range.getClientRects().length === 1;
    return whole && entry.scrollHeight <= entry.clientHeight + 0.2 * sizes[index];
  });
  const [size, ...others] = sizes;
  return { word: entries[0].textContent, size, smallest: Math.min(...others), fits };
})"""


def test_a_layout_check_finds_faint_text_and_a_cut_hint(at):
    host = at(Tablet()).tap("Midnight Taboo").on("setup").wait(1)
    # The count of the cards comes with a redraw, which would undo the faint color.
    host.until(host.page.locator("#fold-decks", has_text=re.compile(r"\d cards")))
    host.page.locator("#players h2").evaluate("heading => heading.style.color = '#447'")
    host.page.get_by_label("Player names").evaluate("field => field.placeholder += ' x'.repeat(99)")
    cut_hint, faint_text = host.check_layout("setup", TABLETS[-1:]).faults
    assert "is cut off" in cut_hint
    assert "color-contrast" in faint_text
    host.faults.clear()


def test_taboos_screens(at):
    host = at(Tablet())
    host.check_layout("home").tap("Midnight Taboo").add_players(NAMES).tap("Decks").check_layout(
        "setup"
    )
    host.tap("House rules").check_layout("setup").tap("Bo").check_layout("setup").tap(
        "Close", "Start game"
    )
    host.check_layout("handover").tap("Players").check_layout("players").tap("Done", "Start turn")
    word = host.one("word")
    host.tap("Got it").check_layout("turn").tap("Blindfold").check_layout("turn").tap(
        "Pause"
    ).check_layout("paused")
    host.tap("Rules").check_layout("paused").tap("Close", "Resume").time_up().check_layout("review")
    host.tap(word).check_layout("review").tap("Ask the referee")
    host.page.get_by_label("What was the clue?").fill(word)
    host.check_layout("review").tap("Close", "Confirm", "End game").check_layout("handover")
    host.tap("End now", "Home", "Settings").check_layout("settings")


@pytest.mark.parametrize("text_size", ["Normal", "Largest"])
def test_six_teams_of_long_names_fit_every_screen(at, text_size):
    def check_layout(screen):
        return host.check_layout(screen, axe=text_size == "Largest")

    tablet = six_teams(text_size)
    host = at(tablet).tap("Midnight Taboo")
    check_layout("setup").tap("Maximiliano Wojciechowski-Webb")
    check_layout("setup").tap("Close", "House rules")
    check_layout("setup")
    tablet.tap("House rules").select("Game length", "2 rounds").tap("Start game")
    for count in (14, 12, 3, 20, 9, 12):
        tablet.taboo_turn(*cards(count))
    host.continue_from(tablet.tap("Undo", "Confirm"))
    check_layout("handover").continue_from(tablet.tap("Start turn", *cards(25)))
    check_layout("paused").tap("Resume")
    check_layout("turn").tap("Blindfold")
    check_layout("turn").continue_from(tablet.finish_turn())
    check_layout("review").continue_from(tablet.tap("Confirm", "End game", "End now"))
    check_layout("result").tap("Home", "History")
    check_layout("history")
    # The longest headline of all.
    tablet.tap("Rematch")
    for _ in range(6):
        tablet.taboo_turn("Got it")
    host.continue_from(tablet.tap("End game", "End now")).check_layout("result", axe=False)


def test_an_unfolded_panel_comes_into_view(at):
    host = at(six_teams()).tap("Midnight Taboo")
    for size in SIZES:
        for name, first in (
            ("Decks", ".deck-cover"),
            ("Our words", "label"),
            ("House rules", "label"),
        ):
            content = host.resize(*size).tap(name).page.locator(f".fold.open {first}").first
            expect(content).to_be_in_viewport(ratio=0.9)


def test_reviews_and_unusual_turns(at):
    for count in (1, 9, 25):
        tablet = Tablet().tap("Midnight Taboo", "Start game", "Start turn", *cards(count))
        host = at(tablet.finish_turn()).check_layout("review", axe=False)
        for size in TABLETS:
            assert host.resize(*size).page.locator(".played").evaluate(ALL_IN_SIGHT), (count, size)
    tablet = Tablet().tap("Midnight Taboo").add_players("Christopher, Bo, Cy, Di")
    tablet.tap("Christopher", "With pictures", "House rules").select("Turn length", "No timer")
    tablet.tap("Use the forbidden words as hints", "Start game")
    host.continue_from(tablet).check_layout("handover", axe=False).tap("Start turn").check_layout(
        "turn"
    )
    host.tap(*cards(5), "End turn").check_layout("review", axe=False)
    host.tap("Confirm", "Start turn").check_layout("turn")
    for teams in (3, 4, 6):
        tablet = Tablet().tap(
            "Midnight Taboo", *["More players"] * 8, *["More teams"] * (teams - 2)
        )
        host.continue_from(tablet.tap("Start game", "Start turn", *cards(20)))
        host.tap("Resume").check_layout("turn", axe=False).tap("Blindfold").check_layout(
            "turn", axe=False
        )


def longest_cards(language):
    deck = [
        card
        for deck_id, info in BUILTIN_DECKS.items()
        if info.language == language
        for card in read_builtin((ROOT / builtin_path(deck_id)).read_text("utf-8"), language)
    ]
    measures = (
        lambda card: len(card.word),
        lambda card: max(map(len, card.word.split())),
        lambda card: max(map(len, card.forbidden)),
        lambda card: max(map(len, " ".join(card.forbidden).split())),
    )
    return {card for measure in measures for card in sorted(deck, key=measure)[-30:]}


def least_size(word):
    """A word such as Junggesellenabschied shrinks, which reads better than breaking it."""
    return 56 if max(map(len, word.split())) < 20 else 44


def test_cards_are_large_on_a_tablet_and_fit_everywhere(at):
    longest = [card_face(card) for language in LANGUAGES for card in longest_cards(language)]
    twelve = Card("Donaudampfschifffahrt", tuple(f"Wortwörtlich{n}" for n in range(12)))
    awkward = [
        twelve,
        Card(
            "The quick brown fox jumps over the lazy dog again", ("a phrase of many small words",)
        ),
        Card("מכונת כביסה", ("בגדים", "לנקות", "מים")),
        Card("Grandma’s famous potato salad", ()),
        Card("Bo", ()),
    ]
    faces = longest + [
        card_face(card, hints=hints, picture_svg=svg)
        for card in awkward
        for hints, svg in ((False, ""), (True, ""), (False, "<g/>"))
    ]
    host = at(Tablet()).first_card()
    for width, height in SIZES:
        drawn = host.resize(width, height).page.evaluate(TYPE_SIZES, list(map(str, faces)))
        assert [each for each in drawn if not each["fits"]] == [], width
        if (width, height) in TABLETS:
            small = [
                each
                for each in drawn[: len(longest)]
                if each["size"] < least_size(each["word"]) or each["smallest"] < 30
            ]
            assert small == [], width
            for pad in host.page.locator(".score-button button").all():
                assert pad.bounding_box()["height"] >= 96
    for card in (
        twelve._replace(forbidden=tuple(NAMES.split(", ")[1:]) + ("Christopher",) * 5),
        awkward[3],
    ):
        host.page.evaluate(TYPE_SIZES, [str(card_face(card))])
        host.check_layout("turn", axe=False)


def press(host, name):
    """Reach a control with Tab alone, and press it."""
    control = host.button(name).element_handle()
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            host.wait(0.5).page.keyboard.press("Enter")
            return
        host.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


def test_both_games_can_be_played_by_keyboard_alone(at):
    host = at(Tablet())
    page = host.page
    press(host, "Midnight Taboo")
    press(host, "Start game")
    for key in "gptp":
        press(host, "Start turn")
        host.wait(0.5).page.keyboard.press(key)
        press(host.time_up(), "Confirm")
    assert host.on("result").scores == [3, 1]
    for name in ("Home", "Color Combo", "Fewer players", "Fewer players", "House rules"):
        press(host, name)
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    press(host, "Start game")
    for _ in range(6):
        press(host, "Show my colors")
        for name in ("Hide and play", *dict.fromkeys(host.all("secret")), "Guess", "Next"):
            press(host, name)
    assert host.on("result").scores == [35]
