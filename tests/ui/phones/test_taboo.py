"""Midnight Taboo with the cards on phones."""

import json
import zlib
from base64 import urlsafe_b64decode
from random import Random

import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.play.phones.link import Heading, LinkCard, TurnLink, cards_that_fit
from cluegiver.ui.kit.device import FLASH_MS
from cluegiver.ui.shell.board_messages import ASK
from support.decks import importing
from support.device import site_text
from support.flows import taboo, untimed
from support.phone import Phone, link_on
from support.tablet import Dom, Tablet

SWITCH = "Cards on phones"


def started(setup=None):
    return (setup or taboo()).tap(SWITCH, "Start game")


def with_own_cards(lines):
    """Setup for a game on these cards alone."""
    return importing("\n".join(lines)).tap("Save deck", "Play this deck")


def small_deck(size):
    return untimed(with_own_cards(f"Zorp{n}x: red{n}x, blue{n}x" for n in range(size)))


def on_phone(tablet):
    return Phone(link_on(tablet)).words()


def live(tablet):
    return tablet.match.state.phase.card


def played(tablet):
    return tablet.app.routes.services.library.memory.played_count


def texts(tablet):
    return {element.text for element in Dom(tablet.html).elements}


@pytest.mark.parametrize(
    ("players", "whose"),
    [("Ann, Bo, Cy, Di", "Team A"), ("Ann, Bo, Cy", "Ann"), ("Ann, Bo", "Ann")],
)
def test_a_whole_game_follows_the_phones_and_shows_no_live_card(players, whose):
    tablet = started(Tablet().tap("Midnight Taboo").add_players(players))
    tablet.app.receive(ASK)
    assert whose in Phone(link_on(tablet)).text
    links = []
    while tablet.screen == "handover":
        links.append(link_on(tablet))
        phone = Phone(links[-1]).tap("Show cards")
        assert phone.one("word") not in texts(tablet)
        tablet.tap("Start turn")
        # All turns score alike until the fifth, which in teams makes for a tie-break.
        for tap in ["Got it", "Pass", "Taboo!", *(["Got it"] if len(links) == 5 else [])]:
            secrets = [phone.one("word"), *phone.all("forbidden")]
            assert secrets == [live(tablet).word, *live(tablet).forbidden]
            assert tablet.one("card-number") == phone.one("card-number")
            assert not texts(tablet) & set(secrets)
            assert json.dumps(secrets[0]) not in tablet.device.posted[-1]
            assert (secrets[0] in texts(tablet.tap(tap))) == (tap == "Got it")
            phone.tap("Next card")
        tablet.finish_turn().tap("Confirm")
    assert (tablet.screen, len(set(links))) == ("result", 6)
    assert link_on(tablet.tap("Rematch")) not in (None, *links)


def test_a_link_stays_the_same_through_a_reload_an_undo_and_a_change_of_giver():
    tablet = started().taboo_turn("Got it")
    link, giver = link_on(tablet), tablet.one("giver")
    tablet = tablet.reloaded()
    assert link_on(tablet) == link
    assert link_on(tablet.tap("Undo", "Confirm")) == link
    assert (link_on(tablet.tap("Di")), giver) == (link, "Bo")
    assert link_on(tablet.tap(SWITCH)) is None
    assert link_on(tablet.tap(SWITCH)) == link
    tablet = tablet.tap("Start turn", "Got it").reloaded()
    assert link_on(tablet.tap("No phone?")) == link
    assert live(tablet).word == Phone(link).words()[1]


def test_only_the_cards_that_were_reached_count_as_played():
    tablet = started()
    assert (len(on_phone(tablet)), played(tablet)) == (24, 0)
    assert played(tablet.taboo_turn("Got it", "Pass").reloaded()) == 3


def test_a_late_buzz_and_an_undo_keep_the_number_on_the_right_card():
    tablet = started()
    words = on_phone(tablet)
    tablet.tap("Start turn", "Got it").tap("Taboo!", wait=0)
    assert (tablet.one("card-number"), tablet.scores) == ("2", [0, 1])
    tablet.tap("Got it", "Undo")
    assert (tablet.one("card-number"), live(tablet).word) == ("2", words[1])
    assert words[1] not in texts(tablet)


def test_a_turn_that_uses_every_card_of_its_link_ends_early():
    tablet = started().tap("Start turn", *["Got it"] * 24)
    assert (tablet.screen, tablet.scores) == ("review", [24, 0])
    assert tablet.reloaded().scores == [24, 0]


@pytest.mark.parametrize("seed", range(2))
def test_the_phone_matches_the_game_through_reshuffles_undos_and_reloads(seed):
    tablet, random, held = started(small_deck(7)), Random(seed), {}
    for _ in range(70):
        state = tablet.match.state
        if link := link_on(tablet):
            held[len(state.turns)] = words = Phone(link).words()
            assert len(set(words)) == len(words) == 7
        elif tablet.screen == "turn":
            assert live(tablet).word == held[len(state.turns)][int(tablet.one("card-number")) - 1]
        tablet.device.time += FLASH_MS
        taps = ("Got it", "Pass", "End turn", "Undo", "Start turn", "Confirm", "Resume", "Rematch")
        tablet.tap(random.choice([tap for tap in taps if tablet.can(tap)]))
        tablet = tablet.reloaded() if random.random() < 0.1 else tablet


def test_fresh_cards_come_before_the_discards_and_the_reshuffle_is_told():
    tablet = started(small_deck(4))
    first = on_phone(tablet)
    second = on_phone(tablet.tap("Start turn", "Got it", "End turn", "Confirm"))
    assert (set(second[:2]), set(second[2:])) == (set(first[2:]), set(first[:2]))
    assert "come up again" not in tablet.tap("Start turn", "Got it").text
    assert "come up again" in tablet.tap("Got it").text


def test_a_card_that_a_reopened_turn_takes_leaves_the_next_link():
    tablet = started(small_deck(4))
    first = on_phone(tablet)
    tablet.tap("Start turn", "End turn", "Confirm", "Undo", "Undo", "Resume", "Got it", "Got it")
    assert on_phone(tablet.tap("End turn", "Confirm"))[0] == first[3]


def test_a_hidden_card_is_left_out_of_new_links_and_stays_in_one_that_was_given():
    tablet = started(small_deck(4))
    first, second, *_ = on_phone(tablet)
    tablet.tap("Start turn", "Got it", "End turn", first, "Hide this card from now on", "Close")
    words = on_phone(tablet.tap("Confirm"))
    assert first not in words
    tablet.tap("Undo", second, "Hide this card from now on", "Close", "Confirm")
    assert on_phone(tablet) == words
    assert live(tablet.tap("Start turn", "Pass", "Pass")).word == words[2] == second


def test_a_giver_who_needs_pictures_gets_another_link():
    tablet = started(taboo().tap("Cy", "With pictures"))
    usual, phone = link_on(tablet), Phone(link_on(tablet.tap("Cy"))).tap("Show cards")
    assert ('class="picture"' in phone.html, phone.all("forbidden")) == (True, [])
    assert link_on(tablet.tap("Ann")) == usual
    assert live(tablet.reloaded().tap("Cy", "Start turn")).word == phone.one("word")


def test_the_house_rules_hold_on_the_phone():
    setup = taboo().tap("House rules", "Hot seat")
    tablet = started(setup.select("Forbidden words for Team A", "2 forbidden words"))
    assert "Clue-givers: Scan" in tablet.text
    assert len(Phone(link_on(tablet)).tap("Show cards").all("forbidden")) == 2
    assert len(Phone(link_on(tablet.taboo_turn())).tap("Show cards").all("forbidden")) == 5
    tablet = started(taboo().tap("House rules", "Use the forbidden words as hints"))
    assert "Hints you may use" in Phone(link_on(tablet)).tap("Show cards").text


def test_a_meaning_is_kept_for_the_review_and_is_not_in_the_link():
    tablet = started(with_own_cards(["word,meaning", "Zorp,A thing that hums at night"]))
    assert Phone(link_on(tablet)).tap("Show cards").one("word") == "Zorp"
    assert b"hums" not in zlib.decompress(urlsafe_b64decode(link_on(tablet).split("=")[1] + "=="))
    assert "hums at night" in tablet.reloaded().tap("Start turn", "Got it").text


def test_a_game_of_missed_cards_goes_on_until_all_are_guessed():
    tablet = started().taboo_turn(*["Pass"] * 15).taboo_turn(*["Pass"] * 15)
    tablet.tap("End game", "End now", "Details", "Play them again")
    first = on_phone(tablet)
    second = on_phone(tablet.taboo_turn(*["Got it"] * 24))
    assert (len(second), len({*first, *second})) == (6, 30)
    assert tablet.taboo_turn(*["Got it"] * 6).screen == "result"


def test_long_cards_make_a_shorter_turn_and_the_hand_over_says_so():
    random = Random(1)
    words = ["".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=30)) for _ in range(180)]
    lines = (f"{words[n]}: {', '.join(words[n + 1 : n + 6])}" for n in range(0, 180, 6))
    tablet = started(with_own_cards(lines))
    assert len(link_on(tablet)) < 1500
    assert f"the link holds only {len(on_phone(tablet))} cards" in tablet.text
    assert "holds only" not in started(small_deck(4)).text


@pytest.mark.parametrize("deck_id", BUILTIN_DECKS)
def test_twenty_cards_of_every_built_in_deck_fit_a_link(deck_id):
    cards, random = read_builtin(site_text(builtin_path(deck_id))), Random(1)
    heading = Heading(1_800_000_000_000, "turn", 1, 0, "The Magnificent Midnight Moths")
    for _ in range(10):
        link = TurnLink(heading, tuple(map(LinkCard, random.sample(cards, 20))))
        assert cards_that_fit(link) == 20


def test_without_a_phone_one_turn_goes_on_here_after_asking():
    tablet = started()
    words = on_phone(tablet)
    tablet.tap("Start turn", "Got it").app.press("b")
    assert (tablet.one("card-number"), tablet.can("Blindfold")) == ("2", False)
    assert (tablet.tap("No phone?").screen, tablet.all("word")) == ("paused", [])
    assert tablet.tap("Cancel", "Resume").all("word") == []
    assert tablet.tap("No phone?", "Show the cards here").one("word") == words[1]
    tablet = tablet.reloaded()
    assert tablet.tap("Resume", "Got it").one("word") == words[2]
    assert tablet.finish_turn().tap("Confirm", "Start turn").all("word") == []


def test_the_switch_changes_between_turns_and_the_next_game_starts_as_it_was_left():
    tablet = taboo().tap("Start game").taboo_turn("Got it")
    assert live(tablet.tap(SWITCH, "Start turn")).word not in texts(tablet)
    tablet.finish_turn().tap("Confirm", SWITCH, "Start turn")
    assert tablet.one("word") == live(tablet).word
    tablet.finish_turn().tap("Confirm", SWITCH, "End game", "End now", "Rematch")
    assert link_on(tablet)


def test_the_hand_over_does_not_wait_for_the_code():
    tablet = taboo()
    tablet.device.hold("extras")
    assert 'class="qr"' not in started(tablet).html
    assert tablet.tap("Copy link").device.clipboard == link_on(tablet)
    tablet.device.release()
    assert 'class="qr"' in tablet.html


def test_an_address_that_no_phone_can_reach_is_pointed_out():
    assert "A phone can’t open it" not in started().text
    tablet = taboo()
    tablet.device.address = "http://localhost:8000/"
    assert "A phone can’t open it" in started(tablet).text


def test_how_it_works_is_said_on_each_teams_first_hand_over_with_phones():
    tablet = started()
    assert "needs the internet" in tablet.text
    assert "needs the internet" in tablet.taboo_turn().text
    assert "needs the internet" not in tablet.taboo_turn().text
    late = taboo().tap("Start game").taboo_turn().taboo_turn().tap(SWITCH)
    assert "needs the internet" in late.taboo_turn().reloaded().text


@pytest.mark.parametrize("setup", [lambda: untimed(taboo()), lambda: small_deck(3)])
def test_a_turn_that_began_on_the_screen_has_a_link_when_an_undo_reopens_it(setup):
    tablet = setup().tap("Start game", "Start turn", "Got it")
    word = tablet.one("word")
    tablet = tablet.tap("End turn", "Confirm", SWITCH, "Undo", "Undo").reloaded()
    words = on_phone(tablet.tap("No phone?"))
    assert (tablet.tap("Cancel", "Resume").one("card-number"), words[1]) == ("2", word)
    assert live(tablet.tap("Got it")).word == words[2]
