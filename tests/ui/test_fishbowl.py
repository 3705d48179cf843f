import pytest

from cluegiver.cards.builtin import builtin_path, read_builtin
from support.device import ROOT
from support.flows import FOUR
from support.tablet import Tablet

BOX = "Words, one on each line"


def setting_up(players=FOUR):
    return Tablet().tap("Fishbowl").add_players(players)


def adding(tablet, *guests):
    for words in guests:
        tablet.fill(BOX, words).tap("Add to the game")
    return tablet


def bowl(tablet):
    return [card.word for card in tablet.match.state.setup.cards]


def empty_the_bowl(tablet):
    tablet.tap("Start turn")
    while tablet.screen == "turn":
        tablet.tap("Got it")
    return tablet.finish_turn()


def test_three_taps_lead_to_a_famous_name_with_no_forbidden_words():
    tablet = Tablet().tap("Fishbowl", "Start game", "Start turn")
    famous = read_builtin((ROOT / builtin_path("en/famous")).read_text("utf-8"))
    assert set(bowl(tablet)) <= {card.word for card in famous}
    assert (tablet.one("round"), tablet.one("left"), tablet.all("forbidden")) == ("1", "20", [])
    assert tablet.tap("Got it").one("left") == "19"


def test_guests_words_are_all_in_and_one_that_two_typed_is_there_once_untold():
    once, twice = adding(setting_up(), "Zorp", "Blip"), adding(setting_up(), "Zorp", "zorp")
    assert once.text == twice.text
    assert "zorp" not in twice.text.lower()
    assert [word.lower() for word in bowl(twice.tap("Start game"))].count("zorp") == 1
    many = [f"Word {number}" for number in range(50)]
    assert bowl(adding(setting_up(), "\n".join(many)).tap("Start game")) == many


def test_its_decks_are_its_own():
    tablet = setting_up().tap("Decks", "Kids 400 cards", "Famous 400 cards")
    kids = read_builtin((ROOT / builtin_path("en/kids")).read_text("utf-8"))
    assert set(bowl(tablet.tap("Start game"))) <= {card.word for card in kids}
    assert "Everyday, Famous, Modern life" in tablet.tap("Home", "Midnight Taboo").text


@pytest.mark.parametrize("players", ["Ann, Bo", "Ann, Bo, Cy"])
def test_fewer_than_four_are_sent_to_a_game_that_fits(players):
    tablet = setting_up(players).tap("Start game")
    assert "four players or more" in tablet.text
    assert tablet.tap("Play Midnight Taboo", "Start game").match.log.game.id == "taboo"


def test_only_guessed_cards_are_shown_after_a_turn_and_the_last_can_be_counted():
    tablet, words = setting_up().tap("Start game", "Start turn"), []
    for tap in ("Got it", "Pass", "Foul!"):
        words.append(tablet.one("word"))
        tablet.tap(tap)
    words.append(tablet.one("word"))

    def visible():
        board = [each.text for each in tablet.match.scoreboard().shown]
        assert [word in board for word in words] == [tablet.can(word) for word in words]
        return [word for word in words if word in tablet.text]

    tablet.finish_turn()
    assert (visible(), tablet.scores) == (words[:1], [1, 0])
    tablet.tap("Count the last card", words[0], "Put it back")
    assert (visible(), tablet.scores) == (words[3:], [1, 0])


def test_a_new_round_is_announced_and_its_giver_keeps_their_seconds_through_a_reload():
    tablet = empty_the_bowl(setting_up().tap("Start game")).tap("Confirm")
    assert "One word only" in tablet.device.said[-1]
    tablet = tablet.reloaded()
    assert (tablet.one("round"), tablet.one("giver"), tablet.one("left")) == ("2", "Ann", "20")
    assert "You still have 50 seconds" in tablet.text
    assert tablet.tap("Start turn").one("timer") == "50"


def test_a_whole_game_reaches_the_history_and_a_rematch_keeps_the_guests_words():
    tablet = adding(setting_up(), "Zorp").tap("Start game")
    first = set(bowl(tablet))
    for _round in range(3):
        empty_the_bowl(tablet).tap("Confirm")
    assert (tablet.scores, "Team A" in tablet.headline) == ([60, 0], True)
    assert first & set(bowl(tablet.tap("Rematch"))) == {"Zorp"}
    assert "Fishbowl" in tablet.tap("Home", "History").text


def test_it_has_the_keys_the_pause_and_undo():
    tablet = setting_up().tap("Start game", "Start turn")
    word = tablet.one("word")
    tablet.app.press("g")
    assert tablet.tap("Undo").one("word") == word
    assert word not in tablet.tap("Pause").html
    assert tablet.reloaded().tap("Resume").one("word") == word


def test_the_result_shows_the_score_of_each_round():
    tablet = setting_up().tap("Start game").taboo_turn("Got it", "Got it")
    for _round in range(3):
        empty_the_bowl(tablet).tap("Confirm")
    assert "Round 1: 2–18 · Round 2: 0–20 · Round 3: 0–20" in tablet.text


def test_the_next_game_opens_with_those_who_have_not_given():
    names, given = [f"P{number}" for number in range(1, 13)], []
    tablet = setting_up(", ".join(names)).tap("Start game")
    for next_game in (["Rematch"], ["Home", "Fishbowl", "Start game"], []):
        for _turn in range(4):
            tablet = tablet.reloaded()
            given.append(tablet.one("giver"))
            tablet.taboo_turn()
        tablet.tap("End game", "End now", *next_game)
    assert given == names


def test_setup_says_that_earlier_words_are_in_the_bowl():
    assert "already in the bowl" not in setting_up().text
    assert "already in the bowl" in adding(setting_up(), "Zorp").reloaded().tap("Fishbowl").text


def test_the_score_sheet_names_each_giver_of_a_round_once():
    tablet = setting_up().tap("Start game")
    for _turn in range(5):
        tablet.taboo_turn("Got it")
    assert "3Ann, Cy2Bo, Di" in tablet.tap("End game", "End now", "Details").text


def test_a_latecomer_adds_words_in_the_first_round_only():
    tablet = adding(setting_up(), "Zorp").tap("Start game").taboo_turn("Got it").tap("Di")
    tablet = adding(tablet.reloaded().tap("Our words"), "Blip, zorp").tap("Close").reloaded()
    assert (bowl(tablet)[20:], tablet.one("left"), tablet.one("giver")) == (["Blip"], "20", "Di")
    assert "Blip" not in tablet.html
    assert empty_the_bowl(tablet).tap("Confirm").one("left") == "21"
    assert not tablet.can("Our words")


def test_a_new_list_takes_the_old_words_out_after_decks_were_ticked():
    tablet = adding(setting_up(), "Zorp").tap("Decks", "Kids 400 cards")
    assert "Zorp" not in bowl(tablet.tap("Start a new list", "Take them out", "Start game"))


def test_the_bowl_is_topped_up_though_taboo_was_played_with_our_words_alone():
    tablet = adding(setting_up(), "Zorp").tap("Back", "Decks", "Our words 1 card", "Play this deck")
    assert len(bowl(tablet.tap("Back", "Fishbowl", "Start game"))) == 20


def test_the_top_up_has_no_twin_of_a_guests_word():
    tablet = Tablet().tap("Decks", "Import").fill("Or paste cards", "Zorp\nBlip").tap("Save deck")
    tablet.tap("Play this deck", "Back", "Fishbowl")
    assert bowl(adding(tablet, "the zorp").tap("Start game")) == ["the zorp", "Blip"]


@pytest.mark.parametrize("opening", [["Fishbowl"], ["Midnight Taboo", "Our words"]])
def test_words_typed_before_going_back_are_added(opening):
    tablet = Tablet().tap(*opening).fill(BOX, "Zorp").tap("Back")
    assert "Zorp" in bowl(tablet.tap("Fishbowl", "Start game"))


def test_a_rematch_has_no_after_dark_once_it_is_switched_off():
    tablet = Tablet().tap("Settings", "Show the After dark deck (18+)", "Back", "Fishbowl", "Decks")
    after_dark = next(name for name, _control in tablet.controls() if "After dark" in name)
    first = set(bowl(tablet.tap(after_dark, "Famous 400 cards", "Start game")))
    tablet.tap("Home", "Settings", "Show the After dark deck (18+)", "Back")
    tablet.tap("Resume game: Fishbowl, 0–0", "End game", "End now", "Rematch")
    assert len(set(bowl(tablet)) - first) == 20
