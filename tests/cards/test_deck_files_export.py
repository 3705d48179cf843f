"""Typed cards, and the CSV that they are shared in."""

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Refusal, export_csv, make_card, read_deck


def test_a_typed_card_is_tidied():
    card = make_card("  cafe\u0301\n noir", ["", " hot\u200b ", "\xa0"])
    assert card == Card("café noir", ("hot",))


@pytest.mark.parametrize(
    ("word", "forbidden", "cause"),
    [
        (" ", ["a"], "needs a word"),
        ("kite", [" "], "at least one"),
        ("kite", list("abcdefghijklm"), "at most 12"),
        ("kite", ["wind", "Wind"], "twice"),
        ("kite", ["KITE"], "word to guess"),
        ("kite", ["a" * 101], "100 characters"),
    ],
)
def test_a_bad_card_is_refused(word, forbidden, cause):
    with pytest.raises(Refusal, match=cause):
        make_card(word, forbidden)


def test_the_file_is_what_excel_expects():
    assert (
        export_csv([Card("=1+1", ("a, é", "b;@c")), Card("'tis", ("-",))])
        == (
            "\ufeffWord to guess,Forbidden word 1,Forbidden word 2\r\n"
            "'=1+1,\"a, é\",b;'@c\r\n"
            "'tis,'-,\r\n"
        ).encode()
    )


@pytest.mark.parametrize(
    "cards",
    [
        [Card("kite", ("wind, string, fly",))],
        [Card("1", ("2", "3")), Card("2", ("3.0", "007"))],
        [Card("'=a", ("''+b", "-", "@", "#REF!", "NULL"))],
        [Card("Word to guess", ("Forbidden word 1", "Forbidden word 2"))],
        [Card("cards = [", ("{a", "b}")), Card("Ã©", ('"', "1. x"))],
    ],
)
def test_an_export_comes_back_unchanged(cards):
    reading = read_deck(export_csv(cards))
    assert (list(reading.cards), reading.notes, reading.doubts) == (cards, (), ())
