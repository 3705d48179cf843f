"""What lasts from game to game: players who come and go, settings, history and backups."""

import pytest

from support.device import FakeDevice
from support.flows import finished, names_by_team, taboo, turn, untimed
from support.tablet import Tablet


def test_the_roster_is_shared_by_both_games_and_remembered():
    assert taboo().reloaded().tap("Color Combo").can("Di")


def test_forty_can_play():
    tablet = taboo(",".join(f"P{n}" for n in range(40))).add_players("Extra")
    assert "Up to 40" in tablet.text
    assert tablet.can("P39")


def test_an_arrival_and_a_new_name_between_turns_keep_the_score():
    tablet = taboo().tap("Start game").taboo_turn("Got it").tap("Players").add_players("Ed")
    tablet = tablet.tap("Bo").fill("Name", "Bob").tap("Rename", "Done").reloaded()
    assert (tablet.scores, tablet.one("giver")) == ([1, 0], "Bob")
    assert "Turn 2 of 6" in tablet.text


def test_someone_who_leaves_and_comes_back_keeps_their_turns():
    tablet = taboo("Ann, Bo, Cy, Di, Ed, Flo").tap("Start game").taboo_turn().taboo_turn()
    tablet.tap("Players", "Ann", "Remove", "Done", "Players").add_players("Ann").tap("Done")
    assert (tablet.one("giver"), tablet.can("Ed"), tablet.can("Ann")) == ("Cy", True, False)


def test_four_who_become_three_are_offered_a_new_game():
    tablet = taboo().tap("Start game", "Players", "Ann", "Remove", "Done")
    assert "can’t go on with these players" in tablet.text
    assert tablet.tap("Cancel", "Back", "Discard changes").one("giver") == "Ann"


def test_players_who_no_longer_fit_the_mode_are_offered_a_game_that_does():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo, Cy, Di").tap("Start game")
    colors = set(tablet.tap("Show my colors").all("secret"))
    tablet.tap("Hide and play", *colors, "Guess", "Next", "Players", "Bo", "Remove", "Done")
    assert tablet.tap("Cancel").screen == "players"
    tablet.tap("Done", "End and start a new game")
    assert (tablet.screen, tablet.scores) == ("handover", [0, 0, 0])
    assert names_by_team(tablet) == [["Ann", "Cy", "Di"]]
    assert "ended early" in tablet.tap("Home", "History").text


def test_when_a_team_goes_home_the_others_are_offered_a_game():
    tablet = taboo("A, B, C, D, E, F, G, H").tap("More teams", "Start game", "Players")
    tablet.tap("C", "Remove", "F", "Move to Team A", "Done", "End and start a new game")
    assert names_by_team(tablet) == [["A", "D", "G", "F"], ["B", "E", "H"]]


def test_two_who_become_four_start_in_the_teams_that_they_chose():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo").tap("Start game", "Players")
    tablet.add_players("Cy, Di").tap("Bo", "Move to Team A", "Cy", "Move to Team B")
    assert names_by_team(tablet.tap("Done", "End and start a new game")) == [
        ["Ann", "Bo"],
        ["Cy", "Di"],
    ]


def test_the_new_game_does_not_start_once_the_players_have_gone_home():
    tablet = taboo("A, B, C, D, E, F").tap("More teams", "Start game").reloaded()
    tablet.tap("Players", "A", "Remove", "Done").device.hold("read")
    tablet.tap("End and start a new game", "Play in 2 teams", "Back").device.release()
    assert tablet.screen == "home"


def test_a_player_taken_off_and_added_again_changes_nothing():
    tablet = taboo().tap("Start game", "Players", "Cy", "Remove").add_players("Cy").tap("Done")
    assert (tablet.screen, tablet.can("Undo")) == ("handover", False)


def test_undoing_a_change_of_players_says_so_and_brings_back_the_roster():
    tablet = taboo().tap("Start game", "Players").add_players("Ed").tap("Done")
    assert tablet.one("giver") == "Ed"
    tablet = tablet.reloaded().tap("Undo")
    assert "players are back as they were" in tablet.text
    assert names_by_team(tablet.tap("Home", "Midnight Taboo")) == [["Ann", "Cy"], ["Bo", "Di"]]


def test_a_name_typed_between_turns_is_not_dropped_unasked():
    tablet = taboo().tap("Start game", "Players").fill("Player names", "Ed").tap("Back", "Cancel")
    assert tablet.tap("Done").one("giver") == "Ed"


def test_a_newcomer_among_three_takes_the_leavers_place():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo, Cy").tap("Start game", "Players")
    tablet.tap("Ann", "Remove").add_players("Di").tap("Done")
    assert tablet.match.sides.labels == ("Di", "Bo", "Cy")


def test_house_rules_are_remembered_named_and_played():
    tablet = taboo().tap("House rules").select("Turn length", "15 seconds")
    tablet.select("Passes", "1 free pass a turn")
    tablet.select("Forbidden words for Team A", "2 forbidden words")
    tablet = tablet.reloaded().tap("Midnight Taboo", "Start game")
    for phrase in ("15 seconds a turn", "1 free pass a turn", "Team A: 2 forbidden words"):
        assert phrase in tablet.text
    assert (tablet.tap("Start turn").one("timer"), len(tablet.all("forbidden"))) == ("15", 2)
    assert tablet.tap("Pass", "Pass").scores == [0, 1]
    assert len(tablet.finish_turn().tap("Confirm", "Start turn").all("forbidden")) == 5


def test_two_players_play_together_with_a_score_to_beat():
    tablet = untimed(taboo("Ann, Bo"))
    tablet.tap("Use the forbidden words as hints", "Start game", "Start turn")
    assert "Hints you may use" in tablet.text
    assert tablet.all("timer") == []
    turn(tablet.tap("Got it", "Pass", "End turn", "Confirm"), "Got it")
    turn(turn(turn(turn(tablet))))
    assert (tablet.scores, tablet.headline) == ([2], "2 points together!")
    assert "Score to beat: 2" in tablet.tap("Rematch").text


def test_setup_counts_unplayed_cards_and_a_hidden_card_can_be_brought_back():
    tablet = untimed(taboo()).tap("Start game", "Start turn")
    word = tablet.one("word")
    tablet.tap("Got it", "End turn", word, "Hide this card from now on", "Close", "Home")
    assert "1,549 cards · 1,548 not played yet" in tablet.reloaded().tap("Midnight Taboo").text
    tablet.tap("Decks", f"Bring back {word}", "Back", "Midnight Taboo")
    assert "1,550 cards · 1,548 not played yet" in tablet.text


def test_a_game_enters_the_history_once_and_leaves_it_on_undo():
    tablet = finished().tap("Undo")
    assert "No games yet" in tablet.reloaded().tap("Home", "History").text
    text = tablet.tap("Confirm").reloaded().tap("Home", "History").text
    assert text.count("Midnight Taboo, 2–0") == 1
    assert "Best turn with no timerPointsAnn2" in text


@pytest.fixture
def backup():
    return finished().tap("Rematch", "Home", "Settings", "Save a backup").device


def test_a_backup_with_a_saved_game_can_be_opened_twice(backup):
    tablet = Tablet().tap("Settings").choose_file("Restore a backup", backup.downloaded)
    assert tablet.tap("Close").choose_file("Restore a backup", backup.downloaded).can("Restore")


def test_a_backup_is_shown_and_then_restored_whole(backup):
    tablet = taboo("W, X").tap("Back", "Settings")
    before = dict(tablet.device.storage.data)
    assert "Players42" in tablet.choose_file("Restore a backup", backup.downloaded).text
    assert tablet.device.storage.data == before
    assert tablet.tap("Restore").can("Resume game: Midnight Taboo, 0–0")
    assert tablet.device.storage.data == backup.storage.data


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _: b"\x89PNG", "not a Cluegiver backup"),
        (lambda data: data[:-20], "damaged"),
        (lambda data: data.replace(b"lineups", b"stools"), "damaged"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "newer version"),
    ],
)
def test_a_wrong_damaged_or_newer_backup_changes_nothing(backup, spoil, message):
    tablet = Tablet().tap("Settings")
    tablet.choose_file("Restore a backup", ("a.json", spoil(backup.downloaded[1])))
    assert message in tablet.text
    assert (tablet.can("Restore"), tablet.device.storage.data) == (False, {})


def test_a_restore_that_does_not_fit_changes_nothing(backup):
    tablet = taboo("W, X").tap("Back", "Settings")
    before = dict(tablet.device.storage.data)
    tablet.device.storage.capacity = 800
    tablet.choose_file("Restore a backup", backup.downloaded).tap("Restore")
    assert "Nothing was changed" in tablet.text
    assert tablet.device.storage.data == before


def test_the_home_screen_hint_shows_on_an_ipad_until_dismissed():
    assert not Tablet().can("Close hint")
    device = FakeDevice()
    device.needs_installing = True
    Tablet(device=device).tap("Close hint")
    assert not Tablet(device=device).can("Close hint")


def test_a_saved_game_neither_overwrites_nor_takes_a_later_roster():
    tablet = finished().tap("Undo", "Home", "Color Combo", "Clear names", "Clear")
    tablet.add_players("P, Q, R, S").tap("Back", "Resume game: Midnight Taboo, 2–0")
    assert tablet.tap("Confirm", "Rematch").one("giver") == "Ann"
    assert tablet.tap("Players", "Done", "Home", "Color Combo").can("P")


def test_a_departure_that_would_end_the_game_says_so_and_back_does_not_make_it():
    tablet = untimed(taboo("Ann, Bo, Cy, Di, Ed")).tap("Start game")
    turn(turn(turn(turn(tablet, "Got it")))).tap("Players", "Ed", "Remove")
    assert "this change ends the game" in tablet.text
    assert tablet.tap("Back", "Discard changes").one("giver") == "Ed"


def test_two_players_still_alternate_after_one_is_replaced():
    tablet, givers = Tablet().tap("Color Combo").add_players("Ann, Bo").tap("Start game"), []
    for number in range(8):
        if number == 4:
            tablet.tap("Players", "Ann", "Remove").add_players("Zed").tap("Done")
        givers.append(tablet.one("giver"))
        tablet.tap("Show my colors", "Hide and play", "5 words", "Don't know", "Next")
    assert givers[4:] == ["Zed", "Bo", "Zed", "Bo"]


def test_unnamed_players_stay_someone_beside_a_named_arrival_and_give_way_in_setup():
    tablet = Tablet().tap("Midnight Taboo", "Start game", "Players").add_players("Zed").tap("Done")
    assert tablet.one("giver") == "Zed"
    assert (
        tablet.taboo_turn().taboo_turn().one("giver") == "someone on Team A who hasn't had a turn"
    )
    assert names_by_team(tablet.tap("Home", "Color Combo").add_players("Yan"))[0][0] == "Yan"


def test_with_no_clock_ending_the_turn_can_be_undone():
    tablet = untimed(taboo()).tap("Start game", "Start turn")
    word = tablet.one("word")
    assert tablet.tap("End turn", "Undo").screen == "paused"
    assert tablet.tap("Resume").one("word") == word


def test_clearing_the_history_asks_first_and_takes_the_high_scores_too():
    tablet = finished().tap("Home", "History", "Delete history", "Cancel")
    assert "High scores" in tablet.text
    tablet.tap("Delete history", "Delete all")
    assert "No games yet" in tablet.reloaded().tap("History").text


def test_the_history_keeps_a_games_words_and_someone_who_left_before_giving():
    tablet = untimed(taboo("Ann, Bo, Cy, Di, Ed")).tap("Start game", "Start turn")
    word = tablet.one("word")
    tablet.tap("Got it", "End turn", "Confirm", "Players", "Ed", "Remove", "Done")
    text = turn(turn(turn(tablet))).tap("Home", "History", "Show score sheet").text
    assert f"{word}Guessed" in text
    assert "Ann, Cy, Ed" in text
    assert ("Cy110" in text, "Ed100" in text) == (True, True)


def test_restoring_says_what_is_replaced_and_merges_the_history(backup):
    device = FakeDevice()
    device.epoch += 10**6
    tablet = Tablet(device=device).tap("Midnight Taboo", "Start game").taboo_turn()
    tablet.tap("End game", "End now")
    tablet.tap("Home", "Settings").choose_file("Restore a backup", backup.downloaded)
    assert "on this device: Saved game of Midnight Taboo." in tablet.text
    text = tablet.tap("Restore", "History").text
    assert ("Midnight Taboo, 2–0" in text, "Midnight Taboo, 0–0" in text) == (True, True)


def test_a_backup_read_too_late_opens_no_dialog_over_a_game(backup):
    tablet = Tablet().tap("Settings")
    tablet.device.hold("file")
    tablet.choose_file("Restore a backup", backup.downloaded)
    tablet.tap("Back", "Midnight Taboo", "Start game", "Start turn").device.release()
    assert (tablet.screen, tablet.device.frame.dialog) == ("turn", "")


def test_text_size_lasts():
    tablet = Tablet().tap("Settings").select("Text size", "Largest")
    assert tablet.reloaded().device.frame.text_size == 130
