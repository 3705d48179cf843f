"""What is no deck, or too much of one."""

import json
from contextlib import suppress

import pytest

from cluegiver.cards.deck_files import MAX_BYTES, MAX_CARDS, Options, Refusal, read_deck

PROSE = (
    "It rained all morning, so we stayed in and played cards.\n"
    "By noon the sky had cleared, and the children ran down to the river.\n"
    "Nobody came home until dark, when the soup was already cold.\n"
)
OTHERS = {
    "nothing": (b"", "empty"),
    "spaces": (" \n\n", "empty"),
    "dots": ("....", "empty"),
    "PDF": (b"%PDF-1.7\n", "PDF"),
    "PNG": (b"\x89PNG\r\n\x1a\n", "picture"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office"),
    "binary": (bytes(range(256)) * 4, "Choose a text"),
    "HTML": ("<!DOCTYPE html>\n<p>a, b, c</p>", "web page"),
    "prose": (PROSE, "ordinary writing"),
    "prose without commas": (PROSE.replace(",", ""), "ordinary writing"),
    "Python": ("import os\n\ndef f(a, b):\n    c = g(a, b)\n    return [c, os.sep]\n", "code"),
    "JavaScript": ("const colors = ['red', 'blue'];\nif (a) {\n  show(colors, 1);\n}\n", "code"),
    "CSS": (
        "a {\n  color: red;\n  margin: 0;\n}\nb {\n  color: blue;\n  margin: 0;\n}",
        "not a deck",
    ),
    "code with small lists": (
        "from ui import show, button\n\ndef draw(page):\n    page.clear_everything_first()\n"
        "    return [button('Save', 'go', 'disk'), button('Quit', 'stop', 'door')]\n"
        "\ndef hide(page):\n    page.remove_all_the_buttons(immediately=True)\n",
        "code",
    ),
    "shell": ("#!/bin/sh\nset -eu\ncd src\nmake\n", "code"),
    "package": ('{"name": "x", "version": "1.0.0", "keywords": ["a", "b"]}', "JSON file has no"),
    "contacts": ("Al,Lee,York,Cook,al@example.org\nBo,Ray,Hull,Vet,bo@example.org", "e-mail"),
    "lock file": (
        json.dumps({name: {"integrity": "sha512-ab", "os": ["aix", name * 2]} for name in "abc"}),
        "settings",
    ),
    "numbers": ("1,2.5,3\n4,5.5,6\n7,8.5,9", "not a deck"),
    "addresses": ("name,email,age\nAl,al@example.org,31\nBo,bo@example.org,45", "not a deck"),
    "only a header": ("word,taboo 1,taboo 2", "no cards"),
    "only a long header": ("word," + ",".join(f"taboo {n}" for n in range(1, 11)), "no cards"),
    "too large": (b"a" * (MAX_BYTES + 1), "10 MB"),
    "too large once encoded": ("é" * (MAX_BYTES // 2 + 1), "10 MB"),
    "deep JSON": ("[" * 100_000, "limit is 32"),
    "just too deep": ('{"a":' * 33 + "1" + "}" * 33, "limit is 32"),
    "deep behind a quote": ("['\"', " + "[" * 100_000, "limit is 32"),
}


@pytest.mark.parametrize("name", OTHERS)
def test_the_cause_is_named(name):
    source, cause = OTHERS[name]
    with pytest.raises(Refusal, match=cause):
        read_deck(source)


@pytest.mark.parametrize(
    "line", ["w{}\n", "w{},a,b\n", "w{}: a, b\n", "w{}\na\nb\n\n", '{{"w{}":["a"]}}\n']
)
def test_one_card_too_many_is_refused(line):
    with pytest.raises(Refusal, match="50,000 cards"):
        read_deck("".join(map(line.format, range(MAX_CARDS + 1))))


def test_the_largest_deck_is_read():
    text = "Title\nword,taboo 1,taboo 2\n" + "".join(map("w{},a,b\n".format, range(MAX_CARDS)))
    assert len(read_deck(text).cards) == MAX_CARDS


def test_the_largest_deck_of_blocks_is_read():
    text = "Title\n\n" + "".join(map("w{}\na\nb\n\n".format, range(MAX_CARDS)))
    assert len(read_deck(text).cards) == MAX_CARDS


def test_a_header_decides_whether_json_rows_are_too_many():
    rows = [[f"w{number}", "a", "b"] for number in range(MAX_CARDS)]
    assert len(read_deck(json.dumps([["word", "taboo 1", "taboo 2"], *rows])).cards) == MAX_CARDS
    with pytest.raises(Refusal, match="50,000 cards"):
        read_deck(json.dumps([["kite", "wind", "fly"], *rows]))


def test_the_deepest_json_is_read():
    assert read_deck("[" * 30 + json.dumps({"kite": ["wind", "fly"]}) + "]" * 30).cards


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (Options(word_column=7), "no column 8"),
        (Options("rot13"), "not an encoding"),
    ],
)
def test_an_impossible_option_is_refused(options, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(b"kite,wind,fly", options)


@pytest.mark.parametrize(
    ("filler", "start", "cause"),
    [
        ("\n", "", "empty"),
        (";", "", "empty"),
        ("\n", "a", "400,000 lines"),
        ("ab,", "", "50,000 cards"),
        (";", "Word to guess;Forbidden word 1;Forbidden word 2\na", "50,000 cards"),
        ("1,", "[", "50,000 cards"),
        ("**a**\n", "", "lines"),
    ],
)
def test_a_flood_of_one_sign_is_refused(filler, start, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(start + filler * (MAX_BYTES // len(filler) - 100) + start[:1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a\n" * 210_001, "210,000 lines"), ("*a* b\n" * 32_001, "Markdown file is too long")],
    ids=["text", "Markdown"],
)
def test_slow_formats_have_lower_limits(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(text)


def test_a_bug_is_not_reported_as_a_refusal(monkeypatch):
    monkeypatch.setattr("cluegiver.cards.deck_files.reader.find_decks", lambda *_: {}["bug"])
    with pytest.raises(KeyError):
        read_deck("kite,wind,fly")


def test_signs_alone_are_read_or_refused_without_an_error():
    with suppress(Refusal):
        assert read_deck("=;=e\n|").cards
