"""The referee's rulings."""

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.referee import judge, wasted_words
from support.lexicon import lexicon


def verdict(card, clue):
    return judge(card.split(","), clue, lexicon()).verdict


@pytest.mark.parametrize(
    "pair",
    [
        "pay/payment", "mouse/mice", "go/went", "happy/unhappy", "decide/decision",
        "strong/strength", "ship/spaceship", "space/spaceship", "write/rewritten",
        "happiness/unhappily", "football/basketball", "colourful/color", "café/cafes",
        "grind/ground", "fireman/firemen", "emoji/emojis", "friend/unfriended", "yo-yo/yoyo",
        "ice cream/icecream", "ice cream/creamy", "television/TV", "television/t.v.",
        "television/TVs", "doctor/MD", "medical/M.D.", "doctor/Dr", "United Kingdom/UK",
        "America/U.S.A.", "examination/exam", "outside/out", "sleep/overslept",
    ],
)  # fmt: skip
def test_relatives_are_foul_in_both_directions(pair):
    one, other = pair.split("/")
    assert (verdict(one, other), verdict(other, one)) == ("foul", "foul")


@pytest.mark.parametrize(
    "pair",
    [
        "car/carrot", "pet/petrol", "corn/corner", "pan/panic", "ten/tennis", "cat/cattle",
        "king/parking", "ear/heart", "car/carpet", "hop/hoping", "hip/friendship",
        "grind/playground", "underwear/understand", "internet/international", "salt/pepper",
    ],
)  # fmt: skip
def test_look_alikes_are_fine_in_both_directions(pair):
    one, other = pair.split("/")
    assert (verdict(one, other), verdict(other, one)) == ("fine", "fine")


@pytest.mark.parametrize(
    ("card", "clue", "expected"),
    [
        ("cat,dog,pet", "It's what the DOG's enemy is!", "foul"),
        ("cat", "it sounds a bit like hat", "foul"),
        ("cat", "Rhyming with hat", "foul"),
        ("cat", "starts with the letter C", "foul"),
        ("cat", "it starts with c", "foul"),
        ("“Thriller”,?!", "starts with T", "foul"),
        ("apple", "a meal starts with a bite of it", "fine"),
        ("poem", "it has a rhyme", "fine"),
        ("cat", "C", "close"),
        ("hot dog", "HD", "foul"),
        ("television", "you watch T V", "foul"),
        ("United States", "it is far from us", "fine"),
        ("United States", "it is the US", "foul"),
        ("Statue of Liberty", "a gift of the French", "close"),
        ("Statue of Liberty", "a lot of statues", "foul"),
        ("inside", "not in the garden", "close"),
        ("T-shirt", "you don't button it", "fine"),
        ("depart", "party", "fine"),
        ("fact", "factory", "close"),
        ("cat,?!", "", "fine"),
    ],
)
def test_whole_clues(card, clue, expected):
    assert verdict(card, clue) == expected


def test_the_reason_names_both_words():
    ruling = judge(["rocket", "spaceship"], "big ships", lexicon())
    assert ruling.reason == "SHIPS and SPACESHIP both come from SHIP."


@pytest.mark.parametrize(
    ("word", "clue", "expected"),
    [
        ("Straße", "eine STRASSE", "foul"),
        ("ışık", "IŞIK", "foul"),
        ("Кошка", "это кошка!", "foul"),
        ("किताब", "यह किताब है", "foul"),
        ("किताब", "कातिब", "fine"),
        ("猫", "这是猫吗", "foul"),
        ("pomme de terre", "la terre", "foul"),
        ("pomme de terre", "fait de frites", "close"),
        ("pay", "payment", "fine"),
    ],
)
def test_other_languages_get_exact_words_only_and_are_told_so(word, clue, expected):
    ruling = judge([word], clue, None)
    assert ruling.verdict == expected
    assert "only exact words" in ruling.reason


def test_wasted_slots():
    card = Card("Spaceship", ("Ship", "Fly", "Flight", "Car", "Carpet"))
    assert wasted_words(card, lexicon()) == [
        ("Ship", "Spaceship"),
        ("Fly", "Flight"),
        ("Flight", "Fly"),
    ]
    assert wasted_words(card, None) == []
    assert wasted_words(Card("Chat", ("chat", "chien")), None) == [("chat", "Chat")]
