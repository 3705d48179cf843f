"""Color Combo with the cards on phones."""

import re

import pytest

from cluegiver.ui.shell.board_messages import ASK
from support.phone import Phone, link_on
from support.tablet import Dom, Tablet

SWITCH = "Cards on phones"


def started(players="Ann, Bo, Cy, Di", seed=1):
    tablet = Tablet(seed=seed).tap("Color Combo").add_players(players)
    short = next(name for name, _ in tablet.tap("House rules").controls() if "Short game" in name)
    return tablet.tap(short, SWITCH, "Start game")


def on_phone(tablet):
    return Phone(link_on(tablet)).colors()


def find(tablet, colors):
    return tablet.tap(*dict.fromkeys(colors), "Guess")


def play(tablet, turns):
    for _ in range(turns):
        colors = on_phone(tablet)
        find(tablet.tap("Start turn"), colors).tap("Next")
    return tablet


def shows_no_color(tablet):
    """Apart from the 18 that are always there."""
    names = "|".join(color for color, _ in tablet.match.state.setup.deck)
    cards = [e for e in Dom(tablet.html).elements if "color-card" in e.attrs.get("class", "")]
    return not re.search(names, "".join(card.text for card in cards) + tablet.device.posted[-1])


@pytest.mark.parametrize(
    ("players", "scores"), [("Ann, Bo", [35]), ("Ann, Bo, Cy", [20] * 3), ("A, B, C, D", [35] * 2)]
)
def test_the_phone_has_the_hand_of_every_turn(players, scores):
    tablet, links = started(players), set()
    tablet.app.receive(ASK)
    while tablet.screen == "handover" and "auction" not in tablet.text:
        assert link_on(tablet) not in links
        links.add(link_on(tablet))
        colors = on_phone(tablet)
        assert shows_no_color(tablet)
        assert (tablet.tap("Start turn").screen, shows_no_color(tablet)) == ("table", True)
        find(tablet, colors).tap("Next")
    assert tablet.scores == scores


def test_the_auction_is_bid_over_cards_that_lie_face_down():
    tablet = play(started(), 12)
    tablet.app.receive(ASK)
    link, colors = link_on(tablet), on_phone(tablet)
    assert "Both teams" in Phone(link).text
    assert (tablet.tap("Start turn", "Bid 4").screen, shows_no_color(tablet)) == ("auction", True)
    assert tablet.tap("Peek", "Show my colors").all("secret") == colors
    tablet = tablet.reloaded()
    assert link_on(tablet) == link
    assert tablet.tap("Start turn", "Bid 3").all("secret") == []
    assert tablet.tap("Go for it").screen == "table"
    assert link_on(tablet.tap("Undo")) == link
    assert find(tablet.tap("Start turn", "Bid 1"), colors).screen == "result"


def test_a_link_stays_the_same_through_a_reload_an_undo_and_a_change_of_giver():
    tablet = play(started(), 10)
    link, colors = link_on(tablet), on_phone(tablet)
    tablet = tablet.reloaded()
    assert link_on(tablet) == link
    assert link_on(tablet.tap("Undo", "Next")) == link
    other = next(name for name in ("Ann", "Bo", "Cy", "Di") if tablet.can(name))
    assert link_on(tablet.tap(other)) == link
    assert link_on(tablet.tap("Start turn", "Undo")) == link
    assert (tablet.one("giver"), len(colors)) == (other, 3)
    assert sum(find(tablet.tap("Start turn"), colors).scores) == 60


def test_undoing_whole_turns_brings_back_their_links():
    tablet = started()
    first, second = link_on(tablet), link_on(play(tablet, 1))
    assert link_on(tablet.tap("Undo", "Undo", "Undo")) == first
    assert link_on(play(tablet, 1)) == second


def test_a_hand_that_was_drawn_on_the_screen_can_move_to_a_phone_and_back():
    tablet = started()
    colors = on_phone(tablet)
    assert tablet.tap(SWITCH, "Show my colors").all("secret") == colors
    tablet = tablet.reloaded()
    assert on_phone(tablet.tap(SWITCH)) == colors
    assert tablet.tap("Start turn").screen == "table"


def test_a_peek_offers_the_link_and_shows_the_colors_only_when_asked():
    tablet = started()
    link, colors = link_on(tablet), on_phone(tablet)
    assert (link_on(tablet.tap("Start turn", "Peek")), tablet.all("secret")) == (link, [])
    assert tablet.tap("Show my colors").all("secret") == colors
    assert tablet.tap("Hide and play").all("secret") == []


@pytest.mark.parametrize("double", [True, False])
def test_one_color_only_is_offered_for_any_hand_and_announced_for_a_double(double):
    tablets = (started(seed=seed) for seed in range(200))
    tablet = next(each for each in tablets if (len(set(on_phone(each))) == 1) == double)
    assert ("the same color" in Phone(link_on(tablet)).tap("Show cards").text) == double
    tablet.tap("Start turn", "One color only", "Yes")
    assert ('class="announced"' in tablet.html) == double
    assert ("not the same color" in tablet.text) != double


def test_how_it_works_is_said_on_each_teams_first_hand_over_with_phones():
    tablet = started()
    assert ["needs the internet" in play(tablet, n).text for n in (0, 1, 1)] == [True, True, False]
