from copy import deepcopy
from functools import partial
from random import Random

import pytest

from cluegiver.games.protocol import MAX_TEAMS, EndNow, FinishRound, IllegalMove, leaders
from cluegiver.games.teams import ChangePlayers
from cluegiver.history.document import HISTORY
from cluegiver.play.save_summary import save_key
from cluegiver.play.saves import saved_game_document
from support.device import FakeDevice
from support.random_play import KINDS, random_game, taboo_teams


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", KINDS)
def test_legal_moves_apply_and_others_raise_and_change_nothing(kind, seed):
    random, met = Random(seed), []
    for match in random_game(kind, random):
        rules, state, log = match.rules, match.state, match.log
        legal = rules.legal_moves(state)
        assert bool(legal) != log.over
        for move in random.sample(legal, min(len(legal), 8)):
            assert rules.apply(state, move) != state
        met += [*legal[:2], *log.moves[-1:]]
        move = random.choice(met)
        if move not in legal and not isinstance(move, ChangePlayers | EndNow | FinishRound):
            before = deepcopy(state), len(log.moves)
            with pytest.raises(IllegalMove):
                log.append(move)
            assert not match.play(move)
            assert (match.state, len(log.moves)) == before


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_a_save_equals_the_live_game_at_every_step(kind, seed):
    device = FakeDevice()
    for match in random_game(kind, Random(seed), device):
        live = match.log
        log, clock = saved_game_document(live.game).read(
            device.storage.data[save_key(live.game.id)]
        )
        assert (log.state, log.moves, log.undone) == (live.state, live.moves, live.undone)
        assert (log.pending, clock) == (live.pending, match.clock and match.clock.remaining)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_a_finished_game_stands_once_in_the_stored_history(kind, seed):
    device = FakeDevice()
    *_, match = random_game(kind, Random(seed), device)
    (result,) = HISTORY.read(device.storage.data["history"]).results
    assert (result.scores, result.outcome) == (match.scores, match.outcome)
    assert {line.giver.id for line in result.score_sheet} <= {
        each.player.id for each in result.players
    }


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("teams", range(2, MAX_TEAMS + 1))
def test_teams_play_in_order_and_only_an_early_end_leaves_them_uneven_or_level(teams, seed):
    *_, match = random_game(partial(taboo_teams, count=teams), Random(f"{teams} {seed}"))
    regular = [turn for turn in match.state.turns if not turn.tie_break]
    order = [(n % teams, (n + 1) % teams) for n in range(len(regular))]
    assert [(turn.team, turn.watchers) for turn in regular] == order
    assert match.outcome.winners == leaders(match.scores)
    if not match.outcome.early:
        assert (len(regular) % teams, len(match.outcome.winners)) == (0, 1)
        assert match.state.setup.house.rounds in (None, len(regular) // teams)
