from random import Random

from cluegiver.cards.card import Card
from cluegiver.library.card_memory import MAX_RECENT, CardMemory
from cluegiver.play.dealer import Dealer
from cluegiver.storage.store import Store
from support.device import MemoryStorage
from support.taboo import card

DECK = [card(number) for number in range(10)]


def game(storage, cards, deck=DECK):
    """The cards of one game, dealt after a reload."""
    decks = deck if isinstance(deck, dict) else {"own": deck}
    dealer, dealt = Dealer(decks, CardMemory(Store(storage)), Random(0)), []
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
    assert CardMemory(Store(storage)).is_played(card(50))


def test_a_hidden_card_is_dealt_only_if_every_card_is_hidden():
    storage = MemoryStorage()
    CardMemory(Store(storage)).hide(DECK[0], "own")
    assert DECK[0] not in game(storage, 9) + game(storage, 9)
    assert game(storage, 1, DECK[:1]) == DECK[:1]


def test_played_cards_are_remembered_past_the_short_list():
    storage, deck = MemoryStorage(), [card(number) for number in range(MAX_RECENT + 20)]
    assert sorted(game(storage, MAX_RECENT + 10, deck) + game(storage, 10, deck)) == sorted(deck)


def test_each_deck_with_fresh_cards_is_as_likely_as_another():
    decks = {"small": [card(n) for n in range(150)], "large": [card(-n) for n in range(1, 2000)]}
    small = set(decks["small"])
    assert 80 < sum(each in small for each in game(MemoryStorage(), 200, decks)) < 120


def test_nine_cards_are_not_lost_among_eight_hundred_nor_dealt_again():
    storage, decks = MemoryStorage(), {"own": DECK[:9], "big": [card(-n) for n in range(1, 801)]}
    assert set(DECK[:9]) <= set(game(storage, 41, decks))
    assert not set(DECK[:9]) & set(game(storage, 41, decks))


KITE, OWN_KITE = Card("Kite", ("wind", "string")), Card("kite", ("Ann", "beach"))


def test_of_two_cards_for_one_word_the_earlier_decks_is_dealt():
    assert game(MemoryStorage(), 1, {"own": [OWN_KITE], "en/kids": [KITE]}) == [OWN_KITE]


def playable(storage, one, deck_id):
    return bool(CardMemory(Store(storage)).playable([one], deck_id))


def test_hiding_a_card_leaves_another_decks_card_for_its_word():
    for hidden, other in [
        ((KITE, "en/kids"), (OWN_KITE, "own")),
        ((OWN_KITE, "own"), (KITE, "en/kids")),
    ]:
        storage = MemoryStorage()
        CardMemory(Store(storage)).hide(*hidden)
        assert (playable(storage, *hidden), playable(storage, *other)) == (False, True)
        assert playable(storage, Card("Kite", ("bird",)), "other-own")
        assert playable(storage, KITE._replace(language="de"), "de/kids")


def test_a_hidden_card_stays_hidden_when_it_is_rewritten_moved_or_copied():
    storage = MemoryStorage()
    CardMemory(Store(storage)).hide(KITE, "en/kids")
    assert not playable(storage, Card("Kite", ("fly", "sky")), "en/everyday")
    assert not playable(storage, KITE, "copy-of-kids")
    CardMemory(Store(storage)).hide(DECK[0], "own")
    assert not playable(storage, DECK[0]._replace(forbidden=("new",)), "own")


def test_cards_hidden_by_the_first_release_stay_hidden():
    cards = '[["Kite","wind","sky"],["Ann","aunt"]]'
    storage = MemoryStorage({"hidden": f'{{"format":1,"cards":{cards}}}'})
    assert not playable(storage, KITE, "en/kids")
    assert not playable(storage, Card("Ann", ("aunt",), "und"), "own")
    assert playable(storage, OWN_KITE, "own")


def test_a_card_hidden_during_a_game_is_dealt_no_more_until_it_is_brought_back():
    memory = CardMemory(Store(MemoryStorage()))
    dealer = Dealer({"own": DECK[:2]}, memory, Random(0))
    memory.hide(DECK[0], "own")
    assert {dealer.draw(frozenset()) for _ in range(4)} == {DECK[1]}
    memory.bring_back(*memory.hidden)
    assert dealer.draw(frozenset()) == DECK[0]


def test_a_word_played_in_one_language_is_not_played_in_another():
    storage, gift = MemoryStorage(), Card("Gift", ("Schlange",), "de")
    game(storage, 1, [gift])
    memory = CardMemory(Store(storage))
    assert (memory.is_played(gift), memory.is_played(Card("Gift", ()))) == (True, False)


def test_cards_played_before_languages_were_stored_stay_played_until_the_deck_is_used_up():
    storage = MemoryStorage({"seen": '{"format":1,"cards":["kite"]}'})
    assert game(storage, 2, [KITE, DECK[0]]) == [DECK[0], KITE]


def test_a_word_is_dealt_once_whatever_its_apostrophe():
    decks = {"own": [Card("Mother’s Day", ())], "en/kids": [Card("Mother's Day", ())]}
    assert len(Dealer(decks, CardMemory(Store(MemoryStorage())), Random(0))) == 1


def test_an_own_decks_entry_stands_for_the_built_in_card_of_its_word():
    own = [Card("to borrow", ()), Card("a colour (n)", ())]
    built_in = [Card("Borrow", ("lend",)), Card("Color", ("red",)), Card("Pillow", ("bed",))]
    decks = {"own": own, "en/everyday": built_in}
    assert len(Dealer(decks, CardMemory(Store(MemoryStorage())), Random(0))) == 3
    assert set(game(MemoryStorage(), 3, decks)) == {*own, built_in[2]}
