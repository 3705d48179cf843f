import pytest

from cluegiver.players.documents import GROUPS, MAX_GROUPS, UNNAMED
from support.flows import FOUR, names_by_team, taboo
from support.tablet import Tablet


def setting_up():
    return Tablet().tap("Midnight Taboo")


def test_a_team_of_one_is_refused_with_the_reason():
    tablet = setting_up().add_players(FOUR).tap("Bo", "Move to Team A", "Start game")
    assert tablet.screen == "setup"
    assert "Team B needs at least two players" in tablet.text


def test_a_repeated_name_is_left_in_the_box_and_the_others_are_added():
    tablet = setting_up().add_players("Ann, Bo, ann, Di").tap("Start game")
    assert tablet.screen == "setup"
    assert "same name twice: “ann”" in tablet.text
    assert tablet.typed("Player names") == "ann"
    assert names_by_team(tablet.add_players("Ann B").tap("Start game")) == [
        ["Ann", "Di"],
        ["Bo", "Ann B"],
    ]


def test_names_typed_but_not_added_still_play():
    tablet = setting_up().fill("Player names", "Ann, Bo, Cy, Di").tap("Start game")
    assert tablet.one("giver") == "Ann"


def test_a_player_can_be_moved_renamed_and_removed():
    tablet = setting_up().add_players("Ann, Bo, Cy, Di, Ed, Flo")
    tablet.tap("Ann", "Remove", "Bo", "Move to Team A", "Bo").fill("Name", "di").tap("Rename")
    assert "same name" in tablet.text
    tablet.fill("Name", "Bob").tap("Rename", "Start game")
    assert names_by_team(tablet) == [["Bob", "Cy", "Ed"], ["Di", "Flo"]]


def test_markup_in_a_name_stays_text():
    tablet = setting_up().add_players("<img src=x>, Bo, Cy, Di").tap("Start game")
    assert tablet.one("giver") == "<img src=x>"
    assert "<img" not in tablet.html


def test_a_deck_that_cannot_be_fetched_is_reported_and_can_be_tried_again():
    tablet = Tablet()
    tablet.device.online = False
    assert "could not be loaded" in tablet.tap("Midnight Taboo", "Start game").text
    tablet.device.online = True
    assert tablet.tap("Start game").screen == "handover"


SIX = "Ann, Bo, Cy, Di, Ed, Flo"


@pytest.mark.parametrize(
    "leave",
    [
        lambda tablet: tablet.tap("Move to Team B"),
        lambda tablet: tablet.tap("Guesses only"),
        lambda tablet: tablet.tap("Close"),
        lambda tablet: tablet.app.back(),
    ],
)
def test_a_new_name_counts_however_its_dialog_is_left(leave):
    tablet = taboo().tap("Ann").fill("Name", "Anna")
    leave(tablet)
    assert tablet.reloaded().tap("Midnight Taboo").can("Anna")


def test_names_being_typed_outlive_back_and_a_reload():
    tablet = setting_up().fill("Player names", "Ann, B").tap("Back").reloaded()
    assert tablet.tap("Midnight Taboo").typed("Player names") == "Ann, B"


def test_a_redraw_never_sets_a_field_that_is_being_typed_in():
    tablet = setting_up()
    ((_, revision, _),) = tablet.fill("Player names", "A").device.frame.fields
    tablet.fill("Player names", "An").tap("Shuffle teams")
    assert tablet.device.frame.fields == (("field-names", revision, "An"),)
    assert tablet.tap("Add").device.frame.fields[0][1] > revision


@pytest.mark.parametrize("nothing", ["\u200b", "\u3164\u2800"])
def test_a_name_of_invisible_characters_is_refused(nothing):
    tablet = taboo().add_players(nothing)
    assert ("Type a name first" in tablet.text, "4 players" in tablet.text) == (True, True)
    tablet.tap("Ann").fill("Name", nothing).tap("Rename")
    assert tablet.tap("Close").can("Ann")


@pytest.mark.parametrize("names", ["İpek, ipek", "IŞIL, Işıl", "Groß, GROSS"])
def test_a_name_is_the_same_in_turkish_and_german_case(names):
    assert "same name" in setting_up().add_players(names).text


def test_shuffling_makes_new_even_teams_which_are_remembered():
    tablet = taboo(SIX).tap("Ann", "Move to Team B")
    met = {str(names_by_team(tablet.tap("Shuffle teams"))) for _ in range(5)}
    teams = names_by_team(tablet)
    assert (len(met), list(map(len, teams))) == (5, [3, 3])
    assert ", ".join(sorted(teams[0] + teams[1])) == SIX
    assert names_by_team(tablet.reloaded().tap("Midnight Taboo", "Start game")) == teams


def test_more_and_fewer_teams_deal_the_players_out_again_from_two_to_six():
    tablet = taboo(SIX)
    assert not tablet.can("Fewer teams")
    assert names_by_team(tablet.tap("More teams")) == [["Ann", "Di"], ["Bo", "Ed"], ["Cy", "Flo"]]
    assert not tablet.tap(*["More teams"] * 3).can("More teams")
    assert tablet.tap("Start game").screen == "setup"
    assert tablet.tap("Play in 3 teams", "Start game").scores == [0, 0, 0]


def test_a_team_can_be_named_but_not_after_another():
    tablet = taboo().tap("Team A").fill("Team name", "team b").tap("Rename")
    assert "same name" in tablet.text
    tablet.fill("Team name", "<Owls>").tap("Rename", "Start game").taboo_turn("Got it")
    assert (
        tablet.taboo_turn().reloaded().tap("End game", "End now").headline == "Victory for <Owls>!"
    )


def test_a_team_needs_someone_who_gives_clues():
    tablet = taboo().tap("Ann", "Guesses only", "Cy", "Guesses only", "Start game")
    assert "Team A needs someone who gives clues" in tablet.text
    assert tablet.tap("Cy", "Gives clues", "Start game").one("giver") == "Cy"
    assert not tablet.can("Ann")


def test_setup_says_how_long_the_game_will_take():
    tablet = taboo(",".join(f"P{n}" for n in range(28)))
    assert "about 42 minutes" in tablet.text
    assert "about 6 minutes" in tablet.tap("House rules").select("Game length", "2 rounds").text


def test_color_combo_leaves_taboos_teams_alone_and_shares_its_players():
    tablet = taboo(SIX).tap("More teams", "Team C").fill("Team name", "Owls").tap("Rename")
    three = names_by_team(tablet)
    tablet.tap("Back", "Color Combo", "Shuffle teams").add_players("Gus")
    two = names_by_team(tablet)
    tablet.tap("Start game", "Players").add_players("Hal").tap("Done", "Undo", "Home")
    assert [sorted(team) for team in names_by_team(tablet.tap("Midnight Taboo"))] == [
        [*three[0], "Gus"],
        *three[1:],
    ]
    assert tablet.can("Owls")
    assert names_by_team(tablet.reloaded().tap("Color Combo")) == two


def save_group(tablet, name):
    return tablet.tap("Groups").fill("Group name", name).tap("Save group")


def test_groups_are_saved_with_their_teams_and_roles_and_switched_between():
    tablet = save_group(taboo(SIX).tap("More teams", "Ann", "Guesses only"), "Class 4")
    before = tablet.app.navigator.screen.roster
    save_group(tablet.tap("Close", "Clear names", "Clear").add_players("W, X, Y, Z"), "Family")
    tablet = tablet.reloaded().tap("Midnight Taboo", "Groups", "Class 4")
    assert tablet.app.navigator.screen.roster == before
    assert tablet.tap("Groups", "Family").can("W")


def test_a_group_is_replaced_or_deleted_and_unsaved_names_are_dropped_only_when_asked():
    tablet = save_group(taboo(), "Club").tap("Close").add_players("Ed")
    assert tablet.tap("Groups", "Club", "Cancel").can("Ed")
    assert "5 players" in save_group(tablet, "CLUB").tap("Replace").device.frame.dialog
    assert tablet.tap("Delete Club", "Cancel", "Groups").can("Club")
    assert not tablet.tap("Delete Club", "Delete group").can("Club")


@pytest.mark.parametrize(("name", "told"), [("\u200b", "Type a name"), ("x" * 31, "30 letters")])
def test_a_groups_name_must_be_visible_and_short(name, told):
    tablet = save_group(taboo(), name)
    assert (told in tablet.text, "groups" in tablet.device.storage.data) == (True, False)


def test_a_group_that_is_saved_at_the_second_try_shows_no_error():
    tablet = taboo()
    tablet.app.store.write(GROUPS, {f"Class {n}": UNNAMED for n in range(MAX_GROUPS)})
    assert "Delete one first" in save_group(tablet, "Club").text
    tablet.tap("Delete Class 0", "Delete group", "Save group")
    assert (tablet.can("Club"), "Delete one first" in tablet.text) == (True, False)


def test_players_changed_while_the_game_loads_are_checked_again():
    tablet = Tablet()
    tablet.device.hold("read")
    tablet.tap("Midnight Taboo").add_players(FOUR).tap("Start game", "Ann", "Move to Team B")
    tablet.device.release()
    assert (tablet.screen, "needs at least two" in tablet.text) == ("setup", True)


def test_a_game_that_loads_slowly_starts_once_and_not_after_back():
    for taps, screen in [(["Start game"] * 2, "handover"), (["Start game", "Back"], "home")]:
        tablet = Tablet()
        tablet.device.hold("fetch")
        tablet.tap("Midnight Taboo", *taps).device.release()
        assert (tablet.screen, tablet.device.frame.dialog) == (screen, "")
        assert ("game:taboo" in tablet.device.storage.data) == (screen == "handover")
