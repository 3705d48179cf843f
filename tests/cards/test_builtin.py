import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, read_builtin
from support.device import ROOT


@pytest.mark.parametrize("deck", BUILTIN_DECKS.values(), ids=BUILTIN_DECKS)
def test_a_deck_has_its_size_in_distinct_cards_of_five_forbidden_words(deck):
    cards = read_builtin((ROOT / deck.path).read_text(encoding="utf-8"))
    assert len({card.key for card in cards}) == len(cards) == deck.size
    assert [card for card in cards if len({card.key, *card.forbidden} - {""}) != 6] == []
