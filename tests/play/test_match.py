"""Games on a `Match`, with no screen."""

from random import Random

import pytest

from cluegiver.games.card_turn import ChangeMark, Confirm, Mark, StartTurn
from cluegiver.games.color_combo.state import HouseRules as ColorHouseRules
from cluegiver.games.color_combo.state import Setup as ColorSetup
from cluegiver.games.protocol import EndNow, Outcome, Player, Role, TimeUp
from cluegiver.games.taboo.state import HouseRules, Setup
from cluegiver.history.document import HISTORY
from cluegiver.play.color_combo.codec import COLOR_COMBO
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.play.log import Log
from cluegiver.play.match import ASLEEP_MS, Tick
from cluegiver.play.saves import SavedGame, saved_game_document
from cluegiver.play.taboo.codec import TABOO
from cluegiver.players.documents import ROSTER
from cluegiver.storage.store import Store
from support.color_combo import DECK
from support.device import FakeDevice
from support.history import history_of
from support.taboo import open_match, teams

G, P, T = Mark.GUESSED, Mark.PASSED, Mark.TABOO


class Table:
    """A match, and the device that it is played on."""

    def __init__(self, *sizes, device=None, **house):
        self.device = device or FakeDevice()
        setup = Setup(teams(*sizes), HouseRules(**house), ("", "") if len(sizes) == 2 else ())
        self.match = open_match(SavedGame(Log(TABOO, setup, self.device.date())), self.device)

    def reload(self):
        saved = saved_game_document(TABOO).read(self.device.storage.data["game:taboo"])
        self.match = open_match(saved, self.device, seed=1)
        return self.match

    def stored(self, document):
        return Store(self.device.storage).read(document)

    def score(self, mark, after=1000):
        self.device.time += after
        self.match.tick()
        return self.match.score(mark)

    def to_review(self, *marks):
        self.match.start_turn()
        assert all(map(self.score, marks))
        while self.match.tick() is not Tick.BUZZER:
            self.device.time += 4000

    def turn(self, *marks):
        self.to_review(*marks)
        assert self.match.play(Confirm())


def test_a_whole_game_is_dealt_timed_saved_and_recorded():
    table = Table(2, 2)
    for marks in ([G, G, P], [G, T], [G], []):
        assert table.stored(HISTORY).results == ()
        table.turn(*marks)
        table.reload()
    assert (table.match.scores, table.match.outcome) == ((4, 2), Outcome((0,)))
    (result,) = table.stored(HISTORY).results
    assert [line.giver.name for line in result.score_sheet] == ["A1", "B1", "A2", "B2"]
    assert [kind[0] for kind, _ in result.words] == [*"ggpu", *"gtu", *"gu", "u"]
    assert len({word for _, word in result.words}) == 10
    assert table.match.scoreboard().phase == "over"


@pytest.mark.parametrize("first", [G, P])
@pytest.mark.parametrize(("after", "late"), [(0, True), (400, True), (401, False)])
def test_a_buzz_within_400_ms_was_meant_for_the_card_just_gone(first, after, late):
    table = Table(2, 2)
    table.match.start_turn()
    table.score(first)
    showing = table.match.card
    assert table.score(T, after)
    marks = [mark for _, mark in table.match.state.phase.turn.cards]
    assert (marks, table.match.card == showing) == ([T] if late else [first, T], late)


def test_a_doubled_late_buzz_counts_once_and_undo_takes_back_only_the_buzz():
    table = Table(2, 2)
    table.match.start_turn()
    assert [table.score(G), table.score(T, 200), table.score(T, 200)] == [True, True, False]
    assert table.reload().scores == (0, 1)
    table.match.undo()
    assert table.match.scores == (1, 0)


def test_a_device_that_slept_pauses_at_its_last_tick():
    table = Table(2, 2)
    table.match.start_turn()
    table.score(G, 2000)
    assert not table.score(G, ASLEEP_MS + 60_000)
    assert (table.match.card, table.match.seconds_left, table.reload().seconds_left) == (
        None,
        58,
        58,
    )


def test_undo_and_then_a_reload_deal_the_same_cards():
    table = Table(2, 2)
    table.match.start_turn()
    cards = [table.score(G) and table.match.card for _ in range(2)]
    table.match.undo()
    table.match.undo()
    table.reload().show_secrets()
    assert [table.score(P) and table.match.card for _ in range(2)] == cards


def test_the_chosen_giver_outlives_a_reload_and_not_their_turn():
    table = Table(3, 2)
    table.match.set_pending(StartTurn(3))
    assert table.reload().giver.name == "A3"
    table.turn()
    table.turn()
    assert table.match.giver.name == "A1"


def test_missed_cards_are_those_passed_or_buzzed_as_the_review_left_them():
    table = Table(2, 2)
    table.to_review(G, P, T, P)
    cards = [card for card, _ in table.match.state.phase.turn.cards]
    table.match.play(ChangeMark(3, G))
    table.match.play(Confirm())
    assert table.match.missed_cards == (cards[1], cards[2])


@pytest.mark.parametrize(("early", "best"), [(False, 2), (True, None)])
def test_a_game_ended_early_goes_into_the_history_and_sets_no_high_score_for_its_total(early, best):
    table = Table(2)
    table.turn(G, G)
    table.match.play(EndNow()) if early else table.turn()
    history = table.stored(HISTORY)
    assert (history.results[0].outcome.early, history.top_score("together", 60, 2)) == (early, best)
    assert history.top_score("turn", 60) == 2


def test_a_last_turn_substitute_shares_no_high_score_and_someone_who_left_is_listed():
    table = Table(3, rounds=3)
    table.turn(G)
    table.turn(G)
    table.match.change_players(table.match.roster().without(3).with_newcomers(["Sub"]))
    table.turn()
    (result,) = table.stored(HISTORY).results
    assert [each.player.name for each in result.players] == ["A1", "A2", "A3", "Sub"]
    assert [best.holder for best in result.high_scores if best.kind == "together"] == ["A1, A2, A3"]


@pytest.mark.parametrize("earlier", [0, 8])
def test_a_game_finished_on_full_storage_reaches_the_history(earlier):
    device = FakeDevice({"history": HISTORY.write(history_of(*[1] * earlier))})
    table = Table(2, 2, device=device, rounds=1)
    table.turn(*[G] * 12)
    table.to_review()
    device.storage.capacity = sum(map(len, device.storage.data.values()))
    table.match.play(Confirm())
    assert table.stored(HISTORY).results[-1].scores == (12, 0)


def test_undoing_a_change_of_players_brings_back_the_stored_roster():
    table = Table(2, 2)
    before = table.match.roster()
    table.match.change_players(before.with_newcomers(["Ed"]))
    assert len(table.stored(ROSTER).players) == 5
    table.match.undo()
    assert table.stored(ROSTER).teams == before.teams


@pytest.mark.parametrize("sizes", [(2, 2), (3,)])
def test_players_who_end_up_as_they_sat_still_fit_the_game(sizes):
    match = Table(*sizes).match
    roster = match.roster()
    players = roster.players
    for order in (players[:1] + players[2:] + players[1:2], players[::-1]):
        assert match.state_with_roster(roster.with_players(order)) is not None


def test_a_scoreboard_has_the_finished_words_and_not_the_one_in_play():
    table = Table(2, 2, seconds=None)
    table.match.start_turn()
    first = table.match.card
    table.score(G)
    assert table.match.scoreboard().shown == (("guessed", first.word),)
    table.match.play(TimeUp())
    assert [kind for kind, _ in table.match.scoreboard().shown] == ["guessed", "unscored"]


def color_match(player_teams, device):
    log = Log(COLOR_COMBO, ColorSetup(player_teams, DECK, ColorHouseRules()), 0)
    match = ColorMatch(SavedGame(log), Store(device.storage), device, Random(0))
    match.begin()
    return match


def test_color_combo_takes_no_players_who_do_not_fit_its_mode():
    four, three = (color_match(teams(*sizes), FakeDevice()) for sizes in [(2, 2), (3,)])
    assert four.state_with_roster(four.roster().without(1)) is None
    assert three.state_with_roster(three.roster().with_newcomers(["Di"])) is None
    guest = Player(1, "A1", Role.GUESSES_ONLY)
    assert three.state_with_roster(three.roster().with_player_changed(guest)) is None


def test_teams_arranged_for_a_game_that_has_outgrown_its_mode_are_remembered():
    device = FakeDevice()
    match = color_match(teams(2), device)
    roster = (
        match.roster().with_newcomers(["Cy", "Di"]).with_player_moved(2, 0).with_player_moved(3, 1)
    )
    match.store_roster(roster)
    assert Store(device.storage).read(ROSTER).teams == roster.teams


def test_among_three_unnamed_players_a_score_bears_its_players_number():
    device = FakeDevice()
    match = color_match(((Player(4), Player(1), Player(3, "Cy")),), device)
    match.play(EndNow())
    assert match.sides.labels == match.result().sides.labels == ("Player 4", "Player 1", "Cy")
