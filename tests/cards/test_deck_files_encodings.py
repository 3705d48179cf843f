"""Telling a file's encoding."""

import pytest

from cluegiver.cards.deck_files import ENCODINGS, Options, read_deck

DECKS = {
    "German": ("cp1252", "Bär,Höhle,groß,Honig\nKäse,Löcher,Kühe,gelb"),
    "French": ("cp1252", "Été,chaleur,août,crème\nForêt,chêne,écureuil,lièvre"),
    "Spanish": ("cp1252", "Niño,pequeño,bebé,mamá\nAvión,montaña,país,azúcar"),
    "Portuguese": ("cp1252", "Pão,manhã,açúcar,café\nAvião,céu,ônibus,estações"),
    "Polish": ("cp1250", "Żółw,wolny,skorupa,gałąź\nKsiążka,czytać,okładka,pięć"),
    "Czech": ("cp1250", "Řeka,břeh,loďka,most\nKůň,hříbě,stáj,běžet"),
    "Turkish": ("cp1254", "Ağaç,yeşil,kırmızı,gölge\nİnek,süt,çiftlik,buzağı"),
    "Turkish capitals": ("cp1254", "AĞAÇ,YEŞİL,DAL,GÖLGE\nİNEK,SÜT,ÇİFTLİK,BUZAĞI"),
    "Russian": ("cp1251", "Кошка,мышь,усы,молоко\nЗима,снег,холод,ёлка"),
    "Russian capitals": ("cp1251", "КОШКА,МЫШЬ,УСЫ,МОЛОКО\nЗИМА,СНЕГ,ХОЛОД,ЯНВАРЬ"),
    "Greek": ("cp1253", "Γάτα,ποντίκι,γάλα,ουρά\nΉλιος,ζέστη,ουρανός,μέρα"),
    "Hebrew": ("cp1255", "חתול,עכבר,חלב,שפם\nשמש,חום,שמיים,קיץ"),
    "Arabic": ("cp1256", "قطة,فأر,حليب,حيوان\nشمس,حرارة,سماء,نهار"),
}


def rows(reading):
    return "\n".join(",".join((word, *forbidden)) for word, forbidden, _ in reading.cards)


@pytest.mark.parametrize("language", DECKS)
def test_a_code_page_is_told_by_its_language(language):
    codec, text = DECKS[language]
    reading = read_deck(text.encode(codec))
    assert (rows(reading), reading.options.encoding, reading.doubts) == (text, codec, ())


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("language", ["French", "Russian", "Arabic"])
def test_unicode_needs_no_byte_order_mark(language, codec, mark):
    text = DECKS[language][1]
    reading = read_deck((mark + text).encode(codec))
    assert (rows(reading), reading.options.encoding) == (text, codec)


@pytest.mark.parametrize("codec", ENCODINGS)
def test_each_offered_encoding_can_be_chosen(codec):
    reading = read_deck("heat,40°,sun,dry".encode(codec), Options(codec))
    assert rows(reading) == "heat,40°,sun,dry"


def test_too_few_letters_to_tell_are_doubted():
    (doubt,) = read_deck("tea,čaj,cup,leaf".encode("cp1250")).doubts
    assert "“èaj”" in doubt
    assert "“čaj”" in doubt


def test_twice_encoded_text_is_mended_with_a_note():
    text = DECKS["German"][1]
    reading = read_deck(text.encode().decode("cp1252").encode())
    assert rows(reading) == text
    assert "mended" in str(reading.notes[0])


def test_joiners_stay_and_direction_marks_go():
    assert rows(read_deck("\u200fکتاب\u200cخانه،کتاب،سکوت")) == "کتاب\u200cخانه,کتاب,سکوت"
