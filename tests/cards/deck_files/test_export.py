"""Typed cards, and the CSV that they are shared in."""

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Refusal, export_csv, make_card, read_deck, typed_entries


def test_a_typed_card_is_tidied():
    card = make_card("  cafe\u0301\n noir", ["", " hot\u200b ", "\xa0"])
    assert card == Card("café noir", ("hot",))


@pytest.mark.parametrize(
    ("box", "forbidden"),
    [
        (" \n", ()),
        ("£1,000\ncash", ("£1,000", "cash")),
        ("1,250,000\n3,14", ("1,250,000", "3,14")),
        ("cash, £1,500, note; coin", ("cash", "£1,500", "note", "coin")),
        ("cash,£1,000,64,100", ("cash", "£1,000", "64", "100")),
        ("お金、札", ("お金", "札")),
    ],
)
def test_a_typed_box_is_cut_between_words_and_not_within_numbers(box, forbidden):
    assert make_card("grand", box) == Card("grand", forbidden)


def test_an_entry_that_already_had_a_comma_stays_whole():
    assert typed_entries("Paris, Texas\na, b", {"Paris, Texas"}) == ["Paris, Texas", "a", "b"]


@pytest.mark.parametrize(
    ("word", "forbidden", "cause"),
    [
        (" ", ["a"], "needs a word"),
        ("kite", list("abcdefghijklm"), "up to 12"),
        ("kite", ["wind", "Wind"], "twice"),
        ("kite", ["KITE"], "word to guess"),
        ("kite", ["a" * 101], "100 letters"),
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
        [Card("kite", ()), Card("# top", ()), Card("a: b, c", ()), Card(";", ())],
        [Card("kite /kait/", ()), Card("top", ())],
        [Card("Toys", ()), Card("kite", ("wind", "fly")), Card("12", ())],
        [Card("1", ("2", "3")), Card("2", ("3.0", "007"))],
        [Card("'=a", ("''+b", "-", "@", "#REF!", "NULL"))],
        [Card("Word to guess", ("Forbidden word 1", "Forbidden word 2"))],
        [Card("kite", (), meaning="=A toy, on a string"), Card("top", ("spin", "toy", "turn"))],
        [Card("Kir", ("pas", "leke")), Card("KIR", ("kir", "ova"))],
        [Card("cards = [", ("{a", "b}")), Card("Ã©", ('"', "1. x"))],
    ],
)
def test_an_export_comes_back_unchanged(cards):
    reading = read_deck(export_csv(cards))
    assert (list(reading.cards), reading.notes, reading.doubts) == (cards, (), ())
    assert reading.from_export


def test_only_an_export_leaves_cards_bare_on_purpose():
    assert not read_deck("Word,Taboo 1,Taboo 2\nkite,wind,fly\ntop,,").from_export


def test_a_typed_card_follows_its_language():
    assert make_card("Kir", "KIR", "tr", " pas ") == Card("Kir", ("KIR",), "tr", "pas")
