import pytest

from cluegiver.ui.kit.device import FLASH_MS
from support.flows import taboo, turn, untimed
from support.tablet import Tablet


def in_turn(seed=1):
    return Tablet(seed=seed).tap("Midnight Taboo", "Start game", "Start turn")


def card_on_show(tablet):
    return [*tablet.all("word"), *tablet.all("forbidden")]


def test_three_taps_reach_the_first_card_and_games_deal_differently():
    tablet = in_turn()
    assert (tablet.screen, tablet.one("timer"), len(card_on_show(tablet))) == ("turn", "60", 6)
    assert card_on_show(tablet) != card_on_show(in_turn(seed=5))


def test_a_whole_game_and_its_rematch():
    tablet = Tablet().tap("Midnight Taboo").add_players("Ann, Bo\nCy, Di, Ed").tap("Start game")
    givers = []
    while tablet.screen == "handover":
        givers.append(tablet.one("giver"))
        tablet.taboo_turn(*(["Got it", "Got it"] if len(givers) % 2 else ["Got it", "Pass"]))
    assert givers == ["Ann", "Bo", "Cy", "Di", "Ed", "Bo"]
    assert (tablet.scores, tablet.headline) == ([9, 3], "Team A wins!")
    assert (tablet.tap("Rematch").screen, tablet.scores) == ("handover", [0, 0])


def test_the_team_can_choose_another_giver():
    tablet = Tablet().tap("Midnight Taboo").add_players("Ann, Bo, Cy, Di").tap("Start game", "Cy")
    assert tablet.one("giver") == "Cy"
    assert tablet.taboo_turn().taboo_turn().one("giver") == "Ann"


def test_a_card_flies_to_the_team_that_won_it():
    assert in_turn().tap("Got it", "Pass", "Taboo!").device.flights == [0, 1, 1]


def test_a_second_scoring_tap_within_300_ms_is_ignored():
    tablet = in_turn().tap("Got it")
    tablet.device.time += 299
    assert tablet.tap("Pass", wait=0).scores == [1, 0]
    tablet.device.time += 1
    assert tablet.tap("Pass", wait=0).scores == [1, 1]


def test_a_tap_after_the_deadline_neither_scores_nor_confirms():
    tablet = in_turn()
    tablet.wait(59.5)
    tablet.device.time += 501
    tablet.tap("Got it", "Confirm", wait=0)
    assert (tablet.screen, tablet.scores, tablet.device.flashes) == ("review", [0, 0], ["Time!"])
    assert tablet.device.sounds.count("tick") == 10


def test_the_blindfold_removes_the_card_and_stops_scoring_but_not_the_clock():
    tablet = in_turn()
    card = card_on_show(tablet)
    tablet.app.press("b")
    tablet.wait(5)
    tablet.app.press("g")
    assert card[0] not in tablet.html
    assert (tablet.one("timer"), tablet.scores, tablet.can("Got it")) == ("55", [0, 0], False)
    assert card_on_show(tablet.tap("Blindfold")) == card


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda tablet: tablet.tap("Pause", wait=0),
        lambda tablet: tablet.tap("Rules", "Close", wait=0),
        lambda tablet: tablet.app.on_page_hidden() or tablet,
        lambda tablet: tablet.app.back() or tablet,
        lambda tablet: tablet.reloaded(),
        lambda tablet: tablet.tap("Home", wait=0).tap("Resume game: Midnight Taboo, 1\u20130"),
    ],
)
def test_an_interrupted_turn_comes_back_hidden_on_the_same_card_and_second(interrupt):
    tablet = in_turn().tap("Got it")
    tablet.wait(12.5)
    card = card_on_show(tablet)
    tablet = interrupt(tablet)
    tablet.wait(100)
    assert (tablet.screen, tablet.one("timer"), tablet.scores) == ("paused", "47", [1, 0])
    assert card[0] not in tablet.html
    assert card_on_show(tablet.tap("Resume")) == card


def test_undo_brings_back_the_same_cards_and_no_time():
    tablet = in_turn()
    first = card_on_show(tablet)
    second = card_on_show(tablet.tap("Got it"))
    tablet.wait(9)
    assert card_on_show(tablet.tap("Undo")) == first
    assert (tablet.one("timer"), tablet.scores, tablet.can("Undo")) == ("50", [0, 0], False)
    assert card_on_show(tablet.tap("Pass")) == second


def test_undo_reopens_the_review_but_does_not_cross_the_buzzer():
    tablet = in_turn().tap("Got it").finish_turn()
    last = tablet.match.state.phase.turn.cards[-1].card.word
    assert tablet.tap(last, "Guessed").scores == [2, 0]
    tablet.tap("Confirm", "Undo", "Undo")
    assert (tablet.screen, tablet.scores, tablet.can("Undo")) == ("review", [1, 0], False)


def test_a_new_game_over_an_unfinished_one_asks_first():
    tablet = in_turn().tap("Got it", "Home", "Midnight Taboo", "Start game", "Cancel", "Back")
    assert tablet.can("Resume game: Midnight Taboo, 1\u20130")
    assert tablet.tap("Midnight Taboo", "Start game", "Start new game").scores == [0, 0]


def test_muting_lasts():
    tablet = in_turn().tap("Sound").reloaded().tap("Resume", "Got it")
    assert tablet.device.sounds == []


def test_a_card_seen_before_an_undo_does_not_go_to_the_other_team():
    tablet = in_turn()
    seen = tablet.tap("Got it").one("word")
    assert tablet.tap("Undo").finish_turn().tap("Confirm", "Start turn").one("word") != seen


def test_undo_is_off_under_the_blindfold():
    tablet = in_turn().tap("Got it", "Blindfold")
    tablet.app.press("u")
    assert (tablet.scores, tablet.can("Undo")) == ([1, 0], False)


def test_the_blindfold_shows_the_board_with_the_turns_finished_words():
    tablet = in_turn()
    done = tablet.one("word")
    assert done in tablet.tap("Got it", "Blindfold").text
    assert (tablet.scores, tablet.one("giver")) == ([1, 0], "someone on Team A")


@pytest.mark.parametrize("after", [0, 450, FLASH_MS - 1])
def test_nothing_can_be_pressed_under_the_flash(after):
    tablet = in_turn().tap("Got it")
    while tablet.screen == "turn":
        tablet.wait(0.5)
    review, buzzer = tablet.html, tablet.device.time
    tablet.device.time += after
    for _, control in tablet.controls():
        tablet.press(control)
    assert tablet.html == review
    tablet.device.time = buzzer + FLASH_MS
    assert tablet.tap("Confirm", wait=0).screen == "handover"


def test_no_key_counts_under_a_flash():
    tablet = in_turn()
    tablet.app.navigator.flash("Time!")
    for key in ("g", "b", "escape"):
        tablet.app.press(key)
    assert (tablet.scores, len(card_on_show(tablet))) == ([0, 0], 6)
    tablet.wait(1)
    tablet.app.press("g")
    assert tablet.scores == [1, 0]


def test_a_buzz_just_after_got_it_takes_that_card_and_leaves_the_new_one():
    tablet = in_turn().tap("Got it")
    card = card_on_show(tablet)
    tablet.device.time += 100
    assert (tablet.tap("Taboo!", wait=0).scores, card_on_show(tablet)) == ([0, 1], card)
    assert tablet.device.sounds[-2:] == ["point", "buzz"]


def test_scores_and_the_time_are_announced_and_never_a_card():
    tablet = in_turn().tap("Got it", "Pass", "Undo")
    last = tablet.one("word")
    tablet.wait(60)
    assert tablet.tap(last, "Taboo").device.said == [
        "Team A 1, Team B 0",
        "Team A 1, Team B 1",
        "Team A 1, Team B 0",
        "30 seconds left.",
        "10 seconds left.",
        "Time!",
        "Team A 1, Team B 1",
    ]


def test_the_screen_stays_awake_in_a_game_after_a_reload_too():
    tablet = in_turn().reloaded()
    assert (tablet.device.frame.in_game, tablet.tap("Home").device.frame.in_game) == (True, False)


def test_a_reload_keeps_the_chosen_giver_and_the_pause_says_whose_turn_it_is():
    tablet = taboo().tap("Start game", "Cy").reloaded()
    assert tablet.one("giver") == "Cy"
    assert tablet.tap("Start turn", "Pause").one("giver") == "Cy"


def test_the_hand_over_names_the_watchers_in_rotation():
    tablet = untimed(taboo("Ann, Bo, Cy, Di, Ed, Flo").tap("More teams")).tap("Start game")
    for watcher, team in zip(["Bo", "Cy", "Ann", "Ed", "Flo", "Di"], "BCABCA", strict=True):
        assert f"{watcher} from Team {team} watches" in tablet.text
        turn(tablet)


def test_an_unnamed_player_can_be_chosen_for_a_tie_break():
    tablet = untimed(Tablet().tap("Midnight Taboo")).tap("Start game")
    assert not tablet.can("Player 3")
    turn(turn(turn(turn(tablet))))
    assert tablet.tap("Player 3").one("giver") == "Player 3"
    assert turn(tablet).match.state.turns[-1].giver.id == 3


def test_a_game_can_be_ended_now_and_that_can_be_undone():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it", "Pass")
    turn(tablet).tap("End game", "End now")
    assert tablet.headline == "Team A and Team B share the win!"
    assert "ended early" in tablet.reloaded().tap("Home", "History").text
    assert (tablet.tap("Undo").screen, tablet.scores) == ("handover", [1, 1])


def test_a_game_can_be_ended_when_the_round_is_over():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it").tap("End game", "Finish the round")
    assert "Last turn." in tablet.text
    assert turn(tablet.reloaded()).headline == "Team A wins!"


def test_the_result_names_the_best_giver_and_a_player_under_each_of_their_teams():
    tablet = untimed(taboo("Ann, Bo, Cy, Di, Ed")).select(
        "Game length", "Everyone gives clues 2 times"
    )
    turn(tablet.tap("Start game"), "Got it", "Got it", "Got it")
    turn(tablet.tap("Players", "Ann", "Move to Team B", "Done"), "Got it")
    while tablet.screen == "handover":
        turn(tablet)
    assert "Best turn: Ann" in tablet.text
    assert "Ann3 cards guessed" in tablet.tap("Details").text
    assert "Ann0 cards guessed" in tablet.text


def test_a_rematch_of_fixed_rounds_goes_on_with_those_who_have_not_given():
    tablet = untimed(taboo()).select("Game length", "1 round").tap("Start game")
    assert "Turn 1 of 2" in tablet.text
    assert turn(turn(tablet, "Got it")).reloaded().tap("Rematch").reloaded().one("giver") == "Cy"
