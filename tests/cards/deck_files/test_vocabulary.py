"""Vocabulary as teachers and learners keep it."""

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import MAX_MEANING, Options, read_deck

PAIRS = [("key", "la llave"), ("roof", "el tejado"), ("wall", "la pared"), ("floor", "el suelo")]
PAIRS += [("door", "la puerta"), ("attic", "el desván")]
GLOSSARY = tuple(Card(word, (translation,)) for word, translation in PAIRS)
DEFINED = [
    ("Cell", "The smallest part of a living thing"),
    ("Root", "It holds a plant in the soil, and takes up water"),
    ("Photosynthesis", "How a green leaf makes food from light"),
    ("Pollen", "Fine dust that bees carry between flowers"),
    ("Food chain", "The order in which animals eat each other"),
]
WORDS = ["plum", "fig", "lime", "wolf", "hare", "mole", "seal", "coat", "belt"]
BARE = tuple(Card(word, ()) for word in WORDS)
DECK = "Kite,wind,string,fly\nIgloo,snow,house,dome\nViolin,bow,music,chin\n"


def lines(template, rows=PAIRS):
    return "\n".join(template.format(*row, n=n) for n, row in enumerate(rows, 1))


def beside(template):
    return lines(template, [a + b for a, b in zip(PAIRS[:3], PAIRS[3:], strict=True)])


def markdown_table(header, rows):
    return f"| {header} | Spanish |\n|---|---|\n" + lines("| {} | {} |", rows)


MEANINGS = {
    "tabs": lines("{}\t{}", DEFINED),
    "colons": lines("{}: {}", DEFINED),
    "dashes": lines("{n}. {} – {}", DEFINED),
    "a header": "Term;Definition\n" + lines("{};{}", DEFINED),
    "CSV": lines('{},"{}"', DEFINED),
    "definition first": lines("{1}\t{0}", DEFINED),
    "lined up": lines("{:14} {}", DEFINED),
    "Quizlet's own signs": lines("{}@@{}", DEFINED),
    "Quizlet's own signs on one line": lines("{}<>{}", DEFINED).replace("\n", "##"),
    "next line": lines("{}\n{}", DEFINED),
    "next line and a gap": lines("{}\n{}\n", DEFINED),
    "bold": lines("- **{}** {}", DEFINED),
    "under headings": "# Plants\n\n" + lines("## {}\n\n{}\n", DEFINED),
    "double colons on one line": lines("{}::{}", DEFINED).replace("\n", "###"),
    "pronunciations": lines("{0} /ˈ{0}/ – {1}", DEFINED),
    "quoted below": lines("## {}\n\n> {}\n", DEFINED),
    "JSON": "{" + lines('"{}": "{}",', DEFINED).rstrip(",") + "}",
}


@pytest.mark.parametrize("name", MEANINGS)
def test_a_definition_is_the_meaning(name):
    assert read_deck(MEANINGS[name]).cards == tuple(Card(a, (), meaning=b) for a, b in DEFINED)


def test_a_definition_is_preferred_to_an_example():
    text = "Word\tExample\tDefinition\n" + lines("{0}\tWe drew a {0} in class today.\t{1}", DEFINED)
    reading = read_deck(text)
    assert [card.meaning for card in reading.cards] == [meaning for _word, meaning in DEFINED]
    assert reading.meaning_column == 2


def test_a_long_meaning_is_shortened_and_noted():
    reading = read_deck(MEANINGS["tabs"] + "\nLeaf\t" + "very flat and green " * 40)
    assert len(reading.cards[-1].meaning) <= MAX_MEANING
    assert "shortened" in reading.notes[0].text


GLOSSARIES = {
    "articles": "a / an,word,Spanish\n" + lines("a,{},{}") + "\na,,\nan,,",
    "coursebook": "Unit;English;Part of speech;Phonetics;Galego\n" + lines("U1;{0};n;/ˈ{0}/;{1}"),
    "unnamed grammar": lines("{0}\tn.\t/{0}/\t{1}"),
    "side by side": beside("{},{},,{},{}"),
    "side by side under a header": "English,Spanish,English,Spanish\n" + beside("{},{},{},{}"),
    "side by side under headings": "Outside,,,Inside\n" + beside("{},{},,{},{}"),
    "side by side and numbered": "\n".join(
        f"{n + 1},{','.join(PAIRS[n])},{n + 4},{','.join(PAIRS[n + 3])}" for n in range(3)
    ),
    "next line": "Vocabulario\n" + lines("{}\n{}"),
    "numbered along a line": lines("{n}. {} - {}").replace("\n", " "),
    "units with a gap between": "Unit 1\n" + lines("{},{}").replace("floor", "\nUnit 2\nfloor"),
    "articles under a slash": "a/an,word,Spanish\n" + lines("a,{},{}"),
    "italics": lines("* {} — *{}*"),
    "lined up with dots": lines("{:.<12} {}"),
    "bold and code": "# Home\n" + lines("* **{}** `{}`"),
    "bold and a dash": lines("{n}. **{}** – *{}*"),
    "quoted below": "# Home\n\n" + lines("- {}\n\n> {}\n"),
    "tables under headings": "# Home\n\nLearn these.\n\n## Outside\n\n"
    + markdown_table("English", PAIRS[:3])
    + "\n\n## Inside\n\n"
    + markdown_table("Noun", PAIRS[3:]),
    "a table in a chat": f"Here it is:\n```markdown\n{markdown_table('Word', PAIRS)}\n```\nEnjoy!",
    "reversed Anki notes": "#separator:tab\n" + lines("{}\t{}\ty"),
    "one reversed note": lines("{}\t{}").replace("la pared", "la pared\ty"),
}


@pytest.mark.parametrize("name", GLOSSARIES)
def test_a_glossary_gives_each_word_its_translation(name):
    reading = read_deck(GLOSSARIES[name])
    assert reading.cards == GLOSSARY
    assert read_deck(GLOSSARIES[name], reading.options).cards == GLOSSARY


LISTS = {
    "headings": "Fruit:\nplum\nfig\nlime\n\nAnimals:\nwolf\nhare\nmole\nseal\n\n"
    "Clothes:\ncoat\nbelt",
    "other headings": "Sweet:\nplum\nfig\nlime\nWild:\nwolf\nhare\nmole\nseal\nWorn:\ncoat\nbelt",
    "plain headings": "Unit 1\nplum\nfig\nlime\nwolf\n\nUnit 2\nhare\nmole\nseal\ncoat\nbelt",
    "Markdown": "## Fruit\n- plum\n- fig\n- lime\n## Animals\n- wolf\n- hare\n- mole\n- seal\n"
    "## Clothes\n- coat\n- belt",
    "headings in lines": "Fruit: plum, fig, lime\nAnimals: wolf, hare, mole, seal\n"
    "Worn: coat, belt",
    "headings over columns": "Fruit,Animals,Clothes\nplum,wolf,coat\nfig,hare,belt\n"
    "lime,mole\n,seal",
    "a grid that runs out": "plum\tfig\tlime\twolf\nhare\tmole\tseal\tcoat\nbelt",
    "a numbered grid": "1. plum\t2. fig\t3. lime\n4. wolf\t5. hare\t6. mole\n"
    "7. seal\t8. coat\t9. belt",
    "numbered along a line": " ".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)),
    "numbers and commas": ", ".join(f"{n}) {word}" for n, word in enumerate(WORDS, 1)),
    "bullets along a line": " ".join(f"• {word}" for word in WORDS),
    "bullets between words": " • ".join(WORDS),
    "under a unit's name": "\n".join(["Unit 5 – Nature", *WORDS]),
    "headings under a title": "Unit 3\nNouns\nplum\nfig\nlime\n\nAnimals\nwolf\nhare\nmole\n"
    "seal\n\nClothes\ncoat\nbelt",
    "a stray gap": "\n".join([*WORDS[:4], "", *WORDS[4:]]),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_in_any_layout_gives_its_words(name):
    reading = read_deck(LISTS[name])
    assert (reading.cards, reading.options.word_list) == (BARE, True)
    assert read_deck(LISTS[name], Options(word_list=True)).cards == BARE


@pytest.mark.parametrize(
    "entries",
    [
        "to lend|a bill|cash (n)|sofa / couch|to owe|the till|refund (n, v)|cheap (adj)",
        "die Bank, -en|der Apfel, Äpfel|das Auto, -s|der Tisch, -e|die Uhr, die Uhren",
        "die Bank, -en|laufen|das Auto, -s|schnell|der Tisch, -e|gut",
    ],
)
def test_textbook_entries_stay_whole(entries):
    reading = read_deck(entries.replace("|", "\n"))
    assert reading.cards == tuple(Card(entry, ()) for entry in entries.split("|"))


@pytest.mark.parametrize("line", ["{} – {}", "{}\t{}", "{1}\t{0}"])
def test_a_plural_ending_stays_with_its_word_in_a_glossary(line):
    rows = [("die Bank, -en", "bench"), ("der Hof, -höfe", "yard"), ("der Löffel, -", "spoon")]
    rows += [("laufen", "to run"), ("das Auto, -s", "car")]
    pairs = [row[::-1] if line.startswith("{1}") else row for row in rows]
    assert read_deck(lines(line, rows)).cards == tuple(Card(a, (b,)) for a, b in pairs)


def test_a_definition_may_follow_the_part_of_speech():
    cards = tuple(Card(f"{a} (n)", (), meaning=b) for a, b in DEFINED)
    assert read_deck(lines("{} (n) {}", DEFINED)).cards == cards


@pytest.mark.parametrize(("header", "line"), [("", "{} - {}"), ("Idiom,Meaning\n", "{},{}")])
def test_an_idiom_keeps_a_definition_as_short_as_itself(header, line):
    rows = [("hit the books", "to study hard"), ("on thin ice", "in a risky spot")]
    rows += [("break the ice", "to help people relax when they first meet")]
    cards = tuple(Card(a, (), meaning=b) for a, b in rows)
    assert read_deck(header + lines(line, rows)).cards == cards


def test_one_definition_among_translations_is_a_meaning():
    reading = read_deck(lines("{}\t{}", [*PAIRS, DEFINED[0]]))
    assert reading.cards == (*GLOSSARY, Card(DEFINED[0][0], (), meaning=DEFINED[0][1]))


def test_a_grid_in_alphabetical_order_is_a_list():
    reading = read_deck("belt,coat,fig\nhare,lime,mole\nplum,seal,wolf")
    assert reading.cards == tuple(sorted(BARE))


def test_short_definitions_among_long_ones_are_meanings_too():
    rows = [*DEFINED[:2], ("Stem", "holds the leaves"), ("Bud", "young flower"), ("Sap", "a juice")]
    assert read_deck(lines("{}: {}", rows)).cards == tuple(Card(a, (), meaning=b) for a, b in rows)


def test_an_example_in_italics_is_the_meaning():
    reading = read_deck("- **key**: la llave _I lost my key_\n- **roof**: el tejado")
    assert reading.cards == (GLOSSARY[0]._replace(meaning="I lost my key"), GLOSSARY[1])


def test_idioms_with_translations_are_not_prose():
    rows = [("break the ice", "romper el hielo"), ("once in a blue moon", "de higos a brevas")]
    rows += [("a piece of cake", "pan comido"), ("hit the nail on the head", "dar en el clavo")]
    rows += [("call it a day", "dejarlo por hoy")]
    assert read_deck(lines("{} - {}", rows)).cards == tuple(Card(a, (b,)) for a, b in rows)


def test_a_full_grid_is_doubted_and_the_switch_makes_it_a_list():
    grid = "plum,fig,lime\nwolf,hare,mole\nseal,coat,belt"
    reading = read_deck(grid)
    assert (len(reading.cards), reading.options.word_list) == (3, False)
    assert "list of words" in reading.doubts[0]
    corrected = read_deck(grid, Options(word_list=True))
    assert (corrected.cards, corrected.doubts) == (BARE, ())


@pytest.mark.parametrize("name", ["headings", "Markdown", "headings in lines"])
def test_the_switch_makes_cards_of_headings(name):
    reading = read_deck(LISTS[name], Options(word_list=False))
    assert (reading.cards[0], reading.doubts) == (Card("Fruit", ("plum", "fig", "lime")), ())


def test_lines_per_card_pairs_words_that_nothing_else_would():
    reading = read_deck("Words:\nkey\nllave\nroof\ntejado", Options(lines_per_card=2))
    assert reading.cards == (Card("key", ("llave",)), Card("roof", ("tejado",)))


def test_a_cloze_note_gives_its_words():
    text = "#html:true\n{{c1::Bees::insects}} make <b>{{c2::honey}}</b>.\textra\nkey\tla llave"
    assert read_deck(text).cards == (
        Card("Bees", (), meaning="Bees make honey."),
        Card("honey", (), meaning="Bees make honey."),
        GLOSSARY[0],
    )


def test_one_cloze_note_above_other_notes_is_no_title():
    text = "#separator:tab\nThe {{c1::sun}} is hot\n" + lines("{}\t{}")
    assert read_deck(text).cards == (Card("sun", (), meaning="The sun is hot"), *GLOSSARY)


@pytest.mark.parametrize("bullet", "-•")
def test_bullets_in_a_quizlet_definition_are_left_off(bullet):
    text = "Kite\t- wind\n- string\n- fly\nIgloo\t- snow\n- house\n- dome".replace("-", bullet)
    assert read_deck(text).cards == read_deck(DECK).cards[:2]


@pytest.mark.parametrize(
    "header",
    [
        "Word,Taboo 1,Taboo 2,Tabo 3",
        "Word,Taboo 1,Tbaoo 2,Taboo 3",
        "Word,Tabo 1,Taboo 2,Taboo 3",
        "Word,Taboo 1,Taboo 2,Also banned",
        "Word,Taboo 1,Taboo 2,One more",
        "Word,Taboo 1,Taboo 2,",
        "Word,Forbidden,Also forbidden,Last one",
    ],
)
def test_an_odd_name_loses_no_column(header):
    assert read_deck(f"{header}\n{DECK}").cards == read_deck(DECK).cards


def test_a_markdown_row_wider_than_its_header_loses_nothing():
    text = "| Word | Taboo |\n|---|---|\n" + DECK.replace(",", " | ")
    assert read_deck(text).cards == read_deck(DECK).cards


@pytest.mark.parametrize(
    "first",
    [
        "Language,English,French,Spanish",
        "Taboo,forbidden,word,guess",
        "Answer,solution,guess,clue",
        "Stop,ban,block,not",
        "War,WW1,WW2,trench",
        "Dictionary,word,meaning,definition",
    ],
)
def test_a_first_card_that_looks_like_a_header_is_kept(first):
    word, *forbidden = first.split(",")
    assert read_deck(f"{first}\n{DECK}").cards == (
        Card(word, tuple(forbidden)),
        *read_deck(DECK).cards,
    )


def test_a_header_of_plain_words_is_named_in_a_note():
    reading = read_deck("English,Spanish\n" + lines("{},{}"))
    assert list(map(str, reading.notes)) == ["Line 1: “English, Spanish” is the header."]


def test_two_kinds_of_apostrophe_make_one_card():
    assert len(read_deck("Noah's Ark,boat,flood\nNoah’s Ark,ship,rain").cards) == 1


def test_turkish_words_that_differ_by_a_dot_are_two_cards():
    assert len(read_deck("Kir,pas,yağ\nKIR,çayır,ova").cards) == 2
