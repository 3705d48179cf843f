import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES, upper
from cluegiver.games.five_clues.answers import is_right
from cluegiver.games.five_clues.blanks import RIGHT_TO_LEFT, blanked_meaning, blanks, word_blanks
from support.device import site_text
from support.lexicon import lexicon

# Each pair counts whichever of the two is on the card.
ALIKE = {
    "en": """
        Café=CAFE, Ice cream=icecream, Go-kart=go kart, Mama's boy=mamas boy, Mama's boy=Mama’s boy,
        Mr. Bean=mr bean!, Tom & Jerry=tom and jerry, Cat=cats, Box=boxes, Dish=dishes, Fly=flies,
        Toy=toys, Hero=heroes, Quiz=quizzes, Knife=knives, Wolf=wolves, Mouse=mice, Foot=feet,
        Tooth=teeth, Goose=geese, Child=children, Person=people, Man=men, Ox=oxen, Die=dice,
        Cactus=cacti, Axis=axes, Mother-in-law=mothers in law, Ice cube=ice cubes,
        Pillow=pillaw, Pillow=pilllow, Pillow=pillwo, Pillow=ipllow, Umbrella=umbrela,
        Umbrellas=umbrlela, Sandwiches=sandwhich, Ｃａｔ=cat, Color=colours, Gray=grey,
        Theater=theatre, Apologize=apologise, Traveler=traveller, Pajamas=pyjamas, Plough=plow,
        Jewelry=jewellery, Flat tire=flat tyre, to lend=lend, Ladder=a ladder, The Beatles=beatles,
        thrifty (adj)=thrifty, look after sb=look after, Log in=to log in, Seven=7, Forty-two=42,
        Three Little Pigs=3 little pigs, 101 Dalmatians=one hundred and one dalmatians,
        Friday the 13th=friday the thirteenth, Thousand=1000
    """,
    "es": """
        Camión=camion, Camión=camiones, Niño=nino, Luz=luces, Mes=meses, Rey=reyes, Ojo=ojos,
        Oso polar=osos polares, Pingüino=pinguino, ¿Qué tal?=que tal, Ventana=bentana,
        la ventana=ventanas, levantarse=levantar, Veintidós=22, Quinientos treinta y uno=531
    """,
    "de": """
        Bär=baer, Bär=bar, Bär=BÄR, Fuß=fuss, Fuß=FUẞ, Fuß=Füße, Fuß=fuesse, Öl=oel, Ei=Eier,
        Baum=Bäume, Baum=baeume, Haus=haeuser, Kuh=kuehe, Apfel=aepfel, Hund=Hunde, Frau=Frauen,
        Katze=Katzen, Auto=Autos, Bus=Busse, Ärztin=aerztinnen, Museum=Museen, Tür=tueren,
        Löffel=der Loeffel, sich freuen (auf)=freuen, Einundzwanzig=21, Zwölf=12, Hundert=100
    """,
    "tr": """
        Işık=IŞIK, Işık=isik, Işık=ışık, İnek=inek, İnek=INEK, İnek=ınek, Çay=cay, Çay=çaylar,
        Göz=gozler, Dağ=dag, Ayak izi=ayak izleri, Güneş gözlüğü=güneş gözlükleri, Kâğıt=kagit,
        gel-=gelmek, Kırk haramiler=40 haramiler, İki yüz on=210
    """,
    "und": """
        Ёлка=елка, Οδός=ΟΔΟΣ, Łódź=lodz, Œuf=oeufs, Øl=ol, שָׁלוֹם=שלום, كِتَاب=كتاب, ネコ=ねこ,
        ﾈｺ=ネコ, 熊猫=熊 猫, 🐼=🐼, la nuvola=nuvola, ?=?, &=&
    """,
}
UNLIKE = {
    "en": """
        Cat=car, Cat=act, Horse=house, Pillow=pill, Pillow=plilwo, Pillow=pillow case, Cat=?,
        Prince=princess, Teacher=teach, Cane=can, Cave=cafe, Apollo 13=Apollo 11, Ice cream=ice,
        Four=for, News=new, Seven=8, Check in=check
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
    assert is_right(other, Card(one, (), language))
    assert is_right(one, Card(other, (), language))


@pytest.mark.parametrize(("language", "one", "other"), pairs(UNLIKE))
def test_answers_that_do_not(language, one, other):
    assert not is_right(other, Card(one, (), language))
    assert not is_right(one, Card(other, (), language))


@pytest.mark.parametrize(
    ("language", "word", "typed", "right"),
    [
        ("en", "sofa / couch", "couch", True),
        ("en", "sofa / couch", "sofa/couch", True),
        ("en", "Sofa", "sofa / chair", False),
        ("en", "Mercury (planet)", "mercury", True),
        ("en", "Mercury (planet)", "planet", False),
        ("en", "Rock, paper, scissors", "rock", False),
        ("en", "to read", "to raed", False),
        ("es", "bonito/a", "bonita", True),
        ("de", "die Adresse, -en", "Adressen", True),
        ("en", "Rocket", "rocekt", True),
        ("en", "Rocket", "a pocket", False),
        ("en", "Rocket", "pockets", False),
        ("en", "Washed", "wasted", False),
        ("en", "Harry Potter", "harry poter", True),
        ("en", "Harry Potter", "harry patter", False),
        ("es", "caballo", "cavallo", True),
        ("es", "caballo", "cabello", False),
        ("de", "Fenster", "Fenstr", True),
        ("de", "Handtuch", "Handbuch", False),
        ("tr", "Pencere", "pencre", True),
        ("tr", "Pencere", "tencere", False),
    ],
)
def test_answers_with_the_languages_real_words(language, word, typed, right):
    assert is_right(typed, Card(word, (), language), lexicon(language).is_real_word) == right


def test_it_is_the_word_on_the_card_that_needs_six_letters_for_a_slip():
    assert is_right("pilow", Card("Pillow", ()))
    assert not is_right("planet", Card("Plane", ()))


def test_one_of_the_cards_own_clues_is_no_slip():
    card = Card("Hostel", ("hotel", "bunk", "cheap"))
    assert (is_right("Hotel", card), is_right("hostl", card)) == (False, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_built_in_word_counts_in_capitals(language):
    deck = next(deck for deck in BUILTIN_DECKS.values() if deck.language == language)
    cards = read_builtin(site_text(builtin_path(deck.id)), language)
    assert [card for card in cards if not is_right(upper(card.word, language), card)] == []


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


def test_an_entrys_notes_have_no_blanks():
    assert word_blanks(Card("die Adresse, -en", (), "de")) == "___ _______"
    assert word_blanks(Card("bargain (n)", ())) == "_______"


@pytest.mark.parametrize(
    ("language", "word", "meaning", "expected"),
    [
        ("en", "to bake (v)", "Bakers bake; she is baking.", "______ ____; she is ______."),
        ("en", "a car", "Cars have no carpet.", "____ have no carpet."),
        ("en", "Color", "A colourful colour", "A _________ ______"),
        ("en", "mouse", "Two mice", "Two ____"),
        ("en", "to buy", "I bought it.", "I ______ it."),
        ("en", "ran", "A ranch hand runs", "A ranch hand ____"),
        ("en", "meet", "We met by the meter", "We ___ by the meter"),
        (
            "de",
            "gehen, ging, ist gegangen",
            "Er ging, sie ist gegangen",
            "Er ____, sie ist ________",
        ),
        ("en", "to hit the hay", "He hits the hay in the end", "He ____ the ___ in the end"),
        ("en", "Mercury (planet)", "The first planet", "The first planet"),
        ("es", "levantarse", "Me levanto temprano", "Me _______ temprano"),
        ("de", "kaufen", "Er hat es gekauft", "Er hat es _______"),
        ("de", "der Baum, ¨-e", "Viele Bäume", "Viele _____"),
        ("tr", "gel-", "Yarın geliyorum", "Yarın _________"),
        ("tr", "kitap", "KİTABI oku", "______ oku"),
        ("und", "熊猫", "我爱熊猫。", "我爱__。"),
    ],
)
def test_a_meaning_has_blanks_for_the_word_and_its_forms(language, word, meaning, expected):
    assert blanked_meaning(Card(word, (), language, meaning)) == expected
