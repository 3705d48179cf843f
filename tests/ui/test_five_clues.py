import json

import pytest

from cluegiver.cards.card import Card
from cluegiver.history.document import HISTORY
from cluegiver.library.deck_choice import DECK_CHOICE, DeckChoice
from cluegiver.ui.shell.board_window import BoardWindow
from support.device import ROOT, FakeDevice
from support.tablet import Tablet

ANSWER = "Your answer"
ZEBRA = Card("Zebra", ("stripes", "savanna", "hooves", "crossing", "neigh", "sixth"))
KAYAK = Card("Sea-kayak", ("paddle", "canoe", "rapids"))
QUILT = Card("Quilt", ("blanket", "sewing", "squares", "duvet"))
SHORT = Card("Yodel", ("alps", "sing"))


def with_deck(*cards):
    """At home, with an own deck as the one last chosen."""
    tablet = Tablet()
    library = tablet.app.routes.services.library
    deck = library.new_deck("Unit 3", "en")

    async def save():
        await library.save(deck, cards)

    tablet.app.run(save())
    tablet.app.store.write(DECK_CHOICE, DeckChoice().with_decks([deck.id]))
    return tablet


def playing(*cards):
    return with_deck(*cards).tap("Five Clues")


def guess(tablet, text=None):
    return tablet.fill(ANSWER, text or tablet.match.state.guessing.card.word).tap("Guess")


def high_scores(tablet):
    return [(best.conditions, best.score) for best in tablet.app.store.read(HISTORY).high_scores()]


def board_of(tablet):
    device = FakeDevice()
    window = BoardWindow(device)
    device.listeners.append(tablet.app.receive)
    tablet.device.listeners.append(window.receive)
    window.start("en")
    return device


def test_one_tap_deals_a_card_and_ten_make_a_game():
    tablet = Tablet().tap("Five Clues")
    assert (tablet.screen, len(tablet.all("clue")), tablet.scores) == ("clues", 1, [0])
    words = []
    while tablet.screen == "clues":
        assert f"Card {len(words) + 1} of 10" in tablet.text
        words.append(guess(tablet).one("word"))
        tablet.tap("Next")
    assert (len(set(words)), tablet.headline) == (10, "50 points!")
    details = tablet.tap("Details").text
    assert all(word in details for word in words)
    assert (tablet.tap("Close", "Rematch").screen, tablet.scores) == ("clues", [0])


def test_a_wrong_answer_or_asking_brings_the_next_clue_and_an_empty_one_does_not():
    tablet = guess(playing(ZEBRA), "  \u200b").tap("Another clue")
    assert guess(tablet, "<b>horse").all("clue") == ["neigh", "crossing", "hooves"]
    assert (tablet.typed(ANSWER), "It isn’t “<b>horse”." in tablet.text) == ("", True)
    assert (guess(tablet, "ZEBRAS").screen, tablet.scores) == ("reveal", [3])


def test_a_double_tap_asks_for_one_clue():
    tablet = playing(ZEBRA).tap("Another clue").tap("Another clue", wait=0)
    assert len(tablet.all("clue")) == 2


def test_after_the_last_clue_one_can_still_answer_or_give_up():
    tablet = playing(KAYAK).tap("Another clue", "Another clue")
    assert (tablet.one("blanks").strip(), tablet.can("Another clue")) == ("___-_____", False)
    assert (tablet.tap("Give up").one("word"), tablet.scores) == ("Sea-kayak", [0])
    assert (guess(tablet.tap("Undo"), "boat").screen, tablet.scores) == ("reveal", [0])


def test_the_word_and_the_clues_to_come_are_nowhere_until_given():
    tablet = playing(ZEBRA)
    board = board_of(tablet)

    def told():
        places = tablet.text, tablet.html, tablet.device.said[-1], tablet.device.posted[-1]
        everything = " ".join([*places, board.frame.html]).lower()
        return {word for word in ("zebra", *ZEBRA.forbidden) if word in everything}

    assert told() == {"neigh"}
    tablet.tap("Another clue")
    assert (told(), "crossing" in board.frame.html) == ({"neigh", "crossing"}, True)
    assert "Clue 2: crossing." in tablet.device.said[-1]
    guess(tablet)
    assert "Zebra" in board.frame.html
    tablet.tap("Undo", "Undo")
    assert told() == {"neigh"}
    assert tablet.can("Open board")


def test_a_reload_keeps_the_clues_and_what_was_being_typed():
    tablet = playing(ZEBRA).tap("Another clue").fill(ANSWER, "zeb").reloaded()
    assert (tablet.all("clue"), tablet.typed(ANSWER)) == (["neigh", "crossing"], "zeb")


def test_what_was_typed_does_not_reach_another_card_or_game():
    tablet = playing(ZEBRA, KAYAK).fill(ANSWER, "zeb").tap("Home", "Five Clues")
    assert tablet.typed(ANSWER) == ""
    assert tablet.fill(ANSWER, "zeb").tap("Give up", "Next").typed(ANSWER) == ""


def test_undo_hands_a_wrong_answer_back_to_be_mended():
    tablet = guess(playing(ZEBRA), "zerba").tap("Undo")
    assert (tablet.all("clue"), tablet.typed(ANSWER)) == (["neigh"], "zerba")


def test_only_a_game_in_which_something_was_played_is_asked_about():
    tablet = playing(ZEBRA).tap("Home", "Five Clues")
    assert tablet.screen == "clues"
    tablet.tap("Another clue", "Home", "Five Clues", "Continue game")
    assert len(tablet.all("clue")) == 2
    assert len(tablet.tap("Home", "Five Clues", "Start new game").all("clue")) == 1
    assert tablet.tap("Give up", "Next", "Home", "Five Clues").screen == "clues"


def test_a_small_deck_plays_its_usable_cards_and_says_what_is_left_out():
    tablet = playing(ZEBRA, SHORT, KAYAK)
    assert "Card 1 of 2" in tablet.text
    assert "1 card is left out" in tablet.text
    assert "1 card is left out, because it has fewer" in tablet.tap("Change decks").text
    assert tablet.tap("Back").screen == "clues"


def test_with_no_usable_card_the_decks_are_shown_with_the_reason():
    tablet = playing(SHORT).tap("Start game")
    assert (tablet.screen, "a meaning or three forbidden words" in tablet.text) == ("setup", True)
    assert "Card 1 of 10" in tablet.tap("Kids 400 cards", "Start game").text


def test_missed_cards_are_played_again_for_no_high_score():
    tablet = guess(playing(ZEBRA, KAYAK, QUILT)).tap("Next")
    missed = {tablet.tap("Give up").one("word"), tablet.tap("Next", "Give up").one("word")}
    tablet = tablet.tap("Next", "Details", "Play them again").reloaded()
    assert {guess(tablet).one("word"), guess(tablet.tap("Next")).one("word")} == missed
    assert "won’t count" in tablet.tap("Next").text
    assert high_scores(tablet) == [((3,), 5)]
    history = tablet.tap("Home", "History").text
    assert all(text in history for text in ("Five Clues, 3 cards", "Five Clues, 10", *missed))


def test_each_number_of_cards_has_its_own_high_score():
    tablet = guess(playing(ZEBRA)).tap("Next", "Change decks", "Kids 400 cards", "Start game")
    for _ in range(10):
        tablet.tap("Give up", "Next")
    assert high_scores(tablet) == [((1,), 5), ((10,), 0)]


@pytest.mark.parametrize("move", ["Give up", "Another clue", "Guess"])
def test_undoing_a_move_that_revealed_something_sets_no_high_score(move):
    tablet = playing(ZEBRA).fill(ANSWER, "horse").tap(move, "Undo").reloaded()
    assert "won’t count" in guess(tablet).tap("Next").text
    assert (tablet.scores, high_scores(tablet)) == ([5], [])
    assert high_scores(guess(tablet.tap("Rematch")).tap("Next")) == [((1,), 5)]


def test_taking_back_next_costs_no_high_score():
    assert high_scores(guess(playing(ZEBRA)).tap("Next", "Undo", "Next")) == [((1,), 5)]


def test_no_sample_card_gives_the_word_away():
    tablet = playing(ZEBRA).tap("Change decks")
    assert ("Unit 3" in tablet.text, "Zebra" in tablet.html) == (True, False)


def test_a_better_score_is_called_a_new_high_score():
    tablet = guess(playing(ZEBRA).tap("Another clue")).tap("Next", "Rematch")
    assert "New high score! The old one was 4." in guess(tablet).tap("Next").text


def test_a_game_that_is_ended_early_keeps_its_score_and_sets_no_high_score():
    tablet = guess(playing(ZEBRA, KAYAK)).tap("End game", "End now")
    history = tablet.app.store.read(HISTORY)
    assert (tablet.screen, history.results[0].scores, history.high_scores()) == ("result", (5,), [])


def test_a_game_whose_deck_was_deleted_ends_and_says_why():
    tablet = playing(ZEBRA, KAYAK)
    tablet.device.database.data.clear()
    tablet = guess(tablet.reloaded()).tap("Next")
    assert (tablet.scores, "no more cards" in tablet.text) == ([5], True)


@pytest.mark.parametrize("lost", [1, 2, 3, 4, 5])
def test_a_damaged_save_goes_on_from_its_last_whole_card(lost):
    tablet = guess(playing(ZEBRA, KAYAK, QUILT)).tap("Next", "Another clue")
    stored = tablet.device.storage.data
    key = next(key for key in stored if key.endswith("game:five-clues"))
    save = json.loads(stored[key])
    save["moves"][-lost] = ["unheard of"]
    stored[key] = json.dumps(save)
    tablet = tablet.reloaded()
    assert tablet.screen == ("reveal" if lost == 3 else "clues")
    assert (tablet.scores, "damaged" in tablet.text) == ([5 * (lost <= 3)], True)


def test_a_deck_that_comes_late_does_not_pull_anyone_from_another_screen():
    tablet = Tablet()
    tablet.device.hold("fetch")
    tablet.tap("Five Clues", "History").device.release()
    assert tablet.screen == "history"


def test_the_rules_are_a_tap_away():
    assert "one typing mistake" in playing(ZEBRA).tap("Rules").text


def test_a_pupil_drills_the_deck_in_a_link():
    tablet = Tablet()
    link = (ROOT / "tests/saves/1/link.txt").read_text(encoding="utf-8").strip()
    tablet.app.open_link(link[link.index("#") :])
    preview = tablet.tap("Show the words").text
    assert tablet.tap("Five Clues").screen == "clues"
    assert tablet.tap("Give up").one("word") in preview


def test_a_slip_counts_unless_it_makes_another_word():
    tablet = playing(Card("Rocket", ("space", "launch", "moon")))
    assert guess(tablet, "pocket").scores == [0]
    assert guess(tablet, "rocekt").scores == [4]


def test_a_meaning_is_the_last_of_five_clues_with_its_word_blanked_out():
    tablet = playing(ZEBRA._replace(meaning="Zebras are striped horses."))
    for _ in range(4):
        guess(tablet, "okapi")
    clues = ["crossing", "hooves", "savanna", "stripes", "______ are striped horses."]
    assert tablet.all("clue") == clues


def test_a_card_with_only_a_meaning_is_played():
    tablet = playing(Card("Ribosome", (), meaning="It makes proteins."))
    assert tablet.all("clue") == ["It makes proteins."]
    assert guess(tablet).scores == [5]


def test_the_guests_secret_words_are_not_played_and_stay_chosen_for_the_party():
    tablet = Tablet().tap("Fishbowl").fill("Words, one on each line", "volcano")
    tablet.tap("Add to the game", "Back", "Decks", "Our words 1 card")
    assert not tablet.can("Five Clues")
    tablet.tap("Play this deck", "Back", "Five Clues")
    assert all(deck.startswith("en/") for deck in tablet.match.log.card_source.decks)
    assert "Our words" not in tablet.tap("Change decks", "Kids 400 cards").text
    assert "1 of your words" in tablet.tap("Back", "Home", "Midnight Taboo").text
