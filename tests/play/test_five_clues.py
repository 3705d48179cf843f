from random import Random

import pytest

from cluegiver.cards.card import Card
from cluegiver.games.five_clues import rules
from cluegiver.games.five_clues.state import Setup, has_enough_clues
from cluegiver.games.protocol import EndNow
from cluegiver.history.document import HISTORY
from cluegiver.library.card_memory import CardMemory
from cluegiver.play import five_clues
from cluegiver.play.dealer import Dealer
from cluegiver.play.five_clues import FIVE_CLUES, FiveCluesMatch
from cluegiver.play.log import Log
from cluegiver.play.saves import SavedGame, saved_game_document
from cluegiver.storage.store import Store
from support.device import FakeDevice

CARDS = [
    Card(f"word{n:02}", tuple(f"clue{n:02}{each}" for each in "abcdefg"[: n % 8]))
    for n in range(24)
]


def begun(random, cards):
    device = FakeDevice()
    store = Store(device.storage)
    dealer = Dealer({"deck": CARDS}, CardMemory(store), random, has_enough_clues)
    match = FiveCluesMatch(SavedGame(Log(FIVE_CLUES, Setup(cards), 0)), store, device, dealer)
    match.begin()
    return match, store


def loaded(store):
    return saved_game_document(FIVE_CLUES).read(store.get("game:five-clues"))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_equals_its_save_and_keeps_its_secrets_at_every_step(seed):
    random = Random(seed)
    match, store = begun(random, random.choice([1, 4, 10]))
    while not match.outcome:
        if turn := match.state.guessing:
            secrets = (turn.card.word, *turn.clues[turn.clues_given :])
            assert not [each for each in secrets if each in repr(match.scoreboard())]
        if random.random() < 0.15:
            match.undo()
        elif random.random() < 0.03:
            match.play(EndNow())
        else:
            assert match.play(random.choice(rules.legal_moves(match.state)))
        saved = loaded(store)
        assert saved.log.state == match.state
    words = [turn.card.word for turn in match.state.turns]
    (result,) = store.read(HISTORY).results
    assert len(set(words)) == len(words)
    assert ([each.text for each in result.words], result.scores) == (words, match.scores)


def test_a_save_keeps_its_verdicts_when_answers_come_to_be_judged_otherwise(monkeypatch):
    match, store = begun(Random(1), 10)
    match.answer("nonsense")
    match.answer(match.state.guessing.card.word)
    monkeypatch.setattr(five_clues, "is_right", lambda answer, _card: answer == "nonsense")
    assert loaded(store).log.scores == (4,)
