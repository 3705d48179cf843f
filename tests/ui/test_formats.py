"""What each release stored still opens whole. The samples are in tests/saves/, by release."""

import json
from random import Random

import pytest

from cluegiver.history.document import HISTORY
from cluegiver.library.own_decks import (
    CARDS,
    INFO,
    cards_document,
    deck_ids_in,
    dump_deck,
    info_document,
    load_deck,
)
from cluegiver.play.phones.link import TURN_LINK
from cluegiver.ui.shell.games import documents
from support.device import ROOT, FakeDevice
from support.flows import names_by_team
from support.phone import Phone, link_on
from support.tablet import Tablet

SAVES = ROOT / "tests/saves"
BACKUPS = [json.loads(path.read_bytes()) for path in sorted(SAVES.glob("*/backup*.json"))]
each_document = pytest.mark.parametrize("document", documents(), ids=lambda each: each.key)


def from_storage(name):
    backup = json.loads((SAVES / name).read_bytes())
    device = FakeDevice(backup["stored"])
    device.database.data = backup["decks"]
    return Tablet(device=device)


def from_backup(name):
    file = ("backup.json", (SAVES / name).read_bytes())
    return (
        Tablet()
        .tap("Settings")
        .choose_file("Restore a backup", file)
        .tap("Restore", "Close message")
    )


def resumed(game, name):
    return Tablet({f"game:{game}": (SAVES / name).read_text("utf-8")}, {"open-game": game})


def samples(document):
    return [each["stored"][document.key] for each in BACKUPS if document.key in each["stored"]]


def version(text):
    return json.loads(text)["format"]


@each_document
def test_every_version_of_a_document_has_a_sample_that_opens_whole(document):
    assert set(map(version, samples(document))) == set(range(1, document.version + 1))
    for text in samples(document):
        rewritten = document.write(document.read(text))
        assert document.write(document.read(rewritten)) == rewritten
        if version(text) == document.version:
            assert json.loads(rewritten) == json.loads(text)


def test_every_version_of_an_own_deck_has_a_sample_that_opens_whole():
    infos, cards = set(), set()
    for entries in (backup["decks"] for backup in BACKUPS):
        for deck_id in deck_ids_in(entries):
            infos.add(version(entries[INFO + deck_id]))
            cards.add(version(entries[CARDS + deck_id]))
            deck = load_deck(deck_id, entries)
            before, after = (
                json.loads(each[CARDS + deck_id]) for each in (entries, dump_deck(*deck))
            )
            assert after["cards"] == before["cards"]
    assert infos == set(range(1, info_document("").version + 1))
    assert cards == set(range(1, cards_document(deck[0]).version + 1))


def spoiled(value, random):
    """With one part, at any depth, gone or of another kind."""
    if not isinstance(value, list | dict) or not value or random.random() < 0.1:
        return random.choice([None, -1, 7, "x", True, 0.5, [], [[]], {}])
    place = random.choice([*value] if isinstance(value, dict) else range(len(value)))
    value = value.copy()
    if random.random() < 0.1:
        del value[place]
    else:
        value[place] = spoiled(value[place], random)
    return value


@each_document
def test_a_spoiled_sample_is_read_or_called_damaged_and_never_crashes(document):
    random, refused = Random(document.key), 0
    for _ in range(40):
        text = json.dumps(spoiled(json.loads(random.choice(samples(document))), random))
        try:
            document.read(text)
        except ValueError:
            refused += 1
    assert refused > 10


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_release_1(opened):
    tablet = opened("1/backup.json")
    for shown in ("Zoë", "Lesson, Kids", "30 seconds a turn", "Team B: 3 forbidden words"):
        assert shown in tablet.tap("Midnight Taboo").text
        tablet.tap("Back")
    assert "Midnight Taboo, 2–5" in tablet.tap("History").text
    assert tablet.tap("Back", "Decks").can("Bring back Push")
    assert tablet.app.routes.services.library.memory.played_count == 17
    assert "coffee, Paris" in tablet.tap("Lesson 3 cards").text

    tablet.tap("Back", "Back", "Resume game: Midnight Taboo, 3–1")
    assert (tablet.one("timer"), tablet.tap("Resume").one("word")) == ("22", "Sock")
    tablet.tap("Home", "Resume game: Color Combo, 31–31", "Peek", "Show my colors")
    assert tablet.all("secret") == ["Green", "Brown"]
    assert "You have 3 words" in tablet.text
    assert "No food" in tablet.text
    assert (tablet.app.store.damage, tablet.device.sounds) == ({}, [])


def test_a_three_player_game_of_release_1_keeps_its_names_and_high_scores():
    tablet = from_backup("1/backup-three-players.json").tap("History")
    trio = tablet.app.store.read(HISTORY).results[0]
    assert (trio.sides.labels, trio.scores) == (("Player 1", "Player 3", "Gus"), (15, 15, 20))
    for shown in ("Gus wins!", "Midnight Taboo, 16–23", "<b>, Kim25", "Ida5"):
        assert shown in tablet.text
    assert tablet.tap("Back", "Resume game: Midnight Taboo, 3", "Resume").one("word") == "Message"


def test_an_auction_of_release_1_keeps_its_winner_and_hidden_cards_stay_hidden():
    tablet = from_backup("1/backup-auction.json")
    assert "Team B won the auction!" in tablet.tap("History").text
    # Its three hidden cards have since moved from Everyday to Basics, and one has been rewritten.
    assert "1,197 cards" in tablet.tap("Back", "Midnight Taboo", "Decks", "Basics 400 cards").text


def test_games_of_release_1_whose_players_came_and_went_go_on_mid_turn():
    tablet = resumed("taboo", "1/taboo-reseats.json")
    assert (tablet.scores, tablet.one("giver")) == ([13, 8], "New 101")
    assert names_by_team(tablet) == [["A1", "A2", "A3", "A5", "B4"], ["B2", "New 101", "A4"]]
    assert tablet.tap("Resume").one("word") == "Card 2"

    tablet = resumed("color-combo", "1/color-combo-bidding.json").tap("Show my colors")
    assert (tablet.scores, tablet.all("secret")) == ([1, 1], ["Green", "Orange"])
    assert (tablet.can("Bid 1"), tablet.can("Bid 2"), tablet.can("Go for it")) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_release_2(opened):
    tablet = opened("2/backup.json")
    assert tablet.device.frame.text_size == 115
    assert "Team A and Owls share the win!" in tablet.tap("History").text
    assert "2 of your words" in tablet.tap("Back", "Midnight Taboo").text
    assert tablet.tap("Groups").can("Class 4")

    tablet.tap("Close", "Back", "Resume game: Midnight Taboo, 1–0–1")
    assert (tablet.one("giver"), tablet.tap("Resume").one("word")) == ("Hal", "Kayık")
    assert tablet.tap("Got it").one("word") == "Deniz kızı"
    tablet.tap("Home", "Resume game: Color Combo, 5–0", "Black", "Tan", "Guess")
    assert tablet.scores == [5, 3]
    tablet.tap("Home", "Resume game: Guess the colors, 0")
    assert sorted(tablet.all("clue")) == ["Banoffee", "Sunflower"]
    tablet.tap("Home", "Resume game: Five Clues, 0").fill("Your answer", "KAVUN").tap("Guess")
    assert (tablet.scores, tablet.app.store.damage) == ([3], {})


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_release_3(opened):
    tablet = opened("3/backup.json").tap("Resume game: Fishbowl, 1–0–0", "Resume")
    assert [tablet.one(each) for each in ("word", "left", "timer")] == [
        "Kurtlar Vadisi",
        "39",
        "29",
    ]
    tablet.tap("Home", "Resume game: Midnight Taboo, 1–0–1", "Resume")
    assert tablet.one("word") == "Denizanası"
    assert "smallest part of a living thing" in tablet.tap("Home", "Decks", "My deck 2 cards").text
    assert tablet.app.store.damage == {}


def test_games_of_release_3_on_phones_go_on_mid_turn_with_the_same_link():
    cards, colors = (SAVES / "3/on-phones-links.txt").read_text().split()
    tablet = resumed("taboo", "3/taboo-on-phones.json")
    assert TURN_LINK.unpack(link_on(tablet.tap("No phone?"))) == TURN_LINK.unpack(cards)
    assert (tablet.tap("Cancel", "Resume").one("card-number"), tablet.all("word")) == ("3", [])
    tablet.tap("Got it", "No phone?", "Show the cards here")
    assert (tablet.one("word"), tablet.app.store.damage) == (Phone(cards).words()[3], {})

    tablet = resumed("color-combo", "3/color-combo-on-phones.json")
    assert (tablet.screen, tablet.all("secret")) == ("table", [])
    assert TURN_LINK.unpack(link_on(tablet.tap("Peek"))) == TURN_LINK.unpack(colors)
    assert tablet.tap("Show my colors").all("secret") == Phone(colors).colors()


@pytest.mark.parametrize(
    ("release", "title", "language", "cards"),
    [
        (1, "Lesson", "en", [("Café", ("coffee", "Paris"))]),
        (2, "Ünite 3", "tr", [("IŞIK", ("lamba", "güneş")), ("Zorp", ())]),
        (3, "Einheit 4", "de", [("die Adresse, -en", ("Straße", "Brief")), ("Zelle", ())]),
    ],
)
def test_a_link(release, title, language, cards):
    tablet = Tablet()
    tablet.app.open_link((SAVES / f"{release}/link.txt").read_text().strip())
    entries = tablet.tap("Save deck").device.database.data
    info, saved = load_deck(*deck_ids_in(entries), entries)
    assert (info.title, info.language) == (title, language)
    assert [card[:2] for card in saved[-len(cards) :]] == cards


def test_a_released_game_that_dealt_a_word_with_both_apostrophes_replays():
    save = json.loads(json.loads((SAVES / "1/backup.json").read_bytes())["stored"]["game:taboo"])
    first, second, *_ = (move for move in save["moves"] if move[0] == "deal")
    first[1][0], second[1][0] = "Mother’s Day", "Mother's Day"
    tablet = Tablet({"game:taboo": json.dumps(save)}, {"open-game": "taboo"})
    assert (tablet.scores, tablet.app.store.damage) == ([3, 1], {})
    assert tablet.tap("Resume").one("word") == "Sock"
