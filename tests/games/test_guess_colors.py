from random import Random

import pytest

from cluegiver.games.color_combo.moves import Deal, Guess, Hide, Next, OneColor
from cluegiver.games.color_combo.state import Guessing
from cluegiver.games.guess_colors import rules
from cluegiver.games.guess_colors.state import Clue
from cluegiver.games.protocol import EndNow, IllegalMove, Outcome
from cluegiver.play.guess_colors import GUESS_COLORS, GuessColorsMatch
from cluegiver.play.log import Log
from cluegiver.play.saves import SavedGame, saved_game_document
from cluegiver.storage.store import Store
from support.color_combo import DECK, clue_list
from support.device import FakeDevice

WASP = Clue("Wasp", frozenset(["Black", "Yellow"]))
COAL = Clue("Coal", frozenset(["Black"]))
DEALT = (Deal("Black"), Deal("Yellow"))


def after(*moves):
    state = rules.start(DECK)
    for move in moves:
        state = rules.apply(state, move)
    return state


def new_match(device, seed, language="en"):
    saved = SavedGame(Log(GUESS_COLORS, DECK, 0))
    match = GuessColorsMatch(
        saved, Store(device.storage), device, (Random(seed), clue_list(language))
    )
    match.begin()
    return match


def test_each_clue_costs_a_point():
    state = after(*DEALT, WASP, Guess(1, ("Yellow", "Red")), COAL, Guess(1, ("Black",)))
    assert rules.scores(state) == (4,)


def test_a_double_is_announced():
    assert after(Deal("Red"), Deal("Red")).combo.phase.turn.one_color
    assert not after(*DEALT).combo.phase.turn.one_color


@pytest.mark.parametrize(
    "moves",
    [
        (Deal("Black"), COAL),
        (*DEALT, Guess(1, ("Black",))),
        (*DEALT, Clue("Snow", frozenset(["White"]))),
        (*DEALT, Clue("Nothing", frozenset())),
        (*DEALT, WASP, COAL),
        (*DEALT, WASP, Guess(2, ())),
        (*DEALT, WASP, Guess(1, ("Black",)), COAL),
        (*DEALT, WASP, Next()),
        (*DEALT, WASP, Hide()),
        (Deal("Red"), Deal("Red"), Clue("Ruby", frozenset(["Red"])), OneColor()),
        (*DEALT, WASP, EndNow(), EndNow()),
    ],
)
def test_a_move_out_of_turn_or_a_clue_to_nothing_hidden_is_illegal(moves):
    state = after(*moves[:-1])
    with pytest.raises(IllegalMove):
        rules.apply(state, moves[-1])


@pytest.mark.parametrize(("answer", "score"), [((), 0), ((Guess(1, ("Black", "Yellow")),), 5)])
def test_ending_early_keeps_the_hands_that_were_finished(answer, score):
    state = after(*DEALT, WASP, *answer, EndNow())
    assert (rules.outcome(state), rules.scores(state)) == (Outcome((), early=True), (score,))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("language", ["en", "es", "de", "tr"])
def test_someone_who_never_knows_gets_55_different_clues(language, seed):
    match = new_match(FakeDevice(), seed, language)
    while not match.outcome:
        assert match.play(rules.legal_moves(match.state)[0])
    words = [move.word for move in match.log.moves if isinstance(move, Clue)]
    assert (len(words), len(set(words)), match.scores) == (55, 55, (0,))


@pytest.mark.parametrize("seed", range(5))
def test_in_random_play_clues_fit_what_is_hidden_and_the_save_is_the_game(seed):
    device, random = FakeDevice(), Random(seed)
    match, listed = new_match(device, seed), clue_list("en")
    while not match.outcome:
        state, luck = match.state, random.random()
        move = random.choice(rules.legal_moves(state))
        if isinstance(state.combo.phase, Guessing):
            turn, clue = state.combo.phase.turn, state.clues[-1]
            assert clue.colors <= turn.unfound_colors & dict(listed)[clue.word]
            fresh = [each for each in listed if each.word not in state.used_words - {clue.word}]
            assert clue.word in dict(fresh)
            if not turn.answers and turn.unfound_colors in dict(fresh).values():
                assert clue.colors == turn.unfound_colors
            assert len(turn.answers) < 2 or len(clue.colors) == 1
            if luck > 0.7:
                move = Guess(1, (min(turn.unfound_colors),))
        if luck < 0.1:
            match.undo()
        else:
            assert match.play(move)
        log, _ = saved_game_document(GUESS_COLORS).read(device.storage.data["game:guess-colors"])
        assert (log.state, log.undone) == (match.state, match.log.undone)
    assert len(rules.score_sheet(match.state)) == 11
