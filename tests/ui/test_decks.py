import zlib
from base64 import urlsafe_b64encode

import pytest

from support.tablet import Tablet

LESSON = "Kite: wind, string, sky\nSnail: slow, shell\n<b>Bold</b>: <i>, dark\nkite: fly, toy\n"


def importing(text=LESSON):
    return Tablet().tap("Decks", "Import").fill("Or paste cards", text)


def editing():
    return importing().tap("Save deck", "Back", "My deck 3 cards")


def own(tablet):
    """The own decks as a reload finds them."""
    library = tablet.reloaded().tap("Decks").app.routes.venue.library
    decks = [deck for deck in library.decks.values() if deck.id.startswith("own-")]
    return {deck.title: [card.word for card in run(library.cards(deck.id))] for deck in decks}


def run(task):
    with pytest.raises(StopIteration) as stop:
        task.send(None)
    return stop.value.value


def test_the_preview_shows_cards_and_skipped_lines_and_saves_nothing():
    tablet = importing()
    for shown in ("3 cards found", "<b>Bold</b>", "Line 4"):
        assert shown in tablet.text
    assert "<b>" not in tablet.html
    assert own(tablet) == {}


def test_a_saved_deck_plays_alone_and_survives_a_rematch():
    tablet = importing().tap("Save deck", "Play this deck")
    assert "My deck · 3 fresh cards of 3" in tablet.text
    tablet.tap("Start game").taboo_turn("Got it").taboo_turn().taboo_turn().taboo_turn()
    word = tablet.reloaded().tap("Rematch", "Start turn").one("word")
    assert word in ("Kite", "Snail", "<b>Bold</b>")


def test_the_word_column_can_be_corrected():
    tablet = importing("wind,Kite,string\nslow,Snail,shell\nsand,Beach,sea\n")
    (column,) = (name for name, _ in tablet.controls() if "Kite" in name and "Edit" not in name)
    tablet.select("Guess word column", column).tap("Save deck")
    assert own(tablet) == {"My deck": ["Kite", "Snail", "Beach"]}


def test_a_file_that_is_no_deck_is_refused():
    tablet = importing().choose_file("Deck file", ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(99)))
    assert not tablet.can("Save deck")
    assert 'role="alert"' in tablet.html


def test_a_full_disk_keeps_the_preview_and_the_other_decks():
    tablet = importing().tap("Save deck").fill("Or paste cards", "Sun: hot, day\nSea: wet, fish")
    tablet.device.database.full = True
    assert "storage is full" in tablet.tap("Save deck").text
    assert (tablet.can("Save deck"), list(own(tablet))) == (True, ["My deck"])


def test_cards_can_be_added_changed_searched_and_deleted():
    tablet = editing().tap("Add card").fill("Guess word", "Rainbow")
    assert "“rain” is a wasted slot" in tablet.fill("Forbidden words", "rain, color").text
    tablet.tap("Save card", "Edit Kite").fill("Guess word", "snail").tap("Save card")
    assert "already has a card" in tablet.text
    tablet.fill("Guess word", "Glider").tap("Save card").fill("Search cards", "SHELL")
    assert not tablet.can("Edit Glider")
    tablet.tap("Edit Snail", "Delete", "Delete card", "Rename").fill("Deck name", "7B").tap("Save")
    assert own(tablet) == {"7B": ["Rainbow", "Glider", "<b>Bold</b>"]}


def test_cards_picked_from_several_decks_make_a_new_one():
    tablet = editing().tap("Pick Snail", "Back", "Kids 400 cards")
    name = next(name for name, _ in tablet.controls() if name.startswith("Pick "))
    tablet.tap(name, "New deck of 2 picked cards").fill("Deck name", "Lesson").tap("Save")
    assert own(tablet)["Lesson"] == ["Snail", name.removeprefix("Pick ")]


def test_deleting_a_deck_does_not_break_its_saved_game():
    tablet = editing().tap("Play this deck", "Start game", "Start turn", "Got it")
    word = tablet.one("word")
    tablet = tablet.tap("Home", "Decks", "My deck 3 cards", "Delete", "Delete deck").reloaded()
    assert "goes on with Everyday" in tablet.tap("Resume game: Midnight Taboo, 1–0").text
    assert tablet.tap("Resume").one("word") == word
    assert tablet.tap("Got it", "Got it", "Got it").screen == "turn"


def test_the_referee_says_that_it_checks_another_language_exactly():
    tablet = importing("Escargot: lent, coquille\nFenêtre: verre, ouvrir")
    word = tablet.tap("Save deck", "Play this deck", "Start game", "Start turn").one("word")
    tablet.finish_turn().tap(word)
    assert "exact" in tablet.fill("What was said", "Tier").text


def open_link(link):
    tablet = Tablet()
    tablet.app.open_link(link[link.index("#") :])
    return tablet


def test_a_link_opens_the_preview_and_saves_nothing_unasked():
    sender = editing().tap("Share", "Copy link")
    assert "<svg" in sender.device.frame.dialog.partition('class="qr"')[2].partition("</div>")[0]
    tablet = open_link(sender.device.clipboard)
    assert own(tablet) == {}
    assert own(tablet.tap("Save deck")) == own(sender)
    assert "cut short" in open_link(sender.device.clipboard[:-9]).text


def test_a_link_that_unpacks_past_the_limit_is_refused():
    packed = urlsafe_b64encode(zlib.compress(bytes(11 * 2**20))).decode()
    assert "limit of 10 MB" in open_link(f"#deck={packed}").text


def test_a_large_deck_says_that_it_fits_no_code_or_link():
    text = "".join(f"w{n}: {n * 7919 % 10007:x}, {n * n * 31:x}z\n" for n in range(4000))
    tablet = importing(text).tap("Save deck", "Back", "My deck 4,000 cards", "Share")
    assert "too large for a link" in tablet.text
    assert (tablet.can("Copy link"), tablet.can("Export CSV")) == (False, True)


def test_own_decks_are_in_the_backup_and_a_failed_restore_changes_nothing():
    sender = editing().tap("Play this deck", "Back", "Settings", "Save a backup")
    tablet = Tablet().tap("Settings").choose_file("Restore a backup", sender.device.downloaded)
    assert "My deck3–Added" in tablet.text
    tablet.device.database.full = True
    assert tablet.tap("Restore").device.storage.data == {}
    tablet.device.database.full = False
    assert own(tablet.tap("Restore")) == own(sender)


def test_a_second_import_does_not_keep_the_first_ones_name():
    tablet = importing().fill("Deck name", "Lesson").tap("Save deck")
    tablet.choose_file("Deck file", ("animals.csv", LESSON.encode()))
    tablet.tap("Save deck", "Keep both")
    assert list(own(tablet)) == ["Lesson", "animals"]
