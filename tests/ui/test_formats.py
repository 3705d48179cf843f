"""What each format version stored still opens whole. The samples are in tests/saves/."""

import json

import pytest

from cluegiver.play.shapes import FORMAT
from support.device import ROOT, FakeDevice
from support.tablet import Tablet

SAVES = ROOT / "tests/saves"


def from_storage():
    backup = json.loads((SAVES / "1/backup.json").read_bytes())
    device = FakeDevice(backup["stored"])
    device.shelf.data = backup["decks"]
    return Tablet(device=device)


def from_backup():
    file = ("backup.json", (SAVES / "1/backup.json").read_bytes())
    return Tablet().tap("Settings").choose_file("Restore a backup", file).tap("Restore", "Dismiss")


def test_every_format_has_a_sample():
    assert sorted(int(folder.name) for folder in SAVES.iterdir()) == list(range(1, FORMAT + 1))


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_format_1(opened):
    tablet = opened()
    assert tablet.app.settings.sound is False
    for shown in ("Zoë", "Kids, Lesson", "30 seconds a turn", "Team B: 3 forbidden words"):
        assert shown in tablet.tap("Midnight Taboo").text
        tablet.tap("Back")
    assert "Midnight Taboo, 2–5" in tablet.tap("History").text
    assert tablet.tap("Back", "Decks").can("Bring back Push")
    assert len(tablet.app.library.memory.seen) == 17
    assert "coffee, Paris" in tablet.tap("Lesson 3 cards").text

    tablet.tap("Back", "Back", "Resume game: Midnight Taboo, 3–1")
    assert (tablet.one("timer"), tablet.tap("Resume").one("word")) == ("22", "Sock")
    tablet.tap("Home", "Resume game: Color Combo, 31–31", "Peek", "Show my colors")
    assert tablet.all("secret") == ["Green", "Brown"]
    assert "You have 3 words" in tablet.text
    assert "No food" in tablet.text
    assert tablet.app.store.unreadable == {}


def test_a_link_of_format_1():
    tablet = Tablet()
    tablet.app.act("link", (SAVES / "1/link.txt").read_text().strip())
    assert "coffee, Paris" in tablet.tap("Save deck", "Back", "Decks", "Lesson 3 cards").text
