"""Both games and an imported deck, each across a reload with the server stopped."""


def taboo(host, turn_length):
    host.tap("Midnight Taboo").add_players("Ann, Bo, Cy, Di").tap("House rules")
    return host.choose("Turn length", turn_length).tap("Start game", "Start turn").on("turn")


def test_midnight_taboo(host):
    word = taboo(host, "No timer").tap("Got it", "Got it").one("word")
    host.reload_offline().on("paused")
    assert host.scores == [2, 0]
    assert host.tap("Resume").one("word") == word
    host.tap("End turn", "Confirm")
    for taps in (["Got it"], ["Pass"], ["Taboo!"]):
        host.tap("Start turn", *taps, "End turn", "Confirm")
    host.on("result")
    assert (host.scores, host.one("winner")) == ([3, 2], "Team A wins! Ann, Cy")


def test_the_clock_ends_a_turn(host):
    taboo(host, "15 seconds").tap("Got it").on("review").tap("Confirm").on("handover")
    assert host.scores == [1, 0]


def color_turn(host):
    colors = dict.fromkeys(host.tap("Show my colors").on("secret").all("secret"))
    host.tap("Hide and play", *colors, "Guess").on("reveal").tap("Next")


def test_color_combo(host):
    host.tap("Color Combo").add_players("Ann, Bo").tap("House rules")
    host.tap("Short game: 5 rounds and the final", "Start game")
    color_turn(host)
    assert host.reload_offline().on("handover").scores == [5]
    for _ in range(5):
        color_turn(host)
    assert host.on("result").one("winner") == "35 out of 35 Ann, Bo"


def test_a_pasted_deck_is_kept(host):
    host.tap("Decks", "Import").paste("Or paste cards", "Kite: wind, sky\nSnail: slow, shell")
    host.tap("Save deck", "Play this deck").on("setup")
    host.reload_offline().tap("Midnight Taboo").sees("My deck")
    assert host.tap("Start game", "Start turn").one("word") in ("Kite", "Snail")


def test_back_from_another_page_returns_to_the_game(host, request):
    word = taboo(host, "No timer").tap("Got it").one("word")
    host.driver.get(f"{host.server.url}licenses.txt")
    host.driver.back()
    if "webkit" in request.node.name:
        # The same page, from the back/forward cache, which is what takes its lock away.
        assert host.on("paused").driver.execute_script("return 'testErrors' in window")
    assert host.on("paused").tap("Resume").one("word") == word
    assert host.tap("Got it").load().on("paused").scores == [2, 0]
