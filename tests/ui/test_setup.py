from support.tablet import Tablet


def setting_up():
    return Tablet().tap("Midnight Taboo")


def test_a_team_of_one_is_refused_with_the_reason():
    tablet = setting_up().add_players("Ann, Bo, Cy").tap("Start game")
    assert tablet.screen == "setup"
    assert "Team B needs at least two players" in tablet.text


def test_a_repeated_name_is_refused_and_the_typing_is_kept():
    tablet = setting_up().add_players("Ann, Bo, ann, Di").tap("Start game")
    assert tablet.screen == "setup"
    assert "same name, “ann”" in tablet.text
    assert "Ann, Bo, ann, Di" in tablet.text


def test_names_typed_but_not_added_still_play():
    tablet = setting_up().fill("Player names", "Ann, Bo, Cy, Di").tap("Start game")
    assert tablet.one("giver") == "Ann"


def test_a_player_can_be_moved_renamed_and_removed():
    tablet = setting_up().add_players("Ann, Bo, Cy, Di, Ed, Flo")
    tablet.tap("Ann", "Remove", "Bo", "Move to Team A", "Bo").fill("Name", "di").tap("Rename")
    assert "same name" in tablet.text
    tablet.fill("Name", "Bob").tap("Rename", "Start game")
    names = [[player.name for player in team] for team in tablet.app.screen.state.teams]
    assert names == [["Bob", "Cy", "Ed"], ["Di", "Flo"]]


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
