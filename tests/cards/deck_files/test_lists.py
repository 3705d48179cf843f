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
    "titled in JSON": json.dumps({"title": "Camping", "words": WORDS}),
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


@pytest.mark.parametrize(
    "text",
    [
        "Camping\n" + lines("• {}"),
        "Camping\n" + lines("{n}. {}"),
        lines("{}").replace("\n", "; "),
        "Camping\n\n" + lines("{}").replace("\n", "; "),
        lines("{}").replace("\n", "、"),
    ],
)
def test_a_list_that_could_be_one_long_card_is_doubted(text):
    reading = read_deck(text)
    assert reading.cards == BARE
    assert "switch to cards" in reading.doubts[0]


def test_numbers_with_no_sign_are_left_off_only_where_they_count():
    assert read_deck(lines("{n} {}", BARE[:5])).cards == BARE[:5]
    books = ["1 Samuel", "2 Samuel", "1 Kings", "2 Kings"]
    assert [card.word for card in read_deck("\n".join(books)).cards] == books


def test_short_sentences_are_doubted_and_not_refused():
    phrases = ["What time is it?", "Nice to meet you.", "Where is the station?"]
    reading = read_deck("\n".join(phrases))
    assert [card.word for card in reading.cards] == phrases
    assert "ordinary writing" in reading.doubts[0]


def test_an_alphabetical_list_may_repeat_its_words():
    words = ["act", "age", "aim", "bank", "bear", "book"]
    reading = read_deck("\n".join(sorted(words * 2)))
    assert reading.cards == tuple(Card(word, ()) for word in words)


def test_a_header_is_no_word():
    assert read_deck("Words\n" + lines("{}")).cards == BARE


def test_a_list_may_hold_whole_cards():
    reading = read_deck("tent\nkite: wind, string\nmap\nrope")
    assert reading.cards[:3] == (BARE[0], Card("kite", ("wind", "string")), BARE[4])
    assert not reading.plain_list


def test_the_direction_makes_cards_of_a_list_and_a_list_of_cards():
    assert len(read_deck(lines("{}"), Options(direction="columns")).cards) == 2
    groups = "tent\nmap\n\nrope\ntorch\nboot\nstove"
    assert len(read_deck(groups, Options(direction="columns")).cards) == 2
    assert len(read_deck(groups, Options(direction="rows")).cards) == 6


def test_every_forbidden_column_can_be_turned_off():
    assert read_deck("tent,camp,peg", Options(forbidden_columns=())).cards == BARE[:1]


GLOSSARIES = {
    "tabs": lines("{}\t{}", PAIRS),
    "dashes": lines("{n}. {} – {}", PAIRS),
    "slashes": lines("{} / {}", PAIRS),
    "lined up with spaces": lines("{:9}{}", PAIRS),
    "dashes typed loosely": lines("{} - {}", PAIRS).replace("cow -", "cow-"),
    "an example after a dash": lines("{0} - {1} - I saw a {0} in the old barn.", PAIRS),
    "an example in Anki": "#html:true\n" + lines("{0}\t{1}<br>I saw a {0} in the old barn.", PAIRS),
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
    example = "I saw a {} in the old barn." if "example" in name else ""
    cards = tuple(Card(a, (b,), meaning=example.format(a)) for a, b in PAIRS)
    assert read_deck(GLOSSARIES[name]).cards == cards


@pytest.mark.parametrize(
    "pairs",
    [
        [("go, went, gone", "gehen"), ("see, saw, seen", "sehen"), ("eat, ate, eaten", "essen")],
        [("give up", "aufgeben"), ("look after", "sich kümmern um"), ("get on", "gut klar kommen")],
        [("Hastings", "1066"), ("a dozen", "12"), ("Waterloo", "1815")],
    ],
    ids=["forms", "phrases", "numbers"],
)
def test_both_sides_of_a_glossary_stay_whole(pairs):
    assert read_deck(lines("{} - {}", pairs)).cards == tuple(Card(a, (b,)) for a, b in pairs)


def test_two_long_rows_are_a_glossary_with_no_header():
    pairs = PAIRS + [(a + "s", b + "s") for a, b in PAIRS]
    text = "\n".join(map(",".join, zip(*pairs, strict=True)))
    assert read_deck(text).cards == tuple(Card(a, (b,)) for a, b in pairs)


@pytest.mark.parametrize(
    "line", ["{}: sand, sea", "{} - sand, sea", "{},sand,sea", "{}\tsand\tsea"]
)
@pytest.mark.parametrize(("bare", "full"), [(2, 1), (2, 2), (3, 1), (4, 8)])
@pytest.mark.parametrize("title", ["", "Our trip\n\n"])
def test_bare_words_above_whole_cards_are_cards_too(line, bare, full, title):
    words = ["Pizza", "Grandma", "Dog", "Moon"][:bare]
    places = ["Beach", "Dune", "Bay", "Cove", "Reef", "Pier", "Shore", "Island"][:full]
    reading = read_deck(title + "\n".join([*words, *map(line.format, places)]))
    assert reading.cards == (
        *(Card(word, ()) for word in words),
        *(Card(place, ("sand", "sea")) for place in places),
    )


def test_a_title_and_its_second_line_are_no_cards():
    reading = read_deck("Animals\nYear seven\n" + lines("{}: {}, farm, pet", PAIRS))
    assert [card.word for card in reading.cards] == [word for word, _gloss in PAIRS]
