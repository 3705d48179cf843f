"""Plain lists of words, and glossaries."""

import json

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Options, read_deck

WORDS = ["tent", "sleeping bag", "Paris, France", "E. coli", "map", "£1,000", "rope", "torch"]
BARE = tuple(Card(word, ()) for word in WORDS)
PAIRS = [("cat", "el gato"), ("dog", "el perro"), ("cow", "la vaca"), ("hen", "la gallina")]
PAIRS += [("fox", "el zorro"), ("bee", "la abeja"), ("owl", "el búho"), ("ant", "la hormiga")]


def lines(template, rows=BARE):
    return "\n".join(template.format(*row, n=n) for n, row in enumerate(rows, 1))


LISTS = {
    "lines": lines("{}"),
    "double-spaced": lines("{}\n"),
    "bullets": "Vocabulary:\n" + lines("• {}"),
    "numbers": "Camping\n\n" + lines("{n}) {}"),
    "tick boxes": lines("- [ ] {}"),
    "with levels": "Word;Level\n" + lines("{};A1"),
    "with ids": lines("{n}\t{}"),
    "JSON": json.dumps(WORDS),
    "named in JSON": json.dumps({"words": WORDS}),
    "records": json.dumps([{"word": word} for word in WORDS]),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_plain_list_gives_bare_cards(name):
    reading = read_deck(LISTS[name])
    assert (reading.cards, reading.plain_list, reading.doubts) == (BARE, True, ())
    assert read_deck(LISTS[name], reading.options).cards == BARE


@pytest.mark.parametrize(
    "words",
    [
        ["kite"],
        ["kite", "ball", "top"],
        ["Alien: Romulus", "kite", "top", "Mission: Impossible", "drum"],
        ["-5", "kite", "Mission: Impossible", "top"],
        ["Grandma's apple pie", "Trip to Rome", "Dad's old car", "The big storm", "Our first flat"],
    ],
)
def test_a_short_list_is_not_one_card(words):
    assert read_deck("\n".join(words)).cards == tuple(Card(word, ()) for word in words)


def test_a_line_too_long_for_a_card_is_a_list():
    words = [
        a + b for a in ("sun", "moon", "star") for b in ("light", "beam", "set", "rise", "dust")
    ]
    assert [card.word for card in read_deck(", ".join(words)).cards] == words


def test_a_header_is_no_word():
    assert read_deck("Words\n" + lines("{}")).cards == BARE


def test_a_list_may_hold_whole_cards():
    reading = read_deck("tent\nkite: wind, string\nmap\nrope")
    assert reading.cards[:3] == (BARE[0], Card("kite", ("wind", "string")), BARE[4])
    assert not reading.plain_list


def test_the_direction_makes_cards_of_a_list_and_a_list_of_cards():
    assert len(read_deck(lines("{}"), Options(direction="columns")).cards) == 2
    groups = "tent\nmap\n\nrope\ntorch\nboot\nstove"
    assert len(read_deck(groups).cards) == 2
    assert len(read_deck(groups, Options(direction="rows")).cards) == 6


def test_every_forbidden_column_can_be_turned_off():
    assert read_deck("tent,camp,peg", Options(forbidden_columns=())).cards == BARE[:1]


GLOSSARIES = {
    "tabs": lines("{}\t{}", PAIRS),
    "dashes": lines("{n}. {} – {}", PAIRS),
    "one line": lines("{},{}", PAIRS).replace("\n", ";"),
    "languages": "Englisch;Spanisch\n" + lines("{};{}", PAIRS),
    "examples": "No,Word,Meaning,Example\n"
    + lines("{n},{0},{1},I saw a {0} in the old barn.", PAIRS),
    "an unknown column": "Word,Translation,Learned\n" + lines("{},{},", PAIRS),
    "sideways": "\n".join(map(",".join, zip(("English", "Spanish"), *PAIRS, strict=True))),
    "JSON": json.dumps(dict(PAIRS)),
}


@pytest.mark.parametrize("name", GLOSSARIES)
def test_a_translation_is_the_forbidden_word(name):
    assert read_deck(GLOSSARIES[name]).cards == tuple(Card(a, (b,)) for a, b in PAIRS)


def test_long_definitions_are_left_out_and_doubted():
    reading = read_deck(lines("{}\tan animal that is called {} in Spain", PAIRS))
    assert reading.cards == tuple(Card(word, ()) for word, _ in PAIRS)
    assert "left out" in reading.doubts[0]
