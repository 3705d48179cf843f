"""Here, not under cards/, since wordfreq does not run in the shipped runtime."""

import pytest
from wordfreq import zipf_frequency

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from support.device import ROOT


@pytest.mark.parametrize("deck_id", BUILTIN_DECKS)
def test_nine_in_ten_guess_words_are_common(deck_id):
    cards = read_builtin((ROOT / builtin_path(deck_id)).read_text(encoding="utf-8"))
    assert sum(zipf_frequency(card.word, "en") >= 3 for card in cards) >= 0.9 * len(cards)
