from playwright.sync_api import expect

from support.host import Host


def offline_game(page, server, players, *, short=False):
    host = Host(page).open(server.url).go_offline(server)
    host.tap("Color Combo").add_players(players)
    if short:
        host.tap("House rules").page.get_by_label("Short game").check()
    return host.tap("Start game")


def test_a_team_game_into_the_auction(page, server):
    host = offline_game(page, server, "Ann, Bo, Cy, Di", short=True)
    for _ in range(12):
        host.color_turn()
    assert host.scores == [35, 35]
    opener = host.tap("Show my colors").on("auction").one("giver")
    assert host.tap("Bid 3").one("giver") != opener
    host.tap("Go for it").on("secret").tap("Hide and play")
    page.get_by_role("radio", name="3 words").check()
    host.tap("Don't know").on("result")
    assert host.one("winner") == ("Team B wins!" if opener in ("Ann", "Cy") else "Team A wins!")
    assert host.scores == [35, 35]


def test_a_two_player_game(page, server):
    host = offline_game(page, server, "Ann, Bo")
    for _ in range(11):
        host.color_turn()
    expect(page.get_by_test_id("winner")).to_have_text("60 out of 60")


def test_a_three_player_game(page, server):
    host = offline_game(page, server, "Ann, Bo, Cy").tap("Show my colors", "Hide and play")
    page.get_by_role("radio", name="5 words").check()
    host.tap("Don't know", "Next")
    for _ in range(11):
        host.color_turn()
    assert (host.scores, host.one("winner")) == ([35, 35, 40], "Cy wins!")
