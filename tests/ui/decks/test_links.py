import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from cluegiver.cards.card import Card
from cluegiver.library.deck_link import SHARED_DECK, SharedDeck
from cluegiver.storage.links import LinkError
from support.decks import BOX, LANGUAGE, editing, importing, link_of, open_link, own, stored
from support.device import ROOT

UNIT = (
    Card("Zorp", ("moon", "green", "small")),
    Card("Blip", (), meaning="A short, high sound"),
    Card("Pillow", ()),
)
LINK = SHARED_DECK.pack(SharedDeck("My deck", "en", UNIT))


def packed(**fields):
    return "#deck=" + urlsafe_b64encode(zlib.compress(json.dumps(fields).encode())).decode()


def test_a_link_opens_on_its_name_size_and_games_with_the_answers_folded_away():
    tablet = open_link(LINK)
    assert ("My deck" in tablet.text, "3 cards" in tablet.text, own(tablet)) == (True, True, {})
    assert not any(card.word in tablet.html for card in UNIT)
    assert (tablet.can("Play this deck"), tablet.can("Five Clues")) == (True, True)
    assert "A short, high sound" in tablet.tap("Show the words").text


def test_a_link_carries_meanings_bare_cards_and_the_language():
    assert stored(open_link(LINK).tap("Save deck")) == {"My deck": UNIT}
    link = link_of(editing().select(LANGUAGE, "Deutsch"))
    assert stored(open_link(link).tap("Save deck"))["My deck"][0].language == "de"


def test_five_clues_is_not_offered_for_a_deck_that_it_cannot_play():
    assert not open_link(SHARED_DECK.pack(SharedDeck("Bare", "en", UNIT[2:]))).can("Five Clues")


def test_a_link_outlasts_a_reload_until_it_is_left():
    tablet = open_link(LINK).reloaded()
    assert tablet.can("Save deck")
    assert tablet.tap("Back").reloaded().screen == "home"


def test_a_link_leaves_an_import_that_is_under_way():
    assert open_link(LINK, importing()).tap("Back", "Decks", "Import").can("Edit Kite")


@pytest.mark.parametrize("button", ["Five Clues", "Play this deck", "Save deck"])
def test_a_link_opened_again_makes_no_twin_beside_another_deck_of_its_name(button):
    tablet = open_link(LINK, editing()).tap("Five Clues")
    assert (tablet.screen, list(own(tablet))) == ("clues", ["My deck", "My deck 2"])
    open_link(LINK, tablet).tap(button)
    assert (tablet.device.frame.dialog, tablet.device.database.writes) == ("", 2)


def test_a_changed_deck_can_replace_the_one_of_its_name():
    assert stored(open_link(LINK, editing()).tap("Save deck", "Replace")) == {"My deck": UNIT}


def test_a_link_plays_even_if_it_cannot_be_saved():
    tablet = open_link(LINK)
    tablet.device.database.full = True
    assert "device is full" in tablet.tap("Save deck").text
    assert tablet.tap("Five Clues").screen == "clues"


@pytest.mark.parametrize("message", ["{}", " {}\n", "Our words for Friday: {} See you!"])
def test_a_link_pasted_into_the_box_is_opened(message):
    link = f"https://example.test/play/{LINK}"
    for text in (link, f"{link[:70]}\r\n{link[70:]}"):
        assert stored(importing(message.format(text)).tap("Save deck")) == {"My deck": UNIT}


@pytest.mark.parametrize(
    ("link", "told"),
    [
        (LINK[:-9], "part of it is missing"),
        (packed(format=3), "newer version"),
        (packed(format=1, title="", csv=";" * 10**7), "limit is 500 KB"),
        (packed(format=1, title="", csv=""), "damaged"),
        (
            packed(format=2, title="", language="en", cards="a" + "\u0301" * 40_000 + "\t"),
            "damaged",
        ),
        (packed(format=2, title="", language="en", cards="a\t" + "\tb" * 13), "damaged"),
    ],
    ids=["cut", "newer", "huge", "empty", "long word", "many words"],
)
def test_a_bad_link_is_refused_with_its_cause(link, told):
    tablet = open_link(link)
    assert (told in tablet.text, tablet.can("Save deck")) == (True, False)


def test_no_link_ends_in_a_sign_that_chat_apps_trim():
    for number in range(600):
        deck = SharedDeck(f"Unit {number}", "en", UNIT)
        link = SHARED_DECK.pack(deck)
        assert (link[-1].isalnum(), SHARED_DECK.unpack(link)) == (True, deck)


def test_no_link_is_made_that_would_be_refused():
    cards = tuple(Card(str(number), (), meaning="la " * 50) for number in range(4000))
    with pytest.raises(LinkError):
        SHARED_DECK.pack(SharedDeck("Long", "en", cards))


def sharing(cards):
    text = "".join(f"w{n}: {n * 7919 % 10007:x}y, {n * n * 31:x}z\n" for n in range(cards))
    return importing(text).tap("Save deck", "Share")


def test_sharing_says_where_a_link_is_too_long():
    small, long, huge = sharing(5), sharing(400), sharing(4000)
    assert ('class="qr"' in small.html, "too long" in small.text) == (True, False)
    assert ("Google Classroom" in long.text, long.can("Copy link")) == (True, True)
    assert "too big for a link" in huge.text
    assert (huge.can("Copy link"), huge.can("Save as CSV file")) == (False, True)


def test_sharing_names_the_words_that_five_clues_would_skip():
    tablet = importing("Pillow\nZorp\nBeach\nBlip\nBanana")
    assert "Five Clues will skip 2 words: Zorp, Blip." in tablet.text
    tablet.tap("Save deck", "Share")
    assert "Five Clues will skip 2 words: Zorp, Blip." in tablet.device.frame.dialog
    assert "skip" not in tablet.tap("Close").fill(BOX, "Pizza").tap("Save deck", "Share").text


def test_the_sample_of_format_2_keeps_its_meaning():
    deck = SHARED_DECK.unpack((ROOT / "tests/saves/3/link.txt").read_text())
    assert deck.cards[1] == Card("Zelle", (), "de", "Die kleinste Einheit des Lebens")


def test_sharing_says_when_the_address_is_one_that_no_pupil_can_reach():
    tablet = importing().tap("Save deck")
    assert "A phone can’t open it" not in tablet.tap("Share").text
    tablet.device.address = "http://localhost:8000/"
    assert "A phone can’t open it" in tablet.tap("Close", "Share").text
