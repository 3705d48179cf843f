from random import Random

from cluegiver.play.dealer import Dealer
from cluegiver.play.seen import CardMemory
from cluegiver.play.store import Store
from support.device import MemoryStorage
from support.taboo import card

DECK = [card(number) for number in range(10)]


def game(storage, cards, deck=DECK):
    """The cards of one game, dealt after a reload."""
    dealer, dealt = Dealer(deck, CardMemory(Store(storage)), Random(0)), []
    for _ in range(cards):
        dealt.append(dealer.draw(frozenset(each.key for each in dealt)))
    return dealt


def test_no_card_comes_back_until_the_deck_is_used_up():
    storage = MemoryStorage()
    dealt = game(storage, 4) + game(storage, 4) + game(storage, 4) + game(storage, 6)
    assert sorted(dealt[:10]) == DECK
    assert len(set(dealt[8:])) == 10


def test_using_up_one_deck_leaves_the_others_played():
    storage = MemoryStorage()
    game(storage, 1, [card(50)])
    game(storage, 10)
    game(storage, 1)
    assert card(50).key in CardMemory(Store(storage)).seen


def test_a_hidden_card_is_dealt_only_if_every_card_is_hidden():
    storage = MemoryStorage()
    CardMemory(Store(storage)).toggle_hidden(DECK[0])
    assert DECK[0] not in game(storage, 9) + game(storage, 9)
    assert game(storage, 1, DECK[:1]) == DECK[:1]
