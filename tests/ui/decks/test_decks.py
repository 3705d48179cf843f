import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import read_deck
from cluegiver.cards.pictures import ART_PATH
from support.decks import (
    BOX,
    LANGUAGE,
    LESSON,
    editing,
    importing,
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
    tablet.select("Column of words to guess", column).tap("Save deck")
    assert own(tablet) == {"My deck": ["Kite", "Snail", "Beach"]}


def test_a_file_that_is_no_deck_is_refused():
    tablet = importing().choose_file("Deck file", ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(99)))
    assert not tablet.can("Save deck")
    assert 'role="alert"' in tablet.html


def test_a_full_disk_keeps_the_preview_and_the_other_decks():
    tablet = importing().tap("Save deck").fill(BOX, "Sun: hot, day\nSea: wet, fish")
    tablet.device.database.full = True
    assert "device is full" in tablet.tap("Save deck").text
    assert (tablet.can("Save deck"), list(own(tablet))) == (True, ["My deck"])


def test_cards_can_be_added_changed_searched_and_deleted():
    tablet = editing().tap("Add card").fill("Word to guess", "Rainbow")
    assert "You don’t need “rain”" in tablet.fill("Forbidden words", "rain, color").text
    tablet.tap("Save card", "Edit Kite").fill("Word to guess", "snail").tap("Save card")
    assert "already has a card" in tablet.text
    tablet.fill("Word to guess", "Glider").tap("Save card").fill("Search cards", "SHELL")
    assert not tablet.can("Edit Glider")
    tablet.tap("Edit Snail", "Delete", "Delete card", "Rename").fill("Deck name", "7B").tap("Save")
    assert own(tablet) == {"7B": ["Rainbow", "Glider", "<b>Bold</b>"]}


def test_cards_picked_from_several_decks_make_a_new_one():
    tablet = editing().tap("Select Snail", "Back", "Kids 400 cards")
    name = next(name for name, _ in tablet.controls() if name.startswith("Select "))
    tablet.tap(name, "Make a deck of 2 cards").fill("Deck name", "Lesson").tap("Save")
    assert own(tablet)["Lesson"] == ["Snail", name.removeprefix("Select ")]


def test_deleting_a_deck_does_not_break_its_saved_game():
    tablet = editing().tap("Play this deck", "Start game", "Start turn", "Got it")
    word = tablet.one("word")
    tablet = tablet.tap("Home", "Decks", "My deck 3 cards", "Delete", "Delete deck").reloaded()
    assert "with the Everyday deck" in tablet.tap("Resume game: Midnight Taboo, 1–0").text
    assert tablet.tap("Resume").one("word") == word
    assert tablet.tap("Got it", "Got it", "Got it").screen == "turn"


def test_the_referee_says_that_it_checks_another_language_exactly():
    tablet = importing("Escargot: lent, coquille\nFenêtre: verre, ouvrir")
    word = tablet.tap("Save deck", "Play this deck", "Start game", "Start turn").one("word")
    tablet.finish_turn().tap(word, "Ask the referee")
    assert "exact" in tablet.fill("What was the clue?", "Tier").text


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
    tablet = (
        editing().tap("Rename").fill("Deck name", title).tap("Save", "Share", "Save as CSV file")
    )
    assert tablet.device.downloaded[0] == name
    assert read_deck(tablet.device.downloaded[1]).cards == stored(tablet)[title]


def test_a_search_looks_through_every_deck_and_its_results_can_be_picked():
    tablet = editing().tap("Back").fill("Search all decks", " SNAIL")
    picks = [name for name, _ in tablet.controls() if name.startswith("Select ")]
    assert picks[:2] == ["Select Snail", "Select Snail"]
    assert "slow, shellMy deck" in tablet.text
    # A deck has one card for a word.
    tablet.tap("Select Snail", nth=1).tap("Select Snail", nth=0)
    tablet.fill("Search all decks", "pillow").tap("Select Pillow", nth=0)
    tablet.tap("Make a deck of 2 cards").fill("Deck name", "Slow").tap("Save")
    assert own(tablet)["Slow"] == ["Snail", "Pillow"]
    assert stored(tablet)["Slow"][0].forbidden == ("slow", "shell")


def test_a_found_card_shows_its_words_meaning_and_deck_as_text():
    tablet = editing().tap("Rename").fill("Deck name", "<s>7B").tap("Save", "Edit <b>Bold</b>")
    tablet.fill("Meaning or example (optional)", "<u>Thick").tap("Save card", "Back")
    assert "<b>Bold</b><i>, dark<u>Thick<s>7B" in tablet.fill("Search all decks", "<b>").text


def test_a_hidden_card_is_listed_and_brought_back():
    tablet = editing().tap("Play this deck", "Start game", "Start turn")
    word = tablet.one("word")
    tablet.finish_turn().tap(word, "Hide this card from now on")
    tablet = tablet.reloaded().tap("Home", "Midnight Taboo")
    assert "My deck · 2 cards" in tablet.text
    tablet.tap("Decks", "Edit, share or print", f"Bring back {word}", "Back")
    assert "My deck · 3 cards" in tablet.text


def test_picked_cards_follow_edits_and_deletions_and_survive_a_reload():
    tablet = editing().tap("Select Kite", "Select Snail", "Select <b>Bold</b>", "Edit Kite")
    tablet.fill("Word to guess", "Glider").fill("Forbidden words", "wing").tap("Save card")
    tablet = tablet.tap("Edit Snail", "Delete", "Delete card").reloaded()
    tablet.tap("Decks", "Make a deck of 2 cards").fill("Deck name", "Two").tap("Save")
    assert [card[:2] for card in stored(tablet)["Two"]] == [
        ("Glider", ("wing",)),
        ("<b>Bold</b>", ("<i>", "dark")),
    ]
    assert "Make a deck of" not in tablet.text
    assert "Make a deck of" not in tablet.tap("Select Glider", "Delete", "Delete deck").text


def test_what_is_typed_outlives_a_stray_close_and_a_reload():
    tablet = (
        editing().tap("Add card").fill("Word to guess", "Comet").fill("Forbidden words", "tail")
    )
    tablet.app.back()
    assert tablet.tap("Edit Kite").typed("Word to guess") == "Kite"
    tablet.fill("Word to guess", "Ki").tap("Close", "Rename").fill("Deck name", "Sky").tap("Close")
    tablet = tablet.tap("Back", "Import").fill(BOX, "Moon: night, round").reloaded()
    assert tablet.tap("Decks", "Import").can("Edit Moon")
    assert tablet.tap("Back", "My deck 3 cards", "Rename").typed("Deck name") == "Sky"
    assert tablet.tap("Cancel", "Edit Kite").typed("Word to guess") == "Ki"
    assert tablet.tap("Discard changes").typed("Word to guess") == "Kite"
    tablet.tap("Close", "Add card", "Save card")
    assert stored(tablet)["My deck"][0][:2] == ("Comet", ("tail",))
    assert tablet.tap("Add card").typed("Word to guess") == ""


def test_a_card_can_be_typed_through_a_dead_key_and_keeps_a_number_whole():
    tablet = editing().tap("Add card")
    for text in ("caf´", "´", "café"):
        tablet.fill("Word to guess", text).fill("Forbidden words", f"{text}\nrock ´n´ roll")
    tablet.fill("Forbidden words", "£1,000\ncup, milk").tap("Save card")
    assert stored(tablet)["My deck"][0][:2] == ("café", ("£1,000", "cup", "milk"))


def test_the_editor_warns_in_the_decks_language():
    tablet = (
        editing().tap("Add card").fill("Word to guess", "Haus").fill("Forbidden words", "Häuser")
    )
    assert "forbidden because" not in tablet.text
    assert (
        "forbidden because" in tablet.tap("Close").select(LANGUAGE, "Deutsch").tap("Add card").text
    )


def test_the_editor_works_without_the_lexicon():
    tablet = editing().reloaded().tap("Decks", "My deck 3 cards")
    tablet.device.online = False
    assert (
        "Yo" in own(tablet.tap("Add card").fill("Word to guess", "Yo").tap("Save card"))["My deck"]
    )


def test_decks_that_cannot_be_read_do_not_look_deleted():
    tablet = editing().reloaded()
    tablet.device.database.unreadable = True
    assert "haven’t been deleted" in tablet.tap("Decks").text
    assert "Paste a list" not in tablet.text
    tablet.device.database.unreadable = False
    assert tablet.tap("Try again").can("My deck 3 cards")


def test_pictures_are_fetched_for_a_card_that_has_one_and_printed_by_a_switch():
    tablet = importing("Tax: money, pay\nIrony: joke, mean").tap("Save deck", "Back")
    assert ART_PATH not in tablet.tap("My deck 2 cards").device.fetched
    tablet.tap("Add card").fill("Word to guess", "Banana").tap("Save card")
    assert tablet.html.count('class="picture"') == 1
    assert tablet.tap("Print").html.count('class="picture"') == 0
    assert tablet.tap("With pictures").html.count('class="picture"') == 1
    assert 'class="picture"' in Tablet().tap("Decks", "Kids 400 cards").html


@pytest.mark.parametrize(
    "steps",
    [
        ("Add card", ("Word to guess", "Comet"), "Save card"),
        ("Edit Kite", "Delete", "Delete card"),
        ("Rename", "Save"),
        ("Copy", "Save"),
        ("Delete", "Delete deck"),
        ("Select Kite", "Make a deck of 1 card", ("Deck name", "One"), "Save"),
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


@pytest.mark.parametrize(
    ("query", "word"),
    [("isik", "Işık"), ("IŞIK", "Işık"), ("INEK", "İnek"), ("STRASSE", "Straße"), ("kase", "Käse")],
)
def test_a_search_needs_neither_case_nor_accents(query, word):
    tablet = importing("Işık: lamba, güneş\nİnek: süt, çiftlik").tap("Save deck")
    tablet.fill(BOX, "Straße: Auto, Weg\nKäse: Milch, gelb").tap("Save deck", "Back")
    assert tablet.fill("Search all decks", query).can(f"Select {word}")


def test_the_shelf_shows_its_samples_with_no_deck_loaded():
    tablet = Tablet().tap("Decks")
    assert ("Umbrella" in tablet.text, tablet.device.fetched) == (True, [])


def test_after_dark_is_nowhere_while_it_is_off_and_other_hidden_cards_can_come_back():
    tablet = Tablet()
    memory = tablet.app.routes.services.library.memory
    memory.hide(Card("Hangover", ("drunk",)), "en/after-dark")
    memory.hide(Card("Umbrella", ("rain",)), "en/everyday")
    tablet = tablet.reloaded().tap("Decks")
    assert "After dark" not in tablet.text
    assert "Hangover" not in tablet.text
    assert not tablet.fill("Search all decks", "hangover").can("Select Hangover")
    tablet.tap("Clear search", "Bring back Umbrella", "Back", "Settings")
    tablet.tap("Show the After dark deck (18+)", "Back", "Decks", "Bring back Hangover")
    assert tablet.reloaded().app.routes.services.library.memory.hidden == ()


def test_the_guests_words_are_in_no_search_and_their_deck_asks_before_showing_them():
    tablet = (
        Tablet().tap("Midnight Taboo", "Our words").fill("Words, one on each line", "Zorpington")
    )
    tablet.tap("Add to the game", "Back", "Decks")
    assert "Zorpington" not in tablet.text
    assert "Zorpington" not in tablet.fill("Search all decks", "zorp").text
    tablet.tap("Clear search", "Our words 1 card")
    assert "Zorpington" not in tablet.text
    assert not any(map(tablet.can, ("Share", "Print", "Copy", "Rename")))
    assert "Zorpington" in tablet.tap("Show the words").text


def test_the_editor_suggests_words_up_to_five_and_adds_none_unasked():
    tablet = (
        editing()
        .tap("Add card")
        .fill("Word to guess", "a pillow")
        .fill("Forbidden words", "Kissen")
    )
    tablet.tap("Use these words", "Save card", "Add card").fill("Word to guess", "Beach")
    beach, pillow, *_ = stored(tablet.tap("Save card"))["My deck"]
    assert (beach.forbidden, pillow.forbidden[0], len(pillow.forbidden)) == ((), "Kissen", 5)


def test_a_meaning_is_edited_and_shown_after_the_turn_and_never_during_it():
    tablet = importing("Zorp: a1, b2, c3").tap("Save deck", "Edit deck", "Edit Zorp")
    tablet.fill("Meaning or example (optional)", "A <small> moon").tap("Save card")
    tablet = tablet.reloaded().tap("Decks", "My deck 1 card", "Play this deck", "Start game")
    assert "moon" not in tablet.tap("Start turn").text
    assert "A <small> moon" in tablet.finish_turn().tap("Zorp").text
    tablet.tap("Close", "Home", "Five Clues")
    assert "moon" not in tablet.text
    assert "A <small> moon" in tablet.fill("Your answer", "zorp").tap("Guess").text


def test_on_safari_a_saved_deck_leads_straight_to_a_copy():
    assert not importing().tap("Save deck").can("Save a copy")
    tablet = importing()
    tablet.device.needs_installing = True
    assert tablet.tap("Save deck", "Save a copy").device.downloaded[0] == "My deck.csv"
    tablet.tap("Back", "New deck").fill("Deck name", "Typed").tap("Save", "Add card")
    name, data = (
        tablet.fill("Word to guess", "Zorp").tap("Save card", "Save a copy").device.downloaded
    )
    assert (name, read_deck(data).cards[0].word) == ("Typed.csv", "Zorp")


def test_setup_says_when_there_are_too_few_cards_and_offers_more():
    tablet = importing().tap("Save deck", "Play this deck")
    assert "only 3 cards for 4 turns" in tablet.text
    assert "only 3 cards" not in tablet.tap("Add built-in cards").text
    assert "My deck, Everyday" in tablet.text


def test_a_class_with_twenty_cards_is_offered_a_shorter_game():
    tablet = importing("".join(f"w{n}: a{n}, b{n}\n" for n in range(20)))
    assert "only 20 cards" not in tablet.tap("Save deck", "Play this deck").text
    tablet.add_players(",".join(f"Pupil {n}" for n in range(28)))
    assert "only 20 cards for 28 turns" in tablet.text
    assert "Turn 1 of 6" in tablet.tap("Play 3 rounds", "Start game").text
