"""The referee's rulings in Spanish, German and Turkish, and on text that is no language at all."""

import random

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.referee import MAX_CLUE, judge, wasted_words
from support.lexicon import lexicon

RULINGS = {
    "es": [
        ("tener", "lo que tuvieron", "foul"),
        ("decir", "¡dímelo!", "foul"),
        ("sacacorchos", "quita el corcho", "foul"),
        ("canción", "cancion", "foul"),
        ("año", "ano", "fine"),
        ("casas", "casos", "fine"),
        ("puerta", "puerto", "close"),
        ("vino", "viene de la uva", "close"),
        ("té", "te lo bebes", "close"),
        ("comer", "es como cenar", "close"),
        ("fin de semana", "días de descanso", "close"),
        ("televisión", "la tele", "foul"),
        ("gato", "rima con pato", "foul"),
        ("gato", "suena casi como pato", "foul"),
        ("gato", "suena a pato", "foul"),
        ("despertador", "suena a las siete", "fine"),
        ("gato", "empieza por G", "foul"),
        ("¡Hola!", "empieza por H", "foul"),
        ("mesa", "comienza con la letra eme", "foul"),
        ("abeja", "empieza con a", "foul"),
        ("gato", "empieza por P", "fine"),
    ],
    "de": [
        ("Haus", "in den HÄUSERN", "foul"),
        ("aufstehen", "ich bin aufgestanden", "foul"),
        ("Sonnenblume", "sie dreht sich zur Sonne", "foul"),
        ("Fußball", "FUSSBALL", "foul"),
        ("Hund", "Hundeleinenhalter", "foul"),
        ("München", "Muenchen", "foul"),
        ("schön", "schon", "fine"),
        ("aufhören", "aufessen", "fine"),
        ("stehen", "verstehen", "close"),
        ("Tisch", "romantisch", "fine"),
        ("Herr der Ringe", "der Film mit Frodo", "close"),
        ("Haus", "reimt sich auf Maus", "foul"),
        ("Haus", "klingt fast wie Maus", "foul"),
        ("Haus", "hört sich an wie Maus", "foul"),
        ("Gedicht", "es hat Reime", "fine"),
        ("Haus", "fängt mit H an", "foul"),
        ("Öl", "der Anfangsbuchstabe ist Ö", "foul"),
        ("Haus", "beginnt mit dem Keller", "fine"),
    ],
    "tr": [
        ("kitap", "KİTAPLARIMIZDAN biri", "foul"),
        ("gitmek", "okula gidiyor", "foul"),
        ("ağız", "ağzını aç", "foul"),
        ("ışık", "IŞIKLAR", "foul"),
        ("ışık", "isik", "foul"),
        ("Instagram", "instagram", "foul"),
        ("kır", "KİR", "fine"),
        ("İstanbul", "İstanbul’da", "foul"),
        ("dan", "Ankara'dan", "fine"),
        ("buzdolabı", "mutfaktaki dolap", "foul"),
        ("kale", "kalem", "close"),
        ("bal", "balık", "fine"),
        ("Tom ve Jerry", "kedi ve fare", "close"),
        ("kedi", "yedi ile kafiyeli", "foul"),
        ("kedi", "yedi gibi okunur", "foul"),
        ("kedi", "kaplan gibi bir hayvan", "fine"),
        ("kedi", "K harfiyle başlıyor", "foul"),
        ("kedi", "K'yle başlar", "foul"),
        ("inek", "ilk harfi İ", "foul"),
        ("inek", "ilk harfi I", "fine"),
    ],
}


@pytest.mark.parametrize(
    ("language", "word", "clue", "expected"),
    [(language, *case) for language, cases in RULINGS.items() for case in cases],
)
def test_whole_clues(language, word, clue, expected):
    assert judge([word], clue, lexicon(language)).verdict == expected


@pytest.mark.parametrize(
    ("language", "word", "clue", "reason"),
    [
        ("es", "árboles", "arbolito", "ARBOLITO and ÁRBOLES both come from ÁRBOL."),
        ("de", "Haustür", "Häuser", "HÄUSER and HAUSTÜR both come from HAUS."),
        ("tr", "dil", "dilleri", "DİLLERİ comes from DİL."),
    ],
)
def test_a_reason_spells_words_as_their_language_does(language, word, clue, reason):
    assert judge([word], clue, lexicon(language)).reason == reason


def test_wasted_slots():
    card = Card("Zahnbürste", ("Zähne", "putzen", "Bad"))
    assert wasted_words(card, lexicon("de")) == [("Zähne", "Zahnbürste")]


@pytest.mark.parametrize("language", [*LANGUAGES, None])
def test_a_dead_key_is_no_word(language):
    words = language and lexicon(language)
    assert judge(["rock ´n´ roll"], "rock ´n´ roll", words).verdict == "foul"
    assert judge(["¨", "cat"], "´ ¨ dog", words).verdict == "fine"
    assert wasted_words(Card("caf´", ("´", "¨", "milk")), words) == []


PIECES = [
    *"´¨¸˜`'’.&-_ \t\n\0{}%\\aeIİıßẞñ1²½ǅﬁﷺ猫😀\u0301\u0345\u0307\u200d\u202e\ud800\uff9e\u037a",
    *["yor", "lar", "ge", "zu", "auf", "se", "s", "er", "de", " starts with ", " ilk harfi "],
]


@pytest.mark.parametrize("language", [*LANGUAGES, None])
def test_no_text_crashes_it(language):
    words = language and lexicon(language)
    rng = random.Random(11)

    def text():
        pieces = [*PIECES, chr(rng.randrange(0x3000)), chr(rng.randrange(0x110000))]
        return "".join(rng.choices(pieces, k=rng.randrange(7)))

    for _ in range(300):
        card = Card(text(), (text(), text()))
        assert judge([card.word, *card.forbidden], text(), words).reason
        assert {word for word, _other in wasted_words(card, words)} <= {*card.forbidden}


def test_a_clue_past_the_limit_is_left_to_the_players():
    assert judge(["cat"], "cat".rjust(MAX_CLUE, "!"), lexicon()).verdict == "foul"
    ruling = judge(["cat"], "cat".rjust(MAX_CLUE + 1, "!"), lexicon())
    assert ruling == ("close", "The referee checks clues of up to 500 letters.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_very_long_word_is_matched_but_not_taken_apart(language):
    words, long = lexicon(language), "s" * 8000
    assert wasted_words(Card(long, (long, "hotel")), words) == [(long, long)]
    assert words.roots(long) == {long}


@pytest.mark.parametrize(
    ("language", "word", "clue", "expected"),
    [
        ("tr", "gün", "gunler", "foul"),
        ("tr", "kitap", "KITAPLAR", "foul"),
        ("tr", "çocuk", "cocuklugu", "foul"),
        ("tr", "gun", "günler", "foul"),
        ("tr", "köpek", "kopekler", "close"),
        ("de", "Haus", "Haeuser", "foul"),
        ("de", "Tür", "Turen", "foul"),
        ("es", "niño", "ninos", "foul"),
        ("es", "año", "anos", "close"),
        ("en", "girl", "gırl", "foul"),
        ("en", "tire", "tyres", "foul"),
        ("en", "plough", "plowing", "foul"),
        ("en", "for", "four", "fine"),
    ],
)
def test_a_form_in_another_spelling_is_not_cleared(language, word, clue, expected):
    assert judge([word], clue, lexicon(language)).verdict == expected


def test_words_that_may_share_a_stem_are_close_but_waste_no_slot():
    ruling = judge(["concluir"], "conclusión", lexicon("es"))
    assert ruling == ("close", "CONCLUSIÓN and CONCLUIR may come from the same word.")
    assert wasted_words(Card("concluir", ("conclusión",)), lexicon("es")) == []
