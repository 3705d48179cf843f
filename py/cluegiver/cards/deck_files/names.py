"""What column names suggest. Structure comes first; these settle what it leaves open."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache


def _any_of(words: str) -> Callable[[str], bool]:
    """Asks whether a name has one of the words, where a star stands for any ending."""
    choices = "|".join(_plain(words).split()).replace("*", "[^ ]*")
    pattern = re.compile(rf"\b(?:{choices})\b")
    return lambda name: bool(pattern.search(_words(name)))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i").replace("ł", "l"))
    return "".join(char for char in letters if not unicodedata.combining(char))


@lru_cache(maxsize=1024)
def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub("['’]", "", name[:60]))
    return " ".join(re.findall(r"[^\W\d_]+", _plain(spaced))) or "id" * (name in ("#", "№"))


says_forbidden = _any_of(
    "tabo* tabu* forbid* ban banned* block* avoid* restrict* prohib* exclu* illegal stop* not "
    "dont cant cannot hint* clue* buzz* verbot* verbod* interdi* defendu* proib* vietat* yasak* "
    "zakaz* zabron* tiltott* interzis* forbjud* forbud* kiellet* dilarang terlarang "
    "табу запре* заборон* забран* стоп* нельзя απαγορ* אסור* טאבו ممنوع* الممنوع* محظور* "
    "المحظور* تابو 禁* 금지*"
)
_says_guess = _any_of(
    "guess* target* main* answer* keyword headword secret* term terms concept* solution begriff* "
    "such* ziel* haupt* hedef* ana anlat* haslo objetivo principal* adivin* deviner indovin* "
    "загад* главн* هدف اصلی"
)
_says_word = _any_of(
    "word* wort* mot mots palabra* palavra* parola parole kelime* sozcuk* slowo slowa slovo slova "
    "woord* ord ordet sana szo cuvant kata riječ слово слова λεξη מילה מילים كلمة الكلمة كلمات "
    "الكلمات کلمه کلمات واژه 单词 単語 단어 vocab* vokabel* front"
)
_says_name = _any_of("name title text card phrase prompt nombre nome nom titel karte? carta")
# Something about a card, such as its level.
says_about = _any_of(
    "id ids uuid key no nr num number index sira lp categor* kategor* cat level* lvl niveau nivel "
    "livello seviye poziom diffic* dific* schwierig* zorluk trudn* topic theme thema tema* deck "
    "pack set group type tag tags lang* locale sprache idioma dil note notes notiz* comment* "
    "descri* example* exemple* ejemplo* beispiel* ornek* пример* sentence* pronunc* image* "
    "img icon emoji url colo* point* score author source creat* updat* status used unit lesson "
    "pos speech категор* уровень сложн* тема номер קטגוריה רמה دسته* سطح فئة الفئة"
)
# A glossary's other side: a translation, a meaning, or a language.
says_gloss = _any_of(
    "transl* tradu* ubersetz* ceviri* vertal* tlumacz* preklad oversatt* перевод* переклад* "
    "meaning* defini* bedeutung signifi* anlam* znaczenie значение 意味 意思 뜻 訳 翻译 "
    "english englis[ck]h anglais ingles* ingilizce angielski engels английский 英語 英语 영어 "
    "german deutsch allemand aleman alemao tedesco almanca niemiecki duits немецкий french "
    "francais frances* franzosisch fransizca francuski frans французский spanish espa[gn]+ol "
    "spanisch spagnolo ispanyolca italian* italien* portug* dutch nederlands polish polski turkish "
    "turkce turkisch russian russisch русский ukrainian українська czech cesky cestina swedish "
    "svenska danish dansk norsk suomi magyar greek ελληνικα latin latein arabic hebrew hindi "
    "back synonym* japanese 日本語 chinese 中文 korean 한국어"
)
# Some decks call their forbidden words hints, and others have hints as well.
says_hint = _any_of("hint* clue*")
says_ordinal = _any_of("first second third fourth fifth one two three four five")
_LEVEL = re.compile(
    "easy|medium|hard|normal|difficult|expert|beginner|intermediate|advanced|leicht|einfach|mittel|"
    "schwer|facil.?|medio|moyen|dificil|difficile|kolay|orta|zor|(latw|sredni|trudn|легк|средн|"
    "сложн).{0,3}|true|false|yes|no|[abc][12]|en|de|fr|es|it|tr|pl|ru|pt|fa|noun|verb|adj(ective)?"
)


def is_level(value: str) -> bool:
    return bool(_LEVEL.fullmatch(_plain(value[:20])))


def word_rank(name: str) -> int:
    """How strongly it names the guess word, from 0 to 3."""
    words = _words(name)
    if says_about(name):
        return int(words == "topic") or 2 * (words == "key word")
    return 3 if _says_guess(name) else 2 if _says_word(name) else _says_name(name)


def is_list_name(text: str) -> bool:
    """Whether it is `Words` or the like, and no entry such as `Main street`."""
    return _says_word(text) and " " not in re.sub(" list| to guess|guess ", "", _words(text))


def is_known(name: str) -> bool:
    return any(says(name) for says in (word_rank, says_forbidden, says_about, says_gloss))


def families(names: Sequence[str]) -> list[list[int]]:
    """The columns named alike, such as `Tabu 1` to `Tabu 5`, largest group first."""
    groups: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        parent, dot, rest = name[:60].casefold().rpartition(".")
        stem = parent if dot and rest.isalpha() else re.sub(r"[\W_]*\d+[\W_]*", "", name[:60])
        if name:
            groups.setdefault(stem.casefold(), []).append(index)
    return sorted((group for group in groups.values() if len(group) > 1), key=len, reverse=True)
