"""The mechanical rules of docs/cards.md."""

from collections import Counter
from functools import cache

import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.referee import wasted
from cluegiver.ui.taboo.rules_page import EXAMPLE
from support.device import ROOT
from support.lexicon import lexicon

IRREGULAR = {
    "children": "child",
    "feet": "foot",
    "geese": "goose",
    "men": "man",
    "mice": "mouse",
    "teeth": "tooth",
    "women": "woman",
}
PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))


@cache
def cards(deck_id):
    return read_builtin((ROOT / builtin_path(deck_id)).read_text(encoding="utf-8"))


def test_every_deck_file_is_listed():
    assert {path.stem for path in (ROOT / "decks/taboo/en").iterdir()} == set(BUILTIN_DECKS)


@pytest.mark.parametrize("deck", BUILTIN_DECKS.values(), ids=BUILTIN_DECKS)
def test_a_deck_has_its_size_in_cards_of_five_forbidden_words(deck):
    assert len(cards(deck.id)) == deck.size
    for card in cards(deck.id):
        assert len(card.forbidden) == 5, card
        assert all(word and word == word.strip() for word in (card.word, *card.forbidden)), card


@pytest.mark.parametrize("deck_id", BUILTIN_DECKS)
def test_no_slot_is_wasted_on_a_form_or_part_of_another_word(deck_id):
    found = {card.word: wasted(card, lexicon()) for card in cards(deck_id)}
    assert {word: pairs for word, pairs in found.items() if pairs} == {}


def test_no_guess_word_stands_twice_in_the_singular_or_the_plural():
    everything = [EXAMPLE, *(card for deck_id in BUILTIN_DECKS for card in cards(deck_id))]
    words = Counter("".join(filter(str.isalnum, card.key)) for card in everything)

    def singulars(word):
        regular = {word.removesuffix(end) + stem for end, stem in PLURALS if word.endswith(end)}
        return regular | {IRREGULAR.get(word)}

    assert [word for word, n in words.items() if n > 1 or singulars(word) & words.keys()] == []
