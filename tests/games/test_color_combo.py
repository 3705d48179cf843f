from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.moves import Deal, Guess, Hide, Next, OneColor, Reshuffle
from cluegiver.games.color_combo.schedule import next_turn_plan
from cluegiver.games.color_combo.state import Handicap, RoundKind
from cluegiver.games.protocol import IllegalMove, Outcome
from support.color_combo import DECK, apply, draw, guesses, play_turn, start
from support.random_play import COLOR_KINDS, random_game


def scoreless(state, turns):
    """Play turns in which nobody finds anything."""
    for _ in range(turns):
        colors = list(dict.fromkeys(state.pile))[: next_turn_plan(state).hand_size]
        state = play_turn(state, " ".join(colors), "5:?")
    return state


def test_the_deck_is_the_printed_one():
    assert Counter(copies for _, copies in DECK) == {5: 3, 4: 4, 3: 3, 2: 2, 1: 6}
    assert len(start(2).pile) == 50


@pytest.mark.parametrize(
    "guess",
    [
        Guess(1, ("Red", "Blue", "Tan")),
        Guess(1, ("Red", "Red")),
        Guess(1, ("Mauve",)),
        Guess(0, ("Red",)),
        Guess(4, ("Red",)),
    ],
)
def test_an_answer_or_clue_that_is_too_large_is_illegal(guess):
    state = apply(draw(start(2, 2), "Red Blue"), Hide(), *guesses("2:?"))
    with pytest.raises(IllegalMove):
        apply(state, guess)


def test_single_words_bind_only_the_team_that_chose_them():
    state = start(2, 2, handicaps=(Handicap(), Handicap(single_words=True)))
    state = play_turn(state, "Red Blue", "3:Red Blue")
    with pytest.raises(IllegalMove):
        play_turn(state, "Red Blue", "2:Red Blue")


def test_only_a_double_can_be_announced_and_it_is_free():
    with pytest.raises(IllegalMove):
        apply(draw(start(2), "Red Blue"), OneColor())
    state = apply(draw(start(2), "Red Red"), OneColor(), Hide(), *guesses("1:Red"), Next())
    assert rules.scores(state) == (5,)


def test_a_steal_may_carry_a_wrong_color_and_the_stealers_play_next():
    state = play_turn(start(2, 2), "Red Blue", "5:Red", "Blue Tan")
    assert (rules.scores(state), next_turn_plan(state).side) == ((0, 1), 1)


def test_givers_rotate_on_uneven_teams_and_the_final_is_a_free_choice():
    state = scoreless(start(3, 2, first=1), 20)
    assert [turn.giver.name for turn in state.turns[:8]] == [
        *("B1", "A1", "B2", "A2", "B1", "A3", "B2", "A1")
    ]
    assert len(rules.legal_moves(state)) == 2


def test_if_nobody_ever_led_the_starting_team_opens_the_auction():
    plan = next_turn_plan(scoreless(start(2, 2, first=1), 22))
    assert (plan.round_kind, plan.side) == (RoundKind.AUCTION, 1)


def test_three_players_share_a_level_win():
    assert rules.outcome(scoreless(start(3), 12)) == Outcome((0, 1, 2))


def test_an_empty_deck_takes_back_all_but_the_hand_being_drawn():
    state = draw(replace(start(2), pile=("Tan",), discards=("Red", "Blue")), "Tan")
    assert rules.chance(state, Random(0)) == Reshuffle()
    state = apply(state, Reshuffle(), Deal("Red"))
    assert (state.pile, state.phase.turn.hand) == (("Blue",), ("Tan", "Red"))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", COLOR_KINDS)
def test_fifty_cards_are_conserved_and_scores_never_fall(kind, seed):
    for match in random_game(kind, Random(seed)):
        state = match.state
        turn = getattr(state.phase, "turn", None) or getattr(state.phase, "auction", None)
        assert Counter(state.pile + state.discards + (turn.hand if turn else ())) == dict(DECK)
        before = rules.scores(match.log.states[-2:][0])
        assert all(now >= then for now, then in zip(match.scores, before, strict=True))
