import pytest

from cluegiver.cards.card import Card
from cluegiver.games.five_clues import rules
from cluegiver.games.five_clues.moves import AnotherClue, Answer, Deal, GiveUp, Next, RunDry
from cluegiver.games.five_clues.state import Setup
from cluegiver.games.protocol import EndNow, IllegalMove, Outcome

MOVES = {
    "R": Answer("right", right=True),
    "W": Answer("wrong", right=False),
    "A": AnotherClue(),
    "G": GiveUp(),
    "N": Next(),
    "E": EndNow(),
}


def played(state, moves, clues=5):
    card = Card(f"Word {len(state.turns)}", tuple("abcdefg"[:clues]))
    for move in (Deal(card), *map(MOVES.get, moves)):
        state = rules.apply(state, move)
    return state


def test_a_worked_game():
    cards = [
        ("R", 5, 5),
        ("WR", 5, 4),
        ("AWR", 5, 3),
        ("AAAR", 5, 2),
        ("WWWWR", 7, 1),
        ("WWWWW", 7, 0),
        ("G", 5, 0),
        ("AAR", 3, 3),
        ("AAW", 3, 0),
        ("AAAAG", 5, 0),
    ]
    state = rules.start(Setup())
    for moves, clues, points in cards:
        assert rules.outcome(state) is None
        state = played(state, moves, clues)
        assert (state.revealed, state.turns[-1].points) == (True, points)
        assert rules.outcome(state) is None
        state = rules.apply(state, Next())
    assert (rules.scores(state), rules.outcome(state)) == ((18,), Outcome(()))
    assert [line.round for line in rules.score_sheet(state)] == list(range(1, 11))


@pytest.mark.parametrize(("clues", "expected"), [(3, "cba"), (5, "edcba"), (7, "edcba")])
def test_the_first_five_forbidden_words_come_last_first(clues, expected):
    assert played(rules.start(Setup()), "", clues).guessing.clues == tuple(expected)


@pytest.mark.parametrize(
    ("cards", "moves", "clues"),
    [(2, "", 2), (2, "AAA", 3), (2, "N", 5), (2, "RR", 5), (2, "GA", 5), (2, "E", 5), (1, "RE", 5)],
)
def test_illegal_moves(cards, moves, clues):
    with pytest.raises(IllegalMove):
        played(rules.start(Setup(cards)), moves, clues)


def test_a_game_ends_early_when_asked_or_when_its_deck_runs_dry():
    ended, between = (played(rules.start(Setup()), moves) for moves in ("RE", "RN"))
    assert rules.chance(between, lambda _dealt: None) == RunDry()
    for state in (ended, rules.apply(between, RunDry())):
        assert (rules.outcome(state), rules.scores(state)) == (Outcome((), early=True), (5,))


@pytest.mark.parametrize("cards", [0, 11])
def test_a_game_has_one_to_ten_cards(cards):
    with pytest.raises(ValueError, match="1 to 10"):
        rules.start(Setup(cards))
