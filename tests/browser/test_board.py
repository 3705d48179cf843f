"""The board, as a real second window."""

from playwright.sync_api import expect

from support.large_class import TEAMS, cards, six_teams
from support.layout_host import LayoutHost
from support.tablet import Tablet

TELEVISIONS = [(1920, 1080), (1280, 720), (1024, 768)]
# Notes what a board's window is told, and whatever it does that only a game's window may.
EAVESDROP = """if (opener) {
  window.told = [];
  window.meddling = [];
  new BroadcastChannel("cluegiver:board").onmessage = ({ data }) => told.push(data);
  for (const [kind, method] of [[Storage, "setItem"], [Storage, "removeItem"], [Storage, "clear"],
      [LockManager, "request"], [History, "pushState"], [IDBObjectStore, "put"]])
    kind.prototype[method] = () => meddling.push(method);
}"""
FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


def open_board(host):
    with host.page.context.expect_page() as opened:
        host.tap("Open board")
    return LayoutHost(opened.value, host.faults).ready().on("board")


def shows(board, test_id, *texts):
    expect(board.page.get_by_test_id(test_id)).to_have_text(list(texts))


def test_the_board_follows_the_game_and_is_told_no_secret(page, server, problems):
    page.context.add_init_script(EAVESDROP)
    host = LayoutHost(page, problems).open(server.url)
    board = open_board(host.tap("Midnight Taboo").add_players("Ann, Bo, Cy, Di").tap("Start game"))
    shows(board, "giver", "Ann")
    host.tap("Start turn")
    guessed = host.one("word")
    secrets = host.tap("Got it").wait(10).all("word") + host.all("forbidden")
    shows(board, "score", "1", "0")
    shows(board, "timer", host.one("timer"))
    expect(board.page.get_by_role("listitem")).to_contain_text([guessed])
    assert board.page.get_by_role("button").count() == 0
    told = board.page.evaluate("told.join()")
    assert '"Ann"' in told
    assert [each for each in secrets if f'"{each}"' in told] == []

    shows(board.reload(), "score", "1", "0")
    host.reload().tap("Resume", "Pass").wait(0.1)
    shows(board, "score", "1", "1")
    expect(board.page.get_by_text("window is closed")).to_be_hidden()

    host.tap("Home").wait(0.1)
    expect(board.page.get_by_text("Start or resume a game")).to_be_visible()
    host.tap("Resume game: Midnight Taboo, 1–1", "Resume").page.close()
    expect(board.page.get_by_text("The game’s window is closed")).to_be_visible()
    left = board.one("timer")
    assert board.wait(5).one("timer") == left
    assert board.page.evaluate("meddling") == []


def test_the_board_reads_across_a_room(at):
    def check_layout(tablet, test_id, *, axe=False):
        host = at(tablet)
        if tablet.screen == "turn":
            host.tap("Resume")
        host.on(tablet.screen).wait(2)
        shows(board, "score", *tablet.all("score"))
        expect(board.page.get_by_test_id(test_id)).to_be_visible()
        board.check_layout("board", TELEVISIONS, axe=axe)

    def smallest(selector):
        return min(each.evaluate(FONT_SIZE) for each in board.page.locator(selector).all())

    tablet = Tablet().tap("Midnight Taboo").add_players("Christopher, Bo, Cy, Di").tap("Start game")
    board = open_board(at(tablet)).resize(1920, 1080)
    check_layout(tablet.tap("Start turn", *cards(8)), "timer", axe=True)
    assert smallest("[data-testid]") >= 100
    assert smallest(".board bdi") >= 44

    tablet = six_teams().tap("Start game").taboo_turn(*cards(12))
    check_layout(tablet, "giver")
    check_layout(tablet.tap("Start turn", *cards(25)), "timer", axe=True)
    assert smallest(".board bdi") >= 26
    for name in board.page.locator(".board bdi").all():
        expect(name).to_be_in_viewport(ratio=1)
    assert board.page.locator(".score bdi").all_inner_texts() == TEAMS
    check_layout(tablet.finish_turn().tap("Confirm", "End game", "End now"), "winner", axe=True)

    tablet = Tablet().tap("Midnight Taboo", "Start game", "Start turn", *cards(8)).finish_turn()
    check_layout(tablet, "giver")
    expect(board.page.locator(".board-banner")).to_have_text("Time’s up!")
    tablet = six_teams().tap("House rules").select("Game length", "1 round").tap("Start game")
    for _ in TEAMS:
        tablet.taboo_turn("Got it")
    check_layout(tablet, "giver", axe=True)
    expect(board.page.locator(".board-banner")).to_contain_text("Tie-break")
    tablet = Tablet().tap("Fishbowl", "Start game", "Start turn", *cards(14, "Foul!"))
    check_layout(tablet, "left", axe=True)
    for part in (".round-banner", ".marked-words"):
        expect(board.page.locator(part)).to_be_in_viewport(ratio=0.99)

    check_layout(Tablet().tap("Color Combo", "Start game"), "giver")
    colors = board.page.locator(".reference li").all()
    assert len(colors) == 18
    for color in colors:
        expect(color).to_be_in_viewport(ratio=0.99)
    assert smallest(".reference li") >= 26


def test_a_phone_is_not_offered_the_board(at):
    for size, count in (((360, 640), 0), ((932, 430), 0), ((600, 960), 1)):
        host = at(Tablet()).resize(*size).tap("Midnight Taboo", "Start game").on("handover")
        assert host.button("Open board").count() == count, size


def test_a_blocked_window_is_explained(at):
    host = at(Tablet().tap("Midnight Taboo", "Start game"))
    host.page.evaluate("() => { const real = open; open = () => (open = real, null) }")
    expect(host.tap("Open board").notices()).to_have_count(1)
    host.check_layout("handover", axe=False)
