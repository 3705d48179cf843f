"""The mechanical rules of docs/cards.md."""

from collections import Counter
from functools import cache

import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, SHOWCASE, builtin_path, default_mix, read_builtin
from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.cards.referee import wasted_words
from cluegiver.ui.taboo.rules_page import example_card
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
    text = (ROOT / builtin_path(deck_id)).read_text(encoding="utf-8")
    return read_builtin(text, BUILTIN_DECKS[deck_id].language)


def cards_in(language):
    decks = (deck for deck in BUILTIN_DECKS.values() if deck.language == language)
    return [card for deck in decks for card in cards(deck.id)]


def letters(cards):
    return Counter("".join(filter(str.isalnum, card.key)) for card in cards)


def test_every_deck_file_is_listed():
    listed = {ROOT / builtin_path(deck_id) for deck_id in BUILTIN_DECKS}
    assert set((ROOT / "decks/taboo").glob("*/*")) == listed


@pytest.mark.parametrize("deck", BUILTIN_DECKS.values(), ids=BUILTIN_DECKS)
def test_a_deck_has_its_size_in_cards_of_five_forbidden_words(deck):
    assert len(cards(deck.id)) == deck.size
    for card in cards(deck.id):
        assert len(card.forbidden) == 5, card
        assert all(word and word == word.strip() for word in (card.word, *card.forbidden)), card


@pytest.mark.parametrize("deck_id", BUILTIN_DECKS)
def test_no_slot_is_wasted_on_a_form_or_part_of_another_word(deck_id):
    found = {card.word: wasted_words(card, lexicon(card.language)) for card in cards(deck_id)}
    assert {word: pairs for word, pairs in found.items() if pairs} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_guess_word_stands_twice_in_a_language(language):
    assert [word for word, n in letters(cards_in(language)).items() if n > 1] == []


def test_no_english_guess_word_stands_twice_in_the_singular_or_the_plural():
    words = letters([example_card(), *cards_in(ENGLISH)])

    def singulars(word):
        regular = {word.removesuffix(end) + stem for end, stem in PLURALS if word.endswith(end)}
        return regular | {IRREGULAR.get(word)}

    assert [word for word, n in words.items() if n > 1 or singulars(word) & words.keys()] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_screens_card_is_a_real_one(language):
    assert SHOWCASE[language] in cards_in(language)


def test_the_usual_mix_is_for_a_party_and_never_for_adults_only():
    assert default_mix(ENGLISH) == ("en/everyday", "en/famous", "en/modern-life")
    for language in LANGUAGES:
        decks = [BUILTIN_DECKS[each] for each in default_mix(language)]
        assert {(deck.language, deck.adult) for deck in decks} == {(language, False)}


@pytest.mark.parametrize("deck_id", BUILTIN_DECKS)
def test_the_shelfs_sample_is_a_card_of_its_deck(deck_id):
    cards = read_builtin((ROOT / builtin_path(deck_id)).read_text(encoding="utf-8"))
    assert BUILTIN_DECKS[deck_id].sample in [(card.word, *card.forbidden[:3]) for card in cards]
