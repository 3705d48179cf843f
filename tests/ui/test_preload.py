import pytest

from cluegiver.cards.builtin import builtin_path, default_mix
from cluegiver.history.document import HISTORY
from cluegiver.history.history import History
from cluegiver.ui.shell.preload import preload
from support.history import history_of
from support.tablet import Tablet

USUAL_DECKS = list(map(builtin_path, default_mix("en")))


def start_preloading(tablet, *, has_files=True):
    tablet.device.hold("pause")
    tablet.device.spawn(preload(tablet.app, has_files=has_files))
    return tablet


def idle(tablet, pauses=100, milliseconds=250):
    for _ in range(pauses):
        tablet.device.time += milliseconds
        tablet.device.release(but=["pause"])
    return tablet


def test_the_setup_finds_its_decks_loaded():
    tablet = idle(start_preloading(Tablet()))
    assert not tablet.device.waiting
    tablet.device.fetched.clear()
    assert not tablet.tap("Midnight Taboo").device.fetched
    assert "Counting" not in tablet.text


def test_the_search_finds_its_decks_loaded():
    tablet = idle(start_preloading(Tablet()))
    tablet.device.fetched.clear()
    assert tablet.tap("Decks").fill("Search all decks", "snail").can("Select Snail")
    assert not tablet.device.fetched


def test_a_first_visit_fetches_nothing():
    tablet = idle(start_preloading(Tablet(), has_files=False))
    assert not tablet.device.fetched
    assert not tablet.device.waiting


def test_it_waits_while_someone_is_tapping():
    tablet = idle(start_preloading(Tablet().tap("Rules")), milliseconds=0)
    assert not tablet.device.fetched
    assert USUAL_DECKS[0] in idle(tablet).device.fetched


def test_it_waits_until_a_game_is_left():
    tablet = idle(start_preloading(Tablet().tap("Color Combo", "Start game")))
    assert USUAL_DECKS[0] not in tablet.device.fetched
    assert USUAL_DECKS[0] in idle(tablet.tap("Home")).device.fetched


def test_a_file_that_is_missing_shows_no_notice():
    tablet = Tablet()
    tablet.device.online = False
    assert not idle(start_preloading(tablet)).app.navigator.notice
    assert not tablet.device.waiting


def test_the_history_is_parsed_ahead_to_the_same_value():
    history = history_of(*range(100))
    tablet = idle(start_preloading(Tablet({HISTORY.key: HISTORY.write(history)})))
    tablet.device.storage.blocked = True
    assert tablet.app.store.read(HISTORY) == history


@pytest.mark.parametrize("pauses", range(16, 24))
def test_a_history_that_is_replaced_meanwhile_does_not_come_back(pauses):
    tablet = Tablet({HISTORY.key: HISTORY.write(history_of(*range(100)))})
    idle(start_preloading(tablet), pauses).app.store.put(HISTORY.key, HISTORY.write(History()))
    assert idle(tablet).app.store.read(HISTORY) == History()


def test_a_damaged_history_is_still_reported_and_kept():
    tablet = idle(start_preloading(Tablet({HISTORY.key: '{"format":2,"results":[{}]}'})))
    assert "damaged" in tablet.tap("History").text
