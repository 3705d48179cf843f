import pytest

from cluegiver.library.deck_choice import DECK_CHOICE
from support.decks import BOX, LANGUAGE, LESSON, editing, importing, link_of, open_link, own, stored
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
    assert tablet.text.count("Filled in") == 3
    assert slots(tablet) == [5, 0, 5, 5]


def test_filled_words_can_be_left_bare_one_by_one_or_all_at_once():
    assert slots(importing(WORDS).tap("Leave Beach bare")) == [5, 0, 0, 5]
    assert slots(importing(WORDS).tap("Leave all bare")) == [0, 0, 0, 0]
    assert slots(importing(WORDS).tap("Leave all bare", "Fill in Beach")) == [0, 0, 5, 0]
    assert slots(importing(WORDS).tap("Leave Beach bare", "Fill in all")) == [5, 0, 5, 5]


def test_changes_in_the_preview_last_while_more_is_typed():
    tablet = importing(WORDS).tap("Edit Beach").fill("Forbidden words", "Rio").tap("Save card")
    tablet.tap("Edit Aunt Zelda", "Delete", "Delete card", "Leave Pillow bare")
    assert "Leave without saving?" in tablet.tap("Back").text
    assert slots(tablet.tap("Cancel").fill(BOX, f"{WORDS}\nPizza")) == [0, 1, 5, 5]


def test_changes_in_the_preview_survive_a_reload_but_not_leaving():
    tablet = importing(WORDS).tap("Edit Beach").fill("Forbidden words", "Rio").tap("Save card")
    tablet.tap("Edit Aunt Zelda", "Delete", "Delete card", "Leave Pillow bare")
    again = tablet.fill("Deck name", "Week 3").reloaded().tap("Decks", "Import")
    assert again.typed("Deck name") == "Week 3"
    assert slots(again) == [0, 1, 5]
    assert slots(tablet.tap("Back", "Leave", "Import")) == [5, 0, 5, 5]


def test_the_next_list_starts_without_the_changes_to_the_last():
    tablet = importing(WORDS).tap("Leave all bare").fill("Deck name", "Week 3").tap("Save deck")
    tablet = tablet.fill(BOX, "Pillow").reloaded().tap("Decks", "Import")
    assert tablet.typed("Deck name") == "My deck"
    assert "Filled in" in tablet.text


def test_a_deck_can_be_shared_as_soon_as_it_is_saved():
    link = link_of(importing("Heidi: goat, Alps").tap("Save deck"))
    assert "Heidi" in open_link(link).text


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


def test_the_bare_cards_of_a_link_stay_bare_unless_asked():
    sender = importing(WORDS).tap("Leave all bare", "Save deck", "Back", "My deck 4 cards")
    assert slots(open_link(link_of(sender))) == [0, 0, 0, 0]
    assert slots(open_link(link_of(sender)).tap("Fill in all")) == [5, 0, 5, 5]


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


def test_a_link_opened_again_offers_to_replace_its_deck():
    tablet = editing()
    link = link_of(tablet)
    tablet.tap("Edit Kite", "Delete", "Delete card")
    assert len(own(open_link(link, tablet).tap("Save deck", "Replace"))["My deck"]) == 3


@pytest.mark.parametrize(
    ("text", "cards_language", "language"),
    [
        ("el perro – dog\nla casa – house\nel niño – boy, child\nmañana – tomorrow", "en", "es"),
        ("dog – köpek\nbird – kuş\nlight – ışık", "en", "en"),
        (LESSON, "es", "en"),
        ("Café: coffee, cup\nPiñata: party, stick", "en", "en"),
        ("Niño: pequeño, jugar\nÁrbol: hoja, rama", "en", "es"),
        ("Käse: Milch, gelb\nTür: öffnen, Schlüssel", "en", "de"),
        ("Işık: lamba, güneş\nÇay: bardak, şeker", "de", "tr"),
        ("Perro: ladrar, hueso\nGato: maullar, bigote", "es", "es"),
        ("Perro: ladrar, hueso\nGato: maullar, bigote", "en", "und"),
        ("Coração: órgão, paixão\nMaçã: fruta, vermelha", "es", "und"),
        ("Кошка: мышь, молоко\nЗима: снег, холод", "tr", "und"),
    ],
)
def test_the_language_is_guessed(text, cards_language, language):
    tablet = importing("")
    store = tablet.app.store
    store.write(DECK_CHOICE, store.read(DECK_CHOICE)._replace(chosen_language=cards_language))
    assert stored(tablet.fill(BOX, text).tap("Save deck"))["My deck"][0].language == language


def test_another_language_is_fetched_only_when_asked_for():
    tablet = importing("Niño\nÁrbol\nGato")
    tablet.tap("Back").fill("Search all decks", "gato").tap("End the search", "Import")
    assert [path for path in tablet.device.fetched if "/en" not in path] == []
    assert slots(tablet.tap("Fill in all"))[2] == 5


def test_a_chosen_language_fills_the_words_and_lasts():
    tablet = importing("Gato\nPerro").select(LANGUAGE, "Español").fill(BOX, "Gato\nPerro\nSol")
    assert slots(tablet) == [5, 5, 5]


def test_the_preview_does_without_what_cannot_be_fetched():
    tablet = Tablet()
    tablet.device.online = False
    tablet.tap("Decks", "Import").fill(BOX, WORDS)
    assert ("Reading the cards" in tablet.text, tablet.can("Save deck")) == (False, True)
    assert "could not be loaded" in tablet.tap("Fill in all").text
    tablet.device.online = True
    assert slots(tablet.tap("Fill in all")) == [5, 0, 5, 5]


def test_the_preview_does_not_wait_for_ever_on_a_line_that_hangs():
    tablet = importing("")
    tablet.device.hold("fetch")
    tablet.fill(BOX, WORDS)
    assert "Reading the cards" not in tablet.text
    tablet.tap("Save deck").device.release()
    assert ("Filled in" in tablet.text, own(tablet)) == (False, {"My deck": WORDS.split("\n")})


@pytest.mark.parametrize("newest_first", [False, True])
@pytest.mark.parametrize("held", ["file", "pause", "fetch"])
@pytest.mark.parametrize("file", [OLD, ("big.csv", bytes(11 * 2**20))], ids=["deck", "refused"])
def test_a_slow_file_never_takes_the_place_of_newer_text(file, held, newest_first):
    tablet = importing("")
    tablet.device.hold(held)
    tablet.choose_file("Deck file", file).fill(BOX, NEW).device.release(newest_first=newest_first)
    assert tablet.device.said == ["2 cards found"]
    assert own(tablet.tap("Save deck")) == {"My deck": ["Moon", "Star"]}


def test_older_text_is_never_read_or_saved():
    tablet = importing()
    tablet.device.hold("pause")
    assert not tablet.fill(BOX, "Sun: hot, day").can("Save deck")
    tablet.fill(BOX, NEW).device.release(newest_first=True)
    assert tablet.device.said == ["3 cards found", "2 cards found"]
    assert own(tablet.tap("Save deck")) == {"My deck": ["Moon", "Star"]}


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
