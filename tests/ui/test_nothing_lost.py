"""What players have typed, arranged or hidden stays that way, and a double tap acts once."""

import pytest

from support.flows import names_by_team, taboo, untimed
from support.tablet import Tablet

SIX = "Ann, Bo, Cy, Di, Ed, Flo"
REGISTER = "Smith, John\nLee, Ann\nCher\nDiaz, Eva"


def names(tablet):
    return [player.name for player in tablet.app.navigator.screen.roster.players]


def test_adding_a_name_keeps_an_unnamed_player_who_has_a_role():
    tablet = Tablet().tap("Midnight Taboo", "Player 2", "With pictures").add_players("Ann")
    assert names(tablet) == ["Ann", "", "", ""]
    assert names(tablet.add_players("Bo, Cy, Di")) == ["Ann", "", "Bo", "Cy", "Di"]


def test_teams_made_by_hand_come_back_with_their_number():
    tablet = taboo(f"{SIX}, Gus").tap("More teams", "Ann", "Move to Team C")
    three = names_by_team(tablet)
    tablet = tablet.tap("Fewer teams").reloaded().tap("Midnight Taboo", "More teams")
    assert names_by_team(tablet) == three


def test_picking_a_group_asks_before_it_drops_changed_teams():
    tablet = taboo(SIX).tap("Groups").fill("Group name", "Club").tap("Save group", "Close")
    changed = names_by_team(tablet.tap("Ann", "Move to Team B"))
    assert names_by_team(tablet.tap("Groups", "Club", "Cancel")) == changed


def test_a_reload_in_players_keeps_the_changes_until_they_are_done_or_discarded():
    tablet = taboo(SIX).tap("Start game", "Players", "Flo", "Remove").fill("Player names", "Gu")
    tablet = tablet.reloaded()
    assert (tablet.screen, tablet.can("Flo"), tablet.typed("Player names")) == (
        "players",
        False,
        "Gu",
    )
    assert tablet.tap("Back", "Discard changes").reloaded().screen == "handover"


def test_a_change_of_players_and_its_undo_keep_the_chosen_giver():
    tablet = taboo(SIX).tap("Start game", "Ed", "Players", "Flo", "Remove", "Done")
    assert (tablet.one("giver"), tablet.tap("Undo").one("giver")) == ("Ed", "Ed")


def test_undoing_one_color_only_keeps_the_pick_and_the_clues_size():
    for seed in range(200):
        tablet = Tablet(seed=seed).tap("Color Combo", "Start game", "Show my colors")
        if tablet.can("One color only"):
            break
    tablet.tap("Hide and play", "2 words", "Teal", "Peek", "Show my colors", "One color only")
    pending = tablet.tap("Undo").match.log.pending
    assert (pending.words, pending.colors) == (2, ("Teal",))


@pytest.mark.parametrize("separator", [", ", ",", "\t"])
def test_a_register_is_one_player_a_line_and_can_be_split_after_all(separator):
    tablet = taboo(REGISTER.replace(", ", separator))
    assert names(tablet) == REGISTER.splitlines()
    assert len(names(tablet.tap("Split at the commas"))) == 7


def test_a_late_pupil_is_typed_as_the_register_was():
    assert names(taboo(REGISTER).add_players("Young, Al"))[-1] == "Young, Al"


def test_lines_of_several_names_are_still_split():
    assert len(names(taboo("Ann, Bo\nCy, Di"))) == 4
    assert len(names(taboo("Ann, Bo, Cy\nDi, Ed\nFlo, Gus"))) == 7


def test_the_blindfold_stays_on_through_a_pause_and_a_reload_but_not_into_the_next_turn():
    tablet = taboo().tap("Start game", "Start turn", "Blindfold", "Pause", "Resume")
    assert tablet.all("word") == tablet.reloaded().tap("Resume").all("word") == []
    assert tablet.finish_turn().tap("Confirm", "Start turn").all("word")


@pytest.mark.parametrize("mark", ["Pass", "Taboo!"])
def test_the_board_never_gives_a_word_that_undo_could_deal_again_unguessed(mark):
    tablet = taboo().tap("Start game", "Start turn")
    word = tablet.one("word")
    assert word not in [each.text for each in tablet.tap(mark).match.scoreboard().shown]
    assert word in [each.text for each in tablet.finish_turn().match.scoreboard().shown]


def test_a_double_tap_on_undo_takes_back_one_move():
    tablet = taboo().tap("Start game", "Start turn", "Got it", "Got it", "Undo")
    tablet.device.time += 400
    assert tablet.tap("Undo", wait=0).scores == [1, 0]
    assert tablet.tap("Undo").scores == [0, 0]


def test_a_slow_double_tap_on_dont_know_spends_one_word():
    tablet = Tablet().tap(
        "Color Combo", "Start game", "Show my colors", "Hide and play", "Don't know"
    )
    tablet.device.time += 400
    assert tablet.tap("Don't know", wait=0).match.state.phase.turn.words_used == 1


def test_an_undo_that_crosses_screens_lands_with_the_secret_hidden():
    tablet = Tablet().tap("Color Combo", "Start game", "Show my colors", "Hide and play")
    tablet.tap("Peek", "Show my colors", "Undo")
    assert (tablet.screen, tablet.all("secret")) == ("handover", [])


def test_a_write_that_fails_in_mid_turn_is_told_at_once():
    tablet = taboo().tap("Start game", "Start turn", "Got it", "Got it")
    tablet.device.storage.capacity = 0
    assert "device is full" in tablet.tap("Got it").text


def test_with_no_timer_the_board_keeps_back_the_words_that_undoing_the_turns_end_brings_back():
    tablet = untimed(taboo()).tap("Start game", "Start turn", "Pass", "End turn")
    assert [each.text for each in tablet.match.scoreboard().shown] == ["", ""]
