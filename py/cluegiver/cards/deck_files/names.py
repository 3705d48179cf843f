"""What column names suggest. Structure comes first; these settle what it leaves open."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache


def _any_of(words: str) -> re.Pattern[str]:
    """Match any of the words as a whole, where a star stands for any ending."""
    choices = "|".join(_plain(words).split()).replace("*", "[^ ]*")
    return re.compile(rf"\b(?:{choices})\b")


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i").replace("ł", "l"))
    return "".join(char for char in letters if not unicodedata.combining(char))


_FORBIDDEN = _any_of(
    "tabo* tabu* forbid* ban banned* block* avoid* restrict* prohib* exclu* illegal stop* not "
    "dont cant cannot hint* clue* buzz* verbot* verbod* interdi* defendu* proib* vietat* yasak* "
    "zakaz* zabron* tiltott* interzis* forbjud* forbud* kiellet* dilarang terlarang "
    "табу запре* заборон* забран* стоп* нельзя απαγορ* אסור* טאבו ممنوع* الممنوع* محظور* "
    "المحظور* تابو 禁* 금지*"
)
_GUESS = _any_of(
    "guess* target* main* answer* keyword headword secret* term terms concept* solution begriff* "
    "such* ziel* haupt* hedef* ana anlat* haslo objetivo principal* adivin* deviner indovin* "
    "загад* главн* هدف اصلی"
)
_WORD = _any_of(
    "word* wort* mot mots palabra* palavra* parola parole kelime* sozcuk* slowo slowa slovo slova "
    "woord* ord ordet sana szo cuvant kata riječ слово слова λεξη מילה מילים كلمة الكلمة كلمات "
    "الكلمات کلمه کلمات واژه 单词 単語 단어"
)
_NAME = _any_of("name title text card phrase prompt topic nombre nome nom titel karte carta kart")
_ABOUT = _any_of(
    "id ids uuid key no nr num number index sira lp categor* kategor* cat level* lvl niveau nivel "
    "livello seviye poziom diffic* dific* schwierig* zorluk trudn* topic theme thema tema* deck "
    "pack set group type tag tags lang* locale sprache idioma dil note notes notiz* comment* "
    "descri* defini* meaning transl* example* image* img icon emoji url colo* point* score author "
    "source creat* updat* status used unit lesson pos категор* уровень сложн* тема номер "
    "קטגוריה רמה دسته* سطح فئة الفئة"
)
_RECORDS = _any_of(
    "mail email phone tel address street city country state zip age price amount total quantity "
    "qty date birth* surname first last firstname lastname username company department salary "
    "gender capital population product sku latitude longitude vorname nachname stadt preis datum "
    "question options choices ingredients strasse ort plz telefon* telephone adres* apellido* "
    "ciudad pais correo direccion precio cognome citta indirizzo prezzo prenom ville pays prix "
    "sobrenome cidade endereco preco soyad* sehir fiyat imie nazwisko miasto cena "
    "имя фамилия город адрес телефон цена"
)
_HINT = _any_of("hint* clue*")
_ORDINAL = _any_of("first second third fourth fifth one two three four five")
_LEVEL = _any_of(
    "easy medium hard normal difficult expert beginner intermediate advanced leicht einfach mittel "
    "schwer facil* medio moyen dificil difficile kolay orta zor latw* sredni* trudn* легк* средн* "
    "сложн* true false yes no [abc][12] en de fr es it tr pl ru pt fa"
)


@lru_cache(maxsize=1024)
def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:60].replace("'", "").replace("’", ""))
    return " ".join(re.findall(r"[^\W\d_]+", _plain(spaced)))


def says_forbidden(name: str) -> bool:
    return bool(_FORBIDDEN.search(_words(name)))


def says_hint(name: str) -> bool:
    """Some decks call their forbidden words hints, and others have hints as well."""
    return bool(_HINT.search(_words(name)))


def says_ordinal(name: str) -> bool:
    return bool(_ORDINAL.fullmatch(_words(name)))


def says_about(name: str) -> bool:
    """Whether it names something about a card, such as its level."""
    return name in ("#", "№") or bool(_ABOUT.search(_words(name)))


def says_records(name: str) -> bool:
    """Whether it belongs to an address book, a price list or the like."""
    return bool(_RECORDS.search(_words(name)))


def says_level(value: str) -> bool:
    return bool(_LEVEL.fullmatch(_plain(value[:20])))


def word_rank(name: str) -> int:
    """How strongly it names the guess word, from 0 to 3."""
    words = _words(name)
    if says_about(name):
        return int(words == "topic") or 2 * (words == "key word")
    return 3 if _GUESS.search(words) else 2 if _WORD.search(words) else bool(_NAME.search(words))


def is_known(name: str) -> bool:
    return bool(word_rank(name)) or says_forbidden(name) or says_about(name) or says_records(name)


def families(names: Sequence[str]) -> list[list[int]]:
    """The columns named alike, such as `Tabu 1` to `Tabu 5`, largest group first."""
    groups: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        parent, dot, rest = name[:60].casefold().rpartition(".")
        stem = parent if dot and rest.isalpha() else re.sub(r"[\W_]*\d+[\W_]*", "", name[:60])
        if name:
            groups.setdefault(stem.casefold(), []).append(index)
    return sorted((group for group in groups.values() if len(group) > 1), key=len, reverse=True)
