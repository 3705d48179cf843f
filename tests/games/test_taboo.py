import pytest

from cluegiver.games.card_turn import (
    ChangeMark,
    Confirm,
    Deal,
    LateBuzz,
    Mark,
    Reshuffle,
    Review,
    RunDry,
    Score,
)
from cluegiver.games.protocol import EndNow, FinishRound, IllegalMove, Outcome, Role
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import next_watcher, regular_turns, rematch
from cluegiver.games.taboo.state import HouseRules, Setup
from support.taboo import begin_turn, card, clue, eligible, play_turn, start, teams


def draw_from(size):
    return lambda dealt: next(
        (c for c in map(card, range(1, size + 1)) if c.key not in dealt), None
    )


def test_worked_game_with_a_ten_card_deck_that_runs_out():
    state = play_turn(start(2, 2), "1G 2G 3P 4G 5-", "A1")
    assert rules.scores(state) == (3, 1)
    state = play_turn(state, "6G 7T 8-", "B1")
    assert rules.scores(state) == (4, 2)

    state = clue(begin_turn(state, "A2"), "9G 10G")
    assert rules.chance(state, draw_from(10)) == Reshuffle()
    state = rules.apply(state, Reshuffle())
    assert state.dealt == {card(9).key, card(10).key}
    state = rules.apply(clue(state, "3G 5T 1-"), Confirm())
    assert rules.scores(state) == (7, 3)
    assert rules.outcome(state) is None

    state = play_turn(state, "8G 2G 7P 6-", "B2")
    assert rules.scores(state) == (8, 5)
    assert rules.outcome(state) == Outcome((0,))


def test_worked_game_three_against_two_tied_twice():
    state = start(3, 2)
    for giver, cards, scores in [
        ("A1", "G G -", (2, 0)),
        ("B1", "G G G -", (2, 3)),
        ("A2", "G P -", (3, 4)),
        ("B2", "G T -", (4, 5)),
        ("A3", "G G -", (6, 5)),
        ("B1", "G -", (6, 6)),
        ("A2", "G G -", (8, 6)),
        ("B2", "G G -", (8, 8)),
        ("A1", "G P -", (9, 9)),
        ("B2", "G -", (9, 10)),
    ]:
        assert rules.outcome(state) is None
        state = play_turn(state, cards, giver)
        assert rules.scores(state) == scores
    assert rules.outcome(state) == Outcome((1,))


@pytest.mark.parametrize("sizes", [(1, 2), (3, 1), (0, 4)])
def test_a_team_needs_two_players(sizes):
    with pytest.raises(ValueError, match="two or more"):
        start(*sizes)


@pytest.mark.parametrize(("cards", "scores"), [("P P -", (0, 2)), ("T -", (0, 1)), ("-", (0, 0))])
def test_a_penalty_is_the_other_teams_point_and_the_last_card_is_nobodys(cards, scores):
    assert rules.scores(play_turn(start(2, 2), cards)) == scores


def test_five_against_two_shares_the_smaller_teams_turns_evenly():
    state, givers = start(5, 2), []
    assert regular_turns(state) == 10
    while not rules.outcome(state):
        givers.append(eligible(state)[0])
        state = play_turn(state, "-" if state.turns else "G -")
    assert givers == ["A1", "B1", "A2", "B2", "A3", "B1", "A4", "B2", "A5", "B1"]


def test_nobody_gives_again_before_a_teammate_has_given():
    state = play_turn(play_turn(start(2, 2), "-", "A2"), "-")
    with pytest.raises(IllegalMove):
        begin_turn(state, "A2")


def test_a_tie_break_offers_the_best_giver_and_allows_any():
    state = start(2, 2)
    for cards in ("-", "G G -", "G G -", "-"):
        state = play_turn(state, cards)
    assert eligible(state) == ["A2", "A1"]


def test_no_card_repeats_within_a_turn_and_the_turn_ends_when_none_is_left():
    state = clue(begin_turn(start(2, 2)), "1G 2P")
    for move in (Deal(card(1)), Reshuffle()):
        with pytest.raises(IllegalMove):
            rules.apply(state, move)
    assert rules.chance(state, draw_from(2)) == RunDry()
    assert isinstance(rules.apply(state, RunDry()).phase, Review)


def test_after_the_buzzer_only_the_review_can_score_the_last_card():
    state = clue(begin_turn(start(2, 2)), "G -")
    with pytest.raises(IllegalMove):
        rules.apply(state, Score(Mark.GUESSED))
    state = rules.apply(state, ChangeMark(1, Mark.GUESSED))
    assert rules.scores(state) == (2, 0)
    assert rules.scores(rules.apply(state, ChangeMark(0, Mark.TABOO))) == (1, 1)


@pytest.mark.parametrize(("free", "theirs"), [(0, 4), (2, 2), (3, 1), (None, 1)])
def test_free_passes_are_counted_by_turn_and_a_forbidden_word_always_costs(free, theirs):
    state = play_turn(start(2, 2, free_passes=free), "P P T P -")
    assert rules.scores(state) == (0, theirs)
    assert rules.scores(play_turn(play_turn(state, "-"), "P P T P -")) == (0, 2 * theirs)


def test_together_there_is_one_score_and_nobody_to_lose_points_to():
    state = start(2, turns_each=2)
    for _ in range(4):
        state = play_turn(state, "G P T -")
    assert (rules.scores(state), rules.outcome(state)) == ((4,), Outcome(()))


def play(state, *turns):
    for cards in turns:
        state = play_turn(state, cards)
    return state


def cast(*sizes, **roles):
    """A game in which the players named have other roles."""
    player_teams = tuple(
        tuple(player._replace(role=roles.get(player.name, Role.GIVES)) for player in team)
        for team in teams(*sizes)
    )
    return rules.start(Setup(player_teams, HouseRules()))


@pytest.mark.parametrize("first", ["1G", "1P"])
def test_a_late_buzz_marks_the_card_just_gone_and_the_new_card_stays(first):
    state = rules.apply(clue(begin_turn(start(2, 2)), first), Deal(card(2)))
    state = rules.apply(state, LateBuzz())
    assert (state.phase.turn.cards, state.phase.card) == (((card(1), Mark.TABOO),), card(2))
    assert rules.scores(state) == (0, 1)


@pytest.mark.parametrize("before", ["", "1T"])
def test_a_late_buzz_needs_a_card_that_is_not_yet_taboo(before):
    state = rules.apply(clue(begin_turn(start(2, 2)), before), Deal(card(2)))
    with pytest.raises(IllegalMove):
        rules.apply(state, LateBuzz())


def test_six_teams_can_play_and_seven_cannot():
    six = teams(*[2] * 6)
    assert regular_turns(rules.start(Setup(six, HouseRules()))) == 12
    with pytest.raises(ValueError, match="six teams"):
        rules.start(Setup((*six, six[0]), HouseRules()))


def test_the_next_team_to_play_gets_the_penalties():
    state = start(2, 2, 2)
    for scores in [(1, 2, 0), (1, 3, 2), (3, 3, 3)]:
        state = play_turn(state, "G P T -")
        assert rules.scores(state) == scores


def test_each_team_takes_as_many_turns_as_the_largest_has_givers():
    state = play(start(2, 3, 2), "G -", *["-"] * 8)
    givers = " ".join(turn.giver.name for turn in state.turns)
    assert (givers, rules.outcome(state)) == ("A1 B1 C1 A2 B2 C2 A1 B3 C1", Outcome((0,)))


def test_only_the_level_leaders_play_a_tie_break_and_the_next_of_them_watches():
    state = play(start(2, 2, 2, 2, rounds=1), "G -", "-", "G -", "G -")
    state = play(state, "G -", "-", "G -", "P -", "-")
    tie_breaks = [(turn.team, turn.watchers) for turn in state.turns if turn.tie_break]
    assert tie_breaks == [(0, 2), (2, 3), (3, 0), (0, 3), (3, 0)]
    assert (rules.scores(state), rules.outcome(state)) == ((2, 0, 1, 3), Outcome((3,)))


def test_the_watching_team_takes_it_in_turns_leaving_out_those_who_cannot_read():
    state, watchers = cast(4, 3, B2=Role.WITH_PICTURES, B3=Role.GUESSES_ONLY), []
    for _ in range(6):
        watchers.append(next_watcher(state).name)
        state = play_turn(state, "-")
    assert watchers == ["B1", "A1", "B3", "A2", "B1", "A3"]
    assert next_watcher(start(3)) is None


def test_with_fixed_rounds_givers_rotate_and_a_rematch_goes_on_with_those_who_have_not_given():
    state, games = start(5, 2, rounds=2), []
    for _ in range(3):
        state = play(state, "G -", "-", "-", "-")
        assert rules.outcome(state) == Outcome((0,))
        games.append(" ".join(turn.giver.name for turn in state.turns))
        state = rules.start(rematch(state))
    assert games == ["A1 B1 A2 B2", "A3 B1 A4 B2", "A5 B1 A1 B2"]


def test_without_fixed_rounds_everyone_gives_in_a_rematch():
    ended = rules.apply(play(start(3, 2), "G -"), EndNow())
    again = rules.start(rematch(ended))
    assert (regular_turns(again), eligible(again)) == (6, ["A2", "A3", "A1"])


def test_ending_now_leaves_the_scores_and_level_leaders_share_the_win():
    state = rules.apply(play(start(2, 2, 2), "G -", "G -", "-"), EndNow())
    assert (rules.scores(state), rules.outcome(state)) == ((1, 1, 0), Outcome((0, 1), early=True))


def test_finishing_the_round_gives_every_team_its_turn():
    state = play(rules.apply(play(start(2, 2, 2), "G -"), FinishRound()), "-")
    assert rules.outcome(state) is None
    assert rules.outcome(play(state, "G -")) == Outcome((0, 2), early=True)


@pytest.mark.parametrize(("last", "outcome"), [("-", Outcome((0,))), ("G -", ((0, 1), True))])
def test_finishing_the_last_round_is_early_only_if_it_saves_a_tie_break(last, outcome):
    state = rules.apply(play(start(2, 2), "G -", "-", "-"), FinishRound())
    assert rules.outcome(play(state, last)) == outcome


@pytest.mark.parametrize("move", [EndNow(), FinishRound()])
def test_a_game_is_not_ended_during_a_turn(move):
    with pytest.raises(IllegalMove):
        rules.apply(clue(begin_turn(start(2, 2)), "G -"), move)


def test_a_player_who_guesses_only_adds_no_turn_and_gives_no_tie_break():
    state = cast(3, 2, A2=Role.GUESSES_ONLY)
    assert (regular_turns(state), eligible(state)) == (4, ["A1", "A3"])
    assert eligible(play(state, *["-"] * 4)) == ["A1", "A3"]


def test_a_team_needs_a_giver():
    with pytest.raises(ValueError, match="giver"):
        cast(2, 2, B1=Role.GUESSES_ONLY, B2=Role.GUESSES_ONLY)


def shown(state, name):
    state = begin_turn(state, name)
    return state.as_shown(card(1), state.phase.turn).forbidden


def test_a_player_with_pictures_has_no_forbidden_words_and_a_teammate_has_all():
    state = cast(2, 2, A2=Role.WITH_PICTURES)
    assert (shown(state, "A2"), shown(state, "A1")) == ((), card(1).forbidden)


@pytest.mark.parametrize(("hints", "words"), [(False, 2), (True, 5)])
def test_fewer_forbidden_words_are_not_fewer_hints(hints, words):
    assert len(shown(start(2, 2, forbidden=(2, None), hints=hints), "A1")) == words
