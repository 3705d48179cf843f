import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.language import upper
from cluegiver.cards.typed import name_key, tidy


@pytest.mark.parametrize(
    ("language", "one", "other", "same"),
    [
        ("tr", "IŞIK", "ışık", True),
        ("tr", "İNEK", "inek", True),
        ("tr", "I\u0307NEK", "inek", True),
        ("tr", "SIR", "sir", False),
        ("en", "SIR", "sir", True),
        ("de", "STRASSE", "Straße", True),
        ("de", "Bar", "Bär", False),
    ],
)
def test_a_guess_word_is_the_same_in_any_case_of_its_language(language, one, other, same):
    assert (Card(one, (), language).key == Card(other, (), language).key) == same


def test_capitals_follow_the_language():
    assert [upper("iyi ışık", "tr"), upper("Fuß", "de"), upper("ice", "en")] == [
        "İYİ IŞIK",
        "FUSS",
        "ICE",
    ]


@pytest.mark.parametrize(("one", "other"), [("İpek", "ipek"), ("IŞIL", "Işıl"), ("Groß", "GROSS")])
def test_a_name_is_the_same_in_any_case(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize("text", ["\u200b", "\u3164 \u2800", "\u200d\ufe0f", "\u00a0\u202e", "\0"])
def test_what_cannot_be_seen_is_nothing(text):
    assert tidy(text) == ""


def test_tidying_keeps_all_that_can_be_seen():
    family = "\U0001f469\u200d\U0001f467"
    assert tidy(f"\ufeff Zoe\u0308 \u200b  {family} ") == f"Zoë {family}"
