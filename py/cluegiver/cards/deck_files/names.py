"""What the name of a column or a heading suggests, in the languages that decks come in."""

import re
from collections.abc import Callable
from functools import lru_cache

from cluegiver.cards.typed import search_key


def _name_test(vocabulary: str) -> Callable[[str], bool]:
    """Makes a test for a name that has one of the words. A star stands for any ending."""
    words = search_key(vocabulary).split()
    whole = frozenset(words)
    starts = tuple(word[:-1] for word in words if word.endswith("*"))
    return lambda name: any(word in whole or word.startswith(starts) for word in _words(name))


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    """Its words in lower case, with no accents or numbers. `guessWord` has two."""
    if name in ("#", "№"):
        return ("id",)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:60])
    return tuple(re.findall(r"[^\W\d_]+", search_key(spaced).replace("'", "").replace("ł", "l")))


says_forbidden = _name_test(
    "tabo* tabu* forbid* ban banned* block* avoid* restrict* prohib* exclu* illegal stop* not "
    "never dont cant cannot hint* clue* buzz* verbot* verbod* interdi* defendu* proib* vietat* "
    "yasak* zakaz* zabron* tiltott* interzis* forbjud* forbud* kiellet* dilarang terlarang "
    "табу запре* заборон* забран* стоп* нельзя απαγορ* אסור* טאבו ممنوع* الممنوع* محظور* "
    "المحظور* تابو 禁* 금지*"
)
# Some decks call their forbidden words hints, and others have hints as well.
says_hint = _name_test("hint* clue*")
_says_guess = _name_test(
    "guess* target* main* answer* keyword headword secret* term terms concept* solution begriff* "
    "such* ziel* haupt* hedef* ana anlat* haslo objetivo principal* adivin* deviner indovin* "
    "загад* главн* هدف اصلی"
)
_says_word = _name_test(
    "word* wort* mot mots palabra* palavra* parola parole kelime* sozcuk* slowo slowa slovo slova "
    "woord* ord ordet sana szo cuvant kata rijec слово слова λεξη מילה מילים كلمة الكلمة كلمات "
    "الكلمات کلمه کلمات واژه 单词 単語 단어 vocab* vokabel* front infiniti* "
    "idiom idioms expression*"
)
_says_title = _name_test(
    "name title text card phrase prompt nombre nome nom titel kart karte carta"
)
# Details about a card, which are neither its guess word nor forbidden.
says_detail = _name_test(
    "id ids uuid key no nr num number index sira lp categor* kategor* cat level* lvl niveau nivel "
    "livello seviye poziom diffic* dific* schwierig* zorluk trudn* topic theme thema tema* deck "
    "pack set group type tag tags lang* locale sprache idioma dil note notes notiz* comment* "
    "nota notas "
    "descri* example* exemple* ejemplo* beispiel* ornek* пример* sentence* pronunc* image* "
    "img icon emoji url colo* point* score author source creat* updat* status used unit lesson "
    "pos speech class wortart gender genus article artikel articulo plural ipa phonetic* "
    "transcription aussprache lautschrift file section chapter page week lektion seite unidad "
    "unite категор* уровень сложн* тема номер קטגוריה רמה دسته* سطح فئة الفئة"
)
says_definition = _name_test(
    "meaning* defini* descri* explanation bedeutung erklarung signifi* anlam* tanim* aciklama "
    "znaczenie значение 意味 意思 뜻"
)
says_example = _name_test("example* exemple* ejemplo* esempio beispiel* ornek* пример* sentence*")
# A glossary's other side: a translation, a meaning or a language.
says_translation = _name_test(
    "transl* tradu* ubersetz* ceviri* vertal* tlumacz* preklad oversatt* перевод* переклад* "
    "meaning* defini* bedeutung signifi* anlam* znaczenie значение 意味 意思 뜻 訳 翻译 "
    "english englisch engelsk anglais ingles* ingilizce angielski engels англий* 英語 英语 영어 "
    "german deutsch allemand aleman alemao tedesco almanca niemiecki duits немецк* french "
    "francais frances* franzosisch fransizca francuski frans французск* spanish espanol espagnol "
    "castellano catala* spanisch spagnolo ispanyolca italian* italien* portug* dutch nederlands "
    "polish polski turkish turkce turkisch russian russisch русск* ukrainian україн* czech cesky "
    "cestina swedish svenska danish dansk norsk suomi magyar greek ελληνικα latin latein arabic "
    "hebrew hindi back synonym* japanese 日本語 chinese 中文 korean 한국어"
)
# The headings that word lists are sorted under.
says_topic = _name_test(
    "unit week lesson chapter part topic nouns verbs adjectives adverbs phrases words fruit fruits "
    "vegetables animals pets colours colors clothes clothing food foods drinks jobs sports places "
    "hobbies feelings transport furniture family weather body numbers rooms subjects countries "
    "unidad semana leccion sustantivos verbos adjetivos fruta frutas verduras animales colores "
    "ropa comida bebidas profesiones deportes lugares familia lektion woche kapitel nomen verben "
    "adjektive obst gemuse tiere farben kleidung essen getranke berufe familie unite hafta "
    "isimler fiiller sifatlar meyveler sebzeler hayvanlar renkler giysiler yiyecekler meslekler"
)
_TAGS = frozenset(
    "easy medium hard normal difficult expert beginner intermediate advanced leicht einfach mittel "  # noqa: SIM905
    "schwer facil facile medio moyen dificil difficile kolay orta zor true false yes no y "
    "a1 a2 b1 b2 c1 c2 en de fr es it tr pl ru pt fa noun verb adjective adverb n v adj adv prep "
    "phr pl m f nm nf der die das el la los las le les l' un une una il lo the a an".split()
)
_TAG_STARTS = ("latw", "sredni", "trudn", "легк", "средн", "сложн")


def is_tag(value: str) -> bool:
    """Whether it is a level, a language code, an article or a part of speech."""
    key = search_key(value[:20]).strip("().").replace("ł", "l")
    return key in _TAGS or key.startswith(_TAG_STARTS)


def guess_word_rank(name: str) -> int:
    """How strongly it names the guess word, from 0 to 3."""
    if says_detail(name):
        return {("topic",): 1, ("key", "word"): 2}.get(_words(name), 0)
    if _says_guess(name):
        return 3
    return 2 if _says_word(name) else int(_says_title(name))


def says_guess_word(name: str) -> bool:
    return guess_word_rank(name) > 1


def is_word_list_title(text: str) -> bool:
    """Whether it is `Words` or the like, and not an entry such as `Word of mouth`."""
    return _says_word(text) and len(set(_words(text)) - {"list", "to", "guess"}) == 1


def is_known_name(name: str) -> bool:
    return any(
        says(name) for says in (guess_word_rank, says_forbidden, says_detail, says_translation)
    )


def stem(name: str) -> str:
    """The same for `Tabu 1` and `tabu_2`."""
    return re.sub(r"[\W_]*\d+[\W_]*", "", name[:60]).casefold()
