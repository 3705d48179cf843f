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
    "Russian": ("cp1251", "Кошка,мышь,усы,молоко\nЗима,снег,холод,ёлка"),
    "KOI8-R": ("koi8-r", "Кошка,мышь,усы,молоко\nЗима,снег,холод,ёлка"),
    "Russian DOS": ("cp866", "Кошка,мышь,усы,молоко\nЗима,снег,холод,ёлка"),
    "Japanese": ("cp932", "猫,ねずみ,動物,ひげ\n太陽,暑い,空,明るい"),
    "Chinese": ("gb18030", "小猫,老鼠,动物,胡子\n太阳,天空,白天,温暖"),
    "Taiwanese": ("big5hkscs", "小貓,老鼠,動物,鬍子\n太陽,天空,白天,溫暖"),
    "Korean": ("cp949", "고양이,쥐,동물,수염\n태양,하늘,낮,여름"),
    "Greek": ("cp1253", "Γάτα,ποντίκι,γάλα,ουρά\nΉλιος,ζέστη,ουρανός,μέρα"),
    "Hebrew": ("cp1255", "חתול,עכבר,חלב,שפם\nשמש,חום,שמיים,קיץ"),
    "Arabic": ("cp1256", "قطة,فأر,حليب,حيوان\nشمس,حرارة,سماء,نهار"),
}


def rows(reading):
    return "\n".join(",".join((word, *forbidden)) for word, forbidden, *_ in reading.cards)


@pytest.mark.parametrize("language", DECKS)
def test_an_old_encoding_is_read_and_shown_as_a_guess(language):
    codec, text = DECKS[language]
    reading = read_deck(text.encode(codec))
    assert (rows(reading), reading.options.encoding) == (text, codec)
    assert [ENCODINGS[codec] in doubt for doubt in reading.doubts] == [True]
    assert read_deck(text.encode(codec), Options(codec)).doubts == ()


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("language", ["French", "Russian", "Arabic"])
def test_unicode_needs_no_byte_order_mark(language, codec, mark):
    text = DECKS[language][1]
    reading = read_deck((mark + text).encode(codec))
    assert (rows(reading), reading.options.encoding) == (text, codec)


@pytest.mark.parametrize("codec", ENCODINGS)
def test_each_offered_encoding_can_be_chosen(codec):
    text = "heat,40°,sun,dry" if codec != "iso8859-5" else "жара,сухо,лето"
    assert rows(read_deck(text.encode(codec), Options(codec))) == text


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_gives_an_encoding_that_is_offered(codec):
    assert read_deck("\ufeffkite,wind,fly".encode(codec)).options.encoding == codec


@pytest.mark.parametrize(
    "data", [b"BMW,car,fast", b"OTTO,name,palindrome", b"DOS,old,disk\r\n\x1a"]
)
def test_text_is_not_taken_for_another_kind_of_file(data):
    assert rows(read_deck(data)) == data.decode().rstrip("\r\n\x1a")


def test_twice_encoded_text_is_doubted():
    (doubt,) = read_deck(DECKS["German"][1].encode().decode("cp1252").encode()).doubts
    assert "look wrong, as in “BÃ¤r”" in doubt


def test_joiners_stay_and_direction_marks_go():
    assert rows(read_deck("\u200fکتاب\u200cخانه،کتاب،سکوت")) == "کتاب\u200cخانه,کتاب,سکوت"
