from functools import cache
from pathlib import Path

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES, OTHER
from cluegiver.cards.word_bank import WordBank, guess_language, is_surely_in, word_bank_sources

ROOT = Path(__file__).parents[2]
HEADER = "word,a,b,c,d,e\n"
BANK = WordBank(
    "en",
    {
        "decks/taboo/en/after-dark.csv": HEADER + "Hangover,drink,headache,morning,beer,party\n",
        "decks/taboo/en/famous.csv": HEADER
        + "Queen,band,Freddie,rock,Mercury,song\nFriends,sitcom,Rachel,Ross,Joey,Monica\n"
        + '"Monsters, Inc.",Pixar,Sulley,Mike,door,scare\n',
        "decks/taboo/en/everyday.csv": HEADER
        + "Sofa,couch,sit,cushions,living room,soft\nQueen,king,crown,royal,palace,throne\n"
        + "Glass,window,drink,break,clear,cup\nGlasses,eyes,see,wear,lens,read\n",
        "decks/word-bank/en.csv": HEADER
        + "Borrow,lend,money,return,library,take\nFriend,pal,best,like,buddy,know\n"
        + "Color,red,blue,paint,rainbow,green\nIce cream,cold,cone,vanilla,scoop,summer\n"
        + "Socks,feet,shoes,pair,wear,wool\nCafé,coffee,table,cake,waiter,drink\n",
    },
)


@cache
def real_bank(language):
    paths = word_bank_sources(language)
    return WordBank(language, {path: (ROOT / path).read_text("utf-8") for path in paths})


@pytest.mark.parametrize(
    ("entry", "first_forbidden"),
    [
        ("to borrow sth", "lend"),
        ("colours", "red"),
        ("ice-cream", "cold"),
        ("a cafe", "coffee"),
        ("sock", "feet"),
        ("glasses", "eyes"),
        ("Queen", "king"),
        ("Friends", "sitcom"),
        ("friends", "pal"),
        ("Monsters, Inc.", "Pixar"),
    ],
)
def test_an_entry_finds_its_card(entry, first_forbidden):
    assert BANK.find(entry).forbidden[0] == first_forbidden


@pytest.mark.parametrize("entry", ["Hangover", "word", "", "lend", "sofa bed"])
def test_after_dark_headers_and_other_words_find_nothing(entry):
    assert BANK.find(entry) is None


def test_a_filled_card_keeps_its_entry_and_its_meaning():
    card = Card("to borrow (v)", (), "en", "To take for a while.")
    assert BANK.fill(card) == card._replace(forbidden=BANK.find("borrow").forbidden)


def test_no_suggestion_is_a_part_of_the_entry():
    filled = BANK.fill(Card("sofa / couch (with a cushion)", ()))
    assert filled.forbidden == ("sit", "living room", "soft")


def test_a_card_with_a_translation_gets_suggestions_and_is_not_filled():
    card = Card("borrow", ("pedir prestado", "Lend"))
    assert BANK.fill(card) == card
    assert BANK.suggestions(card) == ("money", "return", "library")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "to borrow, a receipt, kitchen, neighbour, hotel"),
        ("es", "perro, cocina, ventana, comer, hotel, playa"),
        ("de", "Hund, Fenster, lesen, Hotel, Garten"),
        ("tr", "kedi, pencere, kitap, otel, elma"),
        (OTHER, "chien, fenêtre, cuisine, manger, hôtel, plage, table"),
        (OTHER, "cane, finestra, cucina, mangiare, albergo, spiaggia, casa"),
        (OTHER, "собака, окно"),
    ],
)
def test_a_list_is_in_the_language_that_knows_its_words(language, words):
    cards = [Card(word, ()) for word in words.split(", ")]
    assert guess_language(cards, map(real_bank, LANGUAGES)) == language
    assert [each for each in LANGUAGES if is_surely_in(cards, real_bank(each))] in ([language], [])


def test_a_glossarys_translations_do_not_count_for_its_language():
    cards = [Card("perro", ("dog", "hound")), Card("ventana", ("window", "glass"))]
    assert guess_language(cards, map(real_bank, LANGUAGES)) == "es"


def test_rare_words_are_in_the_language_of_their_meanings():
    cards = [Card("Ribosome", (), meaning="A tiny part of a cell that makes protein")]
    assert guess_language(cards, map(real_bank, LANGUAGES)) == "en"


@pytest.mark.parametrize(
    ("language", "entries"),
    [
        ("en", "a child, the city, to wait, small (adj)"),
        ("es", "el niño, la ciudad, esperar, pequeño/a"),
        ("de", "das Kind, die Stadt, warten, klein"),
        ("tr", "çocuk, şehir, bekle-, küçük"),
    ],
)
def test_a_learners_first_words_are_in_a_deck_or_the_bank(language, entries):
    assert [entry for entry in entries.split(", ") if not real_bank(language).find(entry)] == []


@pytest.mark.parametrize(
    ("language", "entry", "word"),
    [
        ("en", "bought", "buy"),
        ("en", "borrowed", "borrow"),
        ("en", "hoped", "hope"),
        ("en", "stopped", "stop"),
        ("en", "studied", "study"),
        ("es", "buena", "bueno"),
        ("es", "pequeñas", "pequeño"),
        ("es", "tener hambre", "hambre"),
        ("tr", "ödev yapmak", "ödev"),
    ],
)
def test_a_form_with_no_card_borrows_that_of_its_word(language, entry, word):
    assert real_bank(language).find(entry).key == word


@pytest.mark.parametrize(
    ("language", "entry", "other"), [("es", "puerta", "Puerto"), ("en", "wicked", "Wick")]
)
def test_a_word_that_only_looks_like_a_form_borrows_nothing(language, entry, other):
    bank = WordBank(language, {word_bank_sources(language)[0]: f"{HEADER}{other},a,b,c,d,e"})
    assert (bank.find(other).word, bank.find(entry)) == (other, None)
