import re
from random import Random

import pytest

from support.device import FakeDevice
from support.tablet import Tablet

SAVE = "game:taboo"


def in_second_turn():
    tablet = Tablet().tap("Midnight Taboo", "Start game").taboo_turn("Got it", "Got it")
    return tablet.tap("Start turn", "Got it", "Home")


def play_at_random(tablet, random):
    """One tap on the table itself, or some time passing."""
    elsewhere = ("home", "rules", "players", "referee", "hide_card", "peek", "sound")
    controls = [e for _, e in tablet.controls() if e.attrs["data-action"] not in elsewhere]
    onward = [e for e in controls if "data-focus" in e.attrs or e.attrs["data-action"] == "answer"]
    tablet.wait(random.choice([0.5, 0.5, 9]))
    tablet.press(random.choice(onward if onward and random.random() < 0.6 else controls))


@pytest.mark.parametrize("players", [4, 3, 2])
@pytest.mark.parametrize("game", ["Midnight Taboo", "Color Combo"])
def test_a_page_killed_after_any_move_resumes_at_that_move(game, players):
    """Six runs of 35 make 210 seeded points. Play goes on from each resumed game."""
    random = Random(f"{game}{players}")
    tablet = Tablet().tap(game).add_players(",".join("ABCD"[:players]))
    if tablet.can("Play together instead"):
        tablet.tap("Play together instead")
    tablet.tap("Start game")
    for point in range(35):
        for _ in range(random.randint(1, 4)):
            play_at_random(tablet, random)
        before, match = tablet, tablet.app.screen.match
        tablet = tablet.reloaded(seed=point)
        assert tablet.app.screen.match.moves == match.moves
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
    assert told in tablet.tap("Dismiss").reloaded().text
    assert tablet.tap("Midnight Taboo", "Start game", "Start turn", "Got it").scores == [1, 0]
    assert list(tablet.device.storage.data.values()).count(text) == len(keys)


def test_with_storage_blocked_a_game_can_even_be_left_and_resumed():
    device = FakeDevice()
    device.storage.blocked = device.tab_storage.blocked = True
    tablet = Tablet(device=device).tap("Midnight Taboo", "Start game", "Start turn", "Got it")
    assert "Storage is blocked" in tablet.text
    assert tablet.tap("Home", "Resume game: Midnight Taboo, 1–0").scores == [1, 0]


def test_a_tab_that_has_stepped_aside_writes_nothing():
    tablet = in_second_turn().tap("Resume game: Midnight Taboo, 2–1", "Resume")
    tablet.device.storage.data.clear()
    tablet.app.step_aside()
    for action in ("score", "sound", "home", "back"):
        tablet.app.act(action, "guessed")
    tablet.app.hide()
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

    async def slowly():
        tablet.tap("Start game", "Start turn")

    tablet.device.load_extras = slowly
    assert tablet.tap("Import").screen == "turn"
