import pytest

from support.device import FakeDevice
from support.tablet import Tablet


def taboo(players="Ann, Bo, Cy, Di"):
    return Tablet().tap("Midnight Taboo").add_players(players)


def untimed(tablet):
    return tablet.tap("House rules").select("Turn length", "No clock")


def turn(tablet, *taps):
    return tablet.tap("Start turn", *taps, "End turn", "Confirm")


def finished():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it", "Got it")
    return turn(turn(turn(tablet)))


def test_the_roster_is_shared_by_both_games_and_remembered():
    assert taboo().reloaded().tap("Color Combo").can("Di")


def test_there_is_room_for_forty():
    tablet = taboo(",".join(f"P{n}" for n in range(40))).add_players("Extra")
    assert "room for 40" in tablet.text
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


def test_leaving_a_team_of_one_is_refused():
    tablet = taboo().tap("Start game", "Players", "Ann", "Remove", "Done")
    assert "Team A needs at least two" in tablet.text
    assert tablet.tap("Back", "Drop changes").one("giver") == "Ann"


def test_a_change_of_color_combos_mode_waits_for_the_next_game():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo")
    tablet.tap("House rules", "Short game: 5 rounds and the final", "Start game", "Players")
    assert "kept for the next game" in tablet.add_players("Cy").text
    assert tablet.tap("Done").scores == [0]
    assert tablet.tap("Players").can("Cy")
    tablet.tap("Done")
    for _ in range(6):
        colors = set(tablet.tap("Show my colors").all("secret"))
        tablet.tap("Hide and play", *colors, "Guess", "Next")
    assert tablet.one("winner") == "35 out of 35"
    assert tablet.tap("Rematch").scores == [0, 0, 0]


def test_a_newcomer_among_three_takes_the_leavers_seat():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo, Cy").tap("Start game", "Players")
    tablet.tap("Ann", "Remove").add_players("Di").tap("Done")
    assert tablet.app.screen.side_names == ("Di", "Bo", "Cy")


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


def test_two_players_are_offered_together_with_a_score_to_beat():
    tablet = untimed(taboo("Ann, Bo").tap("Play together instead"))
    tablet.tap("Show the forbidden words as hints to use", "Start game", "Start turn")
    assert "Hints you may use" in tablet.text
    assert tablet.all("timer") == []
    turn(tablet.tap("Got it", "Pass", "End turn", "Confirm"), "Got it")
    assert (tablet.scores, tablet.one("winner")) == ([2], "2 points together!")
    assert "Score to beat: 2" in tablet.tap("Rematch").text


def test_setup_counts_fresh_cards_and_a_hidden_card_can_be_brought_back():
    tablet = untimed(taboo()).tap("Start game", "Start turn")
    word = tablet.one("word")
    tablet.tap("Got it", "End turn", f"Hide {word} for good", "Home")
    assert "798 fresh cards of 799" in tablet.reloaded().tap("Midnight Taboo").text
    tablet.tap("Decks", f"Bring back {word}", "Back", "Midnight Taboo")
    assert "798 fresh cards of 800" in tablet.text


def test_a_game_enters_the_history_once_and_leaves_it_on_undo():
    tablet = finished().tap("Undo")
    assert "No games yet" in tablet.reloaded().tap("Home", "History").text
    text = tablet.tap("Confirm").reloaded().tap("Home", "History").text
    assert text.count("Midnight Taboo, 2–0") == 1
    assert "Best turn with no clockPointsAnn2" in text


@pytest.fixture
def backup():
    return finished().tap("Rematch", "Home", "Settings", "Save a backup").device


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
        (lambda data: data.replace(b"seats", b"stools"), "damaged"),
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
    tablet.device.storage.room = 800
    tablet.choose_file("Restore a backup", backup.downloaded).tap("Restore")
    assert "Nothing was changed" in tablet.text
    assert tablet.device.storage.data == before


def test_the_home_screen_hint_shows_on_an_ipad_until_dismissed():
    assert not Tablet().can("Dismiss hint")
    device = FakeDevice()
    device.needs_installing = True
    Tablet(device=device).tap("Dismiss hint")
    assert not Tablet(device=device).can("Dismiss hint")


def test_a_saved_game_neither_overwrites_nor_takes_a_later_roster():
    tablet = finished().tap("Undo", "Home", "Color Combo", "Clear names", "Clear")
    tablet.add_players("P, Q, R, S").tap("Back", "Resume game: Midnight Taboo, 2–0")
    assert tablet.tap("Confirm", "Rematch").one("giver") == "Ann"
    assert tablet.tap("Players", "Done", "Home", "Color Combo").can("P")


def test_a_departure_that_would_end_the_game_says_so_and_back_does_not_make_it():
    tablet = untimed(taboo("Ann, Bo, Cy, Di, Ed")).tap("Start game")
    turn(turn(turn(turn(tablet, "Got it")))).tap("Players", "Ed", "Remove")
    assert "this ends the game" in tablet.text
    assert tablet.tap("Back", "Drop changes").one("giver") == "Ed"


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
    assert tablet.one("giver") == "someone on Team A who hasn't had a turn"
    assert tablet.can("Zed")
    assert "2 players" in tablet.tap("Home", "Color Combo").add_players("Yan").text


def test_with_no_clock_ending_the_turn_can_be_undone():
    tablet = untimed(taboo()).tap("Start game", "Start turn")
    word = tablet.one("word")
    assert tablet.tap("End turn", "Undo").screen == "paused"
    assert tablet.tap("Resume").one("word") == word
