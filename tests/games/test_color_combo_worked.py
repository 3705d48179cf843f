"""Whole games, worked out turn by turn."""

import pytest

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.moves import Bid, GoForIt, Hide
from cluegiver.games.color_combo.schedule import next_turn_plan
from cluegiver.games.color_combo.state import Looking
from cluegiver.games.protocol import Outcome
from support.color_combo import apply, draw, guesses, play_turn, start

# The cards drawn, the play, the steal, and the score after the turn.
STEALS = [
    ("Red Yellow", "1:Red Yellow", "", (5, 0)),
    ("Blue White", "1:Blue;1:White", "", (5, 4)),
    ("Black Orange", "2:Black Orange", "", (9, 4)),
    ("Green Green", "1:Green", "", (9, 9)),
    ("Purple Gold", "1:Purple;1:?;1:Silver;1:Yellow;1:Tan", "Gold", (9, 10)),
    ("Red White", "3:Red Blue;1:White", "", (9, 12)),
    ("Blue Yellow", "1:Blue Yellow", "", (14, 12)),
    ("Brown Tan", "5:Gold Peach", "Brown Peach", (14, 12)),
    ("Gray Silver", "1:?;1:Gray;1:Silver", "", (17, 12)),
    ("Black Yellow", "1:Black Yellow", "", (17, 17)),
    ("Red Red", "1:Pink;1:Red", "", (21, 17)),
    ("Olive Maroon", "2:Olive;3:Red", "Maroon", (22, 17)),
    ("Blue Orange", "1:Blue Orange", "", (27, 17)),
    ("Purple Pink", "1:Pink;1:Purple", "", (27, 21)),
    ("Green Brown", "4:Green;1:Brown", "", (28, 21)),
    ("Black White", "1:Black White", "", (28, 26)),
    ("Teal Peach", "5:?", "Teal Peach", (28, 27)),
    ("Yellow Orange", "2:Yellow Orange", "", (28, 31)),
    ("Blue Gray", "1:Blue Gray", "", (33, 31)),
    ("Purple Gold", "1:Purple Gold", "", (33, 36)),
    ("Red Green Black", "1:Red Green;1:Black", "", (41, 36)),
    ("Gray Brown Silver", "2:Brown;3:Gray White", "Silver", (43, 36)),
]
TIE = [
    ("Red Blue", "1:Red Blue", "", (5, 0)),
    ("Red Blue", "2:Red Blue", "", (5, 4)),
    ("Red Blue", "3:Red Blue", "", (8, 4)),
    ("Red Blue", "1:Red Blue", "", (8, 9)),
    ("Yellow Black", "1:Yellow Black", "", (13, 9)),
    ("Yellow Black", "2:Yellow Black", "", (13, 13)),
    ("Yellow Black", "1:Yellow Black", "", (18, 13)),
    ("Green Orange", "1:Green Orange", "", (18, 18)),
    ("Green Orange", "1:Green Orange", "", (23, 18)),
    ("Green Orange", "1:Green Orange", "", (23, 23)),
    ("Purple White", "1:Purple White", "", (28, 23)),
    ("Purple White", "1:Purple White", "", (28, 28)),
    ("Purple White", "1:Purple White", "", (33, 28)),
    ("Gray Brown", "1:Gray Brown", "", (33, 33)),
    ("Gray Brown", "1:Gray Brown", "", (38, 33)),
    ("Gray Brown", "1:Gray Brown", "", (38, 38)),
    ("Gold Silver", "1:Gold Silver", "", (43, 38)),
    ("Gold Silver", "1:Gold Silver", "", (43, 43)),
    ("Olive Maroon", "1:Olive Maroon", "", (48, 43)),
    ("Pink Teal", "1:Pink Teal", "", (48, 48)),
    ("Yellow Yellow Red Blue", "1:Yellow Red Blue", "", (58, 48)),
    ("Black Green Orange", "1:Black Green Orange", "", (58, 58)),
]
TOGETHER = [
    ("A1", "Red Blue", "1:Red Blue", 5),
    ("A2", "Yellow Black", "1:Yellow;1:Black", 9),
    ("A1", "Green Green", "1:Green", 14),
    ("A2", "Olive Tan", "5:Olive", 14),
    ("A1", "Purple Gold", "3:Purple Gold", 17),
    ("A2", "Red White", "1:Red White", 22),
    ("A1", "Gray Pink", "2:Pink;2:Gray", 24),
    ("A2", "Blue Orange", "1:Blue Orange", 29),
    ("A1", "Brown Teal", "4:?;1:Brown Teal", 30),
    ("A2", "Black Silver", "2:Black Silver", 34),
    ("A1", "Red Red Yellow Blue", "1:Red Yellow;1:Blue", 42),
]
TRIO = [
    ((1, 2), "Red Blue", "1:Red Blue", (5, 5, 0)),
    ((2, 3), "Yellow Black", "2:Yellow Black", (5, 9, 4)),
    ((3, 1), "Green White", "1:Green;2:White", (8, 9, 7)),
    ((1, 3), "Olive Tan", "5:?", (8, 9, 7)),
    ((3, 2), "Purple Gold", "1:Purple Gold", (8, 14, 12)),
    ((2, 1), "Red Red", "2:Red", (12, 18, 12)),
    ((1, 2), "Gray Pink", "4:Gray Pink", (14, 20, 12)),
    ((2, 3), "Blue Orange", "1:Blue Orange", (14, 25, 17)),
    ((3, 1), "Brown Teal", "1:Brown;1:Teal", (18, 25, 21)),
    ((1, 3), "Black Silver", "1:Black Silver", (23, 25, 26)),
    ((3, 2), "Peach Maroon", "4:Peach;1:Maroon", (23, 26, 27)),
    ((2, 1), "Yellow Green", "3:Yellow Green", (26, 29, 27)),
]


def team_game(turns):
    state = start(2, 2)
    for colors, play, steal, scores in turns:
        assert rules.outcome(state) is None
        state = play_turn(state, colors, play, steal)
        assert rules.scores(state) == scores
    return state


def drawn(state):
    return 50 - len(state.pile)


def test_two_teams_with_steals():
    state = team_game(STEALS)
    assert (rules.outcome(state), drawn(state)) == (Outcome((0,)), 46)


@pytest.mark.parametrize(("second_answer", "winner"), [("Brown", 1), ("Tan", 0)])
def test_the_auction_settles_a_tie_and_leaves_the_score(second_answer, winner):
    state = draw(team_game(TIE), "Peach Tan")
    assert (drawn(state), state.phase.to_bid[0]) == (49, 0)
    state = apply(state, Bid(4), Bid(3), Bid(2), GoForIt(), Hide())
    state = apply(state, *guesses(f"1:Peach;1:{second_answer}"))
    assert (rules.outcome(state), rules.scores(state)) == (Outcome((winner,)), (58, 58))


def test_a_bid_of_one_plays_at_once():
    state = draw(team_game(TIE), "Peach Tan")
    assert rules.legal_moves(state) == [Bid(words) for words in range(1, 6)]
    assert rules.legal_moves(apply(state, Bid(3))) == [Bid(1), Bid(2), GoForIt()]
    phase = apply(state, Bid(4), Bid(1)).phase
    assert isinstance(phase, Looking)
    assert (phase.turn.plan.side, phase.turn.giver.name[0], phase.turn.budget) == (1, "B", 1)


def test_two_players():
    state = start(2)
    for giver, colors, play, total in TOGETHER:
        assert len(rules.legal_moves(state)) == 1
        state = play_turn(state, colors, play)
        assert (state.turns[-1].giver.name, rules.scores(state)) == (giver, (total,))
    assert (rules.outcome(state), drawn(state)) == (Outcome(()), 24)


def test_three_players():
    state = start(3)
    for (giver, guesser), colors, play, scores in TRIO:
        assert next_turn_plan(state).guessing_side == guesser - 1
        state = play_turn(state, colors, play)
        assert (state.turns[-1].giver.id, rules.scores(state)) == (giver, scores)
    assert (rules.outcome(state), drawn(state)) == (Outcome((1,)), 24)
