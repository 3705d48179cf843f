from copy import deepcopy
from random import Random

import pytest

from cluegiver.games.protocol import IllegalMove
from cluegiver.games.seating import Reseat
from cluegiver.play.saves import dump_save, load_save
from support.random_play import KINDS, random_game


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", KINDS)
def test_legal_moves_apply_and_others_raise_and_change_nothing(kind, seed):
    random, met = Random(seed), []
    for match in random_game(kind, random):
        rules, state = match.game.rules, match.state
        legal = rules.legal_moves(state)
        assert bool(legal) != match.over
        for move in random.sample(legal, min(len(legal), 8)):
            assert rules.apply(state, move) != state
        met += [*legal[:2], *match.moves[-1:]]
        move = random.choice(met)
        if move not in legal and not isinstance(move, Reseat):
            before = deepcopy(state), len(match.moves)
            with pytest.raises(IllegalMove):
                match.append(move)
            assert (match.state, len(match.moves)) == before


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_a_save_equals_the_live_game_at_every_step(kind, seed):
    for match in random_game(kind, Random(seed)):
        loaded, whole = load_save(match.game, dump_save(match, 0))
        assert whole
        assert (loaded.state, loaded.moves, loaded.clock) == (match.state, match.moves, match.clock)
