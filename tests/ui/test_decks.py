import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest

from cluegiver.cards.deck_files import read_deck
from cluegiver.cards.pictures import ART_PATH
from cluegiver.settings import SETTINGS
from support.decks import (
    BOX,
    LANGUAGE,
    LESSON,
    editing,
    importing,
    link_of,
    open_link,
    own,
    stored,
)
from support.tablet import Tablet


def test_the_preview_shows_cards_and_skipped_lines_and_saves_nothing():
    tablet = importing()
    for shown in ("3 cards found", "<b>Bold</b>", "Line 4"):
        assert shown in tablet.text
    assert "<b>" not in tablet.html
    assert own(tablet) == {}


def test_a_saved_deck_plays_alone_and_survives_a_rematch():
    tablet = importing().tap("Save deck", "Play this deck")
    assert "My deck · 3 cards" in tablet.text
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
    tablet = importing().tap("Save deck").fill(BOX, "Sun: hot, day\nSea: wet, fish")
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
    tablet.finish_turn().tap(word, "Ask the referee")
    assert "exact" in tablet.fill("What was said", "Tier").text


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


def test_a_copy_has_the_cards_and_leaves_the_deck():
    tablet = editing().tap("Copy", "Save", "Edit Kite", "Delete", "Delete card")
    assert own(tablet) == {
        "My deck": ["Kite", "Snail", "<b>Bold</b>"],
        "Copy of My deck": ["Snail", "<b>Bold</b>"],
    }
    assert tablet.tap("Back").screen == "decks"


def test_a_copy_of_a_built_in_deck_keeps_its_language():
    tablet = Tablet().tap("Decks").select("Language of the cards", "Türkçe")
    cards = stored(tablet.tap("Kids 200 cards", "Copy", "Save"))["Copy of Kids"]
    assert (len(cards), cards[0].language) == (200, "tr")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("हिन्दी शब्द", "हिन्दी शब्द.csv"),
        ("தமிழ்", "தமிழ்.csv"),
        ("کتاب\u200cها", "کتاب\u200cها.csv"),
        ("Ana’s 7/B: verbs?", "Ana’s 7 B verbs.csv"),
        ("../..", "deck.csv"),
    ],
)
def test_an_export_holds_the_cards_under_the_decks_name(title, name):
    tablet = editing().tap("Rename").fill("Deck name", title).tap("Save", "Share", "Export CSV")
    assert tablet.device.downloaded[0] == name
    assert read_deck(tablet.device.downloaded[1]).cards == stored(tablet)[title]


def test_a_link_carries_the_language_and_is_still_of_format_1():
    link = link_of(editing().select(LANGUAGE, "Deutsch"))
    fields = json.loads(zlib.decompress(urlsafe_b64decode(link.partition("=")[2] + "==")))
    assert (fields["format"], fields["title"], fields["language"]) == (1, "My deck", "de")
    assert stored(open_link(link).tap("Save deck"))["My deck"][0].language == "de"


@pytest.mark.parametrize("message", ["{}", " {}\n", "Our words for Friday: {} See you!"])
def test_a_link_pasted_into_the_box_is_taken(message):
    sender = editing().tap("Rename").fill("Deck name", "Friday").tap("Save")
    link = link_of(sender)
    for text in (link, f"{link[:70]}\r\n{link[70:]}"):
        assert stored(importing(message.format(text)).tap("Save deck")) == stored(sender)


def test_every_game_that_plays_decks_is_one_tap_from_a_link():
    link = link_of(editing())
    tablet = open_link(link).tap("Five Clues")
    assert (tablet.screen, tablet.all("clue")) == ("clues", ["sky"])
    assert list(own(tablet)) == ["My deck"]
    assert "My deck · " in open_link(link, tablet).tap("Play this deck").text
    assert tablet.device.database.writes == 1


def test_a_search_looks_through_every_deck_and_its_results_can_be_picked():
    tablet = editing().tap("Back").fill("Search all decks", " SNAIL")
    picks = [name for name, _ in tablet.controls() if name.startswith("Pick ")]
    assert picks[:2] == ["Pick Snail", "Pick Snail"]
    assert "slow, shellMy deck" in tablet.text
    # A deck has one card for a word.
    tablet.tap("Pick Snail", nth=1).tap("Pick Snail", nth=0)
    tablet.fill("Search all decks", "pillow").tap("Pick Pillow", nth=0)
    tablet.tap("New deck of 2 picked cards").fill("Deck name", "Slow").tap("Save")
    assert own(tablet)["Slow"] == ["Snail", "Pillow"]
    assert stored(tablet)["Slow"][0].forbidden == ("slow", "shell")


def test_a_search_follows_each_decks_rules_of_case():
    tablet = importing("Işık: lamba, güneş\nİnek: süt, çiftlik").tap("Save deck")
    tablet.fill(BOX, "Straße: Auto, Weg\nKäse: Milch, gelb").tap("Save deck", "Back")
    for query, word in (
        ("ışık", "Işık"),
        ("IŞIK", "Işık"),
        ("inek", "İnek"),
        ("STRASSE", "Straße"),
    ):
        assert tablet.fill("Search all decks", query).can(f"Pick {word}")
    assert not tablet.fill("Search all decks", "INEK").can("Pick İnek")


def test_after_dark_is_nowhere_once_it_is_switched_off():
    tablet = Tablet().tap(
        "Settings", "Show the After dark deck (18+)", "Back", "Decks", "After dark 250 cards"
    )
    library = tablet.app.routes.services.library
    others = {
        c.key for deck, cards in library.loaded.items() if deck != "en/after-dark" for c in cards
    }
    card = next(card for card in library.loaded["en/after-dark"] if card.key not in others)
    library.memory.hide(card, "en/after-dark")
    assert tablet.tap(f"Pick {card.word}", "Back").can(f"Bring back {card.word}")
    store = tablet.app.store
    store.write(SETTINGS, store.read(SETTINGS)._replace(adult_decks=False))
    tablet = tablet.reloaded().tap("Decks")
    for trace in ("After dark", card.word, "picked card"):
        assert trace not in tablet.text
    assert not tablet.fill("Search all decks", card.word).can(f"Pick {card.word}")


def test_a_hidden_card_is_listed_and_brought_back():
    tablet = editing().tap("Play this deck", "Start game", "Start turn")
    word = tablet.one("word")
    tablet.finish_turn().tap(word, "Hide this card for good")
    tablet = tablet.reloaded().tap("Home", "Midnight Taboo")
    assert "My deck · 2 cards" in tablet.text
    tablet.tap("Decks", "Edit, share or print", f"Bring back {word}", "Back")
    assert "My deck · 3 cards" in tablet.text


def test_picked_cards_follow_edits_and_deletions_and_survive_a_reload():
    tablet = editing().tap("Pick Kite", "Pick Snail", "Pick <b>Bold</b>", "Edit Kite")
    tablet.fill("Guess word", "Glider").fill("Forbidden words", "wing").tap("Save card")
    tablet = tablet.tap("Edit Snail", "Delete", "Delete card").reloaded()
    tablet.tap("Decks", "New deck of 2 picked cards").fill("Deck name", "Two").tap("Save")
    assert [card[:2] for card in stored(tablet)["Two"]] == [
        ("Glider", ("wing",)),
        ("<b>Bold</b>", ("<i>", "dark")),
    ]
    assert "picked card" not in tablet.text
    assert "picked card" not in tablet.tap("Pick Glider", "Delete", "Delete deck").text


def test_what_is_typed_outlives_a_stray_close_and_a_reload():
    tablet = editing().tap("Add card").fill("Guess word", "Comet").fill("Forbidden words", "tail")
    tablet.app.back()
    assert tablet.tap("Edit Kite").typed("Guess word") == "Kite"
    tablet.fill("Guess word", "Ki").tap("Close", "Rename").fill("Deck name", "Sky").tap("Close")
    tablet = tablet.tap("Back", "Import").fill(BOX, "Moon: night, round").reloaded()
    assert tablet.tap("Decks", "Import").can("Edit Moon")
    assert tablet.tap("Back", "My deck 3 cards", "Rename").typed("Deck name") == "Sky"
    assert tablet.tap("Cancel", "Edit Kite").typed("Guess word") == "Ki"
    assert tablet.tap("Start over").typed("Guess word") == "Kite"
    tablet.tap("Close", "Add card", "Save card")
    assert stored(tablet)["My deck"][0][:2] == ("Comet", ("tail",))
    assert tablet.tap("Add card").typed("Guess word") == ""


def test_a_card_can_be_typed_through_a_dead_key_and_keeps_a_number_whole():
    tablet = editing().tap("Add card")
    for text in ("caf´", "´", "café"):
        tablet.fill("Guess word", text).fill("Forbidden words", f"{text}\nrock ´n´ roll")
    tablet.fill("Forbidden words", "£1,000\ncup, milk").tap("Save card")
    assert stored(tablet)["My deck"][0][:2] == ("café", ("£1,000", "cup", "milk"))


def test_the_editor_offers_a_built_in_cards_words_or_leaves_the_card_bare():
    tablet = editing().tap("Add card").fill("Guess word", "pillow").tap("Fill in")
    assert "sleep" in tablet.typed("Forbidden words").split()
    tablet.tap("Save card", "Add card").fill("Guess word", "Beach").tap("Save card")
    assert [len(card.forbidden) for card in stored(tablet)["My deck"][:2]] == [0, 5]


def test_the_editor_warns_in_the_decks_language():
    tablet = editing().tap("Add card").fill("Guess word", "Haus").fill("Forbidden words", "Häuser")
    assert "wasted" not in tablet.text
    assert "wasted" in tablet.tap("Close").select(LANGUAGE, "Deutsch").tap("Add card").text


def test_the_editor_works_without_the_lexicon():
    tablet = editing().reloaded().tap("Decks", "My deck 3 cards")
    tablet.device.online = False
    assert "Yo" in own(tablet.tap("Add card").fill("Guess word", "Yo").tap("Save card"))["My deck"]


def test_decks_that_cannot_be_read_do_not_look_deleted():
    tablet = editing().reloaded()
    tablet.device.database.unreadable = True
    assert "have not been deleted" in tablet.tap("Decks").text
    assert "Paste a list" not in tablet.text
    tablet.device.database.unreadable = False
    assert tablet.tap("Try again").can("My deck 3 cards")


def test_pictures_are_fetched_for_a_card_that_has_one_and_printed_by_a_switch():
    tablet = importing("Tax: money, pay\nIrony: joke, mean").tap("Save deck", "Back")
    assert ART_PATH not in tablet.tap("My deck 2 cards").device.fetched
    tablet.tap("Add card").fill("Guess word", "Banana").tap("Save card")
    assert tablet.html.count('class="picture"') == 1
    assert tablet.tap("Print").html.count('class="picture"') == 0
    assert tablet.tap("With pictures").html.count('class="picture"') == 1
    assert 'class="picture"' in Tablet().tap("Decks", "Kids 400 cards").html
    assert 'class="picture"' in importing("Banana: yellow, peel\nTax: money, pay").html


@pytest.mark.parametrize(
    "steps",
    [
        ("Add card", ("Guess word", "Comet"), "Save card"),
        ("Edit Kite", "Delete", "Delete card"),
        ("Rename", "Save"),
        ("Copy", "Save"),
        ("Delete", "Delete deck"),
        ("Pick Kite", "New deck of 1 picked card", ("Deck name", "One"), "Save"),
        ("Back", "New deck", ("Deck name", "Empty"), "Save"),
        ("Back", "Import", (BOX, "Sun: hot, day"), "Save deck"),
        ("Back", "Import", (BOX, LESSON), "Save deck", "Keep both"),
        ("Back", "Import", (BOX, LESSON), "Save deck", "Replace"),
    ],
)
def test_a_doubled_tap_writes_once(steps):
    tablet = editing()
    for step in steps[:-1]:
        tablet.tap(step) if isinstance(step, str) else tablet.fill(*step)
    device, control = tablet.device, dict(tablet.controls())[steps[-1]]
    before = device.database.writes
    device.hold("start", "write")
    tablet.press(control)
    tablet.press(control)
    # Both taps were taken before the first write began.
    device.held.discard("start")
    waiting, device.waiting = device.waiting, []
    for task in waiting:
        device.spawn(task)
    device.release()
    assert device.database.writes == before + 1


def test_no_tap_counts_while_the_language_is_written():
    tablet = editing()
    tablet.device.hold("write")
    tablet.select(LANGUAGE, "Deutsch").select(LANGUAGE, "Español").tap("Delete")
    tablet.device.release()
    assert (stored(tablet)["My deck"][0].language, tablet.can("Delete deck")) == ("de", False)
