import json

import pytest

from cluegiver.library.deck_choice import DECK_CHOICE, DeckChoice
from support.device import ROOT
from support.tablet import Tablet

RELEASED = {
    1: DeckChoice("en", ("en/kids", "own-1800000001500-3ceb3ffd")),
    2: DeckChoice(
        "tr",
        ("own-1800000007500-ebe197b1", "tr/everyday", "tr/party"),
        "own-1800000007500-ebe197b1",
    ),
}


def backup(release):
    return (ROOT / f"tests/saves/{release}/backup.json").read_bytes()


@pytest.mark.parametrize("release", RELEASED)
def test_a_released_choice_outlasts_a_change_to_taboos_setup(release):
    tablet = Tablet(json.loads(backup(release))["stored"]).tap("Midnight Taboo", "Together")
    assert "decks" not in json.loads(tablet.device.storage.data["setup:taboo"])
    assert tablet.reloaded().app.store.read(DECK_CHOICE) == RELEASED[release]


@pytest.mark.parametrize("release", RELEASED)
def test_a_released_backup_brings_its_choice_to_a_device_that_has_one(release):
    tablet = Tablet().tap("Midnight Taboo", "Decks", "Famous 400 cards", "Back", "Settings")
    tablet.choose_file("Restore a backup", ("backup.json", backup(release))).tap("Restore")
    assert tablet.app.store.read(DECK_CHOICE) == RELEASED[release]


def test_a_released_game_goes_on_with_its_english_deck():
    tablet = Tablet(json.loads(backup(1))["stored"]).tap("Resume game: Midnight Taboo, 3–1")
    assert "en/kids" in tablet.match.log.card_source.decks
    assert not tablet.match.supply.uses_fallback_deck


@pytest.mark.parametrize(
    ("ticked", "in_turkish"),
    [
        (("en/kids",), ("tr/kids",)),
        (
            ("own-1", "en/everyday", "en/famous", "en/modern-life"),
            ("own-1", "tr/everyday", "tr/party"),
        ),
        (("en/tricky",), ("tr/everyday", "tr/party")),
        (("own-1",), ("own-1",)),
        ((), ()),
    ],
)
def test_ticked_decks_follow_the_cards_language(ticked, in_turkish):
    choice = DeckChoice().with_decks(ticked)
    assert (choice.chosen_language, choice.decks) == ("", ticked)
    assert choice.with_language("tr").decks == in_turkish
