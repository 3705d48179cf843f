"""Every tap and key counts as it was meant."""

import pytest

from support.fingers import Fingers
from support.large_class import six_teams
from support.layout_host import SIZES, overlaps
from support.tablet import Tablet

NAMES = "Ann, Bo, Cy, Di, Ed, Flo"


def at_handover():
    return Tablet().tap("Midnight Taboo").add_players(NAMES).tap("Start game")


def at_review():
    return at_handover().tap("Start turn", "Got it").finish_turn()


@pytest.fixture
def turn(at):
    return at(at_handover()).tap("Start turn").wait(1)


def has_dialog(host):
    return host.page.get_by_role("dialog").count() > 0


def test_nothing_can_be_pressed_under_the_flash(turn):
    fingers = Fingers(turn.tap(*["Got it"] * 4))
    got_it = fingers.spot("Got it")
    turn.wait(57.01).on("review")
    confirm = fingers.spot("Confirm")
    for _ in range(4):
        turn.wait(0.2)
        fingers.tap(got_it).tap(confirm)
        turn.page.mouse.click(**got_it)
        turn.page.keyboard.press("Enter")
        turn.button("Confirm").dispatch_event("click")
        assert (turn.screen, turn.scores, has_dialog(turn)) == ("review", [4, 0], False)
    # This finger lands on the flash, and leaves after it.
    fingers.tap(confirm, lasting=0.15)
    assert turn.screen == "review"
    fingers.tap(got_it)
    assert has_dialog(turn)


@pytest.mark.parametrize("rests_on", ["the card", "Pass"])
def test_the_buttons_work_while_a_finger_rests_on_the_screen(turn, rests_on):
    fingers = Fingers(turn)
    fingers.press(fingers.spot("Pass") if rests_on == "Pass" else {"x": 512, "y": 500}, finger=1)
    for name, scores in (("Taboo!", [0, 1]), ("Got it", [1, 1]), ("Pass", [1, 2])):
        turn.wait(1)
        fingers.tap(fingers.spot(name), lasting=0.08)
        assert turn.scores == scores
    # Neither a slide nor letting go of the tablet is a tap.
    turn.wait(1)
    fingers.press(fingers.spot("Got it")).slide(fingers.spot("Pass")).lift().lift(finger=1)
    assert turn.wait(1).scores == [1, 2]
    fingers.tap(fingers.spot("Got it"))
    assert turn.scores == [2, 2]


def test_a_buzz_just_after_got_it_is_for_the_card_that_has_gone(turn):
    fingers = Fingers(turn)
    got_it, buzzer = fingers.spot("Got it"), fingers.spot("Taboo!")
    for late, scores in ((0.1, [0, 1]), (0.39, [0, 2])):
        fingers.tap(got_it)
        word = turn.wait(late).one("word")
        fingers.tap(buzzer)
        assert (turn.wait(1).scores, turn.one("word")) == (scores, word)
    # Two people at once, and then a buzz that is late enough to be for the new card.
    fingers.press(got_it).press(buzzer, finger=1).lift().lift(finger=1)
    assert turn.wait(1).scores == [0, 3]
    fingers.tap(got_it)
    turn.wait(0.45)
    fingers.tap(buzzer)
    assert turn.scores == [1, 4]


def test_a_double_tap_scores_once(turn):
    turn.button("Got it").evaluate("button => { button.click(); button.click() }")
    assert turn.wait(1).scores == [1, 0]
    fingers = Fingers(turn)
    for gap, scores in ((0.25, [2, 0]), (0.35, [4, 0])):
        fingers.tap(fingers.spot("Got it"))
        turn.wait(gap)
        fingers.tap(fingers.spot("Got it"))
        assert turn.wait(1).scores == scores


def test_assistive_clicks_and_keys_work_while_a_finger_rests(at):
    host = at(at_handover()).on("handover")
    fingers = Fingers(host.wait(1)).press({"x": 5, "y": 400})
    for name in ("Start turn", "Got it", "Taboo!"):
        host.wait(0.5).button(name).evaluate("button => button.click()")
    host.button("Got it").focus()
    for key in ("Enter", "Space", "g"):
        host.wait(0.35).page.keyboard.press(key)
    fingers.lift()
    assert host.scores == [4, 1]


def tap_twice(host, name):
    """As slowly as a double tap can be: the second finger is still down after half a second."""
    fingers = Fingers(host.wait(1))
    spot = fingers.spot(name)
    fingers.tap(spot)
    host.wait(0.4)
    fingers.tap(spot, lasting=0.1)
    return host


def test_a_second_tap_presses_nothing_that_the_first_brought_up(at):
    host = at(at_handover()).on("handover")
    assert tap_twice(host, "Cy").one("giver") == "Cy"
    assert has_dialog(tap_twice(host, "End game"))
    assert tap_twice(host, "Cancel").screen == "handover"
    assert not has_dialog(host)
    assert tap_twice(host.tap("Start turn"), "Blindfold").all("word") == []
    assert tap_twice(host, "Pause").screen == "paused"
    for size in SIZES:
        assert tap_twice(at(at_review()).resize(*size), "Confirm").screen == "handover"
        assert not has_dialog(host)


def test_a_stepper_takes_quick_taps(at):
    host = tap_twice(at(Tablet()).tap("Midnight Taboo"), "More players")
    assert host.page.get_by_text("6 players").is_visible()


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_second_or_a_held_key_presses_nothing_that_the_first_brought_up(at, key):
    host = at(at_review()).on("review").wait(1)
    keyboard = host.page.keyboard
    keyboard.press(key)
    host.wait(0.4)
    keyboard.press(key)
    assert host.screen == "handover"
    host.wait(1).button("Di").focus()
    keyboard.press(key)
    host.wait(0.4)
    keyboard.press(key)
    assert (host.screen, host.one("giver")) == ("handover", "Di")
    at(at_review()).on("review")
    for _ in range(4):
        host.wait(0.5)
        keyboard.down(key)
    keyboard.up(key)
    assert host.screen == "handover"
    host.wait(0.5)
    keyboard.press(key)
    assert host.screen == "turn"


@pytest.mark.parametrize("game", ["Midnight Taboo", "Fishbowl"])
@pytest.mark.parametrize("crowded", [False, True])
def test_no_button_that_starts_the_clock_appears_under_the_finger(at, crowded, game):
    tablet = six_teams("Largest") if crowded else Tablet()
    host, under = at(tablet), []

    def lead(name, to="Start turn"):
        tapped = host.places(name)
        under.extend((name, to, size) for size in overlaps(tapped, host.tap(name).places(to)))

    def lead_from_end_game(to):
        host.tap("End game")
        lead("Cancel", to)
        host.tap("End game")
        lead("Finish the round", to)

    host.tap(game)
    lead("Start game")
    host.tap("Start turn")
    lead("Pause", to="Resume")
    lead_from_end_game("Resume")
    host.tap("Undo", "Resume", "Got it").time_up()
    lead("Confirm")
    host.tap("Players")
    lead("Done")
    lead_from_end_game("Start turn")
    host.tap("Home", game, "Start game")
    lead("Start new game")
    host.tap("End game", "End now")
    lead("Rematch")
    host.tap("Home")
    lead(host.page.locator(".resume").text_content())
    assert not under, under
