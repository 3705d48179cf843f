import pytest

from cluegiver.cards.british import american
from cluegiver.cards.card import Card
from cluegiver.cards.headword import headword, headwords, lookup_keys, twin_key
from cluegiver.cards.pictures import Pictures

ENTRIES = {
    "en": """
        to borrow = borrow | a receipt = receipt | An umbrella = umbrella | (to) borrow = borrow
        bargain (n) = bargain | bargain n. = bargain | bargain, n = bargain | fit adj = fit
        bargain - noun = bargain | advice n [U] = advice | set off phr v = set off
        look after sb = look after | look after somebody = look after | pick sb/sth up = pick up
        borrow sth (from sb) = borrow | depend on sth = depend | look for = look for
        to be afraid of = afraid | enjoy + -ing = enjoy | receipt /rɪˈsiːt/ (n) = receipt
        receipt [rɪˈsiːt] = receipt | receipt rɪˈsiːt = receipt | pen /pen/ = pen
        go, went, gone = go | buy - bought - bought = buy | child (pl. children) = child
        colo(u)r = color | a/an hotel = hotel | walk n, v = walk | flat (BrE) = flat
        Ready, steady, go = Ready, steady, go | Henry V = Henry V | AC/DC = AC/DC | 24/7 = 24/7
        Check in = Check in | Something blue = Something blue | T-shirt = T-shirt | The = The
        cheap (adj) ≠ dear = cheap | a pair of jeans = jeans | be, was/were, been = be
        C++ = C++ | ? = ? | (n) = (n) | rock n roll = rock n roll | 1,000 = 1,000
    """,
    "es": """
        la cocina = cocina | los zapatos = zapatos | el/la estudiante = estudiante
        bonito/a = bonito | bonito, -a = bonito | bonito(a) = bonito | alto, alta = alto
        levantarse = levantar | acordarse de = acordar | cocina (f.) = cocina | mesa nf = mesa
        dormir (o>ue) = dormir | estar cansado/a = cansado | ayudar a alguien = ayudar
        cocina, la = cocina | ¿Dónde? = Dónde
    """,
    "de": """
        die Adresse, -en = Adresse | die Adresse, –n = Adresse | die Adresse -n = Adresse
        der Apfel, ¨- = Apfel | der Apfel, -¨ = Apfel | das Haus, ¨-er = Haus
        der Baum, "-e = Baum | das Haus, die Häuser = Haus | Haus, das = Haus | r Tisch, e = Tisch
        sich freuen (auf) = freuen | sich freuen auf + Akk. = freuen | jdm. helfen = helfen
        gehen, ging, ist gegangen = gehen | die Eltern (Pl.) = Eltern | Lehrer*in = Lehrer
        der/die Angestellte = Angestellte | der Lehrer/die Lehrerin, -nen = Lehrer
        der Arzt, Ärzte = Arzt | die E-Mail, -s = E-Mail | an·rufen = anrufen
        der Vater, ä = Vater | der Stuhl, ü, -e = Stuhl | der Bahnhof, -ö-e = Bahnhof
        die Milch (nur Sg.) = Milch | der Lehrer, - = Lehrer | auf/stehen = aufstehen
    """,
    "tr": """
        gel- = gelmek | oku- = okumak | yardım et- = yardım etmek | (-den) korkmak = korkmak
        -e gitmek = gitmek | kitap, -bı = kitap | bir elma = elma | ev (isim) = ev
        zor x kolay = zor
    """,
    "und": "la nuvola = nuvola | l'arrosoir = arrosoir | 熊猫 (xióngmāo) = 熊猫",
}


@pytest.mark.parametrize(
    ("language", "entry", "word"),
    [
        (language, *pair.strip().split(" = "))
        for language, text in ENTRIES.items()
        for line in text.strip().splitlines()
        for pair in line.split(" | ")
    ],
)
def test_an_entry_is_reduced_to_its_word(language, entry, word):
    assert headword(entry, language) == word


@pytest.mark.parametrize(
    ("language", "entry", "words"),
    [
        ("en", "sofa / couch", ["sofa", "couch"]),
        ("en", "a flat/an apartment (n)", ["flat", "apartment"]),
        ("en", "take a bath/shower", ["take a bath", "take a shower", "shower"]),
        ("es", "bonito/a", ["bonito", "bonita"]),
        ("es", "rico, -a", ["rico", "rica"]),
        ("es", "rico(a) (adj.)", ["rico", "rica"]),
        ("es", "rico, rica", ["rico", "rica"]),
        ("es", "el profesor/ra", ["profesor", "profesora"]),
        ("de", "Lehrer/in", ["Lehrer", "Lehrerin"]),
        ("de", "der Lehrer, - / die Lehrerin, -nen", ["Lehrer", "Lehrerin"]),
    ],
)
def test_each_side_of_a_slash_is_a_word(language, entry, words):
    assert headwords(entry, language) == words


@pytest.mark.parametrize(
    ("language", "entry", "key"),
    [
        ("en", "Neighbours", "neighbor"),
        ("en", "the children", "child"),
        ("es", "los lápices", "lápiz"),
        ("es", "la profesora", "profesor"),
        ("de", "die Bäume", "baum"),
        ("de", "Äpfel", "apfel"),
        ("tr", "KIZLAR", "kız"),
    ],
)
def test_a_plural_a_feminine_or_a_british_spelling_is_looked_up_as_its_word(language, entry, key):
    assert key in lookup_keys(entry, language)


@pytest.mark.parametrize(
    ("language", "entry", "key"),
    [
        ("en", "news", "new"),
        ("es", "la puerta", "puerto"),
        ("de", "der Bauer", "bau"),
        ("de", "die Reise, -n", "reis"),
    ],
)
def test_a_word_that_only_looks_like_a_form_is_not_reduced(language, entry, key):
    assert key not in lookup_keys(entry, language)


def test_twins_have_one_key():
    assert twin_key("to apologise (v)", "en") == twin_key("Apologize", "en")
    assert twin_key("glasses", "en") != twin_key("glass", "en")


@pytest.mark.parametrize("word", ["four", "tour", "filled", "prise", "acre", "shoe", "aerial"])
def test_a_word_that_only_looks_british_keeps_its_spelling(word):
    assert american(word) == word


def test_an_entry_has_the_picture_of_its_word():
    pictures = Pictures({"dog": "<dog/>"}, {"en": {"dog": "dog"}})
    found = [pictures.shapes_of(Card(word, ())) for word in ("a dog", "Dogs", "dog (n)", "hot dog")]
    assert found == ["<dog/>", "<dog/>", "<dog/>", ""]
