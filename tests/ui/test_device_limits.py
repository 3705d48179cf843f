"""What the screens do when the device cannot do something."""

import pytest

from support.tablet import Tablet


@pytest.mark.parametrize(
    "way_there",
    [
        ("Midnight Taboo", "Start game"),
        ("Color Combo", "Start game"),
        ("Five Clues",),
        ("Guess the colors",),
    ],
)
@pytest.mark.parametrize("can_open", [True, False])
def test_open_board_is_offered_only_where_a_window_can_open(way_there, can_open):
    tablet = Tablet()
    tablet.device.can_open_board = can_open
    assert tablet.tap(*way_there).can("Open board") == can_open


@pytest.mark.parametrize(
    "way_there",
    [("Settings", "Save a backup"), ("Decks", "Midnight 200 cards", "Share", "Save as CSV file")],
)
def test_a_file_that_was_not_saved_is_reported_until_one_is(way_there):
    tablet = Tablet()
    tablet.device.can_save_files = False
    assert "The file was not saved." in tablet.tap(*way_there).text
    tablet.device.can_save_files = True
    assert "The file was not saved." not in tablet.tap(way_there[-1]).text
    assert tablet.device.downloaded
