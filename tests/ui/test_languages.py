"""Choosing the interface's language."""

import pytest

from cluegiver.cards.language import ENGLISH
from cluegiver.settings import SETTINGS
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
    tablet.app.start(early_tap=("settings", ""), language="tr")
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
