"""Taboo for two and for three, the hot seat, and what the screens teach."""

from support.flows import taboo, turn, untimed
from support.tablet import Tablet


def play_out(tablet, *taps):
    """The giver of each turn to the end of the game."""
    givers = []
    while tablet.screen == "handover":
        givers.append(tablet.one("giver"))
        tablet.taboo_turn(*taps)
    return givers


def test_two_players_start_at_once_and_alternate_for_six_turns():
    tablet = taboo("Ann, Bo").tap("Start game")
    assert "Bo will guess" in tablet.text
    assert play_out(tablet, "Got it") == ["Ann", "Bo"] * 3
    assert tablet.scores == [6]
    assert "Score to beat: 6" in tablet.tap("Rematch").text


def test_two_unnamed_players_need_only_the_stepper():
    tablet = Tablet().tap("Midnight Taboo", "Fewer players", "Fewer players", "Start game")
    assert (tablet.one("giver"), "Turn 1 of 6" in tablet.text) == ("Player 1", True)


def test_a_couple_does_not_leave_the_next_party_playing_together():
    tablet = taboo("Ann, Bo").tap("Start game", "Home", "Midnight Taboo").add_players("Cy, Di")
    assert tablet.tap("Start game", "Start new game").scores == [0, 0]


def test_three_players_go_once_through_the_six_pairings():
    tablet = taboo("Ann, Bo, Cy").tap("Start game")
    assert "Bo will guess. Cy watches the card." in tablet.text
    assert tablet.taboo_turn("Got it", "Got it", "Pass").scores == [2, 2, 1]
    assert tablet.taboo_turn("Taboo!").reloaded().scores == [3, 2, 1]
    assert play_out(tablet, "Got it") == ["Cy", "Ann", "Cy", "Bo"]
    assert (tablet.scores, tablet.headline) == ([6, 4, 4], "Ann wins!")


def test_three_players_who_tie_share_the_win_with_no_tie_break():
    tablet = taboo("Ann, Bo, Cy").tap("Start game")
    assert len(play_out(tablet, "Got it")) == 6
    assert tablet.match.outcome.winners == (0, 1, 2)


def test_three_may_play_together_and_do_if_one_only_guesses():
    assert taboo("Ann, Bo, Cy").tap("Together", "Start game").scores == [0]
    assert taboo("Ann, Bo, Cy").tap("Cy", "Guesses only", "Start game").scores == [0]


def test_in_the_hot_seat_the_named_player_guesses_and_scoring_is_the_same():
    tablet = taboo().tap("House rules", "Hot seat", "Start game")
    assert "In the hot seat: Ann" in tablet.text
    assert "Team A will give the clues" in tablet.text
    tablet = tablet.reloaded().tap("Start turn", "Got it", "Pass", "Pause")
    assert (tablet.scores, "In the hot seat: Ann" in tablet.text) == ([1, 1], True)


def test_only_the_first_hand_overs_list_the_jobs():
    tablet = taboo().tap("Start game")
    for job in ("without saying the words under it", "Call out your guesses", "Tap Taboo!"):
        assert job in tablet.text
    assert "Call out your guesses" not in tablet.taboo_turn().taboo_turn().text


def test_a_turn_says_what_is_forbidden_and_who_gets_each_point():
    tablet = taboo().tap("House rules").select("Passes", "1 free pass a turn")
    tablet.tap("Start game", "Start turn")
    assert "Don't say" in tablet.text
    assert "Got it+1 for Team APassNo pointsTaboo!+1 for Team B" in tablet.text
    assert "Pass+1 for Team B" in tablet.tap("Pass").text


def test_the_last_round_says_what_is_at_stake():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it", "Got it")
    assert "last" not in tablet.text.lower()
    assert "This is the last round." in turn(tablet).text
    assert "Last turn. Team B needs 3 to win." in turn(tablet).text


def test_an_unnamed_pair_is_called_by_number_in_the_pause_too():
    tablet = Tablet().tap("Midnight Taboo", "Fewer players", "Fewer players", "Start game")
    assert tablet.one("giver") == tablet.tap("Start turn", "Pause").one("giver") == "Player 1"
