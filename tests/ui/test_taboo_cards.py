"""Which cards a game of Taboo deals: decks, languages, our words, missed cards and pictures."""

import json

import pytest

from cluegiver.cards.builtin import builtin_path, default_mix, read_builtin
from cluegiver.cards.pictures import words_path
from cluegiver.ui.kit.device import FLASH_MS
from support.device import FakeDevice, site_text
from support.evening import taboo, turn, untimed, words_of_a_turn
from support.tablet import Tablet

MIX = ("Everyday 800 cards", "Famous 400 cards", "Modern life 350 cards")
BOX = "Words, one on each line"
AFTER_DARK = "After dark 250 cards"


def cards_of(*decks):
    texts = (site_text(builtin_path(deck)) for deck in decks)
    return {card.word: list(card.forbidden) for text in texts for card in read_builtin(text)}


def adding(tablet, *guests):
    if BOX not in dict(tablet.controls("data-input")):
        tablet.tap("Our words")
    for words in guests:
        tablet.fill(BOX, words).tap("Add to the game")
    return tablet


def only(words, tablet=None):
    """Setup for a game with no clock, on these words alone."""
    return untimed(adding(tablet or taboo(), words).tap("Decks", *MIX))


def own_decks(tablet):
    entries = tablet.device.database.data.items()
    return [json.loads(text)["cards"] for key, text in entries if key.startswith("cards:")]


def test_decks_mix_and_only_the_chosen_ones_are_loaded():
    tablet = Tablet().tap("Midnight Taboo")
    assert tablet.device.fetched == [builtin_path(each) for each in default_mix("en")]
    assert "1,950 fresh cards of 1,950" in tablet.tap("Decks", "Kids 400 cards").text
    assert "Choose a deck" in tablet.tap("Kids 400 cards", *MIX, "Start game").text


def test_a_count_that_comes_late_is_not_shown_for_other_decks():
    tablet = Tablet()
    tablet.device.hold("fetch")
    tablet.tap("Midnight Taboo", "Decks", *MIX[1:]).device.release(newest_first=True)
    assert "800 fresh cards of 800" in tablet.text


def test_after_dark_is_marked_and_a_switch_takes_it_off_the_shelf_and_out_of_the_mix():
    tablet = Tablet().tap("Midnight Taboo", "Decks", *MIX, AFTER_DARK)
    assert "18+" in tablet.text
    tablet.tap("Back", "Settings", "List the After dark deck (18+)")
    tablet = tablet.reloaded().tap("Midnight Taboo", "Decks")
    assert "After dark" not in tablet.text
    assert tablet.tap("Start game").match.log.card_source.decks == default_mix("en")


def test_after_dark_leaves_a_saved_game_and_its_rematch_when_it_is_switched_off():
    tablet = untimed(taboo()).tap("Decks", *MIX[1:], AFTER_DARK, "Start game")
    tablet.tap("Home", "Settings", "List the After dark deck (18+)", "Back")
    words = words_of_a_turn(tablet.tap("Resume game: Midnight Taboo, 0–0"), 12)
    tablet.tap("End turn", "Confirm", "End game", "End now", "Rematch")
    assert {*words, *words_of_a_turn(tablet, 12)} <= cards_of("en/everyday").keys()


def test_the_cards_have_a_language_apart_from_the_interfaces():
    tablet = untimed(taboo()).tap("Decks").select("Language of the cards", "Deutsch")
    tablet = tablet.reloaded().tap("Midnight Taboo", "Start game")
    assert set(words_of_a_turn(tablet, 6)) <= cards_of(*default_mix("de")).keys()
    assert (tablet.device.frame.language, tablet.reloaded().match.state.phase.card.language) == (
        "en",
        "de",
    )


def test_the_cards_follow_the_interface_until_they_are_chosen():
    def decks_in_spanish(tablet):
        tablet.device.language = "es"
        return tablet.reloaded().tap("Midnight Taboo", "Start game").match.log.card_source.decks

    assert decks_in_spanish(Tablet()) == default_mix("es")
    assert decks_in_spanish(Tablet().tap("Midnight Taboo", "Decks", *MIX[1:])) == ("es/everyday",)


def test_a_language_that_cannot_be_fetched_leaves_the_decks_as_they_were():
    tablet = Tablet().tap("Midnight Taboo", "Decks")
    tablet.device.online = False
    assert "could not be loaded" in tablet.select("Language of the cards", "Türkçe").text
    assert tablet.tap("Start game").match.log.card_source.decks == default_mix("en")


def test_guests_words_stay_secret_and_are_dealt_after_a_reload_and_in_a_rematch():
    ours = {"Aunt Flo", "£1,000", "<b>Rex</b>"}
    tablet = adding(untimed(taboo()), "Aunt Flo\r\n\n £1,000 ", "<b>Rex</b>\naunt flo")
    assert "3 words of ours" in tablet.text
    assert not any(word in tablet.tap("Decks").text for word in ours)
    tablet = tablet.reloaded().tap("Midnight Taboo", "Start game")
    for _ in range(2):
        assert ours <= set(words_of_a_turn(tablet, 40))
        tablet = tablet.tap("End turn", "Confirm", "End game", "End now").reloaded().tap("Rematch")
    assert own_decks(tablet) == [[["Aunt Flo"], ["£1,000"], ["<b>Rex</b>"]]]


def test_a_rematch_deals_the_guests_words_that_have_not_come_up_first():
    ours = {f"Zorp {number}" for number in range(8)}
    tablet = only("\n".join(ours)).tap("Start game")
    first = {*words_of_a_turn(tablet, 3), tablet.one("word")}
    tablet.tap("End turn", "Confirm", "End game", "End now", "Rematch")
    assert set(words_of_a_turn(tablet, 4)) == ours - first


def test_a_bare_word_gets_a_family_cards_forbidden_words_and_never_after_darks():
    adult = next(iter(cards_of("en/after-dark")))
    assert own_decks(adding(taboo(), f"pillow\n{adult}")) == [
        [
            [
                "pillow",
                *cards_of("en/everyday", "en/food-and-home", "en/kids", "en/basics")["Pillow"],
            ],
            [adult],
        ]
    ]


def test_a_card_with_no_forbidden_words_is_played_like_any_other():
    tablet = only("Zorp").tap("Start game", "Start turn")
    assert (tablet.one("word"), tablet.all("forbidden")) == ("Zorp", [])
    assert (tablet.tap("Got it").scores, tablet.device.flashes) == ([1, 0], ["No cards left!"])
    tablet.device.time += FLASH_MS
    assert "Foul" in tablet.tap("Zorp", "Ask the referee").fill("What was said", "zorp").text


def test_words_typed_but_not_added_outlive_a_reload_and_still_play():
    tablet = taboo().tap("Decks", *MIX, "Our words").fill(BOX, "Zorp").reloaded()
    assert tablet.tap("Midnight Taboo", "Start game", "Start turn").one("word") == "Zorp"


@pytest.mark.parametrize(
    ("words", "told"),
    [("Fine\n" + "x" * 101, "longer than 100"), ("\n".join(map(str, range(2001))), "2,000")],
    ids=["long", "many"],
)
def test_words_past_a_limit_are_refused_and_stay_in_the_box(words, told):
    tablet = adding(taboo(), words).tap("Start game")
    assert (told in tablet.text, tablet.typed(BOX), own_decks(tablet)) == (True, words, [])


def test_a_doubled_tap_adds_the_words_once_and_the_next_guests_typing_stays():
    tablet = adding(taboo())
    tablet.device.hold("start")
    tablet.fill(BOX, "Zorp").tap("Add to the game", "Add to the game")
    tablet.device.release(but=["write"])
    tablet.device.release()
    tablet.device.hold("write")
    tablet.fill(BOX, "Blip").tap("Add to the game", "Add to the game", "Start game")
    tablet.fill(BOX, "Blip\nMoo").device.release()
    assert (tablet.screen, tablet.device.database.writes) == ("setup", 2)
    assert (own_decks(tablet), tablet.typed(BOX).strip()) == ([[["Zorp"], ["Blip"]]], "Moo")


def test_words_that_cannot_be_stored_still_play():
    tablet = taboo()
    tablet.device.database.full = True
    assert "last until a reload" in only("Zorp", tablet).text
    assert tablet.tap("Start game", "Start turn").one("word") == "Zorp"


def test_a_new_list_leaves_the_earlier_words_as_a_deck_and_out_of_the_game():
    tablet = adding(adding(taboo(), "Zorp").tap("Start a new list"), "Blip")
    assert own_decks(tablet) == [[["Zorp"]], [["Blip"]]]
    assert "1,551 fresh cards" in tablet.text


def test_more_words_do_not_overwrite_a_list_that_cannot_be_read():
    tablet = adding(taboo(), "Zorp")
    data = tablet.device.database.data
    data[next(key for key in data if key.startswith("cards:"))] = "{oops"
    tablet = adding(tablet.reloaded().tap("Midnight Taboo"), "Blip")
    assert "{oops" in tablet.device.database.data.values()
    assert "1 word of ours" in tablet.text


def test_guests_words_stay_in_the_game_when_the_cards_language_changes():
    tablet = adding(taboo(), "Zorp").tap("Decks").select("Language of the cards", "Türkçe")
    assert "1 word of ours" in tablet.text
    (cards,) = own_decks(adding(tablet, "ÇAY\nIŞIK\nışık"))
    assert ([card[0] for card in cards], len(cards[1])) == (["Zorp", "ÇAY", "IŞIK"], 6)


def test_decks_that_cannot_be_read_just_now_are_not_taken_for_deleted():
    tablet = only("Zorp")
    tablet.tap("Start game", "Home")
    tablet = tablet.reloaded()
    tablet.device.database.unreadable = True
    assert "not been deleted" in tablet.tap("Resume game: Midnight Taboo, 0–0").text
    assert "not been deleted" in tablet.tap("Midnight Taboo").text
    tablet.device.database.unreadable = False
    assert tablet.tap("Start game", "Start new game", "Start turn").one("word") == "Zorp"


def test_a_game_whose_deck_is_gone_says_so_and_goes_on():
    tablet = only("Zorp").tap("Start game")
    tablet.device.database.data.clear()
    tablet = tablet.reloaded()
    assert "goes on with Everyday" in tablet.text
    assert tablet.tap("Start turn").one("word") in cards_of("en/everyday")


def after_missing_three():
    tablet = untimed(taboo()).tap("Start game")
    missed = words_of_a_turn(tablet, 3, "Pass")
    return tablet.tap("Got it", "End turn", "Confirm", "End game", "End now"), missed


def test_the_missed_cards_can_be_played_again_through_a_reload():
    tablet, missed = after_missing_three()
    assert "3 cards were missed" in tablet.text
    assert sorted(words_of_a_turn(tablet.tap("Play them again").reloaded(), 9)) == sorted(missed)


def test_a_game_of_missed_cards_deals_those_still_missed_and_ends_with_the_last():
    tablet, missed = after_missing_three()
    (guessed,) = words_of_a_turn(tablet.tap("Play them again"), 1)
    tablet = tablet.tap("End turn", "Confirm").reloaded()
    assert sorted([guessed, *words_of_a_turn(tablet, 9)]) == sorted(missed)
    tablet.device.time += FLASH_MS
    assert tablet.tap("Confirm").screen == "result"


def test_a_hidden_card_is_not_among_the_missed():
    tablet = untimed(taboo()).tap("Start game")
    hidden, _ = words_of_a_turn(tablet, 2, "Pass")
    tablet.tap("End turn").press(next(e for name, e in tablet.controls() if hidden in name))
    tablet.tap("Hide this card for good", "Close", "Confirm", "End game", "End now")
    assert "1 card was missed" in tablet.text


def test_the_missed_cards_set_no_best_and_a_rematch_goes_back_to_the_decks():
    tablet = untimed(taboo()).tap("Start game")
    missed = words_of_a_turn(tablet, 3, "Pass")
    tablet = tablet.tap("End turn", "Confirm", "End game", "End now", "Play them again").reloaded()
    words_of_a_turn(tablet, 2)
    tablet.tap("End turn", "Confirm", "End game", "End now", "Rematch")
    assert not set(words_of_a_turn(tablet, 3)) & set(missed)
    assert "Best turn" not in tablet.tap("Home", "History").text


def test_the_missed_cards_are_saved_as_one_deck_by_a_doubled_tap():
    tablet, missed = after_missing_three()
    tablet.device.database.full = True
    assert "Nothing was changed" in tablet.tap("Save as a deck").text
    tablet.device.database.full = False
    tablet.device.hold("write")
    tablet.tap("Save as a deck", "Save as a deck").device.release()
    cards = cards_of(*default_mix("en"))
    assert own_decks(tablet) == [[[word, *cards[word]] for word in missed]]
    assert not tablet.can("Save as a deck")


def test_a_hidden_word_of_ours_leaves_the_built_in_card_for_it():
    tablet = only("Pillow").tap("Start game", "Start turn", "End turn", "Pillow")
    tablet.tap("Hide this card for good", "Close", "Home", "Midnight Taboo")
    assert "no cards to play" in tablet.text
    assert "of 1,550" in tablet.tap("Decks", *MIX).text


def pictured(language="en"):
    return json.loads(site_text(words_path(language)))


def shows_a_picture(tablet):
    return 'class="picture"' in tablet.html


def test_a_child_gets_pictures_from_kids_beside_adults_who_play_the_full_game():
    tablet = untimed(taboo().tap("Ann", "With pictures", "Decks", *MIX, "Tricky 200 cards"))
    tablet = tablet.tap("Start game").reloaded()
    words = words_of_a_turn(tablet, 12)
    assert {word.casefold() for word in words} <= pictured().keys()
    assert set(words) <= cards_of("en/kids", "en/tricky").keys()
    assert (shows_a_picture(tablet), tablet.all("forbidden")) == (True, [])
    assert (
        set(words_of_a_turn(tablet.tap("End turn", "Confirm"), 12)) <= cards_of("en/tricky").keys()
    )
    assert (shows_a_picture(tablet), len(tablet.all("forbidden"))) == (False, 5)


def test_pictures_are_fetched_only_once_someone_needs_them():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it")
    assert not any(path.startswith("pictures/") for path in tablet.device.fetched)
    tablet.tap("Players", "Bo", "With pictures", "Done", "Start turn")
    assert shows_a_picture(tablet)
    fetched = [path for path in tablet.device.fetched if path.startswith("pictures/")]
    assert sorted(fetched) == ["pictures/art.json", "pictures/en.json"]


def test_a_house_rule_shows_the_picture_of_an_own_card_with_its_forbidden_words():
    tablet = only("CAT").tap("Show pictures on the cards that have one", "Start game", "Start turn")
    assert (shows_a_picture(tablet), len(tablet.all("forbidden"))) == (True, 5)


@pytest.mark.parametrize(("deck_language", "kids"), [("und", "de/kids"), ("es", "es/kids")])
def test_kids_supplies_pictures_in_the_language_of_the_cards(deck_language, kids):
    device = FakeDevice()
    device.database.data = {
        "deck:own": json.dumps({"format": 2, "title": "L", "size": 1, "language": deck_language}),
        "cards:own": json.dumps({"format": 1, "cards": [["Zorp"]]}),
    }
    tablet = Tablet(device=device).tap("Midnight Taboo", "Player 1", "With pictures", "Decks")
    tablet.select("Language of the cards", "Deutsch")
    tablet.tap("L 1 card", "Everyday 600 cards", "Party 200 cards", "Start game", "Start turn")
    assert tablet.one("word") in cards_of(kids)
