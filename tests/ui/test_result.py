"""The result screen, the series, and what History and the board make of a game."""

from cluegiver.ui.kit.drawing import Text
from support.flows import finished, names_by_team, taboo, turn, untimed, words_of_a_turn
from support.tablet import Tablet


def play(tablet, winner):
    for side in (0, 1, 0, 1):
        turn(tablet, *(["Got it"] if side == winner else []))
    return tablet


def test_the_result_has_the_winners_the_score_and_the_best_turns_words():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it", "Pass")
    words = words_of_a_turn(tablet, 3)
    turn(turn(tablet.tap("End turn", "Confirm")))
    assert (tablet.one("winner"), tablet.scores) == ("Team B wins! Bo, Di", [1, 4])
    assert "Best turn: Bo, 3 points" + "".join(words) in tablet.text
    assert not tablet.can("Play them again")
    assert tablet.tap("Details").can("Play them again")


def test_a_series_counts_tonights_games_between_the_same_teams():
    tablet = untimed(taboo()).tap("Team A").fill("Team name", "Owls").tap("Rename", "Start game")
    assert "tonight" not in play(tablet, 0).text.lower()
    assert "wins are tied 1–1" in play(tablet.tap("Rematch"), 1).text
    assert "Owls lead 2–1" in play(tablet.tap("Rematch"), 0).text
    assert "tonight" not in play(tablet.tap("New teams", "Start game"), 0).text.lower()


def test_new_teams_are_other_teams_of_the_same_people():
    for _ in range(3):
        tablet = finished()
        before, after = names_by_team(tablet), names_by_team(tablet.tap("New teams"))
        assert tablet.screen == "setup"
        assert sorted(after[0] + after[1]) == sorted(before[0] + before[1])
        assert sorted(after[0]) not in map(sorted, before)


def test_a_game_with_no_points_gets_no_trophy_and_no_fanfare():
    tablet = turn(turn(untimed(taboo()).tap("Start game"))).tap("End game", "End now")
    assert (tablet.headline, "trophy" in tablet.html) == ("Nobody scored", False)
    assert "win" not in tablet.device.sounds
    assert "trophy" in finished().html


def test_share_result_sends_a_picture_of_it_and_says_if_that_fails():
    tablet = finished().tap("Share result")
    name, drawing = tablet.device.downloaded
    texts = {shape.text for shape in drawing.shapes if isinstance(shape, Text)}
    assert name == "cluegiver-taboo.png"
    assert texts >= {"Team A wins!", "Ann, Cy", "2", "0", "Best turn: Ann, 2 points"}
    tablet.device.can_save_files = False
    assert "not saved" in tablet.tap("Share result").text


def test_history_leads_with_the_champion_and_a_past_game_opens_on_its_winners():
    tablet = finished().tap("Home", "History")
    assert tablet.text.startswith("BackHistoryTonight’s championAnn")
    assert ("Ann, Cy" in tablet.text, "Total" in tablet.text) == (True, False)
    assert "Total" in tablet.tap("Show score sheet").text


def test_history_marks_a_game_that_set_no_high_score():
    tablet = Tablet().tap("Five Clues", "Give up", "Undo", "Give up", "End game", "End now")
    assert "won’t count as a high score" in tablet.tap("Home", "History").text


def test_the_board_is_told_when_time_is_up_and_who_is_in_a_tie_break():
    tablet = taboo("A, B, C, D, E, F").tap("More teams", "Start game", "Start turn", "Got it")
    assert tablet.finish_turn().match.scoreboard().banner == "Time’s up!"
    tablet.tap("Confirm").taboo_turn().taboo_turn("Got it").taboo_turn().taboo_turn().taboo_turn()
    assert tablet.match.scoreboard().banner == "Tie-break: Team A, Team C"


def test_share_this_app_has_a_code_and_a_link_and_warns_of_an_address_no_phone_can_open():
    tablet = Tablet().tap("Share this app", "Copy link")
    assert (tablet.device.clipboard, "<svg" in tablet.html) == (tablet.device.address, True)
    assert "only works on this computer" not in tablet.text
    tablet.device.address = "http://localhost:8000/"
    assert "only works on this computer" in tablet.tap("Close", "Share this app").text


def test_names_that_hold_a_comma_are_kept_apart():
    tablet = taboo("Smith, Jo\nLee, Ann\nDiaz, Eva\nWu, Li").tap("Start game")
    tablet.taboo_turn("Got it").taboo_turn().tap("End game", "End now")
    assert "Smith, Jo · Diaz, Eva" in tablet.one("winner")
