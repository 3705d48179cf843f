"""Choosing the interface's language."""

import pytest

from cluegiver.cards.language import ENGLISH
from cluegiver.settings import SETTINGS
from cluegiver.site import OutdatedRelease
from cluegiver.text import use_language
from cluegiver.tools.messages import TRANSLATED, compiled
from cluegiver.ui.shell.board_window import BoardWindow
from support.device import FakeDevice
from support.pseudo import marked, marked_catalog
from support.tablet import Tablet

CATALOGS = {language: compiled(marked_catalog(language)) for language in TRANSLATED}


@pytest.fixture
def device():
    device = FakeDevice()
    device.catalogs = CATALOGS
    yield device
    use_language(ENGLISH)


def stored(tablet):
    return tablet.app.store.read(SETTINGS).language


def test_the_browsers_language_counts_until_one_is_chosen(device):
    device.language = "de"
    tablet = Tablet(device=device)
    assert tablet.can(marked("Settings", "de"))
    tablet.select(marked("Language", "de"), "English")
    assert tablet.reloaded().can("Settings")


def test_a_language_that_cannot_be_fetched_changes_nothing(device):
    tablet = Tablet(device=device)
    device.online = False
    tablet.select("Language", "Türkçe")
    assert "Türkçe could not be loaded" in tablet.text
    assert (device.frame.language, stored(tablet)) == ("en", "")


def test_the_last_choice_wins_whichever_arrives_last(device):
    tablet = Tablet(device=device)
    device.hold("language")
    tablet.select("Language", "Español").select("Language", "Deutsch")
    device.release(newest_first=True)
    assert (device.frame.language, stored(tablet)) == ("de", "de")


@pytest.mark.parametrize("online", [True, False])
def test_a_game_tapped_while_a_language_loads_waits_for_it(device, online):
    tablet = Tablet(device=device)
    device.hold("language")
    tablet.select("Language", "Español").tap("Five Clues")
    assert (tablet.screen, len(tablet.all("loading-language"))) == ("home", 1)
    assert '<option value="es" selected' in tablet.html
    device.online = online
    device.release()
    assert (tablet.screen, tablet.all("loading-language")) == ("clues" if online else "home", [])
    dealt = {path.split("/")[2] for path in device.fetched if path.startswith("decks/taboo/")}
    assert dealt == ({"es"} if online else set())


def test_choosing_english_again_ends_the_wait(device):
    tablet = Tablet(device=device)
    device.hold("language")
    tablet.select("Language", "Español").tap("Midnight Taboo").select("Language", "English")
    assert (tablet.screen, tablet.all("loading-language")) == ("setup", [])
    device.release()
    assert (tablet.screen, device.frame.language) == ("setup", "en")


def test_a_waiting_tap_is_dropped_once_the_players_have_gone_elsewhere(device):
    tablet = Tablet(device=device)
    device.hold("language")
    tablet.select("Language", "Español").tap("Five Clues", "History")
    device.release()
    assert tablet.screen == "history"


def test_a_file_that_a_newer_release_replaced_asks_for_the_update(device):
    device.online, device.fetch_error = False, OutdatedRelease
    for tablet in (
        Tablet(device=device).select("Language", "Türkçe"),
        Tablet(device=device).tap("Five Clues"),
    ):
        assert "Update now" in tablet.app.navigator.notice


def test_a_choice_counts_after_the_players_have_moved_on(device):
    tablet = Tablet(device=device)
    device.hold("language")
    tablet.select("Language", "Español").tap("Settings")
    device.release()
    assert (tablet.screen, device.frame.language, stored(tablet)) == ("settings", "es", "es")


@pytest.mark.parametrize(("online", "language"), [(True, "tr"), (False, "en")])
def test_a_language_and_a_tap_from_the_loading_page_are_both_carried_out(device, online, language):
    tablet = Tablet(device=device)
    device.online = online
    tablet.app.start(early_tap=("open_settings", ""), language="tr")
    assert (tablet.screen, device.frame.language) == ("settings", language)
    assert ("Türkçe could not be loaded" in tablet.text) != online


def test_the_board_takes_the_last_language_sent_and_asks_again_for_one_that_failed(device):
    board = BoardWindow(device)
    board.start(ENGLISH)
    device.hold("language")
    board.receive('["es", 0, null]')
    board.receive('["de", 0, null]')
    device.release(newest_first=True)
    assert device.frame.language == "de"
    for device.online, language in ((False, "de"), (True, "tr")):
        board.receive('["tr", 0, null]')
        assert device.frame.language == language
