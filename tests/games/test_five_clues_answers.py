import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES, upper
from cluegiver.games.five_clues.answers import names
from cluegiver.games.five_clues.blanks import RIGHT_TO_LEFT, blanks
from support.device import site_text

# Each pair counts whichever of the two is on the card.
ALIKE = {
    "en": """
        Café=CAFE, Ice cream=icecream, Go-kart=go kart, Mama's boy=mamas boy, Mama's boy=Mama’s boy,
        Mr. Bean=mr bean!, Tom & Jerry=tom and jerry, Cat=cats, Box=boxes, Dish=dishes, Fly=flies,
        Toy=toys, Hero=heroes, Quiz=quizzes, Knife=knives, Wolf=wolves, Mouse=mice, Foot=feet,
        Tooth=teeth, Goose=geese, Child=children, Person=people, Man=men, Ox=oxen, Die=dice,
        Cactus=cacti, Axis=axes, Mother-in-law=mothers in law, Ice cube=ice cubes,
        Pillow=pillaw, Pillow=pilllow, Pillow=pillwo, Pillow=ipllow, Umbrella=umbrela,
        Umbrellas=umbrlela, Sandwiches=sandwhich, Ｃａｔ=cat
    """,
    "es": """
        Camión=camion, Camión=camiones, Niño=nino, Luz=luces, Mes=meses, Rey=reyes, Ojo=ojos,
        Oso polar=osos polares, Pingüino=pinguino, ¿Qué tal?=que tal, Ventana=bentana
    """,
    "de": """
        Bär=baer, Bär=bar, Bär=BÄR, Fuß=fuss, Fuß=FUẞ, Fuß=Füße, Fuß=fuesse, Öl=oel, Ei=Eier,
        Baum=Bäume, Baum=baeume, Haus=haeuser, Kuh=kuehe, Apfel=aepfel, Hund=Hunde, Frau=Frauen,
        Katze=Katzen, Auto=Autos, Bus=Busse, Ärztin=aerztinnen, Museum=Museen, Tür=tueren
    """,
    "tr": """
        Işık=IŞIK, Işık=isik, Işık=ışık, İnek=inek, İnek=INEK, İnek=ınek, Çay=cay, Çay=çaylar,
        Göz=gozler, Dağ=dag, Ayak izi=ayak izleri, Güneş gözlüğü=güneş gözlükleri, Kâğıt=kagit
    """,
    "und": """
        Ёлка=елка, Οδός=ΟΔΟΣ, Łódź=lodz, Œuf=oeufs, Øl=ol, שָׁלוֹם=שלום, كِتَاب=كتاب, ネコ=ねこ,
        ﾈｺ=ネコ, 熊猫=熊 猫, 🐼=🐼, ?=?, &=&
    """,
}
UNLIKE = {
    "en": """
        Cat=car, Cat=act, Horse=house, Pillow=pill, Pillow=plilwo, Pillow=pillow case, Cat=?,
        Prince=princess, Teacher=teach, Cane=can, Cave=cafe, Apollo 13=Apollo 11, Ice cream=ice
    """,
    "es": "Gato=pato, Sol=solo, Casa=casas grandes",
    "de": "Kuchen=Kuh, Größe=Grüße, Hund=Hand, Katze=Tatze",
    "tr": "Kedi=kadı, Göz=gözlük",
    "und": "カギ=カキ, किला=कला, 熊猫=猫, 🐼=🐻, ?=!, 고양이=고양시",
}


def pairs(table):
    return [
        (language, *pair.strip().split("="))
        for language, text in table.items()
        for pair in text.split(",")
    ]


@pytest.mark.parametrize(("language", "one", "other"), pairs(ALIKE))
def test_answers_that_count(language, one, other):
    assert names(other, Card(one, (), language))
    assert names(one, Card(other, (), language))


@pytest.mark.parametrize(("language", "one", "other"), pairs(UNLIKE))
def test_answers_that_do_not(language, one, other):
    assert not names(other, Card(one, (), language))
    assert not names(one, Card(other, (), language))


def test_it_is_the_word_on_the_card_that_needs_six_letters_for_a_slip():
    assert names("pilow", Card("Pillow", ()))
    assert not names("planet", Card("Plane", ()))


def test_one_of_the_cards_own_clues_is_no_slip():
    card = Card("Hostel", ("hotel", "bunk", "cheap"))
    assert (names("Hotel", card), names("hostl", card)) == (False, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_built_in_word_counts_in_capitals(language):
    deck = next(deck for deck in BUILTIN_DECKS.values() if deck.language == language)
    cards = read_builtin(site_text(builtin_path(deck.id)), language)
    assert [card for card in cards if not names(upper(card.word, language), card)] == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Ice cream", "___ _____"),
        ("Mama's go-kart", "____'_ __-____"),
        ("Cafe\u0301", "____"),
        ("R2-D2", "__-__"),
        ("熊猫", "__"),
        ("🐼", "_"),
        ("?!", "__"),
        ("שָׁלוֹם לך", RIGHT_TO_LEFT + "____ __"),
    ],
)
def test_blanks_hide_each_letter_and_keep_what_parts_them(word, expected):
    assert blanks(word) == expected
