"""The page that a turn's link opens."""

import json
import subprocess
import sys
import zlib
from base64 import urlsafe_b64encode

import pytest

from cluegiver.play.phones.link import TURN_LINK
from support.device import ROOT, FakeDevice
from support.phone import Phone

CARDS, COLORS = (ROOT / "tests/saves/3/turn-links.txt").read_text().split()
FIELDS = {"format": 1, "turn": [1, "turn", 1, 0, "", None], "hints": False, "cards": "en\t\tTea"}


def link_with(**changes):
    return (
        "#cards=" + urlsafe_b64encode(zlib.compress(json.dumps(FIELDS | changes).encode())).decode()
    )


def test_the_samples_of_version_1_open_whole():
    phone = Phone(CARDS)
    assert ("Turn 3" in phone.text, "Owls" in phone.text, phone.all("word")) == (True, True, [])
    assert phone.tap("Show cards").all("forbidden") == ["purr", "kitten"]
    assert 'class="picture"' in phone.html
    assert Phone(CARDS).words() == ["Cat", "Işık", "<b>Zorp</b>"]
    assert ("The final" in Phone(COLORS).text, "Zoë" in Phone(COLORS).text) == (True, True)
    assert Phone(COLORS).colors() == ["Teal", "Red", "Gold"]


def test_the_cards_turn_both_ways_and_a_reload_comes_back_to_the_same_one():
    phone = Phone(CARDS).tap("Show cards")
    assert not phone.can("Previous card")
    phone = phone.tap("Next card", "Next card", "Previous card").reloaded()
    assert (phone.one("card-number"), phone.one("word")) == ("2", "Işık")
    for key, number in (("arrowright", "3"), ("arrowright", "3"), ("arrowleft", "2")):
        phone.app.press(key)
        assert phone.one("card-number") == number


def test_it_stays_awake_and_neither_stores_nor_sends_anything():
    device = Phone(COLORS).tap("Show cards", "Hide cards").device
    assert device.frame.in_game
    assert (device.storage.data, device.tab_storage.data, device.database.data) == ({}, {}, {})
    assert (device.posted, device.fetched) == ([], [])


def test_the_cards_can_be_played_when_their_pictures_do_not_come():
    device = FakeDevice()
    device.online = False
    phone = Phone(CARDS, device=device).tap("Show cards")
    assert (phone.one("word"), "pictures could not be loaded" in phone.text) == ("Cat", True)


def test_a_cut_link_is_called_damaged():
    for length in range(len(TURN_LINK.prefix), len(CARDS) - 2):
        assert "part of it is missing" in Phone(CARDS[:length]).text, length


@pytest.mark.parametrize(
    "changes",
    [
        {"cards": ""},
        {"cards": ["Tea"]},
        {"cards": "en\t\tTea\n" * 9000 + "en\t\tTea"},
        {"colors": []},
        {"colors": ["Red"] * 4},
        {"turn": [1, "turn", 1, 6, "", None]},
        {"turn": [1, "encore", 1, 0, "", None]},
        {"turn": [1, "turn", 1, 0, None, [1]]},
    ],
    ids=lambda changes: str(changes)[:40],
)
def test_a_link_of_the_wrong_shape_is_called_damaged(changes):
    assert "part of it is missing" in Phone(link_with(**changes)).text


def test_a_newer_link_asks_for_an_update_and_offers_it_once_it_is_there():
    phone = Phone(link_with(format=2))
    assert ("newer version" in phone.text, phone.can("Update now")) == (True, False)
    phone.app.offer_update()
    assert phone.can("Update now")


@pytest.mark.parametrize("field", ["cards", "colors"])
def test_whatever_a_link_holds_stays_text(field):
    text = '"><script>x</script>'
    value = "\t".join([text] * 4) if field == "cards" else [text]
    phone = Phone(link_with(turn=[1, "turn", 1, 0, text, None], **{field: value}))
    assert text in phone.tap("Show cards").text
    assert "<script" not in phone.html


def test_the_page_imports_no_game_no_library_and_not_the_app():
    code = "import sys, cluegiver.ui.phones.page; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    unwanted = ("cluegiver.ui.shell", "cluegiver.library", "cluegiver.play.match", "segno")
    assert [name for name in run.stdout.split() if name.startswith(unwanted)] == []
