"""The mechanical rules of the word banks."""

import csv
from collections import Counter
from functools import cache

import pytest

from cluegiver.cards.language import ENGLISH, LANGUAGES, fold
from cluegiver.cards.word_bank import FULL_CARD, word_bank_path, word_bank_sources
from support.device import ROOT

# A name in these decks may also be a plain word in the bank, as FROZEN is.
NAME_DECKS = ("/famous.csv", "/party.csv")

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@cache
def rows(path, language):
    with (ROOT / path).open(encoding="utf-8", newline="") as file:
        return [[fold(cell, language) for cell in row] for row in csv.reader(file)][1:]


def bank(language):
    return rows(word_bank_path(language), language)


def test_a_bank_has_its_least_size(language):
    assert len(bank(language)) >= (5500 if language == ENGLISH else 2500)


def test_a_card_has_five_forbidden_words_that_differ_from_each_other_and_its_word(language):
    def is_whole(row):
        return all(row) and len(row) == len(set(row)) == 1 + FULL_CARD

    assert [row for row in bank(language) if not is_whole(row)] == []


def test_no_guess_word_stands_twice_or_also_in_a_plain_deck(language):
    paths = [path for path in word_bank_sources(language) if not path.endswith(NAME_DECKS)]
    counts = Counter(row[0] for path in paths for row in rows(path, language))
    assert [word for word, *_ in bank(language) if counts[word] > 1] == []
