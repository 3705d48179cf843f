import re
from random import Random

import pytest

from cluegiver.history.document import HISTORY
from support.device import FakeDevice
from support.flows import play_at_random, playing
from support.history import history_of
from support.tablet import Tablet

SAVE = "game:taboo"


def in_second_turn():
    tablet = Tablet().tap("Midnight Taboo", "Start game").taboo_turn("Got it", "Got it")
    return tablet.tap("Start turn", "Got it", "Home")


@pytest.mark.parametrize("players", [4, 3, 2])
@pytest.mark.parametrize("game", ["Midnight Taboo", "Color Combo"])
def test_a_page_killed_after_any_move_resumes_at_that_move(game, players):
    """Six runs of 35 make 210 seeded points. Play goes on from each resumed game."""
    random = Random(f"{game}{players}")
    tablet = playing(game, players)
    for point in range(35):
        for _ in range(random.randint(1, 4)):
            play_at_random(tablet, random)
        before, match = tablet, tablet.match
        tablet = tablet.reloaded(seed=point)
        assert tablet.match.log.moves == match.log.moves
        assert (tablet.scores, tablet.all("timer")) == (before.scores, before.all("timer"))
        assert tablet.all("word") == tablet.all("secret") == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-40],
        lambda text: text[:-60] + "\0" * 20 + text[-40:],
        lambda text: text.replace('"scores":[2,1]', '"scores":[9,9]'),
        lambda text: re.sub(r'\["start",2\]', '["start",77]', text),
    ],
)
def test_a_damaged_save_is_kept_and_offered_at_its_last_whole_turn(damage):
    stored = in_second_turn().device.storage.data
    damaged = stored[SAVE] = damage(stored[SAVE])
    tablet = Tablet(stored)
    tablet.tap(next(name for name, _ in tablet.controls() if name.startswith("Resume game")))
    assert (tablet.screen, tablet.scores) == ("handover", [2, 0])
    assert "damaged" in tablet.text
    assert damaged in tablet.device.storage.data.values()


@pytest.mark.parametrize(
    ("text", "told"), [("{", "damaged"), ("[" * 9999, "damaged"), ('{"format":7}', "newer version")]
)
def test_whatever_is_stored_a_new_game_starts_and_the_data_is_kept(text, told):
    keys = [SAVE, "roster", "seen", "hidden", "history", "settings", "setup:taboo"]
    tablet = Tablet(dict.fromkeys(keys, text), {"open-game": "taboo"})
    assert told in tablet.tap("Close message").reloaded().text
    assert tablet.tap("Midnight Taboo", "Start game", "Start turn", "Got it").scores == [1, 0]
    assert list(tablet.device.storage.data.values()).count(text) == len(keys)


def test_with_storage_blocked_a_game_can_even_be_left_and_resumed():
    device = FakeDevice()
    device.storage.blocked = device.tab_storage.blocked = True
    tablet = Tablet(device=device).tap("Midnight Taboo", "Start game", "Start turn", "Got it")
    assert "won’t let us save" in tablet.text
    assert tablet.tap("Home", "Resume game: Midnight Taboo, 1–0").scores == [1, 0]


def test_a_tab_that_has_stepped_aside_writes_nothing():
    tablet = in_second_turn().tap("Resume game: Midnight Taboo, 2–1", "Resume")
    tablet.device.storage.data.clear()
    controls = tablet.controls()
    tablet.app.yield_to_other_tab()
    for _, control in controls:
        tablet.press(control)
    tablet.app.back()
    tablet.app.on_page_hidden()
    assert (tablet.screen, tablet.device.storage.data) == ("elsewhere", {})


def test_an_update_is_offered_only_between_games():
    tablet = Tablet().tap("Midnight Taboo", "Start game")
    tablet.app.offer_update()
    assert not tablet.can("Update now")
    assert tablet.tap("Home").can("Update now")


def test_a_new_game_over_a_recoverable_one_asks_first():
    stored = in_second_turn().device.storage.data
    stored[SAVE] = stored[SAVE][:-20]
    assert Tablet(stored).tap("Midnight Taboo", "Start game").can("Start new game")


def test_a_slow_load_does_not_pull_the_players_out_of_a_turn():
    tablet = Tablet().tap("Midnight Taboo", "Decks")
    tablet.device.hold("extras")
    tablet.tap("Import", "Start game", "Start turn").device.release()
    assert tablet.screen == "turn"


def test_a_damaged_history_is_not_replaced_in_silence():
    tablet = Tablet({"history": "{oops"}).tap("Midnight Taboo", "Start game").taboo_turn()
    tablet.tap("End game", "End now")
    assert "damaged (Finished games)" in tablet.text
    assert tablet.device.storage.data["kept:history:1"] == "{oops"


def test_a_save_from_a_newer_version_is_not_played_and_is_kept():
    stored = in_second_turn().device.storage.data
    newer = stored[SAVE] = stored[SAVE].replace('"format":', '"format":9')
    tablet = Tablet(stored, {"open-game": "taboo"})
    assert (tablet.screen, "newer version" in tablet.text) == ("home", True)
    tablet.tap("Midnight Taboo", "Start game", "Start new game")
    assert newer in tablet.device.storage.data.values()


def test_full_storage_never_costs_the_history_a_game():
    history = HISTORY.write(history_of(*[1] * 20))
    tablet = Tablet({"history": history}).tap("Midnight Taboo", "Start game")
    tablet.device.storage.capacity = sum(map(len, tablet.device.storage.data.values()))
    assert "device is full" in tablet.tap("Start turn", "Got it").text
    assert tablet.reloaded().device.storage.data["history"] == history


def test_a_damaged_own_deck_is_reported_like_any_other_damage_and_left_as_it_is():
    device = FakeDevice()
    device.database.data = {"deck:own-1": "{oops", "cards:own-1": "[]"}
    assert "damaged (Your decks)" in Tablet(device=device).tap("Decks").text
    assert device.database.data == {"deck:own-1": "{oops", "cards:own-1": "[]"}


def test_an_error_leads_back_to_the_saved_game():
    tablet, reported = in_second_turn().tap("Resume game: Midnight Taboo, 2–1", "Resume"), []
    tablet.device.log_error = reported.append
    tablet.match.supply = None
    assert (tablet.tap("Got it").screen, len(reported)) == ("error", 1)
    assert tablet.tap("Back to the saved game").scores == [2, 1]
