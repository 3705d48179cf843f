"""The board, on a second device that hears only what the game's device posts."""

import json
from random import Random

import pytest

from cluegiver.ui.shell.board_window import BoardWindow
from support.device import FakeDevice
from support.flows import play_at_random, playing, taboo
from support.tablet import Tablet


class Board(Tablet):
    """It is read like a tablet, and shares its game's clock."""

    def __init__(self, game):
        self.device = FakeDevice()
        self.app = BoardWindow(self.device)
        self.device.now = lambda: self.game.date() - self.device.epoch
        self.device.date = lambda: self.game.date()  # noqa: PLW0108 - the game may change.
        self.listen(game)
        self.app.start("en")

    def listen(self, tablet):
        self.game = tablet.device
        self.game.listeners, self.device.listeners = [self.app.receive], [tablet.app.receive]

    def let_pass(self, seconds):
        """Only the board's timer runs, as when the game's window is behind it."""
        for _ in range(seconds * 2):
            self.game.time += 500
            self.app.tick()
        return self


def in_turn():
    tablet = taboo().tap("Start game", "Open board")
    board = Board(tablet)
    return tablet.tap("Start turn"), board


def test_it_shows_the_scores_the_giver_the_clock_and_the_finished_words_and_has_no_controls():
    tablet, board = in_turn()
    done = tablet.one("word")
    tablet.tap("Got it", "Pass")
    assert (board.screen, board.scores, board.one("giver")) == ("board", [1, 1], "Ann")
    assert (board.one("timer"), board.let_pass(9).one("timer")) == ("59", "50")
    assert (done in board.text, board.controls()) == (True, [])


def test_its_clock_stops_with_the_games():
    tablet, board = in_turn()
    tablet.wait(10)
    tablet.tap("Pause", wait=0)
    assert (board.let_pass(20).one("timer"), "Paused" in board.text) == ("50", True)


def test_it_shows_the_result_and_waits_between_games():
    tablet, board = in_turn()
    tablet.tap("Got it").finish_turn().tap("Confirm", "Players")
    assert board.one("giver") == "Bo"
    tablet.tap("Done").taboo_turn().tap("End game", "End now")
    assert board.headline == "Team A wins!"
    tablet.tap("Home")
    assert (board.scores, "Start or resume a game" in board.text) == ([], True)


def test_it_follows_a_reload_of_either_window():
    tablet, board = in_turn()
    tablet.tap("Got it").app.on_page_closed()
    tablet = tablet.reloaded()
    board.listen(tablet)
    tablet.app.start()
    assert (board.scores, "closed" in board.text) == ([1, 0], False)
    tablet.tap("Resume", "Got it")
    assert board.scores == Board(tablet).scores == [2, 0]


@pytest.mark.parametrize("killed", [False, True])
def test_it_says_when_the_games_window_is_closed_and_stops_its_clock(killed):
    tablet, board = in_turn()
    tablet.tap("Got it")
    board.device.listeners.clear()
    board.let_pass(8) if killed else tablet.app.on_page_closed()
    assert ("window is closed" in board.text, board.scores) == (True, [1, 0])
    assert board.one("timer") == board.let_pass(5).one("timer")


def test_a_tab_that_has_stepped_aside_sends_nothing():
    tablet, board = in_turn()
    sent = len(tablet.device.posted)
    tablet.app.yield_to_other_tab()
    board.let_pass(2)
    tablet.app.on_page_closed()
    assert len(tablet.device.posted) == sent


def test_a_blocked_pop_up_is_explained():
    tablet = taboo().tap("Start game")
    tablet.device.allows_pop_ups = False
    assert "Allow pop-ups" in tablet.tap("Open board").text


def secrets(match):
    """A Taboo card in play and all forbidden words, or the colors that are still face down."""
    phase = match.state.phase
    turn, card = getattr(phase, "turn", None), getattr(phase, "card", None)
    if hasattr(turn, "cards"):
        played = [each.card for each in turn.cards]
        in_play = [card.word, *card.forbidden] if card else []
        words = {*in_play, *(word for each in played for word in each.forbidden)}
        return words - {each.word for each in played}
    return turn.unfound_colors if turn and type(phase).__name__ != "Reveal" else set()


def strings(value):
    if isinstance(value, list):
        return {each for item in value for each in strings(item)}
    return {value} if isinstance(value, str) else set()


@pytest.mark.parametrize(
    ("game", "players"),
    [*(("Midnight Taboo", n) for n in (2, 4, 6)), *(("Color Combo", n) for n in (2, 3, 4))],
)
def test_in_random_play_it_is_sent_no_secret_keeps_up_and_writes_nothing(game, players):
    random, tablet, guarded = Random(f"{game}{players}"), playing(game, players), []

    def assert_no_secret(message):
        hidden = secrets(tablet.match)
        assert not strings(json.loads(message)) & hidden
        guarded.append(bool(hidden))

    board = Board(tablet)
    tablet.device.listeners.append(assert_no_secret)
    for _ in range(80):
        play_at_random(tablet, random)
        assert board.scores == list(tablet.match.scores)
    assert sum(guarded) > 20
    device = board.device
    assert device.storage.data == device.tab_storage.data == device.database.data == {}
    assert set(device.posted) == {"ask"}


def test_it_shows_color_combos_reference_colors_from_the_first_hand_over():
    assert "Blue ×5Red ×5" in Board(playing("Color Combo", 4)).text
