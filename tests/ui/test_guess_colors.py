import pytest

from support.color_combo import clue_list
from support.tablet import Tablet


def started(seed=1):
    return Tablet(seed=seed).tap("Guess the colors")


def hidden(tablet):
    return sorted(tablet.match.state.combo.phase.turn.unfound_colors)


def find(tablet):
    return tablet.tap(*hidden(tablet), "Guess")


def test_one_tap_brings_a_clue_that_says_how_many_colors_it_points_at():
    tablet = started()
    clue = tablet.one("clue")
    assert (tablet.screen, tablet.scores) == ("table", [0])
    assert sorted(dict(clue_list("en"))[clue]) == hidden(tablet)
    assert f"{clue} 2 colors" in tablet.text
    assert tablet.device.said[-1] == f"The clue is {clue}, for 2 colors."


def test_every_clue_so_far_stays_and_the_next_points_at_what_is_left():
    tablet = started()
    first, (found, left) = tablet.one("clue"), hidden(tablet)
    earlier, clue = tablet.tap(found, "Guess").all("clue")
    assert (earlier, dict(clue_list("en"))[clue]) == (first, {left})
    assert tablet.device.said[-1] == f"Found: {found}. The clue is {clue}, for 1 color."
    assert (find(tablet).screen, tablet.scores) == ("reveal", [4])


def test_nothing_but_the_clue_tells_two_hands_apart():
    pages, hands = set(), set()
    for seed in range(25):
        tablet = started(seed)
        if len(tablet.match.state.clues[0].colors) == 2:
            hands.add(tuple(hidden(tablet)))
            before, _, rest = tablet.html.partition('<strong class="bubble"')
            pages.add((before, rest.partition("</strong>")[2]))
    assert (len(hands) > 10, len(pages)) == (True, 1)


def test_five_clues_give_the_hand_up():
    tablet = started()
    hand = hidden(tablet)
    tablet.tap(*["Don't know"] * 5)
    assert (tablet.screen, tablet.scores) == ("reveal", [0])
    assert all(color in tablet.text for color in hand)


def test_a_double_is_announced():
    tablets = map(started, range(200))
    assert "One color only" in next(each for each in tablets if len(hidden(each)) == 1).text


def test_a_reload_and_an_undo_bring_back_the_same_clues():
    tablet = started().tap("Don't know", "Tan")
    clues = tablet.all("clue")
    tablet = tablet.reloaded()
    assert (tablet.screen, tablet.all("clue"), tablet.can("Guess")) == ("table", clues, True)
    assert tablet.tap("Undo").all("clue") == clues[:1]
    assert tablet.reloaded(seed=3).tap("Don't know").all("clue") == clues


def test_it_asks_before_a_new_game_only_if_something_was_played():
    tablet = started().tap("Home", "Guess the colors")
    assert (tablet.screen, tablet.can("Don't know")) == ("table", True)
    find(tablet).tap("Home", "Guess the colors", "Continue game")
    assert (tablet.screen, tablet.scores) == ("reveal", [5])
    assert tablet.tap("Home", "Guess the colors", "Start new game").scores == [0]


def test_a_whole_game_sets_a_high_score_and_a_rematch_starts_at_once():
    tablet = started()
    for _ in range(11):
        find(tablet).tap("Next")
    assert tablet.headline == "60 out of 60"
    assert tablet.tap("Rematch").screen == "table"
    assert "Guess the colors, out of 60" in tablet.tap("Home", "History").text


@pytest.mark.parametrize("misses", [1, 5])
def test_a_game_in_which_an_answer_was_taken_back_sets_no_high_score(misses):
    tablet = started().tap(*["Don't know"] * misses, *["Undo"] * misses).reloaded()
    for _ in range(11):
        find(tablet).tap("Next")
    assert (tablet.scores, "won’t count" in tablet.text) == ([60], True)
    assert "High scores" not in tablet.tap("Home", "History").text


def test_a_group_that_guesses_together_can_open_the_board():
    tablet = started()
    assert tablet.can("Open board")
    assert find(tablet).can("Open board")


@pytest.mark.parametrize("taps", [(), ("Next",)])
def test_a_game_that_is_ended_early_sets_no_high_score(taps):
    tablet = find(started()).tap(*taps, "End game", "End now")
    assert (tablet.screen, tablet.headline) == ("result", "5 points!")
    history = tablet.tap("Home", "History").text
    assert "ended early" in history
    assert "High scores" not in history


def test_a_save_that_is_cut_short_comes_back_at_its_last_whole_hand():
    tablet = find(started()).tap("Next", "Don't know")
    tablet.device.storage.data["game:guess-colors"] = tablet.device.storage.data[
        "game:guess-colors"
    ][:-12]
    tablet = tablet.reloaded()
    assert (tablet.scores, len(tablet.all("clue"))) == ([5], 1)
    assert "damaged" in tablet.text


def test_the_clues_are_in_the_interfaces_language():
    tablet = Tablet().select("Language", "Deutsch").tap("Guess the colors")
    assert tablet.device.fetched[-1] == "decks/color-clues/de.csv"
    assert tablet.one("clue") in dict(clue_list("de"))
    Tablet()  # Back to English, for the other tests.


def test_without_its_clues_it_says_so_and_keeps_the_game():
    tablet = find(started()).tap("Home")
    tablet.device.online = False
    assert "could not be loaded" in tablet.tap("Resume game: Guess the colors, 5").text
    tablet.device.online = True
    assert tablet.tap("Resume game: Guess the colors, 5").screen == "reveal"


def test_a_later_game_with_the_same_hands_gives_other_clues():
    def clues_of_a_hand(tablet):
        return set(tablet.tap("Guess the colors", *["Don't know"] * 4).all("clue"))

    first = Tablet()
    earlier = clues_of_a_hand(first)
    assert clues_of_a_hand(Tablet()) == earlier
    later = clues_of_a_hand(Tablet({"color-clues": first.device.storage.data["color-clues"]}))
    # A pair of colors may have one clue only.
    assert len(later & earlier) <= 2
