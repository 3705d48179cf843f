"""Here, not under cards/, since wordfreq does not run in the shipped runtime."""

import pytest
from wordfreq import zipf_frequency

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from support.device import ROOT

# Names and phrases are known in another way than by how often they are written.
EXEMPT = ("famous", "modern-life", "after-dark", "party")
PLAIN = [each for each in BUILTIN_DECKS if each.partition("/")[2] not in EXEMPT]
COMMON_ZIPF = 3
# Inflection spreads a word's count over its forms. wordfreq lists no Turkish word below 3.
LOWER_ZIPF = {"es/everyday": 2.5, "de/everyday": 2.5}


@pytest.mark.parametrize("deck_id", PLAIN)
def test_nine_in_ten_guess_words_are_common(deck_id):
    cards = read_builtin((ROOT / builtin_path(deck_id)).read_text(encoding="utf-8"))
    language = BUILTIN_DECKS[deck_id].language
    least = LOWER_ZIPF.get(deck_id, COMMON_ZIPF)
    assert sum(zipf_frequency(card.word, language) >= least for card in cards) >= 0.9 * len(cards)
