"""The layouts that the reader takes, and what it says about them."""

import json
import re

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Options, Reading, Refusal, read_deck, read_in_steps

CARDS = (
    Card("Kite", ("wind", "string", "fly", "tail")),
    Card("Ice cream", ("cold", "cone", "scoop", "hot day")),
    Card("Yo-yo", ("toy", "up", "down", "spin")),
    Card("Chess", ("king", "64", "board", "check-mate")),
    Card("Violin", ("bow", "music", "chin", "wood")),
    Card("Igloo", ("snow", "house", "dome", "Arctic")),
)
PAIRS = [card[:2] for card in CARDS]
ROWS = [[word, *forbidden] for word, forbidden, *_ in CARDS]


def each(template, between=", ", item="{}", end="\n"):
    """The cards, each written by a template that may use n, w, f, and a to d."""
    return end.join(
        template.format(
            n=n,
            w=word,
            f=between.join(map(item.format, forbidden)),
            level=("easy", "hard")[n % 2],
            topic=("Toys", "Things")[n > 3],
            **dict(zip("abcd", forbidden, strict=True)),
        )
        for n, (word, forbidden, *_) in enumerate(CARDS, 1)
    )


def quoted(template, end="\n"):
    return each(template, item='"{}"', end=end)


def table(rows):
    return "\n".join(",".join(row) for row in rows)


def records(make):
    return [make(n, word, list(forbidden)) for n, (word, forbidden, *_) in enumerate(CARDS, 1)]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


PLAIN = table(ROWS)
OBJECTS = records(lambda _, w, f: {"x": w, "y": f})
TEXTS = {
    "commas": PLAIN,
    "tabs": each("{w}\t{f}", "\t"),
    "bars": each("{w} | {f}", " | "),
    "Arabic commas": each("{w}، {f}", "، "),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "declared delimiter": "sep=~\n" + each("{w}~{f}", "~"),
    "all quoted": quoted('"{w}", {f}'),
    "unknown names": "Word;Keeld 1;Keeld 2;Keeld 3;Keeld 4\n" + each("{w};{f}", ";"),
    "a word named as taboo": "Taboo word,Banned 1,Banned 2,Banned 3,Banned 4\n" + PLAIN,
    "numbers as header": "Word,1,2,3,4\n" + PLAIN,
    "one family": "word1,word2,word3,word4,word5\n" + PLAIN,
    "word last": "t1,t2,t3,t4,answer\n" + each("{f},{w}", ","),
    "ids": each("{n},{w},{f}", ","),
    "named ids": "Nr,Wort,A,B,C,D\n" + each("{n},{w},{f}", ","),
    "ids with letters": each("c{n},{w},{f}", ","),
    "category first": each("{topic},{w},{f}", ","),
    "level last": each("{w},{f},{level}", ","),
    "tags after tabs": "Word\tTaboo\tTags\n" + each("{w}\t{f}\tfun;kids"),
    "a footer under blocks": each("{w}:\n{f}\n", "\n") + "\nHave fun!",
    "points last": each("{w},{f},{n}", ","),
    "offset": each(",,{w},{f}", ","),
    "packed": "Category,Word,Cannot say\n" + each('{topic},{w},"{f}"'),
    "packed with semicolons": each("{w},{f}", ";"),
    "packed after a semicolon": each("{w};{f}"),
    "packed with bars": "word,taboo,level\n" + each("{w},{f},{level}", "|"),
    "packed lines": each('{w},"{f}"', "\n"),
    "braces": each('{n},{w},"{{{f}}}"', ","),
    "bare braces": each("{w},{{{f}}}", ","),
    "Python cell": "word,taboo\n" + each('{w},"[{f}]"', item="'{}'"),
    "a row for each forbidden word": "word,taboo\n" + each("{w},{a}\n{w},{b}\n{w},{c}\n{w},{d}"),
    "merged word cells": each("{w},{a}\n,{b}\n,{c}\n,{d}"),
    "Markdown": "# Toys\n\n| Word | Forbidden |\n|---|:-:|\n" + each("| **{w}** | {f} |"),
    "list cut by a spreadsheet": each("{w}: {f}", "\t"),
    "comments": "# Saved, today\n" + PLAIN,
    "no-break spaces": each("{w} - {f}").replace(" ", "\xa0", 12),
    "ids as exponents": each("{n}E+00,{w},{f}", ","),
    "a header under a title": "Deck,Toys\nWord,Taboo 1,Taboo 2,Taboo 3,Taboo 4\n" + PLAIN,
    "numbers before a dash": each("{n} - {w}: {f}"),
    "colon": each("{w}: {f}"),
    "dash": each("{n}) {w} – {f}."),
    "dashes": each("{w} - {f}", " - "),
    "slashes": each("- **{w}:** {f}", " / "),
    "brackets": each("{w} ({f})"),
    "labelled brackets": each("{n}. {w} (Taboo: {f})"),
    "Word's numbering": each("{n}.\t{w}: {f}"),
    "assignments": quoted('"{w}" = [{f}]'),
    "bare assignments": each("{w} = [{f}]"),
    "JSON without its braces": quoted('"{w}": [{f}],'),
    "wide spaces": each("{w}   {f}", "   "),
    "blocks": each("{w}\n{f}\n", "\n"),
    "ruled blocks": each("{w}\n{f}\n-----", "\n"),
    "double-spaced blocks": each("{w}\n\n{f}\n\n", "\n\n"),
    "bullets": "My deck\n\n" + each("{w}\n{f}", "\n", "•\t{}"),
    "headings": each("## {w}\n\n{f}\n", "\n", "* {}"),
    "numbered heads": each("{n}. {w}\n{f}", "\n"),
    "numbered entries": each("{w}\n1. {a}\n2. {b}\n3. {c}\n4. {d}\n"),
    "indents": each("{w}\n{f}", "\n", "\t{}"),
    "YAML map": each("{w}:\n{f}", "\n", "  - {}"),
    "YAML records": "cards:\n" + each("- word: {w}\n  taboo:\n{f}", "\n", "    - {}"),
    "two lines": each("{w}\n{f}"),
    "two lines with a label": each("{w}\nTaboo words: {f}\n"),
    "labels": each("Word: {w}\nForbidden: {f}\n"),
    "a word on each line": each("{w}\n{f}", "\n"),
    "JSON lines": "\n".join(map(json.dumps, OBJECTS)),
    "fenced JSON": f"```json\n{json.dumps(OBJECTS)}\n```",
    "Python": "# Mine\nCARDS = " + repr(dict(PAIRS)),
    "Python tuples": "CARDS = " + repr(PAIRS),
    "TypeScript": "import { Card } from './card';\nexport const cards: Card[] = [\n"
    + each("  {{ id: {n}, text: '{w}', no: [{f}], d: '{level}' as D }}, // it's fine", item="'{}'")
    + "\n];\nexport function pick() { return cards[0]; }",
    "constructors": "val cards = listOf(\n" + quoted('Card("{w}", listOf({f})),') + "\n)",
    "tilde before the list": each("{w} ~ {f}"),
    "double colon": each("{w}::{f}"),
    "hashes": each("{w}#{f}", "#"),
    "stars": each("{w}*{f}", "*"),
    "lines saved as one cell": each('"{w},{f}"', ","),
    "comments between cards": table([*ROWS[:3], ["// More", " harder"], *ROWS[3:]]),
    "hints as well": "word,hint1,hint2,tabu1,tabu2,tabu3,tabu4\n" + each("{w},a{w},b{w},{f}", ","),
    "labels on one line": each("Word: {w} | Taboo: {f}"),
    "label after a dash": each("{w} - Palabras prohibidas: {f}"),
    "numbered labels": each("{n}. Palabra: {w}\n   Prohibidas: {f}\n"),
    "labelled headings": each("## Term: {w}<br>\n\n**Taboo:** {f}\n"),
    "bold captions and labels": each("**Card {n}**\n**Word:** {w}\n**Taboo:** {f}\n"),
    "captions": each("Card {n}\n{w}\n{f}", "\n"),
    "captioned heads": each("Karte {n}: {w}\n{f}\n", "\n", "- {}"),
    "captions as labels": each("Card {n}: {w}\nTaboo words: {f}\n"),
    "Word's bullets": each("•\t{w}\n{f}", "\n", "o\t{}"),
    "symbol bullets": each("Ø\t{w}\n{f}", "\n", "\uf0a7\t{}"),
    "letters": "Toys\n" + each("{n}. {w}\na. {a}\nb. {b}\nc. {c}\nd. {d}"),
    "Cyrillic letters": each("{n}. {w}\nа) {a}\nб) {b}\nв) {c}\nг) {d}"),
    "section signs": each("· {w}\n{f}", "\n", "§ {}"),
    "Chinese commas": each("{w}、{f}", "、"),
    "Quizlet's lines and commas": each("{w}\t{f}", "\n").replace("cold\ncone", "cold, cone"),
    "a list under any name": "Word,Description\n" + each('{w},"{f}"'),
    "Roman numerals": each("{w}\ni. {a}\nii. {b}\niii. {c}\niv. {d}"),
    "decimal outline": each("{n}. {w}\n{n}.1 {a}\n{n}.2 {b}\n{n}.3 {c}\n{n}.4 {d}"),
    "three levels": "# Toys\n" + each("- {w}\n{f}", "\n", "  - {}").replace("- Vi", "# More\n- Vi"),
    "headings between cards": "Toys\n" + table([*ROWS[:3], ["Things"], *ROWS[3:]]),
    "an outline in two columns": each("{n}.,{w}\na.,{a}\nb.,{b}\nc.,{c}\nd.,{d}"),
    "comments with colons": "# Saved: today\n# From: class\n" + PLAIN,
    "a padded title": "Toys,,,\n,,,\n" + each("{w}: {f}"),
    "Excel's empty rows": PLAIN + "\n,,,," * 60_000,
    "Quizlet's lines": each("{w}\t{f}", "\n"),
    "Quizlet's lines after a dash": each("{w} - {f}", "\n"),
    "Quizlet's semicolons": each("{w}\t{f}", end=";"),
    "Quizlet's semicolons and lines": each("{w}\t{f}", "\n", end=";"),
    "Quizlet's semicolons under a title": "Toys\n\n" + each("{w}\t{f}", "\n", end=";"),
    "Anki's columns": "#separator:Pipe\n#guid column:1\n#tags column:4\n"
    + each("a{w}|{w}|{f}|x y"),
    "Anki's HTML": "#separator:tab\n#html:true\n"
    + each("<b>{w}</b>[sound:a.mp3]\t{f}", "", "<div>{}&nbsp;</div>"),
    "SQL with its schema": "CREATE TABLE c (w TEXT(20), t TEXT(20));\n"
    + each("INSERT INTO c VALUES ('{w}', {f});", item="'{}'"),
    "SQL": "INSERT INTO cards VALUES\n" + each("({n}, '{w}', {f}),", item="'{}'"),
}
TREES = {
    "map": dict(PAIRS),
    "map of strings": {word: ", ".join(forbidden) for word, forbidden, *_ in CARDS},
    "maps of one": records(lambda _, w, f: {w: f}),
    "maps by category": {"toys": dict(PAIRS[:3]), "things": dict(PAIRS[3:])},
    "map in a wrapper": {"name": "Mine", "version": 2, "cards": dict(PAIRS)},
    "packs of maps": [{"n": "a", "c": dict(PAIRS[:3])}, {"n": "b", "c": dict(PAIRS[3:])}],
    "keyed by word": dict(records(lambda n, w, f: (w, {"level": n, "x": f}))),
    "keyed by id": dict(records(lambda n, w, f: (f"-Nq{w[::-1]}{n}", {"y": f, "x": w}))),
    "rows keyed by id": dict(records(lambda n, w, f: (n, [w, *f]))),
    "by level": {"easy": OBJECTS[:1], "hard": OBJECTS[1:]},
    "rows": ROWS,
    "rows with a header": [["word", "t1", "t2", "t3", "t4"], *ROWS],
    "pairs": PAIRS,
    "numbered keys": records(
        lambda n, w, f: {**{f"k{i}": text for i, text in enumerate(f)}, "id": n, "z": w}
    ),
    "nested keys": records(lambda _, w, f: {"x": w, "tabu": dict(zip("abcd", f, strict=True))}),
    "entries with ids": records(lambda n, w, f: {"x": w, "y": [{"id": n, "t": t} for t in f]}),
    "tags": records(lambda _, w, f: {"tags": ["a", "b"], "category": w[::-1], "x": w, "y": f}),
    "remarks": records(lambda _, w, f: {"note": f"It is, in short, a {w} to me.", "x": w, "y": f}),
    "beside categories": {
        "categories": [{"id": 1, "name": "Toys", "icon": "a"}, {"id": 2, "name": "B", "icon": "b"}],
        "cards": OBJECTS,
    },
    "quiz keys": records(lambda _, w, f: {"question": w, "options": f}),
    "a word as the id": records(lambda _, w, f: {"id": w, "words": f}),
    "one list": records(lambda n, w, f: {"id": n, "words": [w, *f]}),
    "whole cards repeated": OBJECTS * 3,
    "strings": each("{w}: {f}").split("\n"),
}


@pytest.mark.parametrize("name", TEXTS)
def test_a_clear_text_is_read_without_doubts(name):
    reading = read_deck(TEXTS[name].encode())
    assert (reading.cards, reading.doubts) == (CARDS, ())


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("name", TREES)
def test_json_is_read_by_its_structure(name, indent):
    reading = read_deck(json.dumps(TREES[name], indent=indent))
    assert (reading.cards, reading.doubts) == (CARDS, ())


@pytest.mark.parametrize(
    "text",
    [
        "Kite,wind,string,fly",
        "Kite: wind, string, fly",
        "Kite: wind-string-fly",
        "Kite wind string fly",
        "Kite\n- wind\n- string\n- fly",
        "Word: Kite\nTaboo: wind, string, fly",
        '{"Kite": ["wind", "string", "fly"]}',
        '{"word": "Kite", "taboo": ["wind", "string", "fly"]}',
        '[{"x": "Kite", "y": ["wind", "string", "fly"]}]',
    ],
)
def test_one_card_is_a_deck(text):
    assert read_deck(text).cards == (Card("Kite", ("wind", "string", "fly")),)


@pytest.mark.parametrize("size", [8, 10, 12])
@pytest.mark.parametrize(
    "write",
    [
        lambda cards: json.dumps(dict(cards)),
        lambda cards: json.dumps([{"word": w, "taboo": f} for w, f in cards]),
        lambda cards: json.dumps([{"title": w, "words": f} for w, f in cards]),
        lambda cards: "\n".join(f"Word: {w}\nTaboo: {', '.join(f)}" for w, f in cards),
        lambda cards: "\n".join(f"{w}: {', '.join(f)}" for w, f in cards),
    ],
    ids=["map", "records", "records of words", "labels", "lines"],
)
def test_cards_with_many_forbidden_words_are_no_list_of_words(write, size):
    cards = [(word, tuple(word + end for end in "abcdefghijkl"[:size])) for word, *_ in CARDS]
    reading = read_deck(write(cards))
    assert ([card[:2] for card in reading.cards], reading.doubts) == (cards, ())


@pytest.mark.parametrize("sign", [": ", " - ", "\t"])
@pytest.mark.parametrize(
    "card",
    [
        Card("Mission: Impossible", ("spy", "film")),
        Card("Paris, Texas", ("film", "desert")),
        Card("Grand", ("£1,000", "3,5", "cash")),
        Card("12:30", ("12:00", "clock")),
    ],
)
def test_signs_within_an_entry_stay(card, sign):
    cards = (*CARDS[:2], card, *CARDS[2:])
    assert read_deck("\n".join(w + sign + ", ".join(f) for w, f, *_ in cards)).cards == cards


@pytest.mark.parametrize("sign", [": ", " - ", ", "])
def test_years_are_words_and_no_numbering(sign):
    years = zip(("1066", "1492", "1789", "1969"), CARDS, strict=False)
    cards = tuple(Card(year, card.forbidden) for year, card in years)
    assert read_deck("\n".join(w + sign + ", ".join(f) for w, f, *_ in cards)).cards == cards


@pytest.mark.parametrize(
    "rows",
    [
        [[str(1950 + 10 * n), *row[1:]] for n, row in enumerate(ROWS)],
        [[row[0], str(1900 + n * n * 3), *row[1:]] for n, row in enumerate(ROWS)],
    ],
    ids=["decades", "forbidden"],
)
def test_a_column_of_years_is_no_column_of_ids(rows):
    assert [[word, *rest] for word, rest, *_ in read_deck(table(rows)).cards] == rows


@pytest.mark.parametrize("key", ["tags", "description"])
def test_the_only_list_is_used_whatever_its_name(key):
    assert read_deck(json.dumps(records(lambda _, w, f: {"name": w, key: f}))).cards == CARDS


@pytest.mark.parametrize(("usual", "odd"), [(": ", ", "), (", ", ": "), (" - ", "; ")])
def test_one_line_may_have_another_sign(usual, odd):
    text = each("{w}" + usual + "{f}").replace("Chess" + usual, "Chess" + odd)
    assert read_deck(text).cards == CARDS


def test_a_level_in_polish_is_no_word():
    text = "łatwy,Kite,wind,fly\ntrudny,Igloo,snow,ice"
    assert read_deck(text).cards == (Card("Kite", ("wind", "fly")), Card("Igloo", ("snow", "ice")))


def test_a_guess_word_that_could_name_a_column_does_not_transpose_the_table():
    text = "CAT;DOG, MOUSE\n" + each("{w};{f}").upper()
    assert read_deck(text).cards[0] == Card("CAT", ("DOG", "MOUSE"))


def test_tags_stay_unless_anki_says_that_they_are_html():
    for start in ("", "#separator:tab\n#html:false\n"):
        reading = read_deck(start + "Bold\t<b>, tag, thick\nBreak\tline, tag, <br>\n")
        assert [card.forbidden for card in reading.cards] == [
            ("<b>", "tag", "thick"),
            ("line", "tag", "<br>"),
        ]


def test_all_that_is_skipped_or_changed_is_noted_with_its_line():
    text = (
        'Toys\n\nkite,wind,"long\nstring",fly\nKITE,a,b,c\nball,Ball,round,round\n'
        f"alone\n,no,word\nmany,{','.join('abcdefghijklm')}\ntop,#REF!,spin,toy\n"
        "drum,NULL,-,beat\n\nMade by Sam"
    )
    reading = read_deck(text)
    assert reading.title == "Toys"
    assert reading.cards == (
        Card("kite", ("wind", "long string", "fly")),
        Card("ball", ("round",)),
        Card("alone", ()),
        Card("top", ("spin", "toy")),
        Card("drum", ("beat",)),
    )
    assert list(map(str, reading.notes)) == [
        "Line 1: “Toys” is the title.",
        "Line 13: “Made by Sam” is not a card, so it was skipped.",
        "Line 5: “KITE” is already in the deck (line 3), so it was skipped.",
        "Line 6: “ball” is the word to guess, so it was removed from its own forbidden words.",
        "Line 6: “ball” had “round” twice, so one was removed.",
        "Line 7: “alone” has no forbidden words. You can still play it.",
        "Line 8: “no, word” has no word to guess, so it was skipped.",
        "Line 9: “many” has more than 12 forbidden words, so it was skipped.",
        "Line 10: “#REF!” is not a word, so it was removed from “top”.",
        "Line 11: “NULL” is not a word, so it was removed from “drum”.",
        "Line 11: “-” is not a word, so it was removed from “drum”.",
    ]


def test_a_repeated_json_key_keeps_the_first():
    reading = read_deck('{"kite": ["wind", "fly"], "top": ["spin"], "kite": ["bird", "prey"]}')
    assert reading.cards[0] == Card("kite", ("wind", "fly"))
    assert list(map(str, reading.notes)) == [
        "Item 3: “kite” is already in the deck (item 1), so it was skipped."
    ]


def test_a_number_among_json_keys_is_a_word():
    cards = (*CARDS, Card("1984", ("novel", "year")))
    reading = read_deck(json.dumps({card.word: card.forbidden for card in cards}))
    assert (reading.cards, reading.doubts) == (cards, ())


def test_a_first_record_without_its_word_is_no_title():
    reading = read_deck(json.dumps([{"y": ["a", "b"]}, *OBJECTS]).replace('"y"', '"taboo"'))
    assert (reading.cards, reading.title) == (CARDS, "")
    assert "no word to guess" in str(reading.notes[0])


def test_quotes_within_a_line_spoil_no_cell():
    reading = read_deck('"Paris, Texas","Big" film,road,sand,west\n' + PLAIN)
    assert reading.cards[0] == Card("Paris, Texas", ('"Big" film', "road", "sand", "west"))


def test_a_stray_quote_spoils_only_its_own_line():
    reading = read_deck('"Top,spin,toy,turn,round\n' + PLAIN)
    assert reading.cards[1:] == CARDS
    assert "line 1 is never closed" in reading.doubts[0]


@pytest.mark.parametrize("header", ["Word,Forbidden words,,,", "kelime,yasaklar"])
def test_rows_wider_than_their_header_are_read_whole_and_doubted(header):
    reading = read_deck(f"{header}\n{PLAIN}")
    assert reading.cards == CARDS
    assert reading.doubts == ("The card on line 2 has more columns than the header. Check it.",)


def test_a_first_card_that_looks_like_a_header_is_kept_and_doubted():
    text = "Word,letter,spell,say,dictionary\n" + PLAIN
    reading = read_deck(text)
    assert (reading.cards[0].word, reading.cards[1:]) == ("Word", CARDS)
    assert "header" in reading.doubts[0]
    corrected = read_deck(text, Options(header=True))
    assert (corrected.cards, corrected.doubts) == (CARDS, ())


@pytest.mark.parametrize(
    "text",
    [
        table([*turned(ROWS[:3]), [], *turned(ROWS[3:])]),
        table([*turned(ROWS[:3]), *turned(ROWS[3:])]),
        table(turned([["Word", "Taboo 1", "Taboo 2", "Taboo 3", "Taboo 4"], *ROWS])),
        table([['"' + "\n".join(row) + '"' for row in half] for half in (ROWS[:3], ROWS[3:])]),
    ],
    ids=["spaced", "close", "headed", "a card in each cell"],
)
def test_a_print_grid_is_read_down_its_columns(text):
    reading = read_deck(text)
    assert (reading.cards, reading.options.direction) == (CARDS, "columns")


def test_a_grid_that_could_run_either_way_says_so():
    text = table(turned(ROWS)).lower()
    assert "rows and columns" in read_deck(text).doubts[0]
    corrected = read_deck(text, Options(direction="columns"))
    assert (corrected.cards, corrected.doubts) == (read_deck(PLAIN.lower()).cards, ())


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (each("{w} {f}", " "), "split at spaces"),
        (each("{w}\nfun\n{f}", "\n").lower(), "Every 6 lines"),
        (each("{w}\n{f}", "\n").lower().replace("bow", "string"), "switch to cards"),
        ("word,t1,t2,t3,t4\n" + PLAIN + ",extra", "line 7 has more columns than the header"),
        ("Name,Department,City\nAl,Sales,Leeds\nBo,Legal,York\nCy,IT,Hull", "a header"),
        ("Vorname;Nachname;Ort\nAl;Roth;Ulm\nBo;Lang;Hof", "between rows and columns"),
        ("Tea,Drinks,1.20\nBun,Bakery,0.80\nJam,Spreads,2.10", "may not be a deck"),
        ("host=localhost\nport=80\nuser=al\ntheme=dark", "words and meanings"),
        ("Sõna;Keeld 1;Keeld 2;Keeld 3;Keeld 4\n" + each("{w};{f}", ";"), "read as a header"),
        (each("{w},{a}"), "words and meanings"),
        (PLAIN + "\nTotal,6", "line 7 looks different"),
        (json.dumps(OBJECTS)[:-12], "cut off"),
        (json.dumps(records(lambda _, w, f: {"p": w, "q": w[::-1], "y": f})), "the right one"),
        (json.dumps(records(lambda _, w, f: {"x": w, "p": f, "q": f[::-1]})), "the right one"),
        (
            json.dumps([dict(zip("vwxyz", row, strict=True)) for row in ROWS]),
            "No column is labeled",
        ),
        (table([*turned(ROWS[:3]), *turned(ROWS[3:])] * 2).lower(), "between rows and columns"),
        (PLAIN.replace("wind", "r?zgar"), "look wrong"),
        ("cat, dog, fish, bird", "switch to a list"),
        ("\n".join("abcdefghij") + "\n\n" + "\n".join("klmnopqrst"), "switch to cards"),
        (
            "hot air balloon\nice cream van\nbig red bus\nold oak tree\nnew car smell",
            "split at spaces",
        ),
        (each("{a}, {b}\t{w}"), "the right one"),
        ("Word,Notes\n" + each("{w},{a}"), "Notes .* left out"),
    ],
)
def test_a_guess_is_doubted(text, doubt):
    assert re.search(doubt, " ".join(read_deck(text).doubts))


def test_a_column_of_ids_is_never_the_words_and_needs_no_doubt():
    rows = "".join(f"C00{n},{','.join(row[:3])}\n" for n, row in enumerate(ROWS))
    with pytest.raises(Refusal, match="no column of words"):
        read_deck("id,Clue 1,Clue 2,Clue 3\n" + rows)
    numbered = "".join(f"{n},{row}\n" for n, row in enumerate(rows.splitlines()))
    reading = read_deck("ID,ref,Word,Taboo 1,Taboo 2\n" + numbered)
    assert (reading.cards[0], reading.doubts) == (Card("Kite", tuple(ROWS[0][1:3])), ())


def test_columns_can_be_chosen():
    reading = read_deck(PLAIN, Options(word_column=1, forbidden_columns=(0, 3)))
    assert reading.cards[0] == Card("wind", ("Kite", "fly"))
    assert reading.options == Options(None, False, "rows", 1, (0, 3), word_list=False)
    assert reading.columns[:2] == ("1: Kite", "2: wind")


@pytest.mark.parametrize(
    "text", [*TEXTS.values(), *map(json.dumps, TREES.values())], ids=[*TEXTS, *TREES]
)
def test_the_options_that_were_used_give_the_same_cards(text):
    assert read_deck(text, read_deck(text).options).cards == CARDS


def test_a_long_deck_reports_progress_and_loses_no_rare_column():
    rows = [[f"word{n}", f"a{n}", f"b{n}", f"c{n}"] for n in range(3000)]
    rows[1501].append("rare")
    *progress, reading = read_in_steps(table(rows), Options())
    assert isinstance(reading, Reading)
    assert [[word, *forbidden] for word, forbidden, *_ in reading.cards] == rows
    assert len(set(progress)) > 10
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1
