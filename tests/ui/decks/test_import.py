import pytest

from cluegiver.library.deck_choice import DECK_CHOICE
from support.decks import BOX, LANGUAGE, LESSON, editing, importing, own, stored
from support.tablet import Tablet

WORDS = "Pillow\nAunt Zelda\nBeach\nBanana"
OLD = ("old.csv", b"Sun,hot,day\nSea,wet,fish\nSky,blue,up\n")
NEW = "Moon: night, round\nStar: night, bright"


def slots(tablet):
    """Save, and count each card's forbidden words."""
    (cards,) = stored(tablet.tap("Save deck")).values()
    return [len(card.forbidden) for card in cards]


def test_bare_words_are_filled_in_and_marked():
    tablet = importing(WORDS)
    assert tablet.text.count("Suggested") == 3
    assert slots(tablet) == [5, 0, 5, 5]


def test_the_next_list_starts_without_the_changes_to_the_last():
    tablet = importing(WORDS).tap("Remove suggestions").fill("Deck name", "Week 3").tap("Save deck")
    tablet = tablet.fill(BOX, "Pillow").reloaded().tap("Decks", "Import")
    assert tablet.typed("Deck name") == "My deck"
    assert "Suggested" in tablet.text


def test_a_list_that_arrives_a_line_at_a_time_is_read_once():
    tablet, lines = Tablet().tap("Decks", "Import"), WORDS.splitlines()
    tablet.device.hold("start")
    for count in range(1, len(lines) + 1):
        tablet.fill(BOX, "\n".join(lines[:count]))
    tablet.device.release()
    assert tablet.device.said == ["4 cards found"]


def test_the_shelf_shows_a_sample_card_that_fits():
    tablet = importing("Pippi Longstocking: braids, horse\nHeidi: goat, Alps").tap(
        "Save deck", "Back"
    )
    assert "Heidi" in tablet.text
    assert "Pippi" not in tablet.text


def test_a_deck_and_its_print_each_have_one_main_button():
    tablet = editing()
    assert tablet.all("primary") == ["Play this deck"]
    assert tablet.tap("Print").all("primary") == ["Print cards"]


def test_the_preview_shows_every_card_a_page_at_a_time():
    tablet, seen = importing("".join(f"w{n}: a{n}, b{n}\n" for n in range(100))), []
    for more in (["More"], ["More"], []):
        seen += [name for name, _ in tablet.controls() if name.startswith("Edit ")]
        tablet.tap(*more)
    assert seen == [f"Edit w{n}" for n in range(100)]


def test_a_guessed_encoding_is_shown_and_can_be_changed():
    text = "Кошка,мышь,молоко,усы\nСобака,кость,будка,лаять\nЗима,снег,холод,мороз\n"
    tablet = importing("").choose_file("Deck file", ("ru.csv", text.encode("cp1251")))
    assert ("letters were read as" in tablet.text, tablet.can("Edit Кошка")) == (True, True)
    assert not tablet.select("Encoding", "Western European").can("Edit Кошка")


def test_a_correction_that_leaves_no_cards_can_be_taken_back():
    tablet = importing("Sun,hot,day").tap("It has a header")
    assert ("no cards under it" in tablet.text, tablet.can("Save deck")) == (True, False)
    assert own(tablet.tap("It has a header", "Save deck")) == {"My deck": ["Sun"]}


def test_an_imported_deck_joins_the_mix_in_setup():
    tablet = Tablet().tap("Midnight Taboo", "Decks", "Import").fill(BOX, LESSON)
    assert "My deck, Everyday, Famous, Modern life" in tablet.tap("Save deck", "Back").text


def test_a_deck_of_the_same_name_can_be_replaced_or_kept():
    tablet = importing().tap("Save deck").fill(BOX, NEW).fill("Deck name", "my DECK")
    assert "You already have “My deck”, with 3 cards." in tablet.tap("Save deck").text
    assert list(own(tablet.tap("Keep both"))) == ["My deck", "my DECK 2"]
    before = set(tablet.device.database.data)
    tablet.choose_file("Deck file", ("My deck.csv", OLD[1])).tap("Save deck", "Replace")
    assert own(tablet) == {"My deck": ["Sun", "Sea", "Sky"], "my DECK 2": ["Moon", "Star"]}
    assert set(tablet.device.database.data) == before


def test_the_same_cards_are_known_under_another_name():
    tablet = importing().fill("Deck name", "Lesson").tap("Save deck").reloaded()
    tablet.tap("Decks", "Import").fill(BOX, LESSON).tap("Save deck", "Replace")
    assert list(own(tablet)) == ["Lesson"]


@pytest.mark.parametrize(
    ("text", "cards_language", "language"),
    [
        ("el perro – dog\nla casa – house\nel niño – boy, child\nmañana – tomorrow", "en", "es"),
        ("dog – köpek\nbird – kuş\nlight – ışık", "en", "en"),
        (LESSON, "es", "en"),
        ("Café: coffee, cup, drink\nPiñata: party, stick, candy", "en", "en"),
        ("Niño: pequeño, jugar\nÁrbol: hoja, rama", "en", "es"),
        ("Käse: Milch, gelb\nTür: öffnen, Schlüssel", "en", "de"),
        ("Işık: lamba, güneş\nÇay: bardak, şeker", "de", "tr"),
        ("Perro: ladrar, hueso\nGato: maullar, bigote", "es", "es"),
        ("Perro: ladrar, hueso\nGato: maullar, bigote", "en", "es"),
        ("la cocina\nel perro\ncomer\nla ventana", "en", "es"),
        ("Coração: órgão, paixão\nMaçã: fruta, vermelha", "es", "und"),
        ("Кошка: мышь, молоко\nЗима: снег, холод", "tr", "und"),
    ],
)
def test_the_language_is_guessed(text, cards_language, language):
    tablet = importing("")
    store = tablet.app.store
    store.write(DECK_CHOICE, store.read(DECK_CHOICE)._replace(chosen_language=cards_language))
    assert stored(tablet.fill(BOX, text).tap("Save deck"))["My deck"][0].language == language


def test_a_chosen_language_fills_the_words_and_lasts():
    tablet = importing("Gato\nPerro").select(LANGUAGE, "Español").fill(BOX, "Gato\nPerro\nSol")
    assert slots(tablet) == [5, 5, 5]


def test_the_preview_does_without_what_cannot_be_fetched():
    tablet = Tablet()
    tablet.device.online = False
    tablet.tap("Decks", "Import").fill(BOX, WORDS)
    assert ("Reading the cards" in tablet.text, tablet.can("Save deck")) == (False, True)
    assert "could not be loaded" in tablet.tap("Suggest words").text
    tablet.device.online = True
    assert slots(tablet.tap("Suggest words")) == [5, 0, 5, 5]


def test_the_preview_does_not_wait_for_ever_on_a_line_that_hangs():
    tablet = Tablet()
    tablet.device.hold("fetch")
    tablet.tap("Decks", "Import").fill(BOX, WORDS)
    assert "Reading the cards" not in tablet.text
    tablet.tap("Save deck").device.release()
    assert ("Suggested" in tablet.text, own(tablet)) == (False, {"My deck": WORDS.split("\n")})


@pytest.mark.parametrize("newest_first", [False, True])
@pytest.mark.parametrize("held", [["file"], ["pause", "fetch"]])
@pytest.mark.parametrize("file", [OLD, ("big.csv", bytes(11 * 2**20))], ids=["deck", "refused"])
def test_a_slow_file_never_takes_the_place_of_newer_text(file, held, newest_first):
    tablet = Tablet()
    tablet.device.hold(*held)
    tablet.tap("Decks", "Import")
    tablet.choose_file("Deck file", file).fill(BOX, NEW).device.release(newest_first=newest_first)
    assert tablet.device.said == ["2 cards found"]
    assert own(tablet.tap("Save deck")) == {"My deck": ["Moon", "Star"]}


def test_older_text_is_never_read_and_save_straight_after_a_key_saves_that_key_too():
    tablet = importing(NEW)
    tablet.device.hold("pause")
    tablet.fill(BOX, f"{NEW}e").fill(BOX, f"{NEW}er").tap("Save deck")
    tablet.device.release(newest_first=True)
    assert tablet.device.said == ["2 cards found", "2 cards found"]
    assert stored(tablet)["My deck"][1].forbidden == ("night", "brighter")


def test_a_read_stops_when_its_screen_is_left():
    tablet = importing("")
    tablet.device.hold("file")
    tablet.choose_file("Deck file", OLD).tap("Back").device.release()
    assert (tablet.screen, tablet.device.said) == ("decks", [])


def test_text_typed_during_a_save_is_kept():
    tablet = importing()
    tablet.device.hold("write")
    tablet.tap("Save deck").fill(BOX, NEW).device.release()
    assert (tablet.typed(BOX), tablet.can("Save deck")) == (NEW, True)
    assert own(tablet) == {"My deck": ["Kite", "Snail", "<b>Bold</b>"]}


def test_the_example_in_the_box_is_read_as_it_looks():
    tablet = importing("")
    example = dict(tablet.controls("data-input"))[BOX].attrs["placeholder"]
    assert own(tablet.fill(BOX, example).tap("Save deck")) == {
        "My deck": ["Beach", "Pizza", "Grandma"]
    }


def edited():
    tablet = importing(WORDS).tap("Edit Beach").fill("Forbidden words", "Rio").tap("Save card")
    return tablet.tap("Edit Aunt Zelda", "Delete", "Delete card")


def test_suggestions_can_be_removed_and_brought_back_and_edits_stay():
    assert slots(edited().tap("Remove suggestions")) == [0, 1, 0]
    assert slots(edited().tap("Remove suggestions", "Suggest words")) == [5, 1, 5]


def test_the_count_leaves_out_deleted_cards():
    assert "3 cards found" in edited().text


def test_edits_last_through_typing_leaving_and_a_reload():
    tablet = edited().fill("Deck name", "Week 3").fill(BOX, f"{WORDS}\nPizza")
    tablet = tablet.tap("Back", "Import").reloaded().tap("Decks", "Import")
    assert (tablet.typed("Deck name"), slots(tablet)) == ("Week 3", [5, 1, 5, 5])


def test_another_list_in_the_box_starts_without_the_changes_to_the_last():
    tablet = importing(WORDS).tap("Remove suggestions").fill(BOX, "Pizza\nUmbrella")
    assert slots(tablet) == [5, 5]


COLUMNS = "wind,Kite,string\nslow,Snail,shell\nsand,Beach,sea\n"


def second_column_is_the_word(tablet):
    (column,) = (name for name, _ in tablet.controls() if "Kite" in name and "Edit" not in name)
    return tablet.select("Column of words to guess", column)


def test_a_column_correction_lasts_through_typing_and_a_reload():
    tablet = second_column_is_the_word(importing(COLUMNS)).fill(BOX, f"{COLUMNS}hot,Sun,day")
    tablet = tablet.reloaded().tap("Decks", "Import", "Save deck")
    assert own(tablet) == {"My deck": ["Kite", "Snail", "Beach", "Sun"]}


def test_edits_and_deletions_last_through_a_column_correction():
    tablet = importing(COLUMNS).tap("Edit slow", "Delete", "Delete card", "Edit sand")
    tablet.fill("Word to guess", "Dune").tap("Save card")
    assert own(second_column_is_the_word(tablet).tap("Save deck")) == {"My deck": ["Kite", "Dune"]}


def test_a_files_preview_lasts_through_a_reload_and_a_stray_key():
    tablet = (
        importing("Pizza").choose_file("Deck file", OLD).tap("Edit Sea", "Delete", "Delete card")
    )
    tablet = tablet.reloaded().tap("Decks", "Import")
    tablet.fill(BOX, "Pizza\nx")
    assert (tablet.typed("Deck name"), "2 cards found" in tablet.text) == ("old", True)
    assert tablet.tap("Remove file", "Cancel").can("Edit Sun")
    assert tablet.tap("Remove file", "Discard changes").can("Edit Pizza")


def test_a_file_asks_before_it_replaces_edited_cards():
    assert edited().choose_file("Deck file", OLD).tap("Cancel").can("Edit Beach")
    assert edited().choose_file("Deck file", OLD).tap("Discard changes").can("Edit Sun")


def test_an_exported_deck_keeps_the_cards_that_were_left_bare():
    sender = importing(WORDS).tap("Remove suggestions", "Save deck", "Share", "Save as CSV file")
    assert slots(importing("").choose_file("Deck file", sender.device.downloaded)) == [0, 0, 0, 0]


def test_words_as_a_textbook_prints_them_are_filled_in_and_stay_as_typed():
    words = ["a pillow", "beaches", "umbrella (n)"]
    tablet = importing("\n".join(words))
    assert (slots(tablet), own(tablet)) == ([5, 5, 5], {"My deck": words})


def test_a_glossarys_cards_are_filled_up_to_five_only_when_asked():
    glossary = "pillow – yastık\nbeach – plaj\numbrella – şemsiye"
    assert slots(importing(glossary)) == [1, 1, 1]
    assert [name for name, _ in importing(glossary).controls()][-2:] == [
        "Suggest more words",
        "Save deck",
    ]
    (cards,) = stored(importing(glossary).tap("Suggest more words", "Save deck")).values()
    assert (cards[0].forbidden[0], [len(card.forbidden) for card in cards]) == ("yastık", [5, 5, 5])


def test_bare_words_come_first_and_get_their_forbidden_words_in_turn():
    tablet = importing("Pillow\nZorp\nBeach\nBlip\nMoozle\nBanana\nUmbrella")
    edits = [name for name, _ in tablet.controls() if name.startswith("Edit ")]
    assert edits[:4] == ["Edit Zorp", "Edit Blip", "Edit Moozle", "Edit Pillow"]
    tablet.tap("Type forbidden words").fill("Forbidden words", "zorp").tap("Next word")
    assert 'role="alert"' in tablet.device.frame.dialog
    tablet.fill("Forbidden words", "a1, b2, c3").tap("Next word", "Next word")
    assert slots(tablet.fill("Forbidden words", "d4").tap("Close")) == [5, 3, 5, 0, 1, 5, 5]


def test_a_list_in_a_language_in_use_fetches_no_other_language():
    tablet = importing("Pillow\nBeach\nBanana")
    assert [path for path in tablet.device.fetched if "/en" not in path] == []


def test_a_plain_pasted_list_has_no_controls_for_encoding_or_columns():
    for text in (WORDS, NEW):
        assert [name for name, _ in importing(text).controls("data-choice")] == [LANGUAGE]


def test_one_switch_makes_a_list_of_words_of_what_was_read_as_cards():
    tablet = importing("apple, pear, plum\ncat, dog, horse").tap("A list of words")
    assert "6 cards found" in tablet.text
    assert "2 cards found" in tablet.tap("Cards").text


def test_pasted_lines_replace_a_file_that_was_not_worked_on_and_a_stray_key_does_not():
    tablet = importing("").choose_file("Deck file", OLD)
    assert tablet.fill(BOX, "x").can("Edit Sun")
    assert tablet.fill(BOX, NEW).can("Edit Moon")


def test_a_refused_file_leaves_the_import_that_was_under_way():
    photo = ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(99))
    tablet = importing(WORDS).tap("Remove suggestions").choose_file("Deck file", photo)
    assert slots(tablet.tap("Back", "Import")) == [0, 0, 0, 0]


UNIT = """Unit 7 Shopping
to borrow (v)
bargain (n) – something that costs less than usual
spend, spent, spent
cheap (adj) not costing much
refund: money that you get back, for example from a shop
Mission: Impossible
wallet
coin
price
cash n.
"""


def test_a_coursebooks_list_in_which_some_words_have_definitions():
    ((name, cards),) = stored(importing(UNIT).tap("Save deck")).items()
    assert (name, len(cards)) == ("Unit 7 Shopping", 10)
    assert {card.word: card.meaning for card in cards if card.meaning} == {
        "bargain (n)": "something that costs less than usual",
        "cheap (adj)": "not costing much",
        "refund": "money that you get back, for example from a shop",
    }
    assert {"spend, spent, spent", "Mission: Impossible"} < {card.word for card in cards}
    assert [card.word for card in cards if len(card.forbidden) < 3] in ([], ["Mission: Impossible"])


@pytest.mark.parametrize(
    "entries",
    [
        ["go, went, gone", "buy, bought, bought", "be, was/were, been", "put, put, put"],
        ["go – went – gone", "see – saw – seen", "take – took – taken"],
        ["schlafen, schläft, hat geschlafen", "gehen, ging, ist gegangen", "putzen"],
        ["bueno, buena", "alto, alta", "la cocina"],
    ],
)
def test_a_words_forms_are_one_entry_and_not_its_forbidden_words(entries):
    cards = stored(importing("\n".join(entries)).tap("Save deck"))["My deck"]
    assert [card.word for card in cards if len(card.forbidden) >= 3] == entries


def test_the_note_that_a_card_is_bare_goes_once_it_is_filled_in():
    tablet = importing("Kite: wind, sky\nSnail: slow, shell\nDrum: beat, loud\nPizza\nZorp")
    assert "“Pizza” has no forbidden" not in tablet.text
    assert "“Zorp” has no forbidden" in tablet.text
    tablet.tap("Type forbidden words").fill("Forbidden words", "hum, night").tap("Done")
    assert "has no forbidden" not in tablet.text
    assert "“Pizza” has no forbidden" in tablet.tap("Remove suggestions").text
