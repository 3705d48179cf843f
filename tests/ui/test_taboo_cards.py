"""Which cards a game of Taboo deals: decks, languages, our words, missed cards and pictures."""

import json

import pytest

from cluegiver.cards.builtin import builtin_path, default_mix, read_builtin
from cluegiver.cards.pictures import picture_words_path
from cluegiver.ui.kit.device import FLASH_MS
from support.device import ROOT, FakeDevice, site_text
from support.flows import taboo, turn, untimed, words_of_a_turn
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
    assert "1,950 cards" in tablet.tap("Decks", "Kids 400 cards").text
    assert "Choose a deck" in tablet.tap("Kids 400 cards", *MIX, "Start game").text


def test_a_count_that_comes_late_is_not_shown_for_other_decks():
    tablet = Tablet()
    tablet.device.hold("fetch")
    tablet.tap("Midnight Taboo", "Decks", *MIX[1:]).device.release(newest_first=True)
    assert "800 cards" in tablet.text


def with_after_dark():
    return Tablet().tap("Settings", "Show the After dark deck (18+)", "Back", "Midnight Taboo")


def test_after_dark_is_off_until_it_is_switched_on():
    assert "After dark" not in Tablet().tap("Midnight Taboo", "Decks").text
    assert "18+" in with_after_dark().reloaded().tap("Midnight Taboo", "Decks").text


def test_switching_after_dark_off_takes_it_off_the_shelf_and_out_of_the_mix():
    tablet = with_after_dark().tap("Decks", *MIX, AFTER_DARK)
    tablet.tap("Back", "Settings", "Show the After dark deck (18+)")
    tablet = tablet.reloaded().tap("Midnight Taboo", "Decks")
    assert "After dark" not in tablet.text
    assert tablet.tap("Start game").match.log.card_source.decks == default_mix("en")


@pytest.mark.parametrize(
    ("ticked", "setting", "listed"),
    [("after-dark", True, True), ("kids", True, False), ("after-dark", False, False)],
)
def test_a_released_device_keeps_after_dark_if_it_had_chosen_it(ticked, setting, listed):
    stored = json.loads((ROOT / "tests/saves/2/backup.json").read_bytes())["stored"]
    setup = json.loads(stored["setup:taboo"]) | {"language": "en", "decks": [ticked, "everyday"]}
    settings = json.loads(stored["settings"]) | {"adult-decks": setting}
    tablet = Tablet({"setup:taboo": json.dumps(setup), "settings": json.dumps(settings)})
    assert tablet.tap("Midnight Taboo", "Decks").can(AFTER_DARK) == listed
    if listed:
        assert tablet.tap(AFTER_DARK).can(AFTER_DARK)


def test_after_dark_leaves_a_saved_game_and_its_rematch_when_it_is_switched_off():
    tablet = untimed(with_after_dark()).tap("Decks", *MIX[1:], AFTER_DARK, "Start game")
    tablet.tap("Home", "Settings", "Show the After dark deck (18+)", "Back")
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
    assert "3 of your words" in tablet.text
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
    bank = (ROOT / "decks/word-bank/en.csv").read_text("utf-8")
    adult = next(word for word in cards_of("en/after-dark") if " " in word and word not in bank)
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
    assert (
        "Not allowed"
        in tablet.tap("Zorp", "Ask the referee").fill("What was the clue?", "zorp").text
    )


def test_words_typed_but_not_added_play_and_never_wait_for_the_next_guest():
    def typed():
        return taboo().tap("Decks", *MIX, "Our words").fill(BOX, "Zorp")

    assert typed().tap("Start game", "Start turn").one("word") == "Zorp"
    tablet = typed().tap("House rules", "Our words")
    assert (tablet.typed(BOX), own_decks(tablet)) == ("", [[["Zorp"]]])
    assert "Zorp" not in typed().reloaded().tap("Midnight Taboo", "Our words").text


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("zorp, blip return,hot moo", ["zorp", "blip return", "hot moo"]),
        ("zorp; £1,000", ["zorp", "£1,000"]),
        ("Hello, Zorp\nblip, moo, zap", ["Hello, Zorp", "blip", "moo", "zap"]),
        ("Zorp’s day\nZorp's day", ["Zorp’s day"]),
    ],
)
def test_our_words_are_parted_by_lines_or_commas(typed, words):
    assert own_decks(adding(taboo(), typed)) == [[[word] for word in words]]


@pytest.mark.parametrize("slow", ["fetch", "write"])
def test_start_game_straight_after_adding_words_starts_with_them(slow):
    tablet = adding(taboo().tap("Decks", *MIX))
    tablet.device.hold(slow)
    tablet.fill(BOX, "Zorp").tap("Add to the game", "Start game").device.release()
    assert (tablet.tap("Start turn").one("word"), own_decks(tablet)) == ("Zorp", [[["Zorp"]]])


def test_a_latecomer_adds_words_from_the_hand_over():
    tablet = only("Zorp").tap("Start game", "Our words").fill(BOX, "Blip").tap("Add to the game")
    assert "2 of your words" in tablet.text
    assert sorted(words_of_a_turn(tablet.tap("Close"), 5)) == ["Blip", "Zorp"]


def test_a_game_already_begun_deals_words_that_are_added_in_setup():
    tablet = adding(untimed(taboo()).tap("Start game", "Home", "Midnight Taboo"), "Zorp")
    assert "Zorp" in words_of_a_turn(tablet.tap("Back", "Resume game: Midnight Taboo, 0–0"), 40)


def test_a_guests_word_is_dealt_even_if_a_card_for_it_is_hidden():
    tablet = untimed(taboo()).tap("Start game", "Start turn")
    word = tablet.one("word")
    tablet.tap("End turn", word, "Hide this card from now on", "Close", "Home", "Midnight Taboo")
    adding(tablet, word).tap("Decks", *MIX, "Start game", "Start new game", "Start turn")
    assert tablet.one("word") == word
    tablet.tap("End turn", word, "Hide this card from now on", "Close", "Home", "Midnight Taboo")
    assert "of your words" not in tablet.text
    assert "1 of your words" in adding(tablet, word).text


def test_a_double_tap_on_hide_leaves_the_card_hidden():
    tablet = only("Zorp").tap("Start game", "Start turn", "End turn", "Zorp")
    hide = dict(tablet.controls())["Hide this card from now on"]
    tablet.press(hide)
    tablet.press(hide)
    assert "won’t come up again" in tablet.text
    assert "won’t come up again" not in tablet.tap("Bring back").text


def test_setup_names_the_cards_language_where_it_differs_and_settings_has_the_interfaces():
    tablet = Tablet().tap("Midnight Taboo", "Decks")
    assert "Cards in" not in tablet.text
    assert "Cards in Deutsch" in tablet.select("Language of the cards", "Deutsch").text
    tablet.tap("Back", "Settings").select("Language", "Deutsch")
    assert tablet.device.frame.language == "de"
    assert "Cards in" not in tablet.tap("Back", "Midnight Taboo").text


def test_a_player_with_pictures_gets_only_the_missed_cards():
    tablet = untimed(taboo().tap("Ann", "With pictures")).tap("Start game")
    missed = words_of_a_turn(tablet, 2, "Pass")
    tablet.tap("End turn", "Confirm")
    missed += words_of_a_turn(tablet, 2, "Pass")
    tablet.tap("End turn", "Confirm", "End game", "End now", "Details", "Play them again")
    for _ in range(4):
        if tablet.one("giver") == "Ann":
            break
        turn(tablet)
    assert tablet.one("giver") == "Ann"
    assert sorted(words_of_a_turn(tablet, 9)) == sorted(missed)


@pytest.mark.parametrize(
    ("words", "told"),
    [("Fine\n" + "x" * 101, "longer than 100"), ("\n".join(map(str, range(2001))), "2,000")],
    ids=["long", "many"],
)
def test_words_past_a_limit_are_refused_and_stay_in_the_box(words, told):
    tablet = adding(taboo(), words).tap("Start game")
    assert (told in tablet.text, tablet.typed(BOX), own_decks(tablet)) == (True, words, [])


@pytest.mark.parametrize("newest_first", [False, True])
def test_words_added_on_a_slow_line_are_all_kept_and_the_next_guests_typing_stays(newest_first):
    tablet = adding(taboo())
    tablet.device.hold("fetch")
    tablet.fill(BOX, "Zorp").tap("Add to the game", "Add to the game")
    assert tablet.typed(BOX) == ""
    tablet.fill(BOX, "Blip").tap("Add to the game").fill(BOX, "Moo")
    tablet.device.release(newest_first=newest_first)
    assert (own_decks(tablet), tablet.typed(BOX)) == ([[["Zorp"], ["Blip"]]], "Moo")


def test_words_that_cannot_be_stored_still_play():
    tablet = taboo()
    tablet.device.database.full = True
    assert "until you close this page" in only("Zorp", tablet).text
    assert tablet.tap("Start game", "Start turn").one("word") == "Zorp"


def test_a_new_list_leaves_the_earlier_words_as_a_deck_and_out_of_the_game():
    tablet = adding(taboo(), "Zorp")
    assert "1 of your words" in tablet.tap("Start a new list", "Cancel").text
    adding(tablet.tap("Start a new list", "Take them out"), "Blip")
    assert own_decks(tablet) == [[["Zorp"]], [["Blip"]]]
    assert "1,551 cards" in tablet.text


def test_more_words_do_not_overwrite_a_list_that_cannot_be_read():
    tablet = adding(taboo(), "Zorp")
    data = tablet.device.database.data
    data[next(key for key in data if key.startswith("cards:"))] = "{oops"
    tablet = adding(tablet.reloaded().tap("Midnight Taboo"), "Blip")
    assert "{oops" in tablet.device.database.data.values()
    assert "1 of your words" in tablet.text


def test_guests_words_stay_in_the_game_when_the_cards_language_changes():
    tablet = adding(taboo(), "Zorp").tap("Decks").select("Language of the cards", "Türkçe")
    assert "1 of your words" in tablet.text
    (cards,) = own_decks(adding(tablet, "ÇAY\nIŞIK\nışık"))
    assert ([card[0] for card in cards], len(cards[1])) == (["Zorp", "ÇAY", "IŞIK"], 6)


def test_decks_that_cannot_be_read_just_now_are_not_taken_for_deleted():
    tablet = only("Zorp")
    tablet.tap("Start game", "Home")
    tablet = tablet.reloaded()
    tablet.device.database.unreadable = True
    assert "haven’t been deleted" in tablet.tap("Resume game: Midnight Taboo, 0–0").text
    assert "haven’t been deleted" in tablet.tap("Midnight Taboo").text
    tablet.device.database.unreadable = False
    assert tablet.tap("Start game", "Start new game", "Start turn").one("word") == "Zorp"


def test_a_game_whose_deck_is_gone_says_so_and_goes_on():
    tablet = only("Zorp").tap("Start game")
    tablet.device.database.data.clear()
    tablet = tablet.reloaded()
    assert "with the Everyday deck" in tablet.text
    assert tablet.tap("Start turn").one("word") in cards_of("en/everyday")


def after_missing_three():
    tablet = untimed(taboo()).tap("Start game")
    missed = words_of_a_turn(tablet, 3, "Pass")
    return tablet.tap("Got it", "End turn", "Confirm", "End game", "End now", "Details"), missed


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
    tablet.tap("Hide this card from now on", "Close", "Confirm", "End game", "End now")
    assert "1 card was missed" in tablet.tap("Details").text


def test_the_missed_cards_set_no_high_score_and_a_rematch_goes_back_to_the_decks():
    tablet = untimed(taboo()).tap("Start game")
    missed = words_of_a_turn(tablet, 3, "Pass")
    tablet = tablet.tap(
        "End turn", "Confirm", "End game", "End now", "Details", "Play them again"
    ).reloaded()
    words_of_a_turn(tablet, 2)
    tablet.tap("End turn", "Confirm", "End game", "End now", "Rematch")
    assert not set(words_of_a_turn(tablet, 3)) & set(missed)
    assert "High scores" not in tablet.tap("Home", "History").text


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
    tablet.tap("Hide this card from now on", "Close", "Home", "Midnight Taboo")
    assert "no cards to play" in tablet.text
    assert "1,550 cards" in tablet.tap("Decks", *MIX).text


def pictured(language="en"):
    words = json.loads(site_text(picture_words_path(language)))
    return {word: picture for word, picture in words.items() if picture}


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
    tablet = only("CAT").tap("Show pictures on the cards", "Start game", "Start turn")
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
